"""The rules of practising one exercise: hints, retyping, a second try, and which answers count.

It is a state machine with no input or output. A face shows `field`, passes on what the student asks or types, and
shows each reply, until `field` is None.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from certamen.feedback.solution import WorkedSolution
from certamen.locales import Lang, say
from certamen.model.blocks import Block
from certamen.model.causes import Cause
from certamen.model.exercise import Exercise, Field
from certamen.model.marks import Mark, Pattern, Verdict
from certamen.practice.typed_answers import TypedAnswers, is_unreadable


class Outcome(Enum):
    RETYPE = auto()
    """The answer could not be judged, and does not count."""
    SECOND_TRY = auto()
    SETTLED = auto()
    """The round has moved on to the next field."""


class Reply(NamedTuple):
    outcome: Outcome
    mark: Mark
    message: str
    blocks: tuple[Block, ...] = ()


class Round:
    def __init__(self, exercise: Exercise, lang: Lang, on_first_try: Callable[[Field, Mark, int], None]) -> None:
        """`on_first_try` is told each field's first judged answer, and how many hints came before it."""
        self.exercise = exercise
        self._given = TypedAnswers(exercise, lang)
        self._on_first_try = on_first_try
        self._waiting = exercise.fields_by_id
        self._hints = 0

    @property
    def field(self) -> Field | None:
        """The one being asked; None when the round is over."""
        return self._waiting[0] if self._waiting else None

    def hint(self) -> tuple[Block, ...]:
        """A bigger one each time, up to the whole step."""
        hints = self._solution().hints(self._waiting[0].id)
        self._hints = min(self._hints + 1, len(hints))
        return hints[self._hints - 1]

    def answer(self, typed: str) -> Reply:
        """An empty answer skips the field."""
        field = self._waiting[0]
        mark = self._given.mark(field, typed)
        if is_unreadable(field, mark) or mark.cause == Cause.TOO_FEW_DIGITS:
            return Reply(Outcome.RETYPE, mark, mark.reason)
        is_first = field.id not in self._given.answers
        self._given.answers[field.id] = typed
        if is_first:
            self._on_first_try(field, mark, self._hints)
        if is_first and mark.verdict in (Verdict.WRONG, Verdict.PARTIAL):
            return self._second_try(mark)
        return self._settle(mark)

    def patterns(self) -> tuple[Pattern, ...]:
        """The causes that explain several of the answers that stand."""
        return self._given.marked().patterns

    def _solution(self) -> WorkedSolution:
        return WorkedSolution(self.exercise, self._given.lang, self._given.marked().declared)

    def _second_try(self, mark: Mark) -> Reply:
        compared = self._solution().denominators(mark)
        # Only the student's own cells, since the right ones would give the second try away.
        own = compared[:1] if len(compared) > 1 else ()
        return Reply(Outcome.SECOND_TRY, mark, f"{mark.reason} {say('student.try-again', self._given.lang)}", own)

    def _settle(self, mark: Mark) -> Reply:
        del self._waiting[0]
        self._hints = 0
        if mark.verdict.is_right:
            return Reply(Outcome.SETTLED, mark, mark.message)
        solution = self._solution()
        message = say("student.compare", self._given.lang) if mark.verdict is Verdict.REVIEW else mark.message
        return Reply(Outcome.SETTLED, mark, message, solution.denominators(mark) or solution.step(mark.field).blocks)
