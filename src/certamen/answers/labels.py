"""The words that people put round an answer: `Answer: 0.75`, `el resultado es 3/4`, `72 casos`."""

import re
from functools import cache

from certamen.answers.names import quantity_named, spellings
from certamen.folding import folded, plain_words

_FILLER = re.compile(
    r"\b(?:el|la|the|es|is|vale|rpta|resp|respuesta|resultado|answer|ans)\b|^\w(?:\)|/+)", re.IGNORECASE
)
_NUMBER_NEXT = re.compile(r"\(*[.,]?\d")
_WORDS = re.compile(r"[^\W\d][\w .]*(?:-[^\W\d]{5,})?(?:\([\w .|+]*\))?|[Pp]\([^\d()=*/-]*\)")
_UNIT = re.compile(r"(.*[\d%)])( ?\([^\W\d][^\d()=+*/-]*\)|(?: [^\W\d_]+\.?){1,5}(?:(?<=[a-z])\^2)?)")
_ANSWER_WORD = re.compile(r"^(?:r|rpta|resp|respuesta|answer|ans)\.? ?(?::-|[:=/-]+|es |is ) ?", re.IGNORECASE)
# The dash of `Ans :- 0.75` or `Ans - 0.75` is no minus sign.
_DASHED = re.compile(r"([^:=]+?) ?(?::-| -) ([\d.,].*)")
_DIVISOR = re.compile(r"\([^/:]*[^\W\d][^/:]*\)|[^\W\d][^/:\d]*")
_LETTER = re.compile(r"[^\W\de]")


@cache
def _undefined_words() -> frozenset[str]:
    return frozenset(map(folded, spellings("undefined-aliases")))


def says_undefined(text: str) -> bool:
    return text[:1].isalpha() and folded(text) in _undefined_words()


def is_name(text: str) -> bool:
    """Whether a link only names what follows, rather than working it out."""
    return _WORDS.fullmatch(text) is not None and not says_undefined(text)


def _colon_divides(before: str, after: str) -> bool:
    """As in `a:(a+b)`, where names follow it and nothing else divides."""
    divisor = after.partition("=")[0].strip()
    return bool(quantity_named(before) and _DIVISOR.fullmatch(divisor)) and not says_undefined(divisor)


@cache
def _not_units() -> frozenset[str]:
    return frozenset(map(folded, spellings("not-units")))


def without_unit(text: str) -> str:
    """`72 casos`, `0,44 (redondeado)`. Words that could change the number stay, and make it unreadable."""
    found = _UNIT.fullmatch(text)
    if not found or says_undefined(words := found[2].strip(" ()")):
        return text
    return found[1] if _not_units().isdisjoint(plain_words(words)) else text


def without_answer_word(text: str) -> str:
    """`R: B`, `Answer - left`."""
    return _ANSWER_WORD.sub("", text)


def without_label(text: str) -> str:
    if not _LETTER.search(text):
        return text
    if (dashed := _DASHED.fullmatch(text)) and is_name(dashed[1]):
        return dashed[2]
    before, colon, after = (part.strip() for part in text.partition(":"))
    if colon and not _colon_divides(before, after) and (is_name(before) or quantity_named(before)):
        return after
    for space in reversed([found.start() for found in re.finditer(" ", text)]):
        before, after = text[:space], text[space + 1 :]
        if _NUMBER_NEXT.match(after) or says_undefined(after):
            name = _FILLER.sub("", before).strip(" .")
            if not name or (quantity_named(name) and name[-1].isalnum()):
                return after
    return text
