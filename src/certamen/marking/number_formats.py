"""How a written number compares with a value: as a count, as a rate, or as any number with decimals."""

from enum import IntEnum
from functools import cache

from certamen.answers.numerals import Numeral
from certamen.maths.fraction import Fraction
from certamen.maths.irrational import Irrational
from certamen.maths.numbers import UNDEFINED, Exact, Value, is_whole, nearest
from certamen.maths.rounding import asked_places, is_coarse, is_near, is_rounding
from certamen.model.exercise import Field, Kind


class Closeness(IntEnum):
    SAME_FRACTION = 0
    SAME_STEPS = 1
    """The working is the method's, in rounded or rescaled numbers."""
    EXACT = 2
    ROUNDED = 3
    NEAR = 4


def _is_digit_slip(typed: int, right: int) -> bool:
    """One digit wrong, or two neighbours exchanged. Shorter numbers do that by chance."""
    one, other = str(typed), str(right)
    if len(one) != len(other) or len(other) < 3:
        return False
    differing = [place for place, digit in enumerate(one) if digit != other[place]]
    if len(differing) == 2:
        return differing[1] == differing[0] + 1 and sorted(one) == sorted(other)
    return len(differing) == 1


class Decimals:
    fewest_places = 0
    """With fewer decimals than this, a number is not even a short form of the value."""
    may_be_percent = False
    is_rounded = True

    def __init__(self, decimals: int) -> None:
        self.decimals = decimals
        self.unit = Fraction(1, 10**decimals)
        """Of the last asked place. Numbers further apart are not close in any way."""

    def places(self, value: Exact) -> int:
        return asked_places(value, self.decimals)

    def closeness(self, numeral: Numeral, value: Value) -> Closeness | None:
        typed = numeral.value
        if typed is UNDEFINED or value is UNDEFINED:
            return Closeness.EXACT if typed is value and (numeral.ratio or (0, 0)) == (0, 0) else None
        if value == typed:
            return Closeness.EXACT
        # No fraction is a root or a logarithm, so one that is written for it has been rounded.
        must_be_exact = numeral.exact and type(value) is not Irrational
        if must_be_exact or not self.is_rounded or not typed - self.unit <= value <= typed + self.unit:
            return None
        if numeral.places is not None and is_rounding(typed, numeral.places, value, self.decimals):
            return Closeness.ROUNDED
        return Closeness.NEAR if is_near(typed, numeral.places, value, self.decimals) else None

    def is_short(self, numeral: Numeral, value: Value) -> bool:
        """Whether it is a bare number with fewer digits than `value` needs."""
        if numeral.worked or numeral.places is None or numeral.value is UNDEFINED or value is UNDEFINED:
            return False
        return self.is_rounded and numeral.places < self.places(value)

    def is_short_form(self, numeral: Numeral, value: Value) -> bool:
        """Whether it is `value` with too few digits."""
        places = max(numeral.places or 0, self.fewest_places)
        return self.is_short(numeral, value) and is_coarse(numeral.value, places, value, self.decimals)

    def is_possible(self, value: Exact) -> bool:
        return True

    def smallest_slip(self, value: Exact) -> Exact:
        return abs(Fraction(value)) / 100

    def slips(self, typed: Exact, value: Exact) -> Exact | None:
        """How many of the smallest slips lie between the two; None if no number of them does."""
        places = self.places(value) if self.is_rounded else 0
        smallest = self.smallest_slip(value)
        size = abs(Fraction(typed - value)) / smallest if smallest else None
        if _is_digit_slip(nearest(typed, places), nearest(value, places)):
            return min(size or 2, 2)
        return size


class Rates(Decimals):
    # A bare 1 would otherwise be a short form of every rate over a half.
    fewest_places = 1
    may_be_percent = True

    def is_possible(self, value: Exact) -> bool:
        return 0 <= value <= 1

    def smallest_slip(self, value: Exact) -> Exact:
        return min(Fraction(1, 100 if self.decimals <= 2 else 200), abs(Fraction(value)) / 20)


class Counts(Decimals):
    is_rounded = False

    def is_possible(self, value: Exact) -> bool:
        return value >= 0 and is_whole(value)

    def smallest_slip(self, value: Exact) -> Exact:
        return Fraction(max(value, 40), 40)

    def slips(self, typed: Exact, value: Exact) -> Exact | None:
        forgot_to_carry = value >= 20 and abs(typed - value) == 10
        return 2 if forgot_to_carry else super().slips(typed, value)


@cache
def _format(kind: Kind, decimals: int) -> Decimals:
    return {Kind.COUNT: Counts, Kind.RATE: Rates}.get(kind, Decimals)(decimals)


def number_format(field: Field) -> Decimals:
    return _format(field.kind, field.decimals)
