"""A key that is valid JSON can still be damaged: its answers must follow from its numbers."""

from collections.abc import Iterable

from certamen.errors import refusal
from certamen.marking.question import scope_of
from certamen.maths.numbers import UNDEFINED, FormulaError, restored
from certamen.maths.rounding import is_near
from certamen.sheet import NUMERIC_KINDS, Exercise, Sheet


def _is_sound(exercise: Exercise) -> bool:
    try:
        scope = scope_of(exercise)
        for field in exercise.fields:
            if field.kind in NUMERIC_KINDS:
                recorded, right = restored(field.answer), scope[field.quantity]
                # A root is recorded as a rounded decimal.
                if recorded != right and (
                    UNDEFINED in (recorded, right)
                    or right.denominator < 10**9
                    or not is_near(recorded, None, right, field.decimals)
                ):
                    return False
            elif field.options and not set(field.answer.split(", ")) <= {option.letter for option in field.options}:
                return False
    except (FormulaError, RecursionError, AttributeError):
        return False
    return True


def require_sound(sheets: Iterable[Sheet], where: object = "") -> None:
    for sheet in sheets:
        for number, exercise in enumerate(sheet.exercises, 1):
            if not _is_sound(exercise):
                raise refusal("common.key-unsound", where, code=sheet.code, number=number)
