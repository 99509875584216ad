"""Marking a class: each student's result, with people's decisions applied."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from certamen.errors import Problem, problem
from certamen.gradebook.attribution import Attribution, Conflict, Stray
from certamen.gradebook.decisions import Decisions, Ruling
from certamen.gradebook.results import Result, Status, result_of
from certamen.intake.submission import Submission
from certamen.locales import Lang, say
from certamen.marker import mark_exercises
from certamen.marking.key_check import require_sound
from certamen.model.exercise import Field
from certamen.model.key import Key
from certamen.model.marks import Mark, Marked, Verdict
from certamen.model.sheet import Sheet
from certamen.workers import Workers, batches


class Gradebook(NamedTuple):
    key: Key
    results: list[Result]
    """One per sheet, in the key's order, less the unnamed sheets that nobody used."""
    problems: list[Problem]
    notices: list[Problem]
    strays: list[Stray]
    conflicts: list[Conflict]
    voided: list[str]

    def having(self, status: Status) -> list[Result]:
        return [result for result in self.results if result.status == status]

    @property
    def marked(self) -> list[Result]:
        return [result for result in self.results if result.marked.marks]


class _Script(NamedTuple):
    sheet: Sheet
    typed: dict[str, str]
    rulings: dict[str, Ruling]

    @property
    def answers(self) -> dict[str, str]:
        return self.typed | {
            field: ruling.read_as for field, ruling in self.rulings.items() if ruling.read_as is not None
        }


def _ruled(mark: Mark, field: Field, ruling: Ruling, lang: Lang) -> Mark:
    note = say("classroom.note", lang, note=ruling.note) if ruling.note else ""
    if ruling.points is None:
        reason = f"{say('classroom.read-as', lang, text=ruling.read_as)} {mark.reason} {note}"
        return replace(mark, typed=ruling.typed, reason=reason.strip())
    reason = f"{say('classroom.overridden', lang)} {note}".strip()
    if ruling.points >= field.points:
        return Mark(field.id, ruling.typed, Verdict.CORRECT, field.points, reason, "", mark.expected, mark.answer)
    verdict = Verdict.PARTIAL if ruling.points else Verdict.WRONG
    return replace(mark, typed=ruling.typed, verdict=verdict, points=ruling.points, reason=reason)


def _max_points(sheet: Sheet, voided: Sequence[str]) -> Decimal:
    return sum((field.points for field in sheet.fields if field.id not in voided), Decimal(0))


def _mark_scripts(key: Key, voided: Sequence[str], scripts: Sequence[_Script]) -> list[Marked]:
    require_sound(script.sheet for script in scripts)
    results = []
    for script in scripts:
        marked = mark_exercises(script.sheet.exercises, script.answers, key.lang, key.shares)
        marks = []
        by_id = {mark.field: mark for mark in marked.marks}
        for field in script.sheet.fields:
            mark = by_id[field.id]
            if field.id in script.rulings:
                mark = _ruled(mark, field, script.rulings[field.id], key.lang)
            elif field.id not in script.typed:
                mark = Mark(
                    field.id, "", Verdict.REVIEW, Decimal(0), say("classroom.no-column", key.lang), answer=mark.answer
                )
            if field.id not in voided:
                marks.append(mark)
        causes = {mark.field: mark.cause for mark in marks}
        patterns = tuple(p for p in marked.patterns if sum(causes.get(field) == p.cause for field in p.fields) > 1)
        results.append(Marked(tuple(marks), patterns, _max_points(script.sheet, voided), marked.declared))
    return results


def _standing(rulings: Mapping[str, Ruling], submission: Submission, lapsed: list[Problem]) -> dict[str, Ruling]:
    standing = {}
    for field, ruling in rulings.items():
        if ruling.typed == submission.answers.get(field, ""):
            standing[field] = ruling
        else:
            lapsed.append(problem("classroom.lapsed", submission.where, field=field, text=ruling.typed))
    return standing


def grade_submissions(
    key: Key, submissions: Sequence[Submission], decisions: Decisions | None = None, workers: Workers | None = None
) -> Gradebook:
    decisions = decisions or Decisions()
    attribution = Attribution(key, submissions, decisions)
    notices = list(attribution.notices)
    scripts = [
        _Script(
            attribution.directory.by_code[code],
            submission.answers,
            _standing(decisions.rulings.get(code, {}), submission, notices),
        )
        for code, submission in attribution.counted.items()
    ]
    work = partial(_mark_scripts, replace(key, sheets=()), decisions.voided)
    all_marked = (marked for batch in (workers or Workers()).map(work, batches(scripts, 50)) for marked in batch)
    done = {script.sheet.code: (script, marked) for script, marked in zip(scripts, all_marked, strict=True)}

    owners = [attribution.owner(sheet) for sheet in key.sheets]
    present = {owner.student for owner in owners if owner.code in done}
    results = []
    for owner in owners:
        nothing = Marked((), (), _max_points(owner, decisions.voided))
        if owner.code in done:
            script, marked = done[owner.code]
            results.append(result_of(key, owner, marked, script.answers, held=owner.code in attribution.held))
        elif owner.code in attribution.held:
            results.append(Result(owner, "pending", nothing))
        elif owner.student and owner.student not in present:
            results.append(Result(owner, "absent", nothing))
    return Gradebook(
        key, results, attribution.problems, notices, attribution.strays, attribution.conflicts, decisions.voided
    )
