"""`review`: settle what needs a person."""

from contextlib import suppress
from pathlib import Path

import click

from certamen.cli.console import PATH, example, help_text, use_language
from certamen.cli.grade import notify_unused, summarise


@click.command(help=help_text("cli.review"), epilog=example("cli.review"))
@click.argument("key_path", metavar="KEY", type=PATH)
@click.option("--void", multiple=True, metavar="FIELD", help=help_text("cli.void"))
@click.option("--restore", multiple=True, metavar="FIELD", help=help_text("cli.restore"))
@click.option("--sheet", metavar="CODE", help=help_text("cli.sheet"))
@click.option("--field", metavar="FIELD", help=help_text("cli.field"))
@click.option("--points", metavar="N", help=help_text("cli.points"))
@click.option("--read-as", metavar="TEXT", help=help_text("cli.read-as"))
@click.option("--note", default="", metavar="TEXT", help=help_text("cli.note"))
@click.option("--undo", is_flag=True, help=help_text("cli.undo"))
def review(
    key_path: Path,
    void: tuple[str, ...],
    restore: tuple[str, ...],
    sheet: str | None,
    field: str | None,
    points: str | None,
    read_as: str | None,
    note: str,
    undo: bool,
) -> None:
    from certamen.cli.review_dialogue import ReviewDialogue
    from certamen.workers import default_count
    from certamen.workflows.review import Review

    review_job = Review(key_path)
    use_language(review_job.key.lang)
    if sheet or field or undo or points is not None or read_as is not None:
        review_job.decide_one(sheet, field, points=points, read_as=read_as, note=note, undo=undo)
    elif not void and not restore:
        # Each decision is saved as it is made, so stopping early loses none.
        with suppress(click.Abort):
            ReviewDialogue(review_job).run()
    review_job.void(void, restore)
    graded = review_job.publish(default_count())
    summarise(graded)
    notify_unused(graded)
