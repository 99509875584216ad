"""The operators and functions of the expression language. Operators work item by item on lists."""

import math
import operator
from bisect import bisect_left
from collections.abc import Callable
from functools import partial, reduce
from itertools import accumulate, chain, pairwise, repeat

from certamen.maths.numbers import UNDEFINED, FormulaError, Value, bounded, decimal_places, divide, is_whole, nearest
from certamen.maths.real_functions import exp, logarithm, power, root

MAX_PLACES = 12


def itemwise(operation: Callable[..., Value], *arguments: Value) -> Value:
    if tuple not in map(type, arguments):
        return operation(*arguments)
    lists = [argument for argument in arguments if type(argument) is tuple]
    if len(lists) > 1 and len(set(map(len, lists))) > 1:
        raise FormulaError("unequal-lists")
    is_nested = tuple in map(type, chain(*lists))
    columns = [argument if type(argument) is tuple else repeat(argument) for argument in arguments]
    return tuple(map(partial(itemwise, operation) if is_nested else operation, *columns))


def flat(*values: Value) -> list[Value]:
    if tuple not in map(type, values):
        return list(values)
    return [item for value in values for item in (flat(*value) if type(value) is tuple else (value,))]


def _small(value: Value) -> int:
    if not is_whole(value) or abs(value) > MAX_PLACES:
        raise FormulaError("places", MAX_PLACES)
    return int(value)


def _item(items: Value, position: Value) -> Value:
    if type(items) is not tuple or not is_whole(position) or not 1 <= position <= len(items):
        raise FormulaError("no-such-item", position)
    return items[int(position) - 1]


def _list(*items: Value) -> Value:
    if any(type(inner) is tuple for item in items if type(item) is tuple for inner in item):
        raise FormulaError("deep-list")
    return items


def _product(*values: Value) -> Value:
    return reduce(lambda so_far, item: bounded(so_far * item), flat(*values), 1)


def _at_least(values: Value, thresholds: Value) -> Value:
    """How many of `values` reach each threshold."""
    ordered = sorted(values)
    return itemwise(lambda threshold: len(ordered) - bisect_left(ordered, threshold), thresholds)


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
    "^": power,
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
    "product": _product,
    "cumsum": lambda items: tuple(accumulate(items)),
    "min": lambda *values: min(flat(*values), default=UNDEFINED),
    "max": lambda *values: max(flat(*values), default=UNDEFINED),
    "size": len,
    "abs": _each(abs),
    "sqrt": _each(root),
    "ln": _each(logarithm(None)),
    "log2": _each(logarithm(2)),
    "log10": _each(logarithm(10)),
    "exp": _each(exp),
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
    "thresholds": lambda scores: tuple(sorted(set(scores), reverse=True)),
    "at_least": _at_least,
    "steps": lambda items: tuple(after - before for before, after in pairwise((0, *items))),
    "diagonal": lambda rows: tuple(row[index] for index, row in enumerate(rows)),
    "column": lambda rows, position: tuple(_item(row, position) for row in rows),
    "widths": lambda items: tuple(after - before for before, after in pairwise(items)),
    "midpoints": lambda items: tuple(divide(before + after, 2) for before, after in pairwise(items)),
    "inner": lambda items: items[1:-1],
}
