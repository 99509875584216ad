"""`explain`: work a problem from any book, and diagnose an answer to it."""

import re
from typing import TYPE_CHECKING, Any

import click

from certamen.cli.console import Decorator, example, help_text, json_option, lang_option, language, show, show_json

if TYPE_CHECKING:
    pass


def _listed(text: str) -> list[str]:
    """Items apart by spaces or semicolons may have decimal commas; otherwise commas separate them."""
    text = text.strip("[]() ")
    return [item.strip("\"'") for item in re.split(r",? +|; *" if re.search("[ ;]", text) else ",", text)]


def _rows(text: str) -> list[list[str]]:
    rows = re.split(r"[\])]\s*,?\s*[\[(]|[;/\n]", text.strip())
    return [re.split(r"[\s,]+", row.strip("[]() ")) for row in rows if row.strip("[]() ")]


def _given(name: str, metavar: str, *aliases: str) -> Decorator:
    return click.option(f"--{name}", *aliases, metavar=metavar, help=help_text(f"cli.given-{name}"))


@click.command(
    help=help_text("cli.explain"), epilog=example("cli.explain"), context_settings={"ignore_unknown_options": True}
)
@click.argument("metric")
@click.argument("answer", required=False)
@_given("tp", "N", "--vp")
@_given("fp", "N")
@_given("fn", "N")
@_given("tn", "N", "--vn")
@_given("prevalence", "RATE")
@_given("tpr", "RATE")
@_given("fpr", "RATE")
@_given("matrix", "ROWS")
@_given("positive", "K")
@_given("labels", "LIST")
@_given("scores", "LIST")
@_given("threshold", "X")
@click.option("--decimals", type=int, default=2, metavar="N", help=help_text("cli.decimals"))
@lang_option
@json_option
def explain(metric: str, answer: str | None, decimals: int, lang: str | None, as_json: bool, **given: Any) -> None:
    from certamen.feedback.solution import WorkedSolution
    from certamen.marker import mark_exercises
    from certamen.output.terminal.views import Terminal
    from certamen.workflows.diagnose import FIELD_ID, textbook_exercise

    for name, split in (("matrix", _rows), ("labels", _listed), ("scores", _listed)):
        given[name] = given[name] and split(given[name])
    terminal = Terminal(language())
    exercise = textbook_exercise(metric, given, terminal.lang, decimals)
    (mark,) = mark_exercises((exercise,), {FIELD_ID: answer or ""}, terminal.lang).marks
    worked = WorkedSolution(exercise, terminal.lang)
    solution = terminal.solution(worked.solution())
    if as_json:
        show_json(mark.as_json() | {"metric": exercise.fields[0].quantity, "solution": click.unstyle(solution)})
        return
    if answer is not None:
        click.echo(
            "\n".join(filter(None, (terminal.mark(mark, mark.message), terminal.blocks(worked.denominators(mark)))))
        )
        show()
    click.echo(solution)
