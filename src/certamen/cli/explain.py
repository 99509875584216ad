"""`explain`: work a problem from any book, and diagnose an answer to it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import click

from certamen.cli.console import example, help_text, json_option, lang_option, language, show, show_json


def _given_options() -> Iterator[click.Option]:
    from certamen.answers.names import spellings
    from certamen.topics import TOPICS

    forms = (form for topic in TOPICS.values() for form in topic.textbook_forms.values())
    for name in dict.fromkeys(name for form in forms for name in form):
        flags = dict.fromkeys(f"--{flag}".replace("_", "-") for flag in (name, *spellings(f"{name}.option")))
        yield click.Option([*flags, name], metavar="X", help=help_text(f"textbook.given-{name}"))


class _WithGivens(click.Command):
    """The topics say what a problem can give. They load only when this command runs, or shows its help."""

    @cached_property
    def givens(self) -> list[click.Option]:
        return list(_given_options())

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*self.givens, *super().get_params(ctx)]


@click.command(
    cls=_WithGivens,
    help=help_text("cli.explain"),
    epilog=example("cli.explain"),
    context_settings={"ignore_unknown_options": True},
)
@click.argument("metric")
@click.argument("answer", required=False)
@click.option("--decimals", type=int, default=2, metavar="N", help=help_text("cli.decimals"))
@lang_option
@json_option
def explain(metric: str, answer: str | None, decimals: int, lang: str | None, as_json: bool, **given: Any) -> None:
    from certamen.feedback.solution import WorkedSolution
    from certamen.marker import mark_exercises
    from certamen.output.terminal.views import Terminal
    from certamen.workflows.diagnose import FIELD_ID, textbook_exercise

    terminal = Terminal(language())
    exercise = textbook_exercise(metric, given, terminal.lang, decimals)
    (mark,) = mark_exercises((exercise,), {FIELD_ID: answer or ""}, terminal.lang).marks
    worked = WorkedSolution(exercise, terminal.lang)
    solution = terminal.solution(worked.solution())
    if as_json:
        show_json(mark.as_json() | {"metric": exercise.fields[0].quantity, "solution": click.unstyle(solution)})
        return
    if answer is not None:
        parts = (terminal.mark(mark, mark.message), terminal.blocks(worked.denominators(mark)))
        click.echo("\n".join(filter(None, parts)))
        show()
    click.echo(solution)
