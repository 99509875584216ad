"""A run of practice: one round after another, as the coach advises. It reads and stores no history itself."""

import secrets
import time
from collections.abc import Callable, Sequence
from functools import partial

from certamen.drawing.exercises import draw_exercise
from certamen.locales import Lang
from certamen.model.exercise import Exercise, Field
from certamen.model.marks import Mark, Verdict
from certamen.practice.attempt import Attempt
from certamen.practice.coach import Advice, Learner
from certamen.practice.round import Round
from certamen.templates.exam import resolve
from certamen.templates.exam_schema import Entry, ExamFile
from certamen.templates.library import Library
from certamen.templates.seeded_random import SeededRandom


def course_order(library: Library | None = None) -> list[str]:
    """The built-in templates in the order that they are taught, which is that of the exam `all`."""
    library = library or Library()
    return [entry.template for _, entry, _ in library.exam(library.path("exam", "all")).entries()]


class Session:
    def __init__(
        self,
        library: Library,
        course: Sequence[str],
        lang: Lang,
        *,
        history: Sequence[Attempt] = (),
        save: Callable[[Attempt], None] = lambda _: None,
        seed: str | None = None,
    ) -> None:
        """`course` names the templates to practise. `save` is given each new attempt as it is made."""
        for template in course:
            library.path("template", template)
        self.lang = lang
        self.number = 0
        self.attempts: list[Attempt] = []
        """Those of this run."""
        self._library = library
        self._course = course
        self._history = history
        self._save = save
        self._rng = SeededRandom(seed or secrets.token_hex(16))
        self._run = secrets.token_hex(4)

    def next_round(self) -> tuple[Round, Advice]:
        attempts = [*self._history, *self.attempts]
        advice = Learner.replay(attempts).advice(self._course, time.time())
        self.number += 1
        exercise = self._draw(advice, attempts)
        return Round(exercise, self.lang, partial(self._remember, f"{self._run}-{self.number}", exercise)), advice

    def score(self) -> tuple[int, int]:
        """How many first tries were right in this run, and how many were marked."""
        marked = [one.verdict for one in self.attempts if one.verdict not in (Verdict.BLANK, Verdict.REVIEW)]
        return sum(verdict.is_right for verdict in marked), len(marked)

    def _draw(self, advice: Advice, attempts: Sequence[Attempt]) -> Exercise:
        """It differs from the last of its kind in story and layout, but keeps the variant of a mistake."""
        known = {variant.id for variant in self._library.template(advice.template).variants}
        variants = known.intersection(advice.mistake.attempt.variant.split("+")) if advice.mistake else ()
        settings = ExamFile((Entry(advice.template, variants=tuple(variants)),))
        (slot,) = resolve("practice", settings, self._library, self.lang, for_one=True).slots
        before = [attempt for attempt in attempts if attempt.template == advice.template][-1:]
        others = [
            Exercise(last.template, {}, (), variant=last.variant, story=last.story, layout=last.layout)
            for last in before
        ]
        return draw_exercise(slot, self.number, self.lang, self._rng, others)

    def _remember(self, name: str, exercise: Exercise, field: Field, mark: Mark, hints: int) -> None:
        attempt = Attempt(
            time=int(time.time()),
            exercise=name,
            template=exercise.template,
            fields=len(exercise.fields),
            variant=exercise.variant,
            story=exercise.story,
            layout=exercise.layout,
            quantity=field.quantity,
            verdict=mark.verdict,
            cause=mark.cause,
            hints=hints,
        )
        self.attempts.append(attempt)
        self._save(attempt)
