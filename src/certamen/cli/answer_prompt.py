"""The prompt at which a student types an answer, in `practice` and in `check`."""

from collections.abc import Callable

import click

from certamen.cli.console import QUIT_WORDS, ask, show
from certamen.model.exercise import Field
from certamen.output.terminal.lines import wrapped
from certamen.output.terminal.views import Terminal


class Quit(click.Abort):
    """The student asked to stop, as against input that ran out."""


def ask_field(terminal: Terminal, field: Field, take: Callable[[str], bool], *, err: bool = False) -> None:
    """Show `field`, and pass each typed line to `take` until it says that the field is done."""
    click.echo(f"\n{terminal.field(field)}", err=err)
    while (typed := ask(field.id, err=err)).lower() not in QUIT_WORDS:
        if take(typed):
            return
    raise Quit


def ask_to_retype(reason: str, *, err: bool = False) -> None:
    show(wrapped(reason, "    "), fg="cyan", err=err)
