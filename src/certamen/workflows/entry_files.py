"""Writing the workbooks that paper answers are typed into."""

import itertools
from pathlib import Path

from msgspec.structs import replace

from certamen.errors import CertamenError
from certamen.intake.collector import MAX_FILE_MEGABYTES
from certamen.intake.spreadsheets import spreadsheet_pages
from certamen.model.key import Key
from certamen.output.workbooks import entry_workbook
from certamen.storage import read_bytes, write_atomically

_OWNER_COLUMNS = 3


def _codes_in_use(path: Path) -> set[str] | None:
    """The sheets in an entry workbook that someone has typed into; None if it can be replaced."""
    if not path.exists():
        return None
    try:
        first, *others = (page.rows for page in spreadsheet_pages(read_bytes(path, MAX_FILE_MEGABYTES), str(path)))
    except CertamenError:
        return set()
    typed = any(others) or any(any(row[_OWNER_COLUMNS:]) for row in first[1:])
    return {cell for row in first for cell in row[:_OWNER_COLUMNS]} if typed else None


def write_entry(key: Key, folder: Path) -> Path | None:
    """A workbook with answers in it is never touched. Sheets that it lacks go into the next one."""
    sheets = key.sheets
    for number in itertools.count(1):
        path = folder / ("entry.xlsx" if number == 1 else f"entry-{number}.xlsx")
        if (used := _codes_in_use(path)) is None:
            break
        sheets = tuple(sheet for sheet in sheets if sheet.code not in used)
    if sheets:
        write_atomically(path, entry_workbook(replace(key, sheets=sheets)))
    return path if sheets else None
