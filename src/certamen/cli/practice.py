"""`practice`: exercises in the terminal, or on a fillable sheet."""

from contextlib import suppress
from pathlib import Path

import click

from certamen.cli.console import PATH, example, help_text, lang_option, language, notify, phrase, seed_option, show
from certamen.output.terminal.lines import wrapped


@click.command(help=help_text("cli.practice"), epilog=example("cli.practice"))
@click.argument("templates", nargs=-1, metavar="[TEMPLATE]...")
@click.option("--pdf", type=PATH, metavar="FILE", help=help_text("cli.pdf"))
@lang_option
@seed_option
def practice(templates: tuple[str, ...], pdf: Path | None, lang: str | None, seed: str | None) -> None:
    from certamen.cli.practice_dialogue import PracticeDialogue
    from certamen.practice.history import history_path
    from certamen.practice.session import Session

    if pdf:
        from certamen.workflows.worksheet import practice_pdf

        practice_pdf(pdf, templates, language(), seed)
        show(str(pdf))
        notify(phrase("student.pdf-written", file=pdf))
        return
    dialogue = PracticeDialogue(Session(templates, language(), history_path(), seed))
    with suppress(click.Abort, KeyboardInterrupt):
        dialogue.run()
    show("\n" + wrapped(phrase("student.goodbye", right=dialogue.right, answers=dialogue.answered)))
