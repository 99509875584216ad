"""A student's own earlier answers, from which a later one is worked out again."""

from collections.abc import Iterator
from fractions import Fraction

from certamen.answers.numerals import Numeral
from certamen.marking.fits import closeness
from certamen.maths.expression import names, split
from certamen.maths.numbers import UNDEFINED, Value, is_whole, nearest
from certamen.maths.rounding import asked_places
from certamen.model.data import Data
from certamen.topics.question import Question
from certamen.topics.scope import Scope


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


class EarlierAnswers:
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
        return list(map(scope.but, _changes(scope, right)))

    def _is_one_guess(self) -> bool:
        """The same bare number for every wrong answer shows no working to follow."""
        wrong = [answer for answer in self._answers.values() if not answer.correct]
        least = 3 if all(answer.question.field.kind == "count" for answer in wrong) else 2
        same = len({answer.result.value for answer in wrong}) == 1
        return len(wrong) >= least and same and not any(answer.working.worked for answer in wrong)

    def own_scopes(self, scope: Scope) -> list[Scope]:
        """The problem with every earlier answer; with the cells alone; and with those over the true margins."""
        if self._is_one_guess():
            return []
        cells = {name: answer for name, answer in self._answers.items() if answer.question.term in scope.topic.parts}
        from_cells = _changes(scope, cells)
        changes = _changes(scope, self._answers)
        changes += [change for change in from_cells if change not in changes]
        if from_cells:
            margins = (split(name)[0] + total for name in cells for total in scope.topic.totals)
            changes.append(from_cells[0] | {name: scope[name] for name in margins})
        return list(map(scope.but, changes))


def _changes(scope: Scope, answers: dict[str, _Answer]) -> list[dict[str, Value]]:
    """Each form of the answers that differs from the truth."""
    changes: list[dict[str, Value]] = []
    for values in zip(*(answer.forms() for answer in answers.values()), strict=True):
        change = dict(zip(answers, values, strict=True))
        if change not in changes and any(value != scope[name] for name, value in change.items()):
            changes.append(change)
    return changes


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
    return bool(value > 0 and is_whole(value) if question.field.kind == "count" else value != 0)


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
