"""`init`: a starter exam file and roster."""

from pathlib import Path

import click

from certamen.cli.console import PATH, example, helped, lang_option, said, show, spoken, tell


@click.command(help=helped("cli.init"), epilog=example("cli.init"))
@click.argument("folder", metavar="[DIR]", type=PATH, default=".")
@lang_option
def init(folder: Path, lang: str | None) -> None:
    from certamen.workflows.author import start_exam

    exam, roster = start_exam(folder, spoken())
    show(f"{exam}\n{roster}")
    tell(said("selftest.started", exam=exam, roster=roster))
