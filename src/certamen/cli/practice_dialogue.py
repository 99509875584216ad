"""The dialogue of `practice`: ask, hint, mark, and give a second try."""

import click

from certamen.cli.console import QUIT_WORDS, ask, language, notify_problems, phrase, show
from certamen.errors import CertamenError
from certamen.feedback.solution import WorkedSolution
from certamen.marker import mark_exercises
from certamen.model.exercise import Exercise, Field
from certamen.model.marks import Mark, Verdict
from certamen.output.terminal.lines import wrapped
from certamen.output.terminal.views import Terminal
from certamen.practice.coach import Advice
from certamen.practice.session import Session
from certamen.topics.phrasebook import cause_title

_SKIP = ("s", "skip", "saltar")


def advice_text(advice: Advice) -> str:
    return phrase(
        f"student.why-{advice.why}", cause=cause_title(advice.mistake.cause, language()) if advice.mistake else ""
    )


class PracticeDialogue:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.terminal = Terminal(session.lang)
        self.answered = self.right = 0
        self.answers: dict[str, str] = {}
        self.hints = 0
        self.saving = True

    def run(self) -> None:
        """Ends with click.Abort."""
        show(wrapped(phrase("student.welcome")))
        while True:
            exercise, advice = self.session.next_exercise()
            click.echo(
                "\n" + self.terminal.exercise(f"{self.session.number}. {exercise.title}", exercise, advice_text(advice))
            )
            self.answers = {}
            for field in exercise.fields:
                click.echo(f"\n{self.terminal.field(field)}")
                self.work(exercise, field)
            for pattern in mark_exercises((exercise,), self.answers, self.session.lang).patterns:
                show("\n" + wrapped(pattern.message), bold=True)

    def worked(self, exercise: Exercise) -> WorkedSolution:
        return WorkedSolution(exercise, self.session.lang, self.answers)

    def attempt(self, exercise: Exercise, field: Field) -> Mark:
        """Hints and unreadable answers lead back to the prompt."""
        while True:
            typed = ask(field.id)
            if typed.lower() in QUIT_WORDS:
                raise click.Abort
            if typed == "?":
                hints = self.worked(exercise).hints(field.id)
                click.echo(self.terminal.blocks(hints[min(self.hints, len(hints) - 1)], "    "))
                self.hints = min(self.hints + 1, len(hints))
                continue
            answers = self.answers | {field.id: "" if typed.lower() in _SKIP else typed}
            mark = mark_exercises((exercise,), answers, self.session.lang).marks[exercise.fields.index(field)]
            if mark.verdict is not Verdict.REVIEW:
                self.answers = answers
                return mark
            show(wrapped(mark.reason, "    "), fg="cyan")

    def remember(self, exercise: Exercise, mark: Mark) -> None:
        self.answered += mark.verdict is not Verdict.BLANK
        self.right += mark.verdict.is_right
        try:
            self.session.remember(exercise, mark, self.hints)
        except CertamenError as error:
            # A full disk is no reason to stop studying, nor to be told so after every answer.
            notify_problems(error.problems if self.saving else (), fg="yellow")
            self.saving = False

    def work(self, exercise: Exercise, field: Field) -> None:
        self.hints = 0
        mark = self.attempt(exercise, field)
        self.remember(exercise, mark)
        if mark.verdict in (Verdict.WRONG, Verdict.PARTIAL):
            click.echo(self.terminal.mark(mark, f"{mark.reason} {phrase('student.try-again')}"))
            # Only the student's own cells, since the right ones would give the second try away.
            compared = self.worked(exercise).denominators(mark)
            if len(compared) > 1:
                click.echo(self.terminal.blocks(compared[:1]))
            mark = self.attempt(exercise, field)
        click.echo(self.terminal.mark(mark, mark.message))
        if not mark.verdict.is_right:
            worked = self.worked(exercise)
            click.echo(self.terminal.blocks(worked.denominators(mark) or worked.step(field.id).blocks, "    "))
