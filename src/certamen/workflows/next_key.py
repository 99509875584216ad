"""Deciding what the next key holds, so that no printed sheet ever changes by accident."""

import secrets
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from certamen.drawing.sheets import draw_sheets
from certamen.errors import Problem, problem, refusal
from certamen.intake.identifiers import id_key
from certamen.model.exercise import Exercise
from certamen.model.key import Key
from certamen.model.sheet import Sheet, Student
from certamen.templates.exam import Exam
from certamen.templates.seeded_random import digest
from certamen.workers import Workers


class NextKey(NamedTuple):
    key: Key
    notices: list[Problem]


def seed_for(given: str | None, *, practice: bool) -> str:
    """A practice seed cannot be traced back to an exam's, even when both were given the same text."""
    seed = secrets.token_hex(16) if given is None else given
    return digest("practice", seed) if practice else seed


def _substance(exercise: Exercise) -> tuple[object, ...]:
    """What a student's answers depend on. Wording and points are free to change."""
    fields = [
        (f.id, f.kind, f.quantity, f.kind == "open" or f.answer, f.decimals, len(f.options)) for f in exercise.fields
    ]
    return exercise.template, exercise.values, exercise.variant, exercise.story, exercise.layout, fields


def _reworded(exam: Exam, old: Key, where: object, workers: Workers) -> Iterator[Sheet]:
    """The old sheets as the edited exam words them, provided that it draws the same numbers and answers."""
    redrawn = draw_sheets(exam, len(old.sheets), old.seed, workers=workers).sheets
    for before, after in zip(old.sheets, redrawn, strict=True):
        if len(before.exercises) != len(after.exercises):
            raise refusal(
                "generate.changed-exercises", where, before=len(before.exercises), after=len(after.exercises), key=where
            )
        for number, (printed, drawn) in enumerate(zip(before.exercises, after.exercises, strict=True), 1):
            if _substance(printed) != _substance(drawn):
                raise refusal(
                    "generate.changed-numbers",
                    where,
                    number=number,
                    template=printed.template,
                    code=before.code,
                    key=where,
                )
        yield replace(before, exercises=after.exercises)


def _named(sheet: Sheet, student: Student) -> Sheet:
    return replace(
        sheet,
        student=sheet.student or student.id,
        name=student.name or None,
        email=student.email,
        columns=student.columns,
    )


def next_key(
    exam: Exam,
    old: Key | None,
    where: object,
    *,
    count: int | None,
    students: Sequence[Student],
    seed: str | None,
    practice: bool,
    workers: Workers,
) -> NextKey:
    sheets: list[Sheet] = []
    notices: list[Problem] = []
    if old:
        if old.practice != practice or (seed is not None and seed_for(seed, practice=practice) != old.seed):
            raise refusal("generate.changed-seed", where)
        sheets = list(old.sheets if old.fingerprint == exam.fingerprint else _reworded(exam, old, where, workers))
        if count is not None and count < len(sheets):
            notices.append(problem("generate.kept-all", count=len(sheets)))
    if nameless := sum(student.id == student.name for student in students):
        notices.append(problem("generate.no-ids", count=nameless))
    listed = {id_key(student.id): student for student in students}
    for position, sheet in enumerate(sheets):
        if sheet.student and (student := listed.pop(id_key(sheet.student), None)):
            sheets[position] = _named(sheet, student)
    if students and (unlisted := len(sheets) + len(listed) - len(students)):
        notices.append(problem("generate.unlisted", count=unlisted))

    seed = old.seed if old else seed_for(seed, practice=practice)
    drawn = draw_sheets(exam, max(count or 0, len(sheets) + len(listed)), seed, sheets, workers)
    for position, student in enumerate(listed.values(), len(sheets)):
        drawn.sheets[position] = _named(drawn.sheets[position], student)
    return NextKey(exam.key(drawn.sheets, seed, practice=practice), notices + drawn.notices)
