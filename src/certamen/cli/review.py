"""`review`: settle what needs a person."""

from contextlib import suppress
from pathlib import Path

import click

from certamen.cli.console import PATH, example, helped, speak
from certamen.cli.grade import summarise, tell_problems


@click.command(help=helped("cli.review"), epilog=example("cli.review"))
@click.argument("key_path", metavar="KEY", type=PATH)
@click.option("--void", multiple=True, metavar="FIELD", help=helped("cli.void"))
@click.option("--restore", multiple=True, metavar="FIELD", help=helped("cli.restore"))
@click.option("--sheet", metavar="CODE", help=helped("cli.sheet"))
@click.option("--field", metavar="FIELD", help=helped("cli.field"))
@click.option("--points", metavar="N", help=helped("cli.points"))
@click.option("--read-as", metavar="TEXT", help=helped("cli.read-as"))
@click.option("--note", default="", metavar="TEXT", help=helped("cli.note"))
@click.option("--undo", is_flag=True, help=helped("cli.undo"))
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
    from certamen.cli.review_dialogue import Walkthrough
    from certamen.workers import default_count
    from certamen.workflows.review import Review

    desk = Review(key_path)
    speak(desk.key.lang)
    if sheet or field or undo or points is not None or read_as is not None:
        desk.decide_one(sheet, field, points=points, read_as=read_as, note=note, undo=undo)
    elif not void and not restore:
        # Each decision is saved as it is made, so stopping early loses none.
        with suppress(click.Abort):
            Walkthrough(desk).run()
    desk.void(void, restore)
    graded = desk.publish(default_count())
    summarise(graded)
    tell_problems(graded)
