"""The class report: one page that needs no other file."""

from collections.abc import Sequence
from functools import partial

from certamen.gradebook.book import Gradebook
from certamen.gradebook.class_statistics import Analysis
from certamen.maths.notation import localised, symbol
from certamen.output.html.environment import pages
from certamen.topics import TOTALS
from certamen.topics.phrasebook import cause_lesson, cause_title


def report_html(book: Gradebook, analysis: Analysis, attention: Sequence[str], feedback_suffix: str) -> str:
    """`attention` lists what still needs a person."""
    lang = book.key.lang
    used = {population for _, population in analysis.denominators}
    return (
        pages(lang)
        .get_template("report.html")
        .render(
            book=book,
            analysis=analysis,
            attention=attention,
            feedback_suffix=feedback_suffix,
            asked=[name for name in TOTALS if any(asked == name for asked, _ in analysis.denominators)],
            used=[*TOTALS, *sorted(used - set(TOTALS))],
            title=partial(cause_title, lang=lang),
            lesson=partial(cause_lesson, lang=lang),
            symbol=partial(symbol, lang=lang),
            number=lambda value, form: "—" if value is None else localised(format(value, form), lang),
        )
    )
