"""Reading the options that a student chose, by their letters or their words."""

import re
import unicodedata

from certamen.answers.names import quantity_named, spellings
from certamen.answers.tokens import MAX_CHARACTERS, Unreadable
from certamen.folding import folded, without_accents
from certamen.model.exercise import Field, Option

_SEPARATORS = re.compile(r"(?:[\s,;/+&().\[\]'\"-]|\b(?:y|and)\b)+")
_LETTER_FIRST = re.compile(r"\(?([a-z])[).:] *(.+)")
_ARTICLE = re.compile(r"^(?:(?:el|la|los|las|the|opci[oó]n|alternativas?|letras?|options?) )+", re.IGNORECASE)
_SHORTEST_PREFIX = 4


def _comparable(text: str) -> str:
    """Signs are kept, since options such as `TP + FP` and `TP − FP` differ only by them."""
    return "".join(without_accents(text).casefold().replace("−", "-").split()).rstrip(".")


def _by_words(text: str, options: tuple[Option, ...]) -> list[Option]:
    """The options that `text` names by their words, their start, or another name for the same thing."""
    typed = _comparable(text)
    if whole := [option for option in options if _comparable(option.text) == typed]:
        return whole
    for key in ("true-aliases", "false-aliases"):
        if folded(text) in (forms := spellings(key)):
            return [option for option in options if folded(re.split("[,:.]", option.text)[0]) in forms]
    bare = _ARTICLE.sub("", text.strip())
    if quantity := quantity_named(bare):
        same = [option for option in options if quantity_named(_ARTICLE.sub("", option.text)) == quantity]
        if same:
            return same
    if len(bare) < _SHORTEST_PREFIX or not bare[0].isalpha():
        return []
    # From the start of a word: `circle` finds Circles, and `derecha` finds El de la derecha.
    return [
        option
        for option in options
        for words in [option.text.split()]
        if any(_comparable("".join(words[start:])).startswith(_comparable(bare)) for start in range(len(words)))
    ]


def read_options(typed: str, field: Field) -> set[Option]:
    by_letter = {option.letter.lower(): option for option in field.options}
    if len(typed) > MAX_CHARACTERS + sum(len(option.text) for option in field.options):
        raise Unreadable("long")
    text = unicodedata.normalize("NFKC", typed).casefold().strip()
    letters = "".join(_SEPARATORS.split(_ARTICLE.sub("", text)))
    if letters and len(set(letters)) == len(letters) and set(letters) <= set(by_letter):
        chosen = {by_letter[letter] for letter in letters}
    elif (both := _LETTER_FIRST.fullmatch(text)) and _by_words(both[2], field.options) == [by_letter.get(both[1])]:
        chosen = {by_letter[both[1]]}
    elif len(named := _by_words(text, field.options) or _by_words(text.rpartition("=")[2], field.options)) == 1:
        chosen = set(named)
    elif field.kind == "multi" and folded(text) in spellings("none-aliases"):
        return set()
    else:
        raise Unreadable(field.kind)
    if field.kind == "choice" and len(chosen) > 1:
        raise Unreadable(field.kind)
    return chosen
