"""What the right steps give from intermediates that were rounded on the way."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from certamen.marking.intermediates import Intermediate, Role, numbers_in, workings
from certamen.marking.number_formats import number_format
from certamen.maths.expression import names
from certamen.maths.fraction import Fraction
from certamen.maths.numbers import UNDEFINED, Exact, Value, nearest
from certamen.maths.rounding import asked_places, rounded_values
from certamen.model.exercise import Field
from certamen.topics.question import Question
from certamen.topics.scope import Scope

FEWEST_PLACES = 2
"""An intermediate with fewer decimals is a guess."""

_MOST_ROUNDED_INPUTS = 4
FARTHEST = Fraction(3, 4)
"""A result that rounding has moved by more than this share of the value shows no method."""

# What people round on the way.
_HABITS = tuple(
    map(
        frozenset,
        (
            {Role.NAMED},
            {Role.TERM},
            {Role.SIDE},
            {Role.FACTOR},
            {Role.NAMED, Role.INNER},
            {Role.NAMED, Role.FACTOR},
            {Role.NAMED, Role.TERM},
            {Role.NAMED, Role.SIDE},
            set(Role) - {Role.RESULT},
        ),
    )
)


def _needs_rounding(value: Value, places: int) -> bool:
    if type(value) is tuple:
        return any(_needs_rounding(item, places) for item in value)
    return value is not UNDEFINED and 10**places % value.denominator != 0


class _Rounding(NamedTuple):
    places: int
    significant: bool
    """Small numbers keep two significant digits, as the sheet asks of answers."""
    ties_down: bool
    """A student's 0.5865 may itself be 0.58647."""

    def of(self, value: Value) -> Value:
        if type(value) is tuple:
            return tuple(map(self.of, value))
        if not _needs_rounding(value, self.places):
            return value
        places = asked_places(value, self.places) if self.significant else self.places
        goes_down = self.ties_down and value > 0 and (value * 10**places).denominator == 2
        return Fraction(nearest(value, places) - goes_down, 10**places)


def _worked(step: Intermediate, habit: frozenset[Role], rounding: _Rounding, answer: Exact) -> Value:
    """The step's value for someone who rounds whatever has one of the roles in `habit`."""
    value = step.value
    if step.operation is None:
        return value
    operands = [_worked(operand, habit, rounding, answer) for operand in step.operands]
    if any(new is not old.value for new, old in zip(operands, step.operands, strict=True)):
        value = step.operation(*operands)
    # The answer itself, written short, is no intermediate.
    return value if habit.isdisjoint(step.roles) or step.value == answer else rounding.of(value)


def rounded_results(question: Question, scope: Scope) -> dict[Exact, int]:
    """Each other value that early rounding gives, with the most decimals that its intermediates can have had."""
    right, form = question.right, number_format(question.field)
    if right is UNDEFINED or not form.is_rounded:
        return {}
    found: dict[Exact, int] = {}
    for working in workings(question.steps, question.in_shares(scope)):
        steps = [step for step in working.walk() if step.operation and step is not working]
        has_small_numbers = any(asked_places(number, 0) for number in numbers_in(working))
        for places in range(FEWEST_PLACES, form.places(right) + 2):
            roles = {role for step in steps if _needs_rounding(step.value, places) for role in step.roles}
            habits = {habit & roles for habit in _HABITS} - {frozenset()}
            for habit, *manner in product(habits, {False, has_small_numbers}, {False, scope is not question.scope}):
                value = _worked(working, habit, _Rounding(places, *manner), right)
                found[value] = max(found.get(value, 0), places)
    return {
        value: places
        for value, places in found.items()
        if value != right and abs(value - right) <= abs(right) * FARTHEST and form.is_possible(value)
    }


def rounded_scopes(question: Question, before: Sequence[Field]) -> list[Scope]:
    """The problem with each way of rounding the earlier answers that this one may be worked from."""
    scope = question.scope
    used = {name for step in question.steps for name in names(step)}
    lists = (scope.formula(name) for name in used if type(scope[name]) is tuple)
    used |= {inner for formula in lists if formula for inner in names(formula)}
    inputs = {
        field.quantity: rounded_values(value, asked_places(value, field.decimals))
        for field in before
        if field.quantity in used and not field.options and number_format(field).is_rounded
        if (value := scope[field.quantity]) is not UNDEFINED
    }
    if not 0 < len(inputs) <= _MOST_ROUNDED_INPUTS:
        return []
    return [scope.but(dict(zip(inputs, values, strict=True))) for values in product(*inputs.values())]
