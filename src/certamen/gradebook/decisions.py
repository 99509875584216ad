"""What is kept beside a key: people's decisions, and the answers and grades of the last grading."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from certamen.intake.submission import Submission
from certamen.storage import decode_stored, locked, read_bytes, write_atomically

FORMAT = 1
MAX_MEGABYTES = 500


class Ruling(Struct, frozen=True, omit_defaults=True):
    """How to read one answer, or what it is worth. It holds only while the answer is still `typed`."""

    typed: str
    read_as: str | None = None
    points: Decimal | None = None
    note: str = ""


class Choice(Struct, frozen=True):
    """Which of a student's submissions counts. It holds only while they are still `among` (by digest)."""

    among: list[str]
    chosen: str


class Decisions(Struct):
    format: int = FORMAT
    voided: list[str] = []
    rulings: dict[str, dict[str, Ruling]] = {}
    """By sheet code, then field."""
    choices: dict[str, Choice] = {}
    owners: dict[str, str | None] = {}
    """The sheet code for a doubtful submission's digest; None sets the submission aside."""


class LastGrading(Struct):
    format: int = FORMAT
    out: str = "out"
    feedback: str = "html"
    submissions: list[Submission] = []
    problems: list[tuple[str, str]] = []
    """The place and message of each problem in reading the files."""
    grades: dict[str, str] = {}
    """By sheet code, as they were shown."""


Record = TypeVar("Record", Decisions, LastGrading)

_SUFFIXES = {Decisions: ".decisions.json", LastGrading: ".grading.json"}


def record_paths(key_path: Path) -> list[Path]:
    return [key_path.with_suffix(suffix) for suffix in _SUFFIXES.values()]


def load_record(key_path: Path, record_type: type[Record]) -> Record:
    path = key_path.with_suffix(_SUFFIXES[record_type])
    if not path.exists():
        return record_type()
    return decode_stored(read_bytes(path, MAX_MEGABYTES), record_type, FORMAT, path, "classroom.record")


def save_record(key_path: Path, record: Decisions | LastGrading) -> None:
    data = msgspec.json.Encoder(decimal_format="number").encode(record)
    readable = msgspec.json.format(data) if isinstance(record, Decisions) else data
    write_atomically(key_path.with_suffix(_SUFFIXES[type(record)]), readable, precious=True)


@contextmanager
def deciding(key_path: Path | str) -> Iterator[Decisions]:
    """Change the decisions and save them, without losing what another TA decides at the same moment."""
    key_path = Path(key_path)
    with locked(key_path.with_suffix(_SUFFIXES[Decisions])):
        decisions = load_record(key_path, Decisions)
        yield decisions
        save_record(key_path, decisions)
