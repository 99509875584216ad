"""The private folder beside a key that holds its scanned pages, their crops, and what was read on them."""

from pathlib import Path

import msgspec
from msgspec import Struct

from certamen.intake.scan.page_record import PageRecord
from certamen.storage import write_atomically, writing

PIXELS_PER_MM = 8
"""Of an aligned page and its crops: about 200 dpi."""
FORMAT = 1


class _Read(Struct):
    """What one picture held: usually one page."""

    format: int
    runs: list[str]
    """The print runs that were known. Without its own, a page could not be read."""
    pages: list[PageRecord]


def scans_folder(key_path: Path) -> Path:
    return key_path.with_suffix(".scans")


def picture_path(key_path: Path, name: str) -> Path:
    return scans_folder(key_path) / name


def make_folder(key_path: Path) -> None:
    with writing(folder := scans_folder(key_path)):
        folder.mkdir(mode=0o700, exist_ok=True)


def _record_path(key_path: Path, picture_id: str) -> Path:
    return scans_folder(key_path) / picture_id / "read.json"


def save_read(key_path: Path, picture_id: str, runs: list[str], pages: list[PageRecord]) -> None:
    write_atomically(_record_path(key_path, picture_id), msgspec.json.encode(_Read(FORMAT, runs, pages)))


def already_read(key_path: Path, picture_id: str, runs: list[str]) -> list[PageRecord] | None:
    """None unless reading the picture again would give the same."""
    try:
        read = msgspec.json.decode(_record_path(key_path, picture_id).read_bytes(), type=_Read)
    except (OSError, msgspec.DecodeError):
        return None
    holds = all((page.run in runs) == (page.run in read.runs) for page in read.pages)
    return read.pages if read.format == FORMAT and holds else None
