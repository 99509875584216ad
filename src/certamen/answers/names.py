"""The names that people give to quantities, in either language."""

from functools import cache

from certamen.folding import folded
from certamen.locales import phrases


def spellings(key: str) -> list[str]:
    """Both languages' comma-separated forms of a term."""
    return [form.strip() for text in phrases("terms").get(key, {}).values() for form in text.split(",")]


@cache
def aliases() -> dict[str, str]:
    """Each folded spelling, with the quantity that it means. Terms with aliases or a name are quantities."""
    entries = (key.partition(".") for key in phrases("terms"))
    quantities = dict.fromkeys(term for term, _, part in entries if part in ("aliases", "name"))
    return {
        folded(form): quantity
        for quantity in quantities
        for form in (quantity, *spellings(f"{quantity}.symbol"), *spellings(f"{quantity}.aliases"))
    }


def quantity_named(text: str) -> str | None:
    return aliases().get(folded(text))
