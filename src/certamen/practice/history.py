"""A student's history: one line of JSON per answer, only ever added to."""

import os
from pathlib import Path
from typing import NamedTuple

import msgspec

from certamen.practice.attempt import FORMAT, Attempt
from certamen.storage import locked, read_bytes, writing

MAX_MEGABYTES = 200


class History(NamedTuple):
    attempts: list[Attempt]
    unread: int
    """Lines that are torn, or from a newer release. They stay in the file."""


def history_path() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("CERTAMEN_DATA") or user_data_path("certamen", appauthor=False)) / "history.jsonl"


def load_history(path: Path) -> History:
    lines = read_bytes(path, MAX_MEGABYTES).split(b"\n") if path.exists() else []
    decoder, attempts, unread = msgspec.json.Decoder(Attempt), [], 0
    for line in filter(bytes.strip, lines):
        try:
            attempt = decoder.decode(line)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            attempt = None
        if attempt and attempt.format <= FORMAT:
            attempts.append(attempt)
        else:
            unread += 1
    return History(attempts, unread)


def record(path: Path, attempt: Attempt) -> None:
    with locked(path), writing(path), path.open("a+b") as file:
        # A line that a crash left torn must not swallow this one.
        file.seek(max(file.seek(0, os.SEEK_END) - 1, 0))
        start = b"" if file.read(1) in (b"", b"\n") else b"\n"
        file.write(start + msgspec.json.encode(attempt) + b"\n")
