"""Spreadsheets and CSV files. Users' text always stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any

import xlsxwriter

from certamen.model.key import Key

Row = Sequence[str | Decimal | None]

_FORMULA_START = re.compile(r"\s*[=+\-@]|[\t\r]")
_NUMBER = re.compile(r"-?\d+([.,]\d+)?")


@lru_cache(maxsize=4096)
def _as_text(text: str | None) -> str | None:
    """An apostrophe keeps a spreadsheet from running `=1+1`."""
    return f"'{text}" if text and _FORMULA_START.match(text) and not _NUMBER.fullmatch(text) else text


def csv_bytes(rows: Iterable[Row], *, mark: bool = True) -> bytes:
    """The byte-order `mark` keeps Excel to UTF-8."""
    output = io.StringIO()
    cells = ([f"{value:f}" if isinstance(value, Decimal) else _as_text(value) for value in row] for row in rows)
    csv.writer(output).writerows(cells)
    return output.getvalue().encode("utf-8-sig" if mark else "utf-8", errors="replace")


class Workbook:
    def __init__(self) -> None:
        self._output = io.BytesIO()
        self._book = xlsxwriter.Workbook(self._output, {"in_memory": True})
        self._text = self._book.add_format({"num_format": "@"})
        self._header = self._book.add_format({"num_format": "@", "bold": True, "bottom": 1, "bg_color": "#eeeeee"})

    def add(self, title: str, rows: Sequence[Row], *, frozen: int = 3) -> Any:
        """Empty cells are Text too, so that 6/8 typed into one does not become a date."""
        page = self._book.add_worksheet(title)
        for column, header in enumerate(rows[0]):
            widest = max(len(str(row[column] or "")) for row in rows[:200])
            page.set_column(column, column, min(max(widest, 9), 60) + 2, self._text)
            page.write_string(0, column, header, self._header)
        plain = self._book.add_format()
        for number, row in enumerate(rows[1:], 1):
            for column, value in enumerate(row):
                if isinstance(value, Decimal):
                    page.write_number(number, column, float(value), plain)
                elif value:
                    page.write_string(number, column, value, self._text)
                else:
                    page.write_blank(number, column, None, self._text)
        page.freeze_panes(1, frozen)
        page.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        return page

    def close(self) -> bytes:
        self._book.close()
        return self._output.getvalue()


def entry_rows(key: Key) -> list[list[str | None]]:
    """A row per sheet and a cell per answer, under a header."""
    ids = [field.id for field in key.sheets[0].fields]
    rows = ([sheet.code, sheet.student, sheet.name, *([None] * len(ids))] for sheet in key.sheets)
    return [["sheet", "student", "name", *ids], *rows]


def entry_workbook(key: Key) -> bytes:
    """For typing in what was written on paper."""
    book = Workbook()
    book.add("entry", entry_rows(key))
    return book.close()
