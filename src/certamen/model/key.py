"""The key: everything needed to mark and reprint an exam, and its file format."""

import re
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from certamen.errors import refusal
from certamen.locales import Lang
from certamen.model.exercise import Words
from certamen.model.settings import Header, Paper, Scale, Shares
from certamen.model.sheet import Sheet
from certamen.storage import decode_stored, read_bytes, write_atomically

FORMAT = 1
MAX_KEY_MEGABYTES = 1000
ATTACHMENT = "certamen-key.json"
STAMP = re.compile(r"certamen (?P<use>practice|exam) (?P<code>\w+) (?P<lang>en|es)")


class Key(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    exam: str
    lang: Lang
    seed: str = ""
    fingerprint: str = ""
    """A digest of the exam file, templates and stories that the sheets were drawn from."""
    practice: bool = False
    header: Header = Header()
    paper: Paper = "letter"
    shares: Shares = Shares()
    scale: Scale = Scale("percent")
    resubmissions: Literal["review", "first", "last"] = "review"
    """Which of a student's differing, timestamped submissions counts."""
    sheets: tuple[Sheet, ...]


class _Stories(Struct):
    stories: list[dict[str, str]] = []


def encode_key(key: Key) -> bytes:
    """JSON with one sheet to a line. Exercises refer to their story's words by position in `stories`."""
    stories: dict[Words, int] = {}
    encoder = msgspec.json.Encoder(
        enc_hook=lambda words: stories.setdefault(words, len(stories)), decimal_format="number"
    )
    sheets = b"[\n" + b",\n".join(map(encoder.encode, key.sheets)) + b"\n]"
    fields = msgspec.structs.asdict(key) | {"sheets": msgspec.Raw(sheets)}
    return encoder.encode(fields | {"stories": [dict(words) for words in stories]}) + b"\n"


def decode_key(data: bytes, where: object) -> Key:
    stories = dict(enumerate(map(Words, decode_stored(data, _Stories, FORMAT, where, "common.key").stories)))

    def story(_: type, position: Any) -> Words:
        if position not in stories:
            raise ValueError("unknown story")
        return stories[position]

    key = decode_stored(data, Key, FORMAT, where, "common.key", story)
    shapes = {tuple(field.id for field in sheet.fields) for sheet in key.sheets}
    if len(shapes) != 1 or shapes == {()} or not all(sheet.code.isalnum() for sheet in key.sheets):
        raise refusal("common.key-damaged", where, reason="sheets")
    return key


def is_key_path(path: Path | str) -> bool:
    """Where a command takes an exam, it also takes that exam's key."""
    return Path(path).suffix.lower() == ".json"


def load_key(path: Path | str) -> Key:
    return decode_key(read_bytes(Path(path), MAX_KEY_MEGABYTES), path)


def save_key(key: Key, path: Path | str) -> None:
    write_atomically(Path(path), encode_key(key), precious=True)


def sheet_stamp(key: Key, sheet: Sheet) -> str:
    """What a fillable PDF records of itself; `STAMP` reads it back."""
    return f"certamen {'practice' if key.practice else 'exam'} {sheet.code} {key.lang}"
