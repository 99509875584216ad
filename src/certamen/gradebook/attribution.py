"""Sorting submissions into one set of answers per sheet, and what a person must settle first."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from certamen.errors import Problem, problem
from certamen.gradebook.decisions import Decisions
from certamen.gradebook.directory import Directory, Match, describe
from certamen.gradebook.resubmissions import by_time, versions
from certamen.intake.identifiers import id_key
from certamen.intake.submission import Submission
from certamen.marker import mark_exercises
from certamen.model.key import Key
from certamen.model.marks import Mark, Verdict
from certamen.model.sheet import Sheet

_MOST_LISTED = 10


class Stray(NamedTuple):
    """A submission whose owner is in doubt."""

    submission: Submission
    doubt: Problem
    candidates: tuple[Sheet, ...]


class Conflict(NamedTuple):
    sheet: Sheet
    versions: list[Submission]

    @property
    def digests(self) -> list[str]:
        return sorted(version.digest for version in self.versions)


def _is_shifted(submission: Submission, sheet: Sheet, key: Key) -> bool:
    """Whether a short row has more right answers with its missing cells somewhere before the end."""
    short = submission.cells_short
    if not short:
        return False
    fields, typed = list(submission.answers), list(submission.answers.values())

    def correct(gap: int) -> list[Mark]:
        answers = dict(zip(fields, [*typed[:gap], *[""] * short, *typed[gap:]], strict=False))
        marks = mark_exercises(sheet.exercises, answers, key.lang).marks
        return [mark for mark in marks if mark.verdict is Verdict.CORRECT]

    as_typed = correct(len(fields))
    # Nothing has moved up to the last number that is right where it stands.
    start = max((fields.index(mark.field) + 1 for mark in as_typed if mark.expected is not None), default=0)
    return any(len(correct(gap)) > len(as_typed) for gap in range(start, len(fields) - short))


class Attribution:
    def __init__(self, key: Key, submissions: Sequence[Submission], decisions: Decisions) -> None:
        self.directory = Directory(key.sheets)
        self.counted: dict[str, Submission] = {}
        self.held: set[str] = set()
        """Sheets whose grade must wait, since a submission that may be theirs is unsettled."""
        self.strays: list[Stray] = []
        self.conflicts: list[Conflict] = []
        self.problems: list[Problem] = []
        self.notices: list[Problem] = []

        by_sheet, unreadable = defaultdict(list), set()
        for submission in submissions:
            sheet, doubt, candidates = self._match(submission, decisions)
            if sheet and _is_shifted(submission, sheet, key):
                self.problems.append(problem("classroom.short-row", submission.where))
                unreadable.add(sheet.code)
            elif submission.unusable:
                unreadable |= {sheet.code} if sheet else {candidate.code for candidate in candidates}
            elif sheet:
                by_sheet[sheet.code].append(submission)
            elif doubt:
                self.strays.append(Stray(submission, doubt, candidates))
                self.problems.append(doubt)
                self.held |= {candidate.code for candidate in candidates}
        self.held |= unreadable - by_sheet.keys()
        for code, theirs in by_sheet.items():
            self._settle(self.directory.by_code[code], theirs, key, decisions)
        self._report_missing_fields(key, decisions)
        self._report_double_owners()

    def _match(self, submission: Submission, decisions: Decisions) -> Match:
        if decisions.owners and submission.digest in decisions.owners:
            return Match(self.directory.by_code.get(decisions.owners[submission.digest] or ""))
        return self.directory.match(submission)

    def _settle(self, sheet: Sheet, submissions: list[Submission], key: Key, decisions: Decisions) -> None:
        conflict = Conflict(sheet, versions(submissions))
        if len(conflict.versions) == 1:
            self.counted[sheet.code] = conflict.versions[0]
            return
        places = ", ".join(version.where for version in conflict.versions[:_MOST_LISTED])
        if (choice := decisions.choices.get(sheet.code)) and choice.among == conflict.digests:
            self.counted[sheet.code] = next(version for version in conflict.versions if version.digest == choice.chosen)
        elif winner := by_time(submissions, key.resubmissions):
            self.counted[sheet.code] = winner
            self.notices.append(
                problem(f"classroom.took-{key.resubmissions}", winner.where, who=describe(sheet), places=places)
            )
        else:
            self.conflicts.append(conflict)
            self.held.add(sheet.code)
            self.problems.append(
                problem("classroom.conflict", conflict.versions[-1].where, who=describe(sheet), places=places)
            )

    def _report_missing_fields(self, key: Key, decisions: Decisions) -> None:
        needed = [field.id for field in key.sheets[0].fields if field.id not in decisions.voided]
        lacking = {
            (submission.where.rpartition(":")[0] or submission.where, ", ".join(missing))
            for submission in self.counted.values()
            if (missing := [field for field in needed if field not in submission.answers])
        }
        self.problems += (
            problem("classroom.missing-columns", place, fields=fields) for place, fields in sorted(lacking)
        )

    def owner(self, sheet: Sheet) -> Sheet:
        """The sheet with its student, who on an unnamed sheet is whoever the submission names."""
        submission = self.counted.get(sheet.code)
        if sheet.student or not submission:
            return sheet
        if listed := self.directory.person(submission.student) or self.directory.person(submission.email):
            return Sheet(sheet.code, sheet.exercises, listed.student, listed.name, listed.email, listed.columns)
        student = submission.student or submission.email or None
        return Sheet(sheet.code, sheet.exercises, student, submission.name or None, submission.email)

    def _report_double_owners(self) -> None:
        first: dict[str, str] = {}
        for code, submission in self.counted.items():
            student = self.owner(self.directory.by_code[code]).student
            if student and (other := first.setdefault(id_key(student), code)) != code:
                self.held |= {code, other}
                doubt = problem("classroom.two-sheets", submission.where, id=student, one=other, other=code)
                self.problems.append(doubt)
                self.strays.append(Stray(submission, doubt, ()))
