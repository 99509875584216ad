"""A student's own earlier answers, from which a later one is worked out again."""

from collections.abc import Iterator
from fractions import Fraction

from certamen.marking.fitting import closeness
from certamen.marking.question import Question
from certamen.marking.reading import Numeral
from certamen.maths.expression import names
from certamen.maths.metrics import CELLS
from certamen.maths.numbers import UNDEFINED, Value, nearest
from certamen.maths.rounding import asked_places
from certamen.maths.scope import Scope, split
from certamen.sheet import Data


class _Answer(Data, frozen=True):
    question: Question
    result: Numeral
    working: Numeral
    correct: bool

    def forms(self) -> tuple[Value, Value, Value]:
        """What the student may have carried on with: the result, the fraction before it, or that rounded."""
        value = self.working.value
        places = asked_places(value, self.question.field.decimals)
        return self.result.value, value, Fraction(nearest(value, places), 10**places)


class Earlier:
    """The numbers that a student has answered so far in one exercise."""

    def __init__(self) -> None:
        self._answers: dict[str, _Answer] = {}

    def add(self, question: Question, result: Numeral, working: Numeral, *, correct: bool) -> None:
        if result.value is not UNDEFINED and working.value is not UNDEFINED:
            self._answers[question.field.quantity] = _Answer(question, result, working, correct)

    def value(self, quantity: str) -> Value | None:
        return self._answers[quantity].result.value if quantity in self._answers else None

    def rounded_scopes(self, scope: Scope) -> list[Scope]:
        """The problem with the answers that were right, as the student rounded them."""
        right = {
            name: answer
            for name, answer in self._answers.items()
            if answer.correct
            and answer.question.field.kind != "count"
            and closeness(answer.result, answer.question.right, answer.question.field) is not None
        }
        return _scopes(scope, [right])

    def own_scopes(self, scope: Scope) -> list[Scope]:
        """The problem with every earlier answer, and again with the cells alone."""
        answers = self._answers
        if len(answers) > 2 and len({answer.result.value for answer in answers.values()}) == 1:
            return []
        return _scopes(scope, [answers, {name: answers[name] for name in answers if split(name)[1] in CELLS}])


def _scopes(scope: Scope, groups: list[dict[str, _Answer]]) -> list[Scope]:
    changes: list[dict[str, Value]] = []
    for group in groups:
        for values in zip(*(answer.forms() for answer in group.values()), strict=True):
            change = dict(zip(group, values, strict=True))
            if change not in changes and any(value != scope[name] for name, value in change.items()):
                changes.append(change)
    return [scope.but(change) for change in changes]


def results(question: Question, scopes: list[Scope]) -> list[Value]:
    """What the right steps give in other scopes. A trivial or impossible result carries nothing."""
    found = (step.evaluate(scope) for scope in scopes for step in question.steps)
    return [
        value
        for value in dict.fromkeys(found)
        if value is not UNDEFINED and value != question.right and _is_telling(value, question)
    ]


def _is_telling(value: Value, question: Question) -> bool:
    if question.field.kind == "rate":
        return bool(0 < value < 1)
    return bool(value > 0 if question.field.kind == "count" else value != 0)


def scopes_shown(numeral: Numeral, question: Question) -> Iterator[Scope]:
    """Arithmetic such as 2·0.75·0.86/(0.75+0.86) shows the rounded values that it starts from."""
    scope = question.scope
    for step in question.steps if numeral.decimals_used else ():
        shown = {
            name: used.value
            for name in names(step)
            for used in numeral.decimals_used
            if type(scope[name]) is Fraction
            and closeness(Numeral(used.value, used.places), scope[name], question.field) is not None
        }
        if shown:
            yield scope.but(shown)
