"""The order of a printed pile: by section and surname."""

import re
from collections.abc import Sequence
from itertools import pairwise

from certamen.folding import plain_words
from certamen.locales import Lang
from certamen.model.sheet import Sheet

_MOSTLY = 0.8


def _section_order(section: str) -> list[str]:
    """Section 2 comes before section 10."""
    return [re.sub(r"\d+", lambda number: number[0].zfill(9), word) for word in plain_words(section)]


def _lists_surnames_first(names: Sequence[list[str]]) -> bool:
    """An official list gives full names, surnames first, in alphabetical order. Late students spoil that a little."""
    in_order = sum(len(first) > 2 and first <= second for first, second in pairwise(names))
    return in_order >= _MOSTLY * (len(names) - 1)


def in_print_order(sheets: Sequence[Sheet], lang: Lang) -> tuple[Sheet, ...]:
    """Sheets with no name come last. Where a roster has one column for the whole name, the surname is a guess."""
    surnames_first = _lists_surnames_first([plain_words(sheet.name) for sheet in sheets if sheet.name])

    def surname(sheet: Sheet) -> list[str]:
        words = plain_words(sheet.name or "")
        if sheet.surname or surnames_first or "," in (sheet.name or ""):
            return plain_words(sheet.surname) or words
        return words[-2:] if lang == "es" and len(words) > 2 else words[-1:]

    def place(sheet: Sheet) -> tuple[object, ...]:
        return not sheet.name, _section_order(sheet.section), surname(sheet), plain_words(sheet.name or "")

    return tuple(sorted(sheets, key=place))
