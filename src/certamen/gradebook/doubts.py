"""What a person is asked to settle, and the decisions that they can make."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from certamen.answers.numerals import read_number
from certamen.answers.tokens import Unreadable
from certamen.errors import closest, refusal
from certamen.gradebook.book import Gradebook
from certamen.gradebook.decisions import Decisions, Ruling
from certamen.gradebook.results import Result
from certamen.intake.submission import comparable
from certamen.maths.numbers import UNDEFINED, decimal_places, fixed
from certamen.model.exercise import Field
from certamen.model.key import Key
from certamen.model.marks import Mark, Verdict


class Doubt(NamedTuple):
    """One answer that needs a person."""

    result: Result
    field: Field
    mark: Mark


def answers_of(result: Result) -> list[Doubt]:
    fields = {field.id: field for field in result.sheet.fields}
    return [Doubt(result, fields[mark.field], mark) for mark in result.marked.marks]


def doubts(book: Gradebook) -> list[list[Doubt]]:
    """Identical answers to one field together, so that they are settled once."""
    groups = defaultdict(list)
    for result in book.having("pending"):
        for doubt in answers_of(result):
            if doubt.mark.verdict is Verdict.REVIEW:
                groups[len(doubt.field.id), doubt.field.id, comparable(doubt.mark.typed)].append(doubt)
    return [groups[name] for name in sorted(groups)]


def fields_named(key: Key, name: str) -> list[str]:
    """A field's id, or an exercise's number for all its fields."""
    ids = [field.id for field in key.sheets[0].fields]
    found = [field for field in ids if name.strip().lower() in (field, field[:-1])]
    if not found:
        raise refusal("review.unknown-field", text=name, known=f"{ids[0]}…{ids[-1]}", suggestion=closest(name, ids))
    return found


def void(decisions: Decisions, key: Key, fields: Iterable[str]) -> None:
    decisions.voided = list(dict.fromkeys((*decisions.voided, *fields)))
    if all(field.id in decisions.voided for field in key.sheets[0].fields):
        raise refusal("review.all-void")


def read_points(text: str, field: Field) -> Decimal:
    try:
        value = read_number(text, "number").links[-1].numerals[0].value
    except Unreadable:
        value = UNDEFINED
    if value is UNDEFINED or not 0 <= value <= field.points or (places := decimal_places(value, 4)) is None:
        raise refusal("review.bad-points", most=field.points)
    return Decimal(fixed(value, places))


def rule(
    decisions: Decisions,
    settled: Iterable[Doubt],
    *,
    read_as: str | None = None,
    points: Decimal | None = None,
    note: str = "",
) -> None:
    for doubt in settled:
        ruling = Ruling(doubt.mark.typed, read_as, points, note)
        decisions.rulings.setdefault(doubt.result.sheet.code, {})[doubt.field.id] = ruling


def undo(decisions: Decisions, code: str, fields: list[str]) -> None:
    """With no `fields`, everything that was decided about the sheet."""
    rulings = decisions.rulings.get(code, {})
    for field in fields or list(rulings):
        rulings.pop(field, None)
    if not fields:
        decisions.choices.pop(code, None)
        decisions.owners = {digest: owner for digest, owner in decisions.owners.items() if owner not in (code, None)}
