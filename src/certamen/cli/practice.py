"""`practice`: exercises in the terminal, or on a fillable sheet."""

from contextlib import suppress
from pathlib import Path

import click

from certamen.cli.console import PATH, example, help_text, lang_option, language, notify, phrase, seed_option, show
from certamen.locales import system_language
from certamen.output.terminal.lines import wrapped


@click.command(help=help_text("cli.practice"), epilog=example("cli.practice"))
@click.argument("templates", nargs=-1, metavar="[TEMPLATE]...")
@click.option("--pdf", type=PATH, metavar="FILE", help=help_text("cli.pdf"))
@lang_option
@seed_option
def practice(templates: tuple[str, ...], pdf: Path | None, lang: str | None, seed: str | None) -> None:
    from certamen.cli.practice_dialogue import HistoryWriter, run_session
    from certamen.practice.course import course_order
    from certamen.practice.history import history_path, load_history
    from certamen.practice.session import Session
    from certamen.templates.library import Library

    path = history_path()
    history = load_history(path).attempts
    if pdf:
        from certamen.workflows.worksheet import practice_pdf

        practice_pdf(pdf, templates, language(), seed, history)
        show(str(pdf))
        notify(phrase("student.pdf-written", file=pdf))
        return
    # Templates that are named may be the student's own, in the current folder.
    library = Library(Path() if templates else None)
    session = Session(
        library,
        templates or course_order(library),
        language(),
        history=history,
        save=HistoryWriter(path).save,
        seed=seed,
    )
    with suppress(click.Abort, KeyboardInterrupt):
        run_session(session)
    right, answers = session.score()
    options = "" if language() == system_language() else f" --lang {language()}"
    show("\n" + wrapped(phrase("student.goodbye", right=right, answers=answers, options=options)))
