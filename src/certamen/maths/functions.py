"""The operators and functions of the expression language. Operators work item by item on lists."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import pairwise

from certamen.maths.numbers import UNDEFINED, FormulaError, Value, bounded, decimal_places, divide, is_whole, nearest

MAX_EXPONENT = 12
ROOT_DIGITS = 10**30


def itemwise(operation: Callable[..., Value], *arguments: Value) -> Value:
    sizes = {len(argument) for argument in arguments if type(argument) is tuple}
    if not sizes:
        return operation(*arguments)
    if len(sizes) > 1:
        raise FormulaError("unequal-lists")
    (size,) = sizes
    columns = (argument if type(argument) is tuple else (argument,) * size for argument in arguments)
    return tuple(itemwise(operation, *items) for items in zip(*columns, strict=True))


def flat(*values: Value) -> list[Value]:
    return [item for value in values for item in (flat(*value) if type(value) is tuple else (value,))]


def _small(value: Value) -> int:
    if not is_whole(value) or abs(value) > MAX_EXPONENT:
        raise FormulaError("exponent", MAX_EXPONENT)
    return int(value)


def _power(base: Value, exponent: Value) -> Value:
    raised = bounded(base) ** abs(_small(exponent))
    return divide(1, raised) if exponent < 0 else raised


def _item(items: Value, position: Value) -> Value:
    if type(items) is not tuple or not is_whole(position) or not 1 <= position <= len(items):
        raise FormulaError("no-such-item", position)
    return items[int(position) - 1]


def _list(*items: Value) -> Value:
    if any(type(inner) is tuple for item in items if type(item) is tuple for inner in item):
        raise FormulaError("deep-list")
    return items


def _root(value: Value) -> Value:
    if not value >= 0:
        return UNDEFINED
    scaled = math.isqrt(value.numerator * value.denominator * ROOT_DIGITS**2)
    return Fraction(scaled, value.denominator * ROOT_DIGITS)


def _round(value: Value, places: Value = 0) -> Value:
    places = abs(_small(places))
    return divide(nearest(value, places), 10**places)


def _each(function: Callable[..., Value]) -> Callable[..., Value]:
    """Apply a function of numbers to each item; of the undefined, it is undefined."""
    return partial(itemwise, lambda value, *rest: value if value is UNDEFINED else function(value, *rest))


OPERATORS: dict[str, Callable[[Value, Value], Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": divide,
    "^": _power,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "and": lambda left, right: bool(left and right),
    "or": lambda left, right: bool(left or right),
}

FUNCTIONS: dict[str, Callable[..., Value]] = {
    "sum": lambda *values: sum(flat(*values)),
    "mean": lambda *values: divide(sum(items := flat(*values)), len(items)),
    "min": lambda *values: min(flat(*values), default=UNDEFINED),
    "max": lambda *values: max(flat(*values), default=UNDEFINED),
    "size": len,
    "abs": _each(abs),
    "sqrt": _each(_root),
    "floor": _each(math.floor),
    "round": _each(_round),
    "numerator": _each(lambda value: value.numerator),
    "lcm": lambda *values: math.lcm(*map(int, flat(*values))),
    "whole": _each(is_whole),
    "exact": _each(lambda value, places: decimal_places(value, abs(_small(places))) is not None),
    "negative": _each(operator.neg),
    "not": partial(itemwise, operator.not_),
    "if": partial(itemwise, lambda test, yes, no: yes if test else no),
    "or_zero": lambda value: 0 if value is UNDEFINED else value,
    "list": _list,
    "item": _item,
    "where": lambda items, tests: tuple(item for item, test in zip(items, tests, strict=True) if test),
    "distinct": lambda *values: len(set(items := flat(*values))) == len(items),
    "sorted": lambda items: tuple(sorted(items)),
    "diagonal": lambda rows: tuple(row[index] for index, row in enumerate(rows)),
    "column": lambda rows, position: tuple(_item(row, position) for row in rows),
    "widths": lambda items: tuple(after - before for before, after in pairwise(items)),
    "midpoints": lambda items: tuple(divide(before + after, 2) for before, after in pairwise(items)),
    "inner": lambda items: items[1:-1],
}
