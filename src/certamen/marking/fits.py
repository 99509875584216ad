"""How closely a typed number fits a value, and which wrong methods it fits."""

from collections.abc import Iterator
from enum import IntEnum
from fractions import Fraction

from certamen.answers.numerals import Link, Numeral
from certamen.maths.expression import Call
from certamen.maths.notation import with_numbers
from certamen.maths.numbers import UNDEFINED, Value
from certamen.maths.rounding import is_coarse, is_near, is_rounding
from certamen.model.data import Data
from certamen.model.exercise import Field
from certamen.topics.methods import Method
from certamen.topics.question import Question, fraction_of
from certamen.topics.scope import Scope

ROUNDING_DRIFT = Fraction(2, 100)
"""How far working in rounded numbers may stray and still show the same method."""


class Closeness(IntEnum):
    SAME_FRACTION = 0
    EXACT = 1
    ROUNDED = 2
    NEAR = 3


class Fit(Data, frozen=True):
    """A wrong method that gives what was typed, from the numbers in `scope`."""

    method: Method
    closeness: Closeness
    numeral: Numeral
    scope: Scope


def closeness(numeral: Numeral, value: Value, field: Field) -> Closeness | None:
    typed = numeral.value
    if typed is UNDEFINED or value is UNDEFINED:
        return Closeness.EXACT if typed is value and (numeral.ratio or (0, 0)) == (0, 0) else None
    scale = typed.denominator * value.denominator
    gap = abs(typed.numerator * value.denominator - value.numerator * typed.denominator)
    if gap == 0:
        return Closeness.EXACT
    if numeral.exact or field.kind == "count" or gap * 10**field.decimals > scale:
        return None
    if numeral.places is not None and is_rounding(typed, numeral.places, value, field.decimals):
        return Closeness.ROUNDED
    return Closeness.NEAR if is_near(typed, numeral.places, value, field.decimals) else None


def has_too_few_digits(numeral: Numeral, value: Value, field: Field) -> bool:
    if numeral.worked or numeral.places is None or UNDEFINED in (value, numeral.value) or field.kind == "count":
        return False
    # A bare 1 would otherwise earn marks for every rate over a half.
    places = max(numeral.places, field.kind == "rate")
    return is_coarse(numeral.value, places, value, field.decimals)


def is_right(numeral: Numeral, value: Value, question: Question) -> bool:
    """A near miss is right unless a wrong method is nearer."""
    close = closeness(numeral, value, question.field)
    if close is not Closeness.NEAR:
        return close is not None
    gap = abs(numeral.value - value)
    wrong = (other for method in question.methods for other in method.values(question.scope))
    return all(abs(numeral.value - other) >= gap for other in wrong)


def fits(link: Link, question: Question, scope: Scope) -> Iterator[Fit]:
    field = question.field
    numerals = (*link.numerals, link.bracketed) if link.bracketed else link.numerals
    for method in question.methods:
        for value in method.values(scope):
            for numeral in numerals:
                close = closeness(numeral, value, field)
                if close is None:
                    continue
                if numeral.ratio and numeral.ratio == fraction_of(method.formula, scope):
                    close = Closeness.SAME_FRACTION
                elif scope is not question.scope and not numeral.worked:
                    # Short decimals often combine into another short decimal, so this says no more than a rounding.
                    close = max(close, Closeness.ROUNDED)
                # One division leaves no room for a stray digit, unless it is what ruled the answer out.
                near_miss = close is Closeness.NEAR and (method.top or method.bottom)
                if not near_miss or closeness(numeral, question.right, field) is not None:
                    yield Fit(method, close, numeral, scope)


def is_about(typed: Value, value: Value, numeral: Numeral) -> bool:
    """Equal; or, where `numeral` is worked in rounded numbers, within their drift."""
    return bool(typed == value or (numeral.decimals_used and abs(typed - value) <= abs(value) * ROUNDING_DRIFT))


def _right_fractions(question: Question, scope: Scope) -> Iterator[tuple[Value, Value]]:
    """Written out with its numbers, a mean is a fraction too."""
    for formula in filter(None, (question.formula, *question.steps)):
        is_mean = isinstance(formula, Call) and formula.function == "mean"
        if fraction := fraction_of(with_numbers(formula, scope) if is_mean else formula, scope):
            yield fraction


def half_right(numeral: Numeral, question: Question, scope: Scope) -> str | None:
    """The cause of a typed fraction that no listed method gives, but that has one right side."""
    if not numeral.ratio or not numeral.ratio[1] or question.field.kind == "count":
        return None
    top, bottom = numeral.ratio
    for right_top, right_bottom in _right_fractions(question, scope):
        for scale in question.scales(scope):
            if is_about(top * scale, right_top, numeral) and not is_about(bottom * scale, right_bottom, numeral):
                return "wrong-denominator"
        if bottom == right_bottom and top in question.other_numerators(scope):
            return "wrong-numerator"
    return None
