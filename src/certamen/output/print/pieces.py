"""Pieces: the paragraphs, labels, cells and boxes that pages are built from."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from markupsafe import escape

# A digit of the text, and not of a tag or an entity. Escaping leaves no stray bracket to mislead this.
_DIGIT = re.compile(r"[0-9](?<!&#[0-9])(?<!&#[0-9][0-9])(?![^<>]*>)")


class Pattern(NamedTuple):
    """What WeasyPrint lays out: an element with the classes `style` of pieces.css, and `html` inside it."""

    style: str
    html: str

    def with_digits(self, digits: Iterable[str]) -> "Pattern":
        remaining = iter(digits)
        return Pattern(self.style, _DIGIT.sub(lambda _: next(remaining), self.html))


class Piece(NamedTuple):
    """Digits are all as wide, so pieces that differ only in them share a `pattern`, where each is a zero."""

    pattern: Pattern
    digits: str


@lru_cache(maxsize=8192, typed=True)
def piece(style: str, content: str = "") -> Piece:
    """`content` is plain text, unless a template has marked it as HTML."""
    html = str(escape(content))
    return Piece(Pattern(style, _DIGIT.sub("0", html)), "".join(_DIGIT.findall(html)))
