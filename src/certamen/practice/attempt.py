"""What is remembered of one answer in practice."""

from msgspec import Struct

from certamen.model.blocks import Layout
from certamen.model.marks import Verdict

FORMAT = 1


class Attempt(Struct, frozen=True, kw_only=True):
    """The first try at one answer."""

    format: int = FORMAT
    time: int
    """Seconds since 1970."""
    exercise: str
    """Shared by the answers to one drawn exercise."""
    template: str
    fields: int
    """How many answers that exercise has."""
    variant: str = ""
    story: str = ""
    layout: Layout | None = None
    quantity: str = ""
    verdict: Verdict
    cause: str | None = None
    hints: int = 0
