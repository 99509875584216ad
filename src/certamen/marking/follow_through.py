"""A student's own earlier answers, from which a later one is worked out again.

Follow-through forgives a slip. It carries from answers that the student could have reached from this sheet, and
never from invented ones.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from certamen.answers.numerals import Numeral
from certamen.marking.finding import Finding
from certamen.marking.misreadings import misreadings_in
from certamen.marking.number_formats import Decimals, number_format
from certamen.maths.fraction import Fraction
from certamen.maths.numbers import UNDEFINED, Exact, Value, nearest
from certamen.model.causes import Cause
from certamen.model.exercise import Exercise
from certamen.model.marks import Verdict
from certamen.topics.question import Question
from certamen.topics.scope import Scope

MOST_SLIPS = 4
"""In one exercise, in units of the smallest slip. Answers that need more to explain them are guesses."""

# These describe an answer without saying how it was reached.
_NO_METHOD = {Cause.UNKNOWN, Cause.OUT_OF_RANGE, Cause.TOO_FEW_DIGITS, Cause.UNDEFINED_AS_NUMBER}


def slips_from(typed: Exact, expected: Iterable[Value], form: Decimals) -> Exact | None:
    """How far a number is from the nearest expected one, if a slip could explain it."""
    sizes = (form.slips(typed, value) for value in expected if value is not UNDEFINED)
    return min((size for size in sizes if size is not None and size <= MOST_SLIPS), default=None)


class Route(NamedTuple):
    """The problem with some of the student's answers in it, and the verdict on what follows from them."""

    verdict: Verdict
    scopes: list[Scope]
    cause: str | None = None


@dataclass(eq=False)
class _Answer:
    quantity: str
    finding: Finding
    result: Numeral
    working: Numeral
    expected: tuple[Value, ...]
    """The right value, and what follows from the answers before it."""

    @cached_property
    def forms(self) -> tuple[Value, ...]:
        """What the student may have carried on with.

        That is the result, the fraction before it, that rounded, or a wrong method's value before it was rounded.
        """
        value, fits = self.working.value, self.finding.fits
        if type(value) is int and not fits:
            return self.result.value, value, value, value
        form = number_format(self.finding.question.field)
        best = min(fits, key=lambda fit: fit.closeness) if fits else None
        unrounded = min(best.method.values(best.scope), key=lambda one: abs(one - value)) if best else value
        places = form.places(value)
        return self.result.value, value, Fraction(nearest(value, places), 10**places), unrounded

    def is_one_decimal(self) -> bool:
        """Where more are needed, and no wrong method gives just that. Half the class can guess so much."""
        finding = self.finding
        return finding.cause == Cause.TOO_FEW_DIGITS and (self.result.places or 0) < 2 and not finding.fits

    def is_explained(self, contradicted: set[str]) -> bool:
        finding = self.finding
        if finding.cause == Cause.TOO_FEW_DIGITS:
            return (finding.verdict is Verdict.PARTIAL or bool(finding.fits)) and not self.is_one_decimal()
        return finding.verdict is not Verdict.WRONG or bool(finding.causes - contradicted - _NO_METHOD)

    def slips(self) -> Value | None:
        if self.is_one_decimal():
            return None
        return slips_from(self.result.value, self.expected, number_format(self.finding.question.field))


class EarlierAnswers:
    """The numbers that a student has answered so far in one exercise."""

    def __init__(self, exercise: Exercise, scope: Scope) -> None:
        self.exercise = exercise
        self.scope = scope
        self._answers: dict[str, _Answer] = {}

    def add(self, finding: Finding, result: Numeral, working: Numeral, expected: tuple[Value, ...]) -> None:
        if result.value is not UNDEFINED and working.value is not UNDEFINED:
            quantity = finding.question.field.quantity
            self._answers[quantity] = _Answer(quantity, finding, result, working, expected)

    def value(self, quantity: str) -> Value | None:
        return self._answers[quantity].result.value if quantity in self._answers else None

    def habits(self) -> set[str]:
        """The likeliest cause of each wrong method so far."""
        return {fit.method.causes[0] for answer in self._answers.values() for fit in answer.finding.fits}

    def with_mistakes(self) -> Scope:
        """The problem with the exact value of each wrong method so far."""
        return self.scope.but({one.quantity: one.forms[-1] for one in self._answers.values() if one.finding.fits})

    def routes(self, question: Question) -> list[Route]:
        """From the right answers as they were rounded; from slips; from a misreading; and from invented numbers."""
        if not (answers := list(self._answers.values())):
            return [Route(Verdict.CORRECT, [])]
        right = [answer for answer in answers if answer.finding.verdict is Verdict.CORRECT]
        routes = [Route(Verdict.CORRECT, list(map(self.scope.but, self._changes(right))))]
        if len(right) == len(answers) or question.field.quantity in self.exercise.given:
            return routes
        held, contradicted = misreadings_in([answer.finding for answer in answers])
        reached = self._reached(answers, contradicted)
        fairly = [answer for answer in reached if not held or held[0] not in answer.finding.causes]
        if len(fairly) > len(right):
            routes.append(Route(Verdict.CARRIED, self._scopes(fairly)))
        if len(reached) > len(fairly):
            routes.append(Route(Verdict.PARTIAL, self._scopes(reached), held[0]))
        if len(answers) > len(reached):
            routes.append(Route(Verdict.WRONG, self._scopes(answers)))
        return routes

    def _reached(self, answers: list[_Answer], contradicted: set[str]) -> list[_Answer]:
        """Those that this sheet leads to: by a known method, by being put in another's box, or by a slip."""
        unexplained = (one for one in answers if not one.is_explained(contradicted))
        doubtful = [one for one in unexplained if not self.is_misplaced(one.finding.question, one.result)]
        slips = {one.quantity: size for one in doubtful if not one.finding.withheld and (size := one.slips())}
        forgiven = slips.keys() if sum(slips.values()) <= MOST_SLIPS else set()
        invented = {one.quantity for one in doubtful} - forgiven
        return [answer for answer in answers if answer.quantity not in invented]

    def is_misplaced(self, question: Question, numeral: Numeral) -> bool:
        """Whether it is another box's right answer. Among the parts of one matrix, that is a misreading instead."""
        if question.term in self.scope.topic.parts or question.term in self.scope.topic.totals:
            return False
        field, closeness = question.field, number_format(question.field).closeness
        twins = (other.quantity for other in self.exercise.fields if other.kind == field.kind and other is not field)
        return any(closeness(numeral, self.scope[twin]) is not None for twin in twins)

    def _scopes(self, answers: list[_Answer]) -> list[Scope]:
        """The problem with all these answers; with the right ones unrounded; with the parts alone; and with those over
        the true totals.
        """
        topic = self.scope.topic
        parts = [answer for answer in answers if answer.finding.question.term in topic.parts]
        from_parts = self._changes(parts)
        changes = list(from_parts) if parts == answers else self._changes(answers)
        astray = [answer for answer in answers if answer.finding.verdict is not Verdict.CORRECT]
        has_rounded = any(one.result.value != self.scope[one.quantity] for one in answers if one not in astray)
        changes += self._changes(astray) if has_rounded else ()
        changes += [change for change in from_parts if change not in changes]
        if from_parts:
            totals = (answer.finding.question.prefix + total for answer in parts for total in topic.totals)
            changes.append(from_parts[0] | {name: self.scope[name] for name in totals})
        return list(map(self.scope.but, changes))

    def _changes(self, answers: list[_Answer]) -> list[dict[str, Value]]:
        """Each form of the answers that differs from the truth."""
        quantities = [answer.quantity for answer in answers]
        seen = [tuple(map(self.scope.__getitem__, quantities))]
        for values in zip(*[answer.forms for answer in answers], strict=True):
            if values not in seen:
                seen.append(values)
        return [dict(zip(quantities, values, strict=True)) for values in seen[1:]]


def results(question: Question, scopes: Iterable[Scope]) -> list[Value]:
    """What the right steps give in other scopes, where that is a possible answer.

    Only a miscount can leave a rate with no cases. Anywhere else, one 0 would earn all that follows with no working.
    """
    form = number_format(question.field)
    found = dict.fromkeys(step.evaluate(scope) for scope in scopes for step in question.steps)
    others = (value for value in found if value != question.right)
    return [value for value in others if (question.has_populations if value is UNDEFINED else form.is_possible(value))]
