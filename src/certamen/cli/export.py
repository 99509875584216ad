"""`export`: a question bank for Moodle or Canvas."""

from pathlib import Path
from typing import Any

import click

from certamen.cli.console import (
    count_option,
    exam_argument,
    example,
    help_text,
    keys_option,
    lang_option,
    notify_problems,
    out_option,
    seed_option,
    show,
    use_language,
)


@click.command(help=help_text("cli.export"), epilog=example("cli.export"))
@exam_argument
@click.option(
    "--to", required=True, type=click.Choice(["moodle", "canvas"], case_sensitive=False), help=help_text("cli.to")
)
@count_option
@lang_option
@seed_option
@out_option(None, "cli.export-out")
@keys_option
def export(exam: Path, out: Path | None, keys: Path, **options: Any) -> None:
    from certamen.workers import default_count
    from certamen.workflows.export import export

    done = export(exam, **options, out=out or keys, workers=default_count())
    use_language(done.key.lang)
    notify_problems(done.notices)
    show(str(done.path))
