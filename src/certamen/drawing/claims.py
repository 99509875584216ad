"""Deciding what an option claims of every two-class matrix: a counterexample refutes it, and SymPy proves it."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import sympy

from certamen.maths.expression import Binary, Node, parse
from certamen.maths.numbers import UNDEFINED
from certamen.templates.schema import Claim
from certamen.topics.classification.metrics import CELLS
from certamen.topics.scope import Scope

# Zeros are the edge cases; 7 and 3 make the tenths that statements like to use.
_SMALL_COUNTS = (0, 1, 2, 3, 7)
_SIGN_TESTS = {
    "==": "is_zero",
    "!=": "is_nonzero",
    "<": "is_negative",
    "<=": "is_nonpositive",
    ">": "is_positive",
    ">=": "is_nonnegative",
}


def _is_true(formula: Node, scope: Scope) -> bool:
    """Nothing is true of an undefined value."""
    sides = (formula.left, formula.right) if isinstance(formula, Binary) else ()
    return bool(formula.evaluate(scope)) and all(side.evaluate(scope) is not UNDEFINED for side in sides)


def _difference(comparison: Node, cells: dict[str, Any]) -> tuple[str, Any] | None:
    if not isinstance(comparison, Binary) or comparison.operator not in _SIGN_TESTS:
        return None
    difference = Binary("-", comparison.left, comparison.right).evaluate(Scope(cells))
    return comparison.operator, None if difference is UNDEFINED else sympy.factor(difference)


def _cases(assumptions: list[Node], cells: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The cells under each way of meeting the assumptions. One that SymPy cannot use only makes the proof harder."""
    if not assumptions:
        yield cells
        return
    first, *rest = assumptions
    operator, difference = _difference(first, cells) or ("", None)
    holds = operator and difference is not None and getattr(difference, _SIGN_TESTS[operator])
    if operator and (difference is None or holds is False):
        return
    if operator != "==" or holds or difference is None:
        yield from _cases(rest, cells)
        return
    unknown = min(difference.free_symbols, key=str)
    for solution in sympy.solve(difference, unknown):
        yield from _cases(rest, {name: value.subs(unknown, solution) for name, value in cells.items()})


def _is_proved(holds: Node, assumptions: list[Node]) -> bool:
    """Each cell is either zero or positive, which makes sixteen cases."""
    choices = [(sympy.Integer(0), sympy.Symbol(cell, positive=True)) for cell in CELLS]
    for values in product(*choices):
        for cells in _cases(assumptions, dict(zip(CELLS, values, strict=True))):
            operator, difference = _difference(holds, cells) or ("", None)
            if difference is None or not getattr(difference, _SIGN_TESTS[operator]):
                return False
    return True


def decide(claim: Claim) -> bool | None:
    """Whether the claim holds for every matrix that meets its assumptions; None if neither could be shown."""
    holds, assumptions = parse(claim.holds), list(map(parse, claim.assuming))
    for counts in product(_SMALL_COUNTS, repeat=len(CELLS)):
        scope = Scope(dict(zip(CELLS, counts, strict=True)))
        if all(_is_true(assumption, scope) for assumption in assumptions) and not _is_true(holds, scope):
            return False
    return _is_proved(holds, assumptions) or None
