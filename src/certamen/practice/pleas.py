"""What a student may type in place of an answer, in either language."""

from enum import StrEnum
from functools import cache

from certamen.folding import folded
from certamen.locales import LANGUAGES, say


class Plea(StrEnum):
    HINT = "hint"
    HELP = "help"
    """A hint, and what else can be typed."""
    SKIP = "skip"
    MOVE_ON = "move-on"


@cache
def _pleas() -> dict[str, Plea]:
    lists = ((plea, say(f"student.words-{plea}", lang)) for plea in Plea for lang in LANGUAGES)
    return {folded(words): plea for plea, listed in lists for words in listed.split(",")}


def plea_in(typed: str) -> Plea | None:
    only_asks = "?" in typed and not typed.strip("¿? ")
    return Plea.HINT if only_asks else _pleas().get(folded(typed))
