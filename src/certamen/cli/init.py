"""`init`: a starter exam file and roster."""

from pathlib import Path

import click

from certamen.cli.console import PATH, example, help_text, lang_option, language, notify, phrase, show


@click.command(help=help_text("cli.init"), epilog=example("cli.init"))
@click.argument("folder", metavar="[DIR]", type=PATH, default=".")
@lang_option
def init(folder: Path, lang: str | None) -> None:
    from certamen.workflows.author import start_exam

    exam, roster = start_exam(folder, language())
    show(f"{exam}\n{roster}")
    notify(phrase("selftest.started", exam=exam, roster=roster))
