"""The drawing rule: no known wrong method earns marks, and the denominators can be told apart."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import product

from certamen.answers.numerals import may_be_percent
from certamen.marking.early_rounding import rounded_scopes
from certamen.marking.follow_through import results
from certamen.maths.numbers import UNDEFINED, Exact
from certamen.maths.rounding import asked_places, roundings
from certamen.model.exercise import NUMERIC_KINDS, Field
from certamen.topics import ask
from certamen.topics.methods import Method
from certamen.topics.question import Question
from certamen.topics.scope import Scope

CONFUSABLE = "confusable"
"""Reported, and exempted, like a cause: two different denominators would give the same answer."""

_SCALES = tuple(10**power for power in range(24, 0, -1))


def _spellings(value: Exact, places: int) -> list[int]:
    """The decimals that `value` may be typed as, on one scale so that different lengths compare."""
    scale = _SCALES[places] if places < len(_SCALES) else 1
    return [units * scale for units in roundings(value, places)]


def _accepted(value: Exact, field: Field) -> list[Exact]:
    if field.kind == "count":
        return [value]
    return list(_spellings(value, asked_places(value, field.decimals)))


def _credited(value: Exact, field: Field) -> set[Exact]:
    """What earns full or partial marks. A wrong 0.20, typed as 0.2, must not pass for a coarse 0.22."""
    if field.kind == "count":
        return {value}
    fewer = range(field.kind == "rate", asked_places(value, field.decimals))
    return {*_accepted(value, field), *(typed for places in fewer for typed in _spellings(value, places) if typed)}


def _typed_as(value: Exact, field: Field, places: int) -> list[Exact]:
    """How a wrong value may be typed: to its own digits, or to the right answer's."""
    if field.kind == "count":
        return [value]
    own = asked_places(value, field.decimals)
    return [*_spellings(value, own), *(_spellings(value, places) if places != own else ())]


def _as_percentages(value: Exact, typed: list[Exact], field: Field, places: int) -> list[Exact]:
    """A wrong 1.33 can be read as 1.33 %."""
    if field.kind != "rate" or not may_be_percent(value):
        return []
    return [*_spellings(Fraction(value, 100), places), *(spelling // 100 for spelling in typed)]


class _Guard:
    """Watches one field while the wrong methods' values are tried on it, likeliest first."""

    def __init__(self, field: Field, rights: list[Exact]) -> None:
        self.field = field
        self.places = asked_places(rights[0], field.decimals)
        self.accepted = set(_accepted(rights[0], field))
        self.credited = set().union(*(_credited(right, field) for right in rights))
        self.taken: dict[Exact, Method] = {}

    def earns_marks(self, method: Method, value: Exact, typed: list[Exact]) -> bool:
        if not self.credited.isdisjoint(typed + _as_percentages(value, typed, self.field, self.places)):
            return True
        # With its last zero dropped, a right 0.060 is what a common mistake gives to two decimals.
        return self.places > 2 and method.common and not self.accepted.isdisjoint(_spellings(value, 2))

    def is_confusable(self, method: Method, value: Exact, typed: list[Exact], *, from_truth: bool) -> bool:
        if method.common and not method.own:
            return any(self.taken.setdefault(spelling, method) is not method for spelling in typed)
        # An exact fit would outrank a rounded denominator error.
        return from_truth and 10**self.places % value.denominator == 0 and typed[0] in self.taken


def _leaks(question: Question, rights: list[Exact], scopes: Iterable[Scope]) -> Iterator[str]:
    guard, exempt = _Guard(question.field, rights), set(question.field.exempt)
    for scope, method in product(scopes, question.methods):
        for value in method.values(scope):
            typed = _typed_as(value, question.field, guard.places)
            if guard.earns_marks(method, value, typed):
                yield from method.causes[:1] if exempt.isdisjoint(method.causes) else ()
            elif CONFUSABLE not in exempt and guard.is_confusable(
                method, value, typed, from_truth=scope is question.scope
            ):
                yield CONFUSABLE


def breaches(fields: Sequence[Field], scope: Scope) -> Iterator[tuple[int, str]]:
    """The position of each field that breaks the rule, with the cause that does. Cheap checks come first."""
    questions = [
        (position, ask(field, scope))
        for position, field in enumerate(fields)
        if field.kind in NUMERIC_KINDS and scope[field.quantity] is not UNDEFINED
    ]
    for position, question in questions:
        yield from ((position, cause) for cause in _leaks(question, [question.right], [scope]))
    for position, question in questions:
        if rounded := rounded_scopes(question, fields[:position]):
            rights = [question.right, *results(question, rounded)]
            yield from ((position, cause) for cause in _leaks(question, rights, [scope, *rounded]))
