"""A CSV file or a spreadsheet as rows of text."""

import csv
import io
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from certamen.intake.spreadsheets import MAX_ROWS, is_spreadsheet, spreadsheet_pages, too_large
from certamen.storage import decode

HEADER_ROWS = 50
"""How far down a header may be."""


class Row(NamedTuple):
    line: int
    cells: list[str]
    broken: bool = False
    """Its quotes do not close, so its cells may be cut in the wrong places."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def _delimited(lines: list[str], separator: str) -> Iterator[Row]:
    """An unclosed quote spoils its own line, and not the ones after it."""
    start = 0
    while start < len(lines):
        rest = (lines[index] for index in range(start, len(lines)))
        reader, offset = csv.reader(rest, delimiter=separator, strict=True, skipinitialspace=True), start
        try:
            for cells in reader:
                yield Row(start + 1, [cell.strip() for cell in cells])
                start = offset + reader.line_num
        except csv.Error:
            yield Row(start + 1, [cell.strip('"\r\n ') for cell in lines[start].split(separator)], broken=True)
            start += 1


class Found(NamedTuple):
    """A table under its header. `place` is the file, with the page where a workbook has several tables."""

    place: str
    header: Row
    rows: list[Row]


def find_tables(data: bytes, name: str, score: Callable[[list[str]], int]) -> list[Found]:
    """`score` counts the columns that a row would name as a header. It also decides the separator."""

    def best_header(rows: Iterator[Row]) -> tuple[int, int]:
        scored = ((score(row.cells), -index) for index, row in enumerate(islice(rows, HEADER_ROWS)))
        return max(scored, default=(0, 0))

    if is_spreadsheet(data, name):
        pages = {
            title: [Row(line, cells) for line, cells in enumerate(rows, 1)]
            for title, rows in spreadsheet_pages(data, name).items()
        }
    else:
        lines = io.StringIO(decode(data), newline="").readlines()
        if len(lines) > MAX_ROWS:
            raise too_large(name)
        separator = max(",;\t|", key=lambda separator: best_header(_delimited(lines, separator)))
        pages = {"": list(_delimited(lines, separator))}
    tables = {}
    for title, rows in pages.items():
        filled = [row for row in rows if any(row.cells)]
        columns, position = best_header(iter(filled))
        if columns:
            header, *body = filled[-position:]
            named = [cell for cell in header.cells if cell]
            tables[title] = header, [row for row in body if [cell for cell in row.cells if cell] != named]
    return [Found(f"{name}[{title}]" if len(tables) > 1 else name, *table) for title, table in tables.items()]
