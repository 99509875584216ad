"""What people decide about an exam's answers. The store keeps each decision in order; `Decisions` is their sum."""

from collections.abc import Iterable
from decimal import Decimal

from msgspec import Struct
from msgspec.structs import replace

from certamen.intake.submission import comparable


class Ruling(Struct, frozen=True, kw_only=True):
    """All that stands about one answer. It holds only while the answer is still `typed`."""

    typed: str
    read_as: str | None = None
    award: "Award | None" = None
    note: str = ""

    def is_about(self, typed: str) -> bool:
        return comparable(self.typed) == comparable(typed)


class _Decision(Struct, frozen=True, kw_only=True, omit_defaults=True, tag=str.lower):
    """Stored under its class's name."""


class Reading(_Decision, frozen=True, kw_only=True):
    """Mark the answer as if it said `text`. The same text as was `typed` confirms it, or confirms a blank."""

    script: str
    field: str
    typed: str
    text: str
    note: str = ""


class Award(_Decision, frozen=True, kw_only=True):
    """The answer earns this share of its field, whatever the field comes to be worth."""

    script: str
    field: str
    typed: str
    points: Decimal
    out_of: Decimal
    note: str = ""


class Assignment(_Decision, frozen=True, kw_only=True):
    """The submission with this digest is of the sheet `code`; with no code, it is set aside."""

    digest: str
    code: str | None = None
    student: str = ""
    """Who wrote it, if not whoever the sheet was printed for."""


class Choice(_Decision, frozen=True, kw_only=True):
    """Where the submissions `among` (by digest) disagree, `chosen` counts."""

    script: str
    chosen: str
    among: tuple[str, ...]


class Voiding(_Decision, frozen=True, kw_only=True):
    voided: tuple[str, ...] = ()
    restored: tuple[str, ...] = ()


class Undoing(_Decision, frozen=True, kw_only=True):
    """Forget the rulings on `fields`; with none, all the script's decisions, and the assignments of `digests`."""

    script: str
    fields: tuple[str, ...] = ()
    digests: tuple[str, ...] = ()


Decision = Reading | Award | Assignment | Choice | Voiding | Undoing


class Decisions:
    def __init__(self, decisions: Iterable[Decision] = ()) -> None:
        self.voided: list[str] = []
        self.rulings: dict[str, dict[str, Ruling]] = {}
        """By script, then field."""
        self.assignments: dict[str, Assignment] = {}
        self.choices: dict[str, Choice] = {}
        """By the chosen digest, oldest first."""
        for decision in decisions:
            self.add(decision)

    def add(self, decision: Decision) -> None:
        match decision:
            case Reading():
                ruling = Ruling(typed=decision.typed, read_as=decision.text, note=decision.note)
                self.rulings.setdefault(decision.script, {})[decision.field] = ruling
            case Award():
                self._award(decision)
            case Assignment():
                self.assignments[decision.digest] = decision
            case Choice():
                self.choices.pop(decision.chosen, None)
                self.choices[decision.chosen] = decision
            case Voiding():
                kept = (name for name in self.voided if name not in decision.restored)
                self.voided = list(dict.fromkeys((*kept, *decision.voided)))
            case Undoing():
                self._undo(decision)

    def _award(self, award: Award) -> None:
        """How the answer was read still stands, since later answers may follow from it."""
        rulings = self.rulings.setdefault(award.script, {})
        before = rulings.get(award.field)
        if before is None or not before.is_about(award.typed):
            before = Ruling(typed=award.typed)
        rulings[award.field] = replace(before, award=award, note=award.note)

    def _undo(self, undoing: Undoing) -> None:
        rulings = self.rulings.get(undoing.script, {})
        for field in undoing.fields or list(rulings):
            rulings.pop(field, None)
        if not undoing.fields:
            self.choices = {digest: one for digest, one in self.choices.items() if one.script != undoing.script}
        for digest in undoing.digests:
            self.assignments.pop(digest, None)
