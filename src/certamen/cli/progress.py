"""`progress`: a student's mastery, mistakes and next step, and moving them between devices."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from certamen.cli.console import PATH, example, help_text, lang_option, language, notify, phrase, show
from certamen.errors import refusal
from certamen.output.terminal.lines import columns, wrapped

if TYPE_CHECKING:
    from certamen.practice.history import History
    from certamen.practice.progress import Progress

_BAR = 10


def _warn_of_unread(history: "History", path: Path) -> None:
    if history.unread:
        notify(phrase("student.unread", count=history.unread, file=path))


def _bring_in(source: Path, target: Path) -> int:
    """Add to `target` the answers that only `source` has, and count them."""
    from certamen.practice.history import load_history, news_in, read_history, record

    saved = read_history(source)
    news = news_in(saved, load_history(target).attempts, source)
    _warn_of_unread(saved, source)
    record(target, *news)
    return len(news)


def _save(own: Path, target: Path) -> None:
    """A history that is there already is added to, and any other file is left alone."""
    from certamen.practice.history import load_history

    if not own.exists():
        raise refusal("student.nothing-to-save")
    if (there := load_history(target)).unread and not there.attempts:
        raise refusal("student.not-a-history", target)
    _bring_in(own, target)
    notify(phrase("student.saved", file=target))


def _show(report: "Progress") -> None:
    rows = []
    for line in report.skills:
        filled = round(_BAR * line.mastery)
        percent = f"{line.mastery:4.0%}" if line.mastery else ""
        rows.append((line.title, "█" * filled + "·" * (_BAR - filled), percent, line.note))
    show(phrase("student.skills", mastered=report.mastered, skills=len(report.skills)), bold=True)
    show(columns(rows))
    for heading, mistakes in report.mistakes.items():
        show(f"\n{heading}", bold=True)
        for title, exercises, is_open, lesson in mistakes:
            state = f" ({phrase('student.still-open')}). {lesson}" if is_open else ""
            show(wrapped(f"{exercises} × {title}{state}", "  ", "    "))
    show(f"\n{phrase('student.next')}", bold=True)
    show(wrapped(f"{report.next_title}. {report.advice.text(language())}", "  "))
    show(f"  certamen practice {report.advice.template}")


@click.command(help=help_text("cli.progress"), epilog=example("cli.progress"))
@click.option("--load", type=PATH, metavar="FILE", help=help_text("student.load-help"))
@click.option("--save", type=PATH, metavar="FILE", help=help_text("student.save-help"))
@lang_option
def progress(load: Path | None, save: Path | None, lang: str | None) -> None:
    from certamen.practice.course import course_order
    from certamen.practice.history import history_path, load_history
    from certamen.practice.learner import Learner
    from certamen.practice.progress import progress_of
    from certamen.templates.library import Library

    path, library = history_path(), Library()
    if load:
        notify(phrase("student.loaded", count=_bring_in(load, path)))
    if save:
        _save(path, save)
        return
    history = load_history(path)
    _warn_of_unread(history, path)
    _show(progress_of(Learner.replay(history.attempts), course_order(library), library, language(), time.time()))
