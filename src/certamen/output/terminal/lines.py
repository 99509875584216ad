"""Plain text fitted to the terminal."""

import re
import shutil
import textwrap
from collections.abc import Sequence

WIDEST = 100
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """Control characters in users' text never reach the terminal."""
    return _CONTROLS.sub("\ufffd", text)


def width() -> int:
    return max(min(shutil.get_terminal_size().columns, WIDEST), 30) - 1


def wrapped(text: str, indent: str = "", hang: str | None = None) -> str:
    hang = indent if hang is None else hang
    return textwrap.fill(harmless(text), width(), initial_indent=indent, subsequent_indent=hang, break_on_hyphens=False)


def columns(rows: Sequence[Sequence[str]]) -> str:
    from certamen.output.terminal import tables

    return tables.columns(rows)
