"""A classifier's solution, in the order to follow on paper.

First come the positive class, the labels, the cells and the margins; then each metric's formula, denominator and
numerator; and last a check that the matrix closes.
"""

from collections.abc import Iterator
from functools import lru_cache

from certamen.locales import Lang
from certamen.maths.expression import Name, Node, as_ratio, parse
from certamen.maths.notation import Notation, literal, localised, number_text, source_text, symbol
from certamen.maths.numbers import Value, fixed
from certamen.model.blocks import Block, Formula, Layout, Matrix, Table, Text
from certamen.model.exercise import NUMERIC_KINDS, Kind
from certamen.model.marks import Mark
from certamen.topics.classification.classifier import class_of, classifier_at
from certamen.topics.classification.matrices import class_matrix, class_name, two_class_matrix
from certamen.topics.classification.metrics import (
    AVERAGES,
    CELLS,
    MARGINS,
    POPULATIONS,
    RATES,
    Source,
    cells_added,
    over_cells,
    population,
)
from certamen.topics.classification.question import DENOMINATORS
from certamen.topics.phrasebook import capitalised, counted
from certamen.topics.question import Question, fraction_of
from certamen.topics.working import Step, Working

_CELLS_OF = {name: cells for cells, name in POPULATIONS.items() if cells}
_MOST_POINTS = 20


@lru_cache(maxsize=256)
def _usual_link(metric: str) -> str:
    return source_text(over_cells(Name(metric)))


@lru_cache(maxsize=256)
def _sum_in_words(side: Node, lang: Lang) -> str:
    return Notation(lang).write(over_cells(side))


def _uses_cells(question: Question) -> bool:
    return question.has_populations and not (question.term in RATES and question.field.steps)


class ClassifierWorking(Working):
    @property
    def _layout(self) -> Layout:
        return self.exercise.layout or "actual-first"

    def _source(self, question: Question) -> Source:
        return classifier_at(question.prefix, self.scope).source

    def _value_text(self, prefix: str, local: str) -> str:
        return number_text(self.scope[classifier_at(prefix, self.scope).name(local)], self.lang)

    def _matrix(self, prefix: str, lit: tuple[str, ...] = (), caption: str = "") -> Matrix:
        return two_class_matrix(
            self.phrasebook, self.scope, prefix, self._layout, margins=True, lit=lit, caption=caption
        )

    def _title(self, key: str, prefix: str) -> str:
        """A template names each of its matrices in its `words`."""
        name = self.phrasebook.words.get(prefix.removesuffix("."))
        return self.phrasebook.say(f"solution.{key}") + (f" ({name})" if name else "")

    def solution(self, steps: list[tuple[Question, Step]]) -> list[Step]:
        whole: list[Step] = []
        matrix_shown: dict[str, bool] = {}
        for question, step in steps:
            prefix = question.prefix
            in_matrix = question.field.kind in NUMERIC_KINDS and _uses_cells(question) and not class_of(prefix)
            if in_matrix and not matrix_shown:
                whole.append(self._conventions(question))
            if in_matrix and not matrix_shown.get(prefix):
                matrix_shown[prefix] = question.term in RATES
                if matrix_shown[prefix]:
                    whole.append(self._margins(question))
            whole.append(step)
        return whole + [self._closure(prefix, shown) for prefix, shown in matrix_shown.items()]

    def _conventions(self, question: Question) -> Step:
        blocks = []
        if not any(field.declares for field in self.exercise.fields):
            blocks.append(self.sentence("positive-class", name=question.word(self.phrasebook, "positive")))
        blocks.append(self.sentence(f"rows-{(self.exercise.layout or 'unprinted').partition('-')[0]}"))
        return Step("", self.phrasebook.say("solution.read"), tuple(blocks))

    def _margins(self, question: Question) -> Step:
        prefix = question.prefix
        blocks: list[Block] = []
        if self._source(question) is Source.RATES:
            blocks.append(self.sentence("imagine", total=self._value_text(prefix, "total")))
            blocks += (self.equation(symbol(cell, self.lang), prefix + cell) for cell in CELLS)
        cells = (f"{symbol(cell, self.lang)} = {self._value_text(prefix, cell)}" for cell in CELLS)
        blocks += [self.sentence("cells", cells="; ".join(cells)), self._matrix(prefix)]
        return Step("", self._title("margins", prefix), tuple(blocks))

    def _closure(self, prefix: str, matrix_shown: bool) -> Step:
        sums = {name: self._value_text(prefix, name) for name in MARGINS}
        blocks = (self.sentence("closes", **sums), *(() if matrix_shown else (self._matrix(prefix),)))
        return Step("", self._title("check", prefix), blocks)

    def number(self, question: Question) -> Iterator[Block]:
        if question.term in RATES and _uses_cells(question):
            yield from self._rate(question)
            return
        if question.term in AVERAGES or self._source(question) is Source.MATRIX:
            yield from self._per_class(question)
        elif question.term == "auc":
            yield from self._roc_points(question.prefix)
        elif question.term in CELLS and not question.field.steps:
            yield self._count(question)
        yield from super().number(question)

    def _count(self, question: Question) -> Text:
        return self.sentence("count", population=question.word(self.phrasebook, question.term))

    def _side(self, key: str, question: Question, side: Node, value: Value) -> Text:
        cells = _sum_in_words(side, self.lang)
        if not (name := population(side)):
            return self.sentence(f"{key}-sum", cells=cells, value=number_text(value, self.lang))
        return self.sentence(
            key, cells=cells, population=counted(question.word(self.phrasebook, name), value, self.lang)
        )

    def _rate(self, question: Question) -> Iterator[Block]:
        label = symbol(question.term, self.lang)
        sides, values = as_ratio(parse(RATES[question.term])), fraction_of(question.formula, self.scope)
        yield Formula(label, (_usual_link(question.term),))
        if sides and values:
            yield self._side("denominator", question, sides[1], values[1])
            yield self._side("numerator", question, sides[0], values[0])
            result = self.equation(label, question.field.quantity, decimals=question.field.decimals).result
            yield Formula(label, (" / ".join(f"({source_text(literal(value))})" for value in values),), result)
            yield self._matrix(question.prefix, cells_added(sides[1]) or (), self.phrasebook.say("solution.lit"))

    def _per_class(self, question: Question) -> Iterator[Block]:
        prefix, lang = question.prefix, self.lang
        average, _, rate = question.term.partition("_")
        if self._source(question) is Source.MATRIX and not self.exercise.blocks:
            yield class_matrix(self.phrasebook, self.scope, prefix, self._layout, margins=True)
        if average in ("macro", "weighted"):
            supports, values = (self.scope[f"{prefix}classes.{name}"] for name in ("actual_positives", rate))
            rows = [
                (class_name(position, self.phrasebook), str(support), localised(fixed(value, 4), lang))
                for position, (support, value) in enumerate(zip(supports, values, strict=True), 1)
            ]
            header = (self.phrasebook.say("solution.classes"), symbol("actual_positives", lang), symbol(rate, lang))
            yield Table((header, *rows))

    def _roc_points(self, prefix: str) -> Iterator[Block]:
        points = list(zip(self.scope[prefix + "roc_fpr"], self.scope[prefix + "roc_tpr"], strict=True))
        if len(points) <= _MOST_POINTS:
            texts = (f"({number_text(x, self.lang)}; {number_text(y, self.lang)})" for x, y in points)
            yield self.sentence("roc-points", points=", ".join(texts))

    def first_hint(self, question: Question) -> Text:
        return self._count(question) if question.has_populations else super().first_hint(question)

    def formula_hint(self, question: Question) -> tuple[Block, ...]:
        if not question.asked or not _uses_cells(question):
            return ()
        return (self.sentence("divide-by", population=question.word(self.phrasebook, question.asked)),)

    def number_hint(self, question: Question) -> tuple[Block, ...]:
        if divide := self.formula_hint(question):
            return (*divide, self._matrix(question.prefix, _CELLS_OF[question.asked]))
        about_cell = (self.sentence(f"hint-{question.term}"),) if question.term in CELLS else ()
        return super().number_hint(question) or about_cell

    def denominators(self, question: Question, mark: Mark) -> tuple[Block, ...]:
        if question.field.kind != Kind.RATE or not question.has_populations or question.term not in DENOMINATORS:
            return ()
        shown = {"yours": _CELLS_OF.get(mark.used), "asked": cells_added(DENOMINATORS[question.term])}
        return tuple(
            self._matrix(question.prefix, cells, capitalised(self.phrasebook.say(f"solution.{key}")))
            for key, cells in shown.items()
            if cells
        )
