"""The numbers of a problem, as a person or a program gives them."""

from collections.abc import Sequence
from typing import Any

from certamen.answers.numerals import read_number
from certamen.answers.tokens import Unreadable
from certamen.errors import refusal
from certamen.maths.numbers import UNDEFINED, Exact
from certamen.model.exercise import Kind


def given_number(name: str, given: Any, kind: Kind = Kind.NUMBER) -> Exact:
    """A float is taken as it prints, so 0.1 is a tenth."""
    try:
        link = read_number(str(given), kind).links[-1]
    except (Unreadable, ValueError) as error:
        raise refusal("textbook.not-a-number", name, text=repr(given)[:40]) from error
    value: Exact = link.numerals[0].value
    if link.numerals[0].value is UNDEFINED:
        raise refusal("textbook.not-a-number", name, text=given)
    return value


def given_count(name: str, given: Any) -> int:
    if type(given) is int and 0 <= given < 10**18:
        return given
    value = given_number(name, given, Kind.COUNT)
    if value < 0 or value.denominator != 1:
        raise refusal("textbook.not-a-count", name, text=given)
    return int(value)


def given_rate(name: str, given: Any) -> Exact:
    value = given_number(name, given)
    if not 0 <= value <= 1:
        raise refusal("textbook.not-a-rate", name, text=given)
    return value


def given_list(name: str, given: Any, most: int) -> Sequence[Any]:
    if isinstance(given, str) or not hasattr(given, "__len__") or not 0 < len(given) <= most:
        raise refusal("textbook.not-a-list", name, most=most)
    return list(given)
