"""Working a number out on the page, from the formulas that mark it. A topic's subclass adds its own steps."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

from certamen.locales import phrases
from certamen.maths.expression import OF_ONE_NUMBER, Call, Lookup, Node, Number, names, split, walk
from certamen.maths.fraction import Fraction
from certamen.maths.functions import flat, itemwise
from certamen.maths.notation import literal, number_text, source_text, symbol, with_numbers
from certamen.maths.numbers import UNDEFINED, Value, decimal_places, nearest
from certamen.maths.rounding import asked_places
from certamen.model.blocks import Block, Formula, Text
from certamen.model.data import Data
from certamen.model.exercise import Exercise
from certamen.model.marks import Mark
from certamen.topics.phrasebook import Phrasebook
from certamen.topics.question import Question
from certamen.topics.scope import Scope

_PRINTABLE = {*OF_ONE_NUMBER, "sum", "mean", "product", "negative"}
_LONGEST_LINK = 300
_MOST_DIGITS = 6
_MOST_ITEMS = 20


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


def _decimal(value: Value, digits: int) -> Value:
    if value is UNDEFINED or decimal_places(value, _MOST_DIGITS) is not None:
        return value
    return Fraction(nearest(value, digits), 10**digits)


class Working:
    def __init__(self, exercise: Exercise, scope: Scope, phrasebook: Phrasebook) -> None:
        self.exercise = exercise
        self.scope = scope
        self.phrasebook = phrasebook
        self.lang = phrasebook.lang

    def sentence(self, key: str, /, **blanks: object) -> Text:
        return Text(self.phrasebook.say(f"solution.{key}", **blanks))

    def equation(self, label: str, quantity: str, formula: Node | None = None, decimals: int | None = None) -> Formula:
        """`label = formula = formula with numbers = result`."""
        # A number that was drawn is where the formulas start, so working it out from them would go in a circle.
        formula = formula or (None if quantity in self.scope.as_set.givens else self.scope.formula(quantity))
        value = self.scope[quantity]
        links = []
        if formula and (printed := _printed(formula)) and _has_symbols(formula):
            links.append(printed)
        numbers = with_numbers(formula, self._as_written(formula, value, decimals)) if formula else None
        if numbers and not isinstance(numbers, Number):
            links.append(source_text(numbers))
        if not (result := self.result(value, decimals)):
            links.append(source_text(literal(value)))
        return Formula(label, tuple([link for link in dict.fromkeys(links) if len(link) < _LONGEST_LINK]), result)

    def result(self, value: Value, decimals: int | None) -> str:
        """How an equation ends; nothing where its last link is the value itself."""
        if value is UNDEFINED:
            return "→ " + number_text(value, self.lang)
        return "" if decimals is None else self.phrasebook.rounded(value, decimals).replace("-", "−")

    def _as_written(self, formula: Node, value: Value, decimals: int | None) -> Lookup:
        """The formula's inputs as the shortest decimals that still give its result, where they never end."""
        if decimals is None or value is UNDEFINED:
            return self.scope
        places = asked_places(value, decimals)
        # An intermediate was written with a decimal more than the answer, and an earlier answer as its box asks.
        boxes = (field.decimals for field in self.exercise.fields if field.quantity in names(formula))
        fewest = max((places + any(map(self.scope.is_intermediate, names(formula))), *boxes))
        for digits in range(fewest, _MOST_DIGITS + 1):
            written = self.scope.but({name: itemwise(_decimal, self.scope[name], digits) for name in names(formula)})
            result = formula.evaluate(written)
            if result is not UNDEFINED and nearest(result, places) == nearest(value, places):
                return written
        return self.scope

    def in_plain_words(self, question: Question) -> str:
        entry = phrases("terms").get(f"{question.term}.question")
        return entry[self.lang] if entry else ""

    def _needs(self, formula: Node | None) -> dict[str, None]:
        """The quantities to work out on the way to a formula, each after those that it needs."""
        needed: dict[str, None] = {}
        for name in names(formula) if formula else ():
            # A key of format 1 does not say which of its definitions are printed.
            is_known = name in self.exercise.printed or (name in self.scope.definitions and not self.exercise.draws)
            if name not in needed and not is_known and self.scope.is_intermediate(name):
                needed |= self._needs(self.scope.formula(name)) | {name: None}
        return needed

    def _intermediates(self, question: Question, *, done_before: bool) -> Iterator[Block]:
        """Either those that an earlier field's step has worked out, or the rest."""
        if not (needed := self._needs(question.shown_step)):
            return
        before: set[str] = set()
        for field in takewhile(lambda field: field.id != question.field.id, self.exercise.fields):
            before.update(self._needs(self.scope.topic.question(field, self.scope).shown_step))
        for name in needed:
            if (name in before) == done_before:
                yield from self._intermediate(name, max(question.field.decimals, 2) + 1)

    def _intermediate(self, name: str, decimals: int) -> Iterator[Block]:
        value, label = self.scope[name], self.phrasebook.words.get(name) or symbol(name, self.lang)
        if type(value) is not tuple:
            is_short = value is not UNDEFINED and decimal_places(value, _MOST_DIGITS) is not None
            yield self.equation(label, name, decimals=None if is_short else decimals)
        elif len(items := flat(value)) <= _MOST_ITEMS:
            formula = self.scope.formula(name)
            links = (printed,) if formula and _has_symbols(formula) and (printed := _printed(formula)) else ()
            listed = "; ".join(number_text(_decimal(item, decimals), self.lang) for item in items).replace("-", "−")
            is_rounded = any(_decimal(item, decimals) != item for item in items)
            yield Formula(label, links, f"{'≈' if is_rounded else '='} {listed}")

    def number(self, question: Question) -> Iterator[Block]:
        field = question.field
        label = symbol(field.quantity, self.lang) if question.term else ""
        yield from self._intermediates(question, done_before=False)
        yield self.equation(label, field.quantity, question.shown_step, question.decimals)

    def solution(self, steps: list[tuple[Question, Step]]) -> list[Step]:
        """The fields' steps, with any that concern the whole problem."""
        return [step for _, step in steps]

    def groundwork(self, question: Question) -> tuple[Block, ...]:
        """What a field's step takes from earlier in the solution, for a student who sees only that step."""
        return tuple(self._intermediates(question, done_before=True))

    def first_hint(self, question: Question) -> Text:
        return self.sentence("hint-options" if question.field.options else "hint-numbers")

    def number_hint(self, question: Question) -> tuple[Block, ...]:
        """A nudge towards a number, short of working it out."""
        step = question.shown_step
        is_usual = not question.field.steps or step == question.formula
        if is_usual and (method := phrases("terms").get(f"{question.term}.method")):
            return (Text(method[self.lang]),)
        return (Formula("", (printed,)),) if step and _has_symbols(step) and (printed := _printed(step)) else ()

    def formula_hint(self, question: Question) -> tuple[Block, ...]:
        return ()

    def denominators(self, question: Question, mark: Mark) -> tuple[Block, ...]:
        """For a denominator error, a picture of what the student divided by and then of what was asked."""
        return ()
