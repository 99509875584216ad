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
    """How many answers that exercise asks for."""
    variant: str = ""
    story: str = ""
    layout: Layout | None = None
    quantity: str = ""
    verdict: Verdict
    cause: str | None = None
    hints: int = 0
    certain: bool = False
    """Whether the cause is a fact, and not a guess."""
    follow_up: bool = False
    """Whether the exercise asked only for parts that had been missed."""
    moved_on: bool = False
    """Not an answer: here the student left the exercise for another skill."""
