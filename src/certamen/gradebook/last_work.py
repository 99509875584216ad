"""The marks and pages of the last grading, so that the next one redoes only what has changed.

Each is filed under a digest of all that went into it, this program's own files included. Losing them costs only time.
"""

import hashlib
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from certamen.gradebook.results import Result
from certamen.gradebook.script_marks import Outcome, Task

_ENCODER = msgspec.json.Encoder(enc_hook=str)
_IN_ONE_ORDER = msgspec.json.Encoder(enc_hook=str, order="deterministic")
_DECODER = msgspec.json.Decoder(Outcome, dec_hook=lru_cache(maxsize=16384)(lambda _, text: Fraction(text)))


class Work(Struct):
    marks: dict[str, Raw] = {}
    pages: dict[str, int] = {}
    """When each page's file was written, which tells if it has been touched since."""


@cache
def _program() -> bytes:
    package = Path(__file__).parents[1]
    files = (path.stat() for path in package.rglob("*.*") if path.suffix != ".pyc")
    return repr(sorted((file.st_mtime_ns, file.st_size) for file in files)).encode()


class LastWork:
    def __init__(self, key_file: bytes, before: Work) -> None:
        self._start = hashlib.sha256(_program() + key_file)
        self._before = before
        self.now = Work()
        """Only what this grading used or made."""

    def _digest(self, *inputs: object) -> str:
        digest = self._start.copy()
        digest.update(_IN_ONE_ORDER.encode(inputs))
        return digest.hexdigest()[:32]

    def task_digest(self, task: Task, voided: list[str]) -> str:
        # The key's file stands for the exercises.
        return self._digest(task._replace(sheet=replace(task.sheet, exercises=())), voided)

    def outcome(self, digest: str) -> Outcome | None:
        if digest not in self._before.marks:
            return None
        self.now.marks[digest] = self._before.marks[digest]
        return _DECODER.decode(self._before.marks[digest])

    def keep_outcome(self, digest: str, outcome: Outcome) -> None:
        if not any(mark.failure for mark in outcome[0].marks):
            self.now.marks[digest] = Raw(_ENCODER.encode(outcome))

    def page_digest(self, result: Result, path: Path, *, mixed_up: bool) -> str:
        return self._digest(replace(result, sheet=replace(result.sheet, exercises=())), path.name, mixed_up)

    def has_page(self, digest: str, path: Path) -> bool:
        return digest in self._before.pages and path.is_file() and path.stat().st_mtime_ns == self._before.pages[digest]

    def keep_page(self, digest: str, path: Path) -> None:
        self.now.pages[digest] = path.stat().st_mtime_ns
