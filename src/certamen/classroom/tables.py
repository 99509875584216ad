"""A CSV file or a spreadsheet as rows of text."""

import csv
import datetime
import io
import re
import zipfile
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import islice
from typing import Any, NamedTuple

from python_calamine import CalamineWorkbook, CellError

from certamen.errors import CertamenError, refusal
from certamen.storage import MEGABYTE, decode

MAX_ROWS = 500_000
MAX_CELLS = 10_000_000
MAX_UNPACKED_MEGABYTES = 500
HEADER_ROWS = 50
"""How far down a header may be."""

SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")


class Row(NamedTuple):
    line: int
    cells: list[str]
    broken: bool = False
    """Its quotes do not close, so its cells may be cut in the wrong places."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def _cell_text(value: Any) -> str:
    if isinstance(value, float):
        # A spreadsheet shows 15 digits; the rest is binary noise.
        return f"{Decimal(f'{value:.15g}'):f}"
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, datetime.timedelta):
        return f"{int(value.total_seconds()) // 3600}:{value.seconds // 60 % 60:02}:{value.seconds % 60:02}"
    return str(value).strip()


_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!/)>')
_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")


def _inspect_workbook(data: bytes, name: str) -> bool:
    """Refuse what would fill the memory. Returns whether some formula has no stored result."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return False
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_MEGABYTES * MEGABYTE:
            raise refusal("common.too-large", name, megabytes=MAX_UNPACKED_MEGABYTES)
        pages = [archive.read(member) for member in archive.namelist() if member.startswith("xl/worksheets/")]
    for page in pages:
        if cells := _FILLED_CELL.findall(page):
            letters = max({column for column, _ in cells}, key=lambda column: (len(column), column))
            width = sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters)))
            if (height := int(cells[-1][1])) > MAX_ROWS or height * width > MAX_CELLS:
                raise refusal("classroom.too-many-rows", name, rows=MAX_ROWS, cells=MAX_CELLS)
    return any(map(_UNCALCULATED.search, pages))


def _restore_formulas(data: bytes, pages: dict[str, list[Row]]) -> None:
    """calamine reads an uncalculated =6/8 as empty, which would mark it blank."""
    import openpyxl

    for page in openpyxl.load_workbook(io.BytesIO(data), read_only=True):
        for row, values in zip(pages.get(page.title, []), page.iter_rows(values_only=True), strict=False):
            for column, value in enumerate(values):
                if isinstance(value, str) and re.fullmatch(r"=[^A-Za-z]*", value):
                    row.cells.extend([""] * (column + 1 - len(row.cells)))
                    row.cells[column] = row.cells[column] or value


def spreadsheet_pages(data: bytes, name: str) -> dict[str, list[Row]]:
    try:
        has_formulas = _inspect_workbook(data, name)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        pages = {}
        for title in book.sheet_names:
            page = book.get_sheet_by_name(title, load_merged_cells=False)
            if page.total_height > MAX_ROWS or page.total_height * page.total_width > MAX_CELLS:
                raise refusal("classroom.too-many-rows", name, rows=MAX_ROWS, cells=MAX_CELLS)
            rows: Any = page.to_python(skip_empty_area=False, preserve_errors=True)
            pages[title] = [Row(line, list(map(_cell_text, row))) for line, row in enumerate(rows, 1)]
        if has_formulas:
            _restore_formulas(data, pages)
    except (CertamenError, KeyboardInterrupt):
        raise
    except BaseException as error:
        # A damaged file fails in the zip, XML or Rust layer, whose panics are not Exceptions.
        raise refusal("classroom.bad-spreadsheet", name, reason=error) from error
    return pages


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


def is_spreadsheet(data: bytes, name: str) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")) or name.lower().endswith(SPREADSHEETS)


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
        pages = spreadsheet_pages(data, name)
    else:
        lines = io.StringIO(decode(data), newline="").readlines()
        if len(lines) > MAX_ROWS:
            raise refusal("classroom.too-many-rows", name, rows=MAX_ROWS, cells=MAX_CELLS)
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
