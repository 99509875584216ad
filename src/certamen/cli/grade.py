"""`grade`: grade a class, and sum the results up."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from certamen.cli.console import (
    PATH,
    example,
    help_text,
    json_option,
    notify,
    out_option,
    phrase,
    progress_bar,
    show,
    show_json,
    use_language,
)
from certamen.output.terminal.lines import columns, wrapped

if TYPE_CHECKING:
    from certamen.workflows.publish import Graded

MOST_LISTED = 15
MOST_CAUSES = 4


def _shortened(lines: Sequence[str], whole: str = "grades.csv") -> list[str]:
    rest = len(lines) - MOST_LISTED
    return [*lines[:MOST_LISTED], *([phrase("report.more", count=rest, file=whole)] if rest > 0 else [])]


def _show_list(heading: str, lines: Sequence[str]) -> None:
    if lines:
        show(f"\n{phrase(heading)}", bold=True)
        for line in lines:
            show(wrapped(line, "  ", "    "))


def change_lines(graded: "Graded") -> list[str]:
    from certamen.gradebook.directory import describe

    lines = []
    for result, before, after in graded.changes:
        answers = "; ".join(f"{field}: {old} → {new or '—'}" for field, old, new in graded.replaced.get(result.id, ()))
        lines.append(f"{describe(result.sheet)}: {before} → {after}" + (f" ({answers})" if answers else ""))
    return lines


def summarise(graded: "Graded") -> None:
    from certamen.gradebook.directory import describe
    from certamen.maths.notation import points_text
    from certamen.topics.phrasebook import cause_title

    book, lang = graded.book, graded.book.key.lang
    show(
        phrase("report.counts", **{status: len(book.having(status)) for status in ("graded", "pending", "absent")}),
        bold=True,
    )
    if 0 < len(book.results) <= MOST_LISTED:
        points = [
            f"{points_text(r.marked.points, lang)}/{points_text(r.marked.max_points, lang)}" * bool(r.marked.marks)
            for r in book.results
        ]
        show(
            columns(
                [(describe(r.sheet), text, r.grade_text(lang)) for r, text in zip(book.results, points, strict=True)]
            )
        )
    else:
        _show_list("report.absent", _shortened([describe(result.sheet) for result in book.having("absent")]))
    causes = graded.analysis.causes[:MOST_CAUSES]
    _show_list("report.reteach", [f"{len(count.students)} × {cause_title(count.cause, lang)}" for count in causes])
    flagged = [(result, mark) for result in book.marked for mark in result.marked.marks if mark.denominator_error]
    examples = {
        mark.cause: f"{describe(r.sheet)}, {mark.field} = {mark.typed}: {mark.message}" for r, mark in reversed(flagged)
    }
    if flagged:
        show(f"\n{phrase('report.flagged', count=len(flagged))}", bold=True)
        for line in list(examples.values())[:MOST_CAUSES]:
            show(wrapped(line, "  ", "    "))
    _show_list("report.changed", change_lines(graded))
    _show_list("report.attention", _shortened([found.line(lang) for found in graded.for_a_person()], "report.html"))
    show(f"\n{phrase('report.written', folder=graded.folder)}")


def notify_unused(graded: "Graded") -> None:
    for notice in graded.book.notices:
        notify(notice.line(graded.book.key.lang))
    for where, message in graded.problems:
        notify(f"{where}: {message}", fg="yellow")


@click.command(help=help_text("cli.grade"), epilog=example("cli.grade"))
@click.argument("key", type=PATH)
@click.argument("answers", type=PATH, nargs=-1, required=True)
@out_option("out", "cli.out")
@click.option("--feedback", type=click.Choice(["html", "pdf"]), default="html", help=help_text("cli.feedback"))
@click.option("--fresh", is_flag=True, help=help_text("cli.fresh"))
@click.option("--column", multiple=True, metavar="ROLE=HEADER", help=help_text("cli.column"))
@json_option
def grade(as_json: bool, **options: Any) -> None:
    from certamen.workers import default_count
    from certamen.workflows.grade import grade

    with progress_bar(phrase("scan.reading")) as progress:
        graded = grade(**options, workers=default_count(), progress=progress)
    use_language(graded.book.key.lang)
    if as_json:
        show_json(graded.as_json())
    else:
        summarise(graded)
    notify_unused(graded)
    click.get_current_context().exit(1 if graded.problems else 0)
