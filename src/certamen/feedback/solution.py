"""Worked solutions and hints, derived from the formulas that mark the answers.

The order is the one to follow on paper: the positive class, the labels, the cells, the margins, then for each
metric its formula, denominator and numerator, and last a check that the matrix closes.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from certamen.locales import Lang, phrases
from certamen.marking.exercise_judge import Answers, declared_scopes, judge_exercise
from certamen.marking.option_rules import right_options
from certamen.maths.expression import Call, Name, Node, Number, as_ratio, names, parse, walk
from certamen.maths.notation import Notation, literal, localised, number_text, source_text, symbol, with_numbers
from certamen.maths.numbers import UNDEFINED, fixed
from certamen.model.blocks import Block, Formula, Matrix, Table, Text
from certamen.model.data import Data
from certamen.model.exercise import NUMERIC_KINDS, Exercise
from certamen.model.marks import Mark
from certamen.topics.classification.matrices import class_matrix, two_class_matrix
from certamen.topics.classification.metrics import (
    AVERAGES,
    CELLS,
    MARGINS,
    POPULATIONS,
    RATES,
    cells_added,
    over_cells,
    population,
)
from certamen.topics.phrasebook import Phrasebook, capitalised
from certamen.topics.question import Question, fraction_of, scope_of
from certamen.topics.scope import class_of, split

_PRINTABLE = {"sum", "mean", "abs", "sqrt", "negative", "widths", "midpoints"}
_CELLS_OF = {name: cells for cells, name in POPULATIONS.items() if cells}
_MOST_ROWS = 20


class Step(Data, frozen=True):
    """Part of a solution: about one field, or about the whole problem where `field` is empty."""

    field: str
    title: str
    blocks: tuple[Block, ...]


@lru_cache(maxsize=1024)
def _printed(formula: Node) -> str | None:
    """A formula for the page, or None if it counts or picks rather than calculates."""
    plain = all(node.function in _PRINTABLE for node in walk(formula) if isinstance(node, Call))
    return source_text(formula) if plain else None


@lru_cache(maxsize=1024)
def _has_symbols(formula: Node) -> bool:
    """A template's own long names are in one language, so only their numbers are shown."""
    locals_ = [split(name)[1] for name in names(formula)]
    return all(len(name) <= 2 or f"{name}.symbol" in phrases("terms") for name in locals_)


@lru_cache(maxsize=256)
def usual_formula(metric: str) -> str:
    """A rate as a formula sheet prints it, over the four cells."""
    return source_text(over_cells(Name(metric)))


@lru_cache(maxsize=256)
def _sum_in_words(side: Node, lang: Lang) -> str:
    return Notation(lang).write(over_cells(side))


class WorkedSolution:
    def __init__(self, exercise: Exercise, lang: Lang, answers: Answers | None = None) -> None:
        """With a student's `answers`, the solution follows the positive class that they took."""
        self.exercise = exercise
        self.phrasebook = Phrasebook(exercise.words, lang)
        self.layout = exercise.layout or "actual-first"
        if answers and any(field.declares for field in exercise.fields):
            self.scope = judge_exercise(exercise, answers)[0].question.scope
        else:
            self.scope = next(declared_scopes(exercise.fields, scope_of(exercise), {}))
        self.questions = {field.id: Question(field, self.scope) for field in exercise.fields}

    def solution(self) -> list[Step]:
        steps: list[Step] = []
        opened: dict[str, bool] = {}
        for question in self.questions.values():
            prefix, numeric = question.prefix, question.field.kind in NUMERIC_KINDS
            in_matrix = numeric and self._uses_cells(question) and not class_of(prefix)
            if in_matrix and not opened:
                steps.append(self._conventions(prefix))
            if in_matrix and not opened.get(prefix):
                opened[prefix] = question.local in RATES
                if opened[prefix]:
                    steps.append(self._margins(question))
            steps.append(self.step(question.field.id))
        return steps + [self._closure(prefix, drawn) for prefix, drawn in opened.items()]

    def _uses_cells(self, question: Question) -> bool:
        return question.has_cells and not (question.local in RATES and question.field.steps)

    def _say(self, key: str, /, **blanks: object) -> Text:
        return Text(self.phrasebook.say(f"solution.{key}", **blanks))

    def _title(self, key: str, prefix: str) -> str:
        """A template names each of its matrices in its `words`."""
        name = self.phrasebook.words.get(prefix.removesuffix("."))
        return self.phrasebook.say(f"solution.{key}") + (f" ({name})" if name else "")

    def _matrix(self, prefix: str, lit: tuple[str, ...] = (), caption: str = "") -> Matrix:
        return two_class_matrix(
            self.phrasebook, self.scope, prefix, self.layout, margins=True, lit=lit, caption=caption
        )

    def _conventions(self, prefix: str) -> Step:
        blocks = []
        declared = [
            option.text
            for field in self.exercise.fields
            for option in field.options
            if field.declares and option.value == self.scope[field.quantity]
        ]
        if not declared:
            blocks.append(self._say("positive-class", name=self.phrasebook.word("positive", prefix)))
        blocks.append(self._say(f"rows-{(self.exercise.layout or 'unprinted').partition('-')[0]}"))
        return Step("", self.phrasebook.say("solution.read"), tuple(blocks))

    def _margins(self, question: Question) -> Step:
        prefix = question.prefix
        blocks: list[Block] = []
        if question.source == "rates":
            blocks.append(self._say("imagine", total=number_text(self.scope[prefix + "total"], self.phrasebook.lang)))
            blocks += (self._worked(symbol(cell, self.phrasebook.lang), prefix + cell) for cell in CELLS)
        cells = (
            f"{symbol(cell, self.phrasebook.lang)} = {number_text(self.scope[prefix + cell], self.phrasebook.lang)}"
            for cell in CELLS
        )
        blocks += [self._say("cells", cells="; ".join(cells)), self._matrix(prefix)]
        return Step("", self._title("margins", prefix), tuple(blocks))

    def _closure(self, prefix: str, matrix_shown: bool) -> Step:
        sums = {name: number_text(self.scope[prefix + name], self.phrasebook.lang) for name in MARGINS}
        blocks = (self._say("closes", **sums), *(() if matrix_shown else (self._matrix(prefix),)))
        return Step("", self._title("check", prefix), blocks)

    def _worked(self, label: str, quantity: str, formula: Node | None = None, decimals: int | None = None) -> Formula:
        """`label = formula = formula with numbers = result`."""
        formula = formula or self.scope.formula(quantity)
        value = self.scope[quantity]
        links = []
        if formula and (printed := _printed(formula)) and _has_symbols(formula):
            links.append(printed)
        if formula and not isinstance(numbers := with_numbers(formula, self.scope), Number):
            links.append(source_text(numbers))
        if value is UNDEFINED:
            result = "→ " + number_text(value, self.phrasebook.lang)
        elif decimals is None:
            result, links = "", [*links, source_text(literal(value))]
        else:
            result = self.phrasebook.rounded(value, decimals)
        return Formula(label, tuple(link for link in dict.fromkeys(links) if len(link) < 300), result)

    def _side(self, key: str, question: Question, side: Node, value: object) -> Text:
        name, lang = population(side), self.phrasebook.lang
        cells = _sum_in_words(side, lang)
        if not name:
            return self._say(f"{key}-sum", cells=cells, value=number_text(value, lang))
        return self._say(key, cells=cells, population=self.phrasebook.counted(name, value, question.prefix))

    def _rate(self, question: Question) -> Iterator[Block]:
        label, decimals = symbol(question.local, self.phrasebook.lang), question.field.decimals
        sides, values = as_ratio(parse(RATES[question.local])), fraction_of(question.formula, self.scope)
        yield Formula(label, (usual_formula(question.local),))
        if sides and values:
            yield self._side("denominator", question, sides[1], values[1])
            yield self._side("numerator", question, sides[0], values[0])
            worked = self._worked(label, question.field.quantity, decimals=decimals)
            yield Formula(label, (" / ".join(f"({source_text(literal(value))})" for value in values),), worked.result)
            yield self._matrix(question.prefix, cells_added(sides[1]) or (), self.phrasebook.say("solution.lit"))

    def _per_class(self, question: Question) -> Iterator[Block]:
        prefix, lang = question.prefix, self.phrasebook.lang
        rate = question.local.partition("_")[2]
        if question.source == "matrix" and not self.exercise.blocks:
            yield class_matrix(self.phrasebook, self.scope, prefix, self.layout, margins=True)
        if rate and not question.local.startswith("micro"):
            pairs = zip(
                self.scope[f"{prefix}classes.actual_positives"], self.scope[f"{prefix}classes.{rate}"], strict=True
            )
            rows = [
                (self.phrasebook.class_name(position), str(support), localised(fixed(value, 4), lang))
                for position, (support, value) in enumerate(pairs, 1)
            ]
            yield Table(
                ((self.phrasebook.say("solution.classes"), symbol("actual_positives", lang), symbol(rate, lang)), *rows)
            )

    def _roc_points(self, prefix: str) -> Iterator[Block]:
        points = list(zip(self.scope[prefix + "roc_fpr"], self.scope[prefix + "roc_tpr"], strict=True))
        if len(points) <= _MOST_ROWS:
            texts = (
                f"({number_text(x, self.phrasebook.lang)}; {number_text(y, self.phrasebook.lang)})" for x, y in points
            )
            yield self._say("roc-points", points=", ".join(texts))

    def _number(self, question: Question) -> Iterator[Block]:
        field = question.field
        if question.local in RATES and self._uses_cells(question):
            yield from self._rate(question)
            return
        if question.local in AVERAGES or question.source == "matrix":
            yield from self._per_class(question)
        elif question.local == "auc":
            yield from self._roc_points(question.prefix)
        elif question.local in CELLS and not field.steps:
            yield self._say("count", population=self.phrasebook.word(question.local, question.prefix))
        label = symbol(question.local, self.phrasebook.lang) if f"{question.local}.symbol" in phrases("terms") else ""
        decimals = None if field.kind == "count" else field.decimals
        yield self._worked(label, field.quantity, next(iter(question.steps), None), decimals)

    def _question_text(self, question: Question) -> str:
        entry = phrases("terms").get(f"{question.local}.question")
        return entry[self.phrasebook.lang] if entry else ""

    def step(self, field_id: str) -> Step:
        question = self.questions[field_id]
        field = question.field
        blocks: list[Block] = [Text(text)] if (text := self._question_text(question)) else []
        if field.kind in NUMERIC_KINDS:
            blocks += self._number(question)
        elif field.kind == "formula":
            blocks.append(Formula(symbol(question.local, self.phrasebook.lang), (field.answer,)))
        elif field.kind == "open":
            blocks.append(self._say("model-answer", text=field.answer))
        elif field.declares:
            taken = next(option for option in field.options if option.value == self.scope[field.quantity])
            blocks.append(self._say("declared", text=taken.text))
        else:
            right = right_options(field, self.scope)
            blocks += (
                Text(f"{o.letter}) {o.text.rstrip('.')}. {o.feedback}".strip()) for o in field.options if o in right
            )
        if field.explanation:
            blocks.append(Text(field.explanation))
        return Step(field.id, field.label, tuple(blocks))

    def _first_hint(self, question: Question) -> Text:
        if text := question.field.hint or self._question_text(question):
            return Text(text)
        if question.has_cells:
            return self._say("count", population=self.phrasebook.word(question.local, question.prefix))
        return self._say("hint-options" if question.field.options else "hint-numbers")

    def _second_hint(self, question: Question) -> tuple[Block, ...]:
        field = question.field
        if question.asked and self._uses_cells(question):
            divide = self._say("divide-by", population=self.phrasebook.word(question.asked, question.prefix))
            return (
                (divide, self._matrix(question.prefix, _CELLS_OF[question.asked]))
                if field.kind == "rate"
                else (divide,)
            )
        if field.options and not field.declares:
            wrong = [option for option in field.options if option not in right_options(field, self.scope)]
            if len(wrong) > 1:
                return (self._say("rule-out", letter=wrong[0].letter, feedback=wrong[0].feedback),)
        elif field.kind in NUMERIC_KINDS:
            for step in question.steps[:1]:
                if _has_symbols(step) and (printed := _printed(step)):
                    return (Formula("", (printed,)),)
            if question.local in CELLS:
                return (self._say(f"hint-{question.local}"),)
        return (self._say("hint-last"),)

    def hints(self, field_id: str) -> list[tuple[Block, ...]]:
        """From the gentlest to the whole step: the question in plain words, the population, the working."""
        question = self.questions[field_id]
        return [(self._first_hint(question),), self._second_hint(question), self.step(field_id).blocks]

    def denominators(self, mark: Mark) -> tuple[Block, ...]:
        """For a denominator error, the cells that the student divided by beside the right ones."""
        question = self.questions[mark.field]
        if not mark.denominator_error or question.field.kind != "rate" or not question.denominator:
            return ()
        shown: Mapping[str, tuple[str, ...] | None] = {
            "yours": _CELLS_OF.get(mark.used),
            "asked": cells_added(question.denominator),
        }
        return tuple(
            self._matrix(question.prefix, cells, capitalised(self.phrasebook.say(f"solution.{key}")))
            for key, cells in shown.items()
            if cells
        )
