"""The marking key as PDF: each sheet's answers and points, and the values that common wrong methods give."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from certamen.feedback.marking_key import KeyEntry, hand_key
from certamen.locales import Lang, say
from certamen.maths.notation import points_text
from certamen.model.exercise import Exercise
from certamen.model.key import Key
from certamen.model.sheet import Sheet
from certamen.output.html.environment import points_phrase
from certamen.output.print.booklets import Booklet, owner_line, pages_of, pdf_of
from certamen.output.print.layout import Beside, Item, Row
from certamen.output.print.pagination import Section
from certamen.output.print.pieces import piece
from certamen.output.print.press import Press

# Of an id, its points and a short answer in pieces.css, and the gap after them.
_ANSWER_WIDTH = 46.5


def _answer(entry: KeyEntry, lang: Lang) -> Item:
    worth = say("sheet.short-points", lang, points=points_text(entry.points, lang))
    style = "key-answer with-wrong" if entry.wrong else "key-answer"
    return Beside([piece("key-id", entry.field), piece("key-points", worth), piece(style, entry.answer)])


def _entry_rows(entries: Iterable[KeyEntry], lang: Lang, indent: float = 0) -> Iterator[Row]:
    """Answers with no tell-tale values share a line."""
    row = partial(Row, above=0.3, gap=3, leading=0, indent=indent)
    for has_wrong, run in groupby(entries, lambda entry: bool(entry.wrong)):
        if not has_wrong:
            yield row([_answer(entry, lang) for entry in run])
            continue
        for entry in run:
            wrong = (piece("key-wrong", f"{cause}: {'; '.join(values)}") for cause, values in entry.wrong.items())
            yield row([_answer(entry, lang), *wrong], hang=_ANSWER_WIDTH)


def _rows(exercise: Exercise, lang: Lang) -> Iterator[Row]:
    """What holds whatever the student declares comes first, and then the rest under each convention."""
    conventions = hand_key(exercise, lang)
    common = [entry for entry in conventions[0].entries if all(entry in other.entries for other in conventions[1:])]
    yield from _entry_rows(common, lang)
    for title, entries in conventions:
        if own := [entry for entry in entries if entry not in common]:
            yield Row([piece("key-convention", say("sheet.if-declared", lang, options=title))], above=0.8, keeps=True)
            yield from _entry_rows(own, lang, indent=4)


def _sheet_key(sheet: Sheet, lang: Lang) -> Section:
    owner = owner_line(sheet, lang)
    heading = Row([piece("key-owner", f"{owner} · {points_phrase(sheet.points, lang)}")], above=3, keeps=True)
    return Section([heading, *(row for exercise in sheet.exercises for row in _rows(exercise, lang))])


def sheet_keys(key: Key) -> list[Section]:
    return [_sheet_key(sheet, key.lang) for sheet in key.sheets]


def marking_key_pdf(key: Key, keys: Sequence[Section], press: Press) -> bytes:
    """`keys` come from `sheet_keys`, which workers can share out."""
    title = say("sheet.marking-key", key.lang, title=key.header.title)
    opening = Section(
        [Row([piece("booklet-title", title)]), Row([piece("booklet-line", say("sheet.key-legend", key.lang))])]
    )
    (pages,) = pages_of([Booklet(title, (opening, *keys))], key, press)
    return pdf_of(pages, key, title, press)
