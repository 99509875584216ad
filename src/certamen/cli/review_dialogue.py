"""The dialogue of `review`: doubtful owners, then rival submissions, then answers."""

from collections.abc import Callable, Sequence

import click

from certamen.cli.console import QUIT_WORDS, ask, notify_problems, phrase, show
from certamen.errors import CertamenError, refusal
from certamen.gradebook.attribution import Conflict, Stray
from certamen.gradebook.directory import describe
from certamen.gradebook.doubts import Doubt, doubts, read_points
from certamen.intake.submission import comparable
from certamen.maths.notation import points_text
from certamen.output.terminal.lines import columns, wrapped
from certamen.workflows.review import Review

_MOST_SHOWN = 6


def _until_settled(menu: str, act: Callable[[str], object]) -> None:
    """Ask until `act` accepts. Enter leaves the matter for later, and q stops."""
    show(wrapped(menu))
    while typed := ask(""):
        if typed.lower() in QUIT_WORDS:
            raise click.Abort
        try:
            act(typed)
            return
        except CertamenError as error:
            notify_problems(error.problems, fg="yellow")


def _numbered(typed: str, count: int) -> int | None:
    return int(typed) - 1 if typed in map(str, range(1, count + 1)) else None


class ReviewDialogue:
    def __init__(self, review_job: Review) -> None:
        self.review_job = review_job
        self.voided: set[str] = set()

    def run(self) -> None:
        # Settling one stage can raise or remove questions in the next.
        book = self.review_job.book()
        strays = book.strays
        for stray in strays:
            self.owner(stray)
        book = self.review_job.book() if strays else book
        conflicts = book.conflicts
        for conflict in conflicts:
            self.rivals(conflict)
        groups = doubts(self.review_job.book() if conflicts else book)
        for number, group in enumerate(groups, 1):
            if group[0].field.id not in self.voided:
                self.answers(group, f"[{number}/{len(groups)}]")
        show("" if strays or conflicts or groups else phrase("review.nothing"))

    def owner(self, stray: Stray) -> None:
        def act(typed: str) -> None:
            position = _numbered(typed, len(stray.candidates))
            self.review_job.assign(
                stray, None if typed.lower() == "x" else typed if position is None else stray.candidates[position].code
            )

        show("\n" + wrapped(stray.doubt.line(self.review_job.key.lang)), bold=True)
        for number, sheet in enumerate(stray.candidates, 1):
            show(f"  {number}) {describe(sheet)}")
        _until_settled(phrase("review.owner-menu"), act)

    def rivals(self, conflict: Conflict) -> None:
        versions = conflict.versions

        def act(typed: str) -> None:
            if (position := _numbered(typed, len(versions))) is None:
                raise refusal("review.pick-number", most=len(versions))
            self.review_job.choose(conflict, versions[position])

        show("\n" + wrapped(phrase("review.rivals", who=describe(conflict.sheet))), bold=True)
        differing = [
            f.id for f in conflict.sheet.fields if len({comparable(v.answers.get(f.id, "")) for v in versions}) > 1
        ]
        for number, version in enumerate(versions, 1):
            answers = "; ".join(f"{field} = {version.answers.get(field) or '—'}" for field in differing)
            show(wrapped(f"{version.where} {version.time}".strip() + f": {answers}", f"  {number}) ", "     "))
        _until_settled(phrase("review.rivals-menu"), act)

    def answers(self, group: Sequence[Doubt], counter: str) -> None:
        field, mark = group[0].field, group[0].mark
        most = points_text(field.points, self.review_job.key.lang)
        menu = "open-menu" if field.kind == "open" else "answer-menu"

        def act(typed: str) -> None:
            action, _, rest = typed.partition(" ")
            if action.lower() == "r" and field.kind != "open":
                self.review_job.read_as(group, rest.strip() or ask(phrase("review.ask-reading")))
            elif action.lower() == "p":
                points, _, note = (rest.strip() or ask(phrase("review.ask-points", most=most))).partition(" ")
                self.review_job.award(
                    group, read_points(points, field), note if rest else note or ask(phrase("review.ask-note"))
                )
            elif typed.lower() == "v":
                self.review_job.void([field.id])
                self.voided.add(field.id)
            elif typed.lower() == "e" and len(group) > 1:
                for doubt in group:
                    self.answers([doubt], counter)
            else:
                raise refusal("review.not-an-action", text=typed)

        show("\n" + wrapped(f"{counter} {field.id} {field.label}"), bold=True)
        show(wrapped(phrase("review.typed", count=len(group), text=mark.typed), "  "))
        show(wrapped(field.explanation if field.kind == "open" else mark.reason, "  "))
        rows = [
            (describe(doubt.result.sheet), phrase("review.expected", answer=doubt.mark.answer))
            for doubt in group[:_MOST_SHOWN]
        ]
        show(columns(rows))
        each = f" {phrase('review.each')}" if len(group) > 1 else ""
        _until_settled(phrase(f"review.{menu}", most=most) + each, act)
