"""What the right steps give from intermediates that were rounded on the way."""

from collections.abc import Sequence
from itertools import product

from certamen.maths.expression import names
from certamen.maths.numbers import UNDEFINED
from certamen.maths.rounding import asked_places, rounded_values
from certamen.model.exercise import ROUNDED_KINDS, Field
from certamen.topics.question import Question
from certamen.topics.scope import Scope

_MOST_ROUNDED_INPUTS = 4


def rounded_scopes(question: Question, before: Sequence[Field]) -> list[Scope]:
    """The problem with each way of rounding the earlier answers that this one may be worked from."""
    scope = question.scope
    used = {name for step in question.steps for name in names(step)}
    used |= {
        inner for name in used if "classes." in name and (listed := scope.formula(name)) for inner in names(listed)
    }
    inputs = {
        field.quantity: rounded_values(value, asked_places(value, field.decimals))
        for field in before
        if field.kind in ROUNDED_KINDS and field.quantity in used
        if (value := scope[field.quantity]) is not UNDEFINED
    }
    if not 0 < len(inputs) <= _MOST_ROUNDED_INPUTS:
        return []
    return [scope.but(dict(zip(inputs, values, strict=True))) for values in product(*inputs.values())]
