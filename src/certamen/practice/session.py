"""A run of practice: drawing the exercise that the coach advises, and recording how it goes."""

import secrets
import time
from collections.abc import Sequence
from pathlib import Path

from certamen.drawing.sheets import draw_exercise
from certamen.locales import Lang
from certamen.model.exercise import Exercise
from certamen.model.marks import Mark
from certamen.practice.attempt import Attempt
from certamen.practice.coach import Advice, Learner
from certamen.practice.history import load_history, record
from certamen.templates.exam import resolve
from certamen.templates.library import Library
from certamen.templates.schema import Entry, ExamFile
from certamen.templates.seeded_random import SeededRandom


def course_order() -> list[str]:
    """The built-in templates in the order that they are taught, which is that of the exam `all`."""
    library = Library()
    entries = library.exam(library.path("exam", "all")).exercises
    return [entry if isinstance(entry, str) else entry.template for entry in entries]


class Session:
    def __init__(self, templates: Sequence[str], lang: Lang, history: Path, seed: str | None = None) -> None:
        """Named `templates` may be the student's own, in the current folder."""
        self.library = Library(Path() if templates else None)
        for template in templates:
            self.library.path("template", template)
        self.course = list(templates) or course_order()
        self.lang = lang
        self.history = history
        self.attempts = load_history(history).attempts
        self.rng = SeededRandom(seed or secrets.token_hex(16))
        self.number = 0
        self._run = secrets.token_hex(4)

    def next_exercise(self) -> tuple[Exercise, Advice]:
        """It differs from the last of its kind in story and layout, but keeps the variant of a mistake."""
        advice = Learner.replay(self.attempts).advice(self.course, time.time())
        known = {variant.id for variant in self.library.template(advice.template).variants}
        variants = known.intersection(advice.mistake.attempt.variant.split("+")) if advice.mistake else ()
        settings = ExamFile((Entry(advice.template, variants=tuple(variants)),))
        (slot,) = resolve("practice", settings, self.library, self.lang).slots
        before = [attempt for attempt in self.attempts if attempt.template == advice.template][-1:]
        others = [
            Exercise(last.template, {}, (), variant=last.variant, story=last.story, layout=last.layout)
            for last in before
        ]
        self.number += 1
        return draw_exercise(slot, self.number, self.lang, self.rng, others), advice

    def remember(self, exercise: Exercise, mark: Mark, hints: int) -> None:
        attempt = Attempt(
            time=int(time.time()),
            exercise=f"{self._run}-{self.number}",
            template=exercise.template,
            fields=len(exercise.fields),
            variant=exercise.variant,
            story=exercise.story,
            layout=exercise.layout,
            quantity=next(field.quantity for field in exercise.fields if field.id == mark.field),
            verdict=mark.verdict,
            cause=mark.cause,
            hints=hints,
        )
        self.attempts.append(attempt)
        record(self.history, attempt)
