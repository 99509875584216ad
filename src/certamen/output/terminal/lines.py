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


def columns(rows: Sequence[Sequence[str]], indent: str = "  ") -> str:
    """Left-aligned columns, of which the last wraps."""
    sizes = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)][:-1]
    starts = (
        indent + "".join(harmless(cell).ljust(size) for cell, size in zip(row, sizes, strict=False)) for row in rows
    )
    return "\n".join(
        wrapped(row[-1], start, " " * len(start)) or start.rstrip() for row, start in zip(rows, starts, strict=True)
    )
