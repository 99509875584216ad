"""`practice`: exercises in the terminal, or on a fillable sheet."""

from contextlib import suppress
from pathlib import Path

import click

from certamen.cli.console import PATH, example, helped, lang_option, said, seed_option, show, spoken, tell
from certamen.output.terminal.lines import wrapped


@click.command(help=helped("cli.practice"), epilog=example("cli.practice"))
@click.argument("templates", nargs=-1, metavar="[TEMPLATE]...")
@click.option("--pdf", type=PATH, metavar="FILE", help=helped("cli.pdf"))
@lang_option
@seed_option
def practice(templates: tuple[str, ...], pdf: Path | None, lang: str | None, seed: str | None) -> None:
    from certamen.cli.practice_dialogue import Drill
    from certamen.practice.history import history_path
    from certamen.practice.session import Session

    if pdf:
        from certamen.workflows.worksheet import practice_pdf

        practice_pdf(pdf, templates, spoken(), seed)
        show(str(pdf))
        tell(said("student.pdf-written", file=pdf))
        return
    drill = Drill(Session(templates, spoken(), history_path(), seed))
    with suppress(click.Abort, KeyboardInterrupt):
        drill.run()
    show("\n" + wrapped(said("student.goodbye", right=drill.right, answers=drill.answered)))
