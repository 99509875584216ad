"""One student's feedback page. It is made from their own result alone."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from certamen.feedback.solution import WorkedSolution
from certamen.gradebook.results import Result
from certamen.locales import Lang, say
from certamen.maths.notation import points_text
from certamen.model.blocks import Block
from certamen.model.exercise import Exercise, Field
from certamen.model.key import Key
from certamen.model.marks import Mark, Verdict
from certamen.output.html.environment import pages
from certamen.topics.phrasebook import cause_lesson, cause_title
from certamen.topics.working import Step

_LOST = (Verdict.WRONG, Verdict.PARTIAL, Verdict.BLANK)


class _Answer(NamedTuple):
    field: Field
    mark: Mark
    score: str
    message: str
    compared: Sequence[Block]
    """The denominator that was used, beside the right one."""


class _MarkedExercise(NamedTuple):
    number: int
    exercise: Exercise
    answers: list[_Answer]
    steps: Sequence[Step]


@cache
def _score(verdict: Verdict, denominator_error: bool, points: Decimal, most: Decimal, lang: Lang) -> str:
    words = [say(f"marking.verdict-{verdict}", lang), *[say("marking.denominator-error", lang)] * denominator_error]
    return " · ".join((*words, f"{points_text(points, lang)} / {points_text(most, lang)}"))


def _answer(field: Field, mark: Mark, worked: WorkedSolution | None, lang: Lang) -> _Answer:
    score = _score(mark.verdict, mark.denominator_error, mark.points, field.points, lang)
    message = "" if mark.reason == say("marking.correct", lang) else mark.message
    return _Answer(field, mark, score, message, worked.denominators(mark) if worked else ())


def _exercises(result: Result, lang: Lang) -> Iterator[_MarkedExercise]:
    """An exercise that was all correct needs no solution."""
    marks = {mark.field: mark for mark in result.marked.marks}
    for number, exercise in enumerate(result.sheet.exercises, 1):
        if fields := [field for field in exercise.fields_by_id if field.id in marks]:
            faultless = all(marks[field.id].verdict is Verdict.CORRECT for field in fields)
            worked = None if faultless else WorkedSolution(exercise, lang, result.marked.declared)
            answers = [_answer(field, marks[field.id], worked, lang) for field in fields]
            yield _MarkedExercise(number, exercise, answers, worked.solution() if worked else ())


def _lessons(result: Result, lang: Lang) -> list[str]:
    patterns = {pattern.cause: pattern.message for pattern in result.marked.patterns}
    return [
        patterns.get(cause) or f"{cause_title(cause, lang)}. {cause_lesson(cause, lang)}"
        for cause in result.marked.causes
    ]


def feedback_html(key: Key, result: Result) -> str:
    exercises = list(_exercises(result, key.lang))
    to_practise = dict.fromkeys(
        shown.exercise.template for shown in exercises if any(answer.mark.verdict in _LOST for answer in shown.answers)
    )
    return (
        pages(key.lang)
        .get_template("feedback.html")
        .render(
            title=key.header.title,
            sheet=result.sheet,
            total=result.total_text(key.lang),
            lessons=_lessons(result, key.lang),
            to_practise=to_practise,
            exercises=exercises,
        )
    )
