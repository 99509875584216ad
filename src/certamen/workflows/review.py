"""`review`: recording a person's decisions on the last grading, and grading again under them."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path

from certamen.errors import refusal
from certamen.gradebook import doubts as reviewing
from certamen.gradebook.attribution import Conflict, Stray
from certamen.gradebook.book import Gradebook, grade_submissions
from certamen.gradebook.decisions import Choice, Decisions, LastGrading, deciding, load_record
from certamen.gradebook.doubts import Doubt
from certamen.intake.submission import Submission
from certamen.marker import mark_exercises
from certamen.model.key import load_key
from certamen.model.marks import Verdict
from certamen.workflows import grade as grading
from certamen.workflows.check import find_sheet


class Review:
    def __init__(self, key_path: str | Path) -> None:
        self.key_path = Path(key_path)
        self.key = load_key(key_path)
        self.last = load_record(self.key_path, LastGrading)
        if not self.last.submissions:
            raise refusal("review.grade-first", key_path, key=key_path)

    def book(self) -> Gradebook:
        return grade_submissions(self.key, self.last.submissions, load_record(self.key_path, Decisions))

    def assign(self, stray: Stray, owner: str | None) -> None:
        """`owner` is a sheet's code or a student's ID; None sets the submission aside."""
        code = find_sheet(self.key, owner).code if owner else None
        with deciding(self.key_path) as decisions:
            decisions.owners[stray.submission.digest] = code

    def choose(self, conflict: Conflict, version: Submission) -> None:
        with deciding(self.key_path) as decisions:
            decisions.choices[conflict.sheet.code] = Choice(conflict.digests, version.digest)

    def read_as(self, doubts: Sequence[Doubt], text: str, note: str = "") -> None:
        first = doubts[0]
        marks = mark_exercises(first.result.sheet.exercises, {first.field.id: text}, self.key.lang).marks
        if unreadable := [mark for mark in marks if mark.verdict is Verdict.REVIEW]:
            raise refusal("review.still-unreadable", reason=unreadable[0].reason)
        with deciding(self.key_path) as decisions:
            reviewing.rule(decisions, doubts, read_as=text, note=note)

    def award(self, doubts: Sequence[Doubt], points: Decimal, note: str = "") -> None:
        with deciding(self.key_path) as decisions:
            reviewing.rule(decisions, doubts, points=points, note=note)

    def decide_one(
        self,
        sheet: str | None,
        field: str | None,
        *,
        points: str | None = None,
        read_as: str | None = None,
        note: str = "",
        undo: bool = False,
    ) -> None:
        """Override or reread any one answer, or undo the decisions on it (with no field, on the whole sheet)."""
        if not sheet or (points is not None) + (read_as is not None) + undo != 1 or not (field or undo):
            raise refusal("review.which")
        book = self.book()
        owned = [result for result in book.results if sheet in (result.sheet.student, result.sheet.code)]
        code = owned[0].sheet.code if owned else find_sheet(self.key, sheet).code
        ids = reviewing.fields_named(self.key, field) if field else []
        if undo:
            with deciding(self.key_path) as decisions:
                reviewing.undo(decisions, code, ids)
            return
        doubts = [
            doubt for result in book.marked if result.sheet.code == code for doubt in reviewing.answers_of(result)
        ]
        doubts = [doubt for doubt in doubts if ids == [doubt.field.id]]
        if not doubts:
            raise refusal("review.no-such-answer", code=code, field=field)
        if points is None:
            self.read_as(doubts, read_as or "", note)
        else:
            self.award(doubts, reviewing.read_points(points, doubts[0].field), note)

    def void(self, names: Iterable[str], restored: Iterable[str] = ()) -> None:
        """Take questions out of everyone's total, or put them back."""
        voided, back = (
            [field for name in group for field in reviewing.fields_named(self.key, name)] for group in (names, restored)
        )
        if voided or back:
            with deciding(self.key_path) as decisions:
                decisions.voided = [field for field in decisions.voided if field not in back]
                reviewing.void(decisions, self.key, voided)

    def publish(self, workers: int = 1) -> grading.Graded:
        """Another TA may have graded meanwhile, so the answers are read again."""
        last = load_record(self.key_path, LastGrading)
        # The key's folder may have been copied from another machine.
        last.out = last.out if Path(last.out).parent.is_dir() else "out"
        with grading.workers_for(self.key_path, last.feedback, workers) as pool:
            return grading.publish(self.key_path, self.key, last, pool)
