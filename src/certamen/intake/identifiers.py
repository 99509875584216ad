"""The IDs that students are known by, however they are spelt."""

import re

from stdnum.cl import rut

_RUT_SHAPED = re.compile(r"0*(\d{6,9}[\dK])")
_PUNCTUATION = re.compile(r"[\s.,\-‐–—'’]")


def id_key(text: str) -> str:
    """What two spellings of one ID share. A RUT loses its punctuation; any other ID keeps its zeros."""
    compact = _PUNCTUATION.sub("", text).upper()
    shaped = _RUT_SHAPED.fullmatch(compact)
    if not shaped:
        return " ".join(text.lstrip("'").split()).casefold()
    return shaped[1] if "-" in text and rut.is_valid(shaped[1]) else compact


def tidy_ids(ids: list[str]) -> list[str]:
    """RUTs as 12345678-5. One plain number in eleven passes the check by chance, so most must pass."""
    valid = [rut.is_valid(id_key(text)) for text in ids]
    mostly = 2 * sum(valid) > len(ids)
    return [
        f"{id_key(text)[:-1]}-{id_key(text)[-1]}".upper() if is_rut and (mostly or "-" in text) else text
        for text, is_rut in zip(ids, valid, strict=True)
    ]
