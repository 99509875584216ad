"""The names that people give to quantities, in either language."""

from functools import cache

from certamen.folding import folded
from certamen.locales import phrases
from certamen.topics.classification.metrics import CELLS, MARGINS, METRICS


def spellings(key: str) -> list[str]:
    """Both languages' comma-separated forms of a term."""
    return [form.strip() for text in phrases("terms").get(key, {}).values() for form in text.split(",")]


@cache
def aliases() -> dict[str, str]:
    return {
        folded(form): quantity
        for quantity in (*CELLS, *MARGINS, *METRICS)
        for form in (quantity, *spellings(f"{quantity}.symbol"), *spellings(f"{quantity}.aliases"))
    }


def quantity_named(text: str) -> str | None:
    return aliases().get(folded(text))
