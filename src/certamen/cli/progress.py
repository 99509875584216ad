"""`progress`: a student's mastery, mistakes and next step."""

import time

import click

from certamen.cli.console import example, help_text, lang_option, language, notify, phrase, show
from certamen.output.terminal.lines import columns, wrapped

_BAR = 10
_MOST_MISTAKES = 5


@click.command(help=help_text("cli.progress"), epilog=example("cli.progress"))
@lang_option
def progress(lang: str | None) -> None:
    from certamen.cli.practice_dialogue import advice_text
    from certamen.practice.coach import MASTERED, Learner
    from certamen.practice.history import history_path, load_history
    from certamen.practice.session import course_order
    from certamen.templates.library import Library
    from certamen.templates.schema import in_language
    from certamen.topics.phrasebook import cause_lesson, cause_title

    history = load_history(history_path())
    learner, course, library = Learner.replay(history.attempts), course_order(), Library()
    if history.unread:
        notify(phrase("student.unread", count=history.unread, file=history_path()))
    begun = {attempt.template for attempt in history.attempts}
    rows = []
    for template in dict.fromkeys((*course, *learner.skills)):
        skill = learner.skill(template)
        filled = round(_BAR * skill.mastery)
        state = "mastered" if skill.mastery >= MASTERED else "learning" if skill.exercises else "unseen"
        state = "started" if state == "unseen" and template in begun else state
        percent = f"{skill.mastery:4.0%}" if skill.exercises else ""
        rows.append(
            (template, "█" * filled + "·" * (_BAR - filled), percent, phrase(f"student.{state}", count=skill.exercises))
        )
    show(phrase("student.skills"), bold=True)
    show(columns(rows))
    if learner.recurring:
        show(f"\n{phrase('student.mistakes')}", bold=True)
    for cause, count in learner.recurring.most_common(_MOST_MISTAKES):
        state = phrase("student.still-open" if cause in learner.open_mistakes else "student.mended")
        show(
            wrapped(
                f"{count} × {cause_title(cause, language())} ({state}). {cause_lesson(cause, language())}", "  ", "    "
            )
        )
    advice = learner.advice(course, time.time())
    title = in_language(library.template(advice.template).title, language())
    show(f"\n{phrase('student.next')}", bold=True)
    show(wrapped(f"{title}. {advice_text(advice)}", "  "))
    show(f"  certamen practice {advice.template}")
