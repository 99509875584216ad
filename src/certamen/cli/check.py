"""`check`: mark one student's sheet."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from certamen.cli.console import (
    PATH,
    QUIT_WORDS,
    ask,
    example,
    help_text,
    json_option,
    language,
    notify,
    notify_problems,
    phrase,
    show_json,
    use_language,
)
from certamen.errors import CertamenError, refusal
from certamen.output.terminal.lines import wrapped

if TYPE_CHECKING:
    from certamen.model.key import Key
    from certamen.model.sheet import Sheet


def _ask_sheet(key: "Key") -> "Sheet":
    from certamen.workflows.check import find_sheet

    while True:
        try:
            return find_sheet(key, ask(phrase("student.ask-sheet"), err=True))
        except CertamenError as error:
            notify_problems(error.problems)
        except click.Abort as error:
            raise refusal("student.no-sheet") from error


def _ask_answers(sheet: "Sheet") -> dict[str, str]:
    """When piped input ends, the rest is blank. A person who stops is shown no answers."""
    from certamen.marker import mark_exercises
    from certamen.model.marks import Verdict
    from certamen.output.terminal.views import Terminal

    answers: dict[str, str] = {}
    terminal = Terminal(language())
    notify(wrapped(phrase("student.ask-answers", code=sheet.code)))
    try:
        for exercise in sheet.exercises:
            for position, field in enumerate(exercise.fields):
                click.echo(f"\n{terminal.field(field)}", err=True)
                while field.id not in answers:
                    if (typed := ask(field.id, err=True)).lower() in QUIT_WORDS:
                        raise refusal("student.stopped")
                    mark = mark_exercises((exercise,), answers | {field.id: typed}, terminal.lang).marks[position]
                    if mark.verdict is Verdict.REVIEW and field.kind != "open":
                        notify(wrapped(mark.reason, "    "), fg="yellow")
                    else:
                        answers[field.id] = typed
    except click.Abort as error:
        notify()
        if sys.stdin.isatty():
            raise refusal("student.stopped") from error
    return answers


@click.command(help=help_text("cli.check"), epilog=example("cli.check"))
@click.argument("source", metavar="SHEET.pdf|KEY", type=PATH)
@click.argument("answers", type=PATH, required=False)
@click.option("--sheet", metavar="CODE", help=help_text("cli.sheet"))
@json_option
def check(source: Path, answers: Path | None, sheet: str | None, as_json: bool) -> None:
    from certamen.gradebook.results import grade_sheet
    from certamen.marking.key_check import require_sound
    from certamen.output.terminal.views import Terminal
    from certamen.workflows.check import open_work

    work = open_work(source, answers, sheet)
    lang = use_language(work.key.lang)
    chosen = work.sheet or _ask_sheet(work.key)
    require_sound([chosen], source)
    result = grade_sheet(work.key, chosen, _ask_answers(chosen) if work.answers is None else work.answers)
    if as_json:
        from certamen.output.grade_tables import result_json

        show_json(result_json(result))
    else:
        click.echo(Terminal(lang).result(result))
    notify_problems(work.problems, fg="yellow")
    click.get_current_context().exit(1 if work.problems else 0)
