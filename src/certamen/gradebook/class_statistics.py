"""What a class's marks say about the teaching and about the exam. Floats here describe; they decide no mark."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from certamen.gradebook.book import Gradebook
from certamen.gradebook.questions import Questions
from certamen.gradebook.results import Result
from certamen.model.asked import Asked, asked_on
from certamen.model.marks import Verdict

LEAST_STUDENTS = 5
"""With fewer, correlations and comparisons are left out."""
FALSE_ALARM_RATE = 0.05


class CauseCount(NamedTuple):
    cause: str
    students: list[Result]
    fields: list[str]


class Item(NamedTuple):
    field: str
    """Its box's id if that is the same on every sheet, and otherwise the name of what it asks. Either voids it."""
    label: str
    students: int
    difficulty: float
    """The mean share of its points that was earned."""
    discrimination: float | None
    """Its correlation with the points on all the other questions."""


class Group(NamedTuple):
    """A story or a layout, and how far its exercises' scores lie from the other groups'."""

    name: str
    exercises: int
    difference: float
    harder: bool


class Analysis(NamedTuple):
    causes: list[CauseCount]
    distribution: dict[str, int]
    items: list[Item]
    reliability: float | None
    denominators: Counter[tuple[str, str]]
    """Answers by the population asked and the one used."""
    stories: list[Group]
    layouts: list[Group]


def _causes(results: Sequence[Result]) -> list[CauseCount]:
    students: dict[str, dict[str, Result]] = defaultdict(dict)
    fields: dict[str, Counter[str]] = defaultdict(Counter)
    for result in results:
        for mark in result.marked.marks:
            if cause := mark.named_cause:
                students[cause][result.id] = result
                fields[cause][mark.field] += 1
    counts = (
        CauseCount(cause, list(who.values()), sorted(fields[cause], key=lambda f: (len(f), f)))
        for cause, who in students.items()
    )
    return sorted(counts, key=lambda count: -len(count.students))


def _distribution(book: Gradebook) -> dict[str, int]:
    scale, grades = book.key.scale, [result.grade for result in book.having("graded")]
    if scale.kind == "cutoffs":
        return {grade: grades.count(grade) for grade in sorted(scale.cutoffs, key=scale.cutoffs.__getitem__)}
    low, high, bins = (scale.lowest, scale.highest, 12) if scale.kind == "chile" else (Decimal(0), Decimal(100), 10)
    counts = Counter(
        min(int((grade - low) * bins / (high - low)), bins - 1) for grade in grades if isinstance(grade, Decimal)
    )
    return {
        f"{low + (high - low) * index / bins:.{int(scale.kind == 'chile')}f}": counts[index] for index in range(bins)
    }


def _correlation(xs: Sequence[float], ys: Sequence[float]) -> float | None:
    varied = len(xs) >= LEAST_STUDENTS and len(set(xs)) > 1 and len(set(ys)) > 1
    return statistics.correlation(xs, ys) if varied else None


def _variance(values: Sequence[float]) -> float:
    return statistics.covariance(values, values)


def _items(graded: Sequence[Result], asked: Sequence[dict[str, Asked]], questions: Questions) -> list[Item]:
    """By what was asked, of those who were asked it, since a box holds different questions on different sheets."""
    scores: dict[Asked, list[tuple[float, float]]] = defaultdict(list)
    first: dict[Asked, tuple[Result, str]] = {}
    for result, names in zip(graded, asked, strict=True):
        total = float(result.marked.points)
        for mark in result.marked.marks:
            question, points = names[mark.field], float(mark.points)
            scores[question].append((points, round(total - points, 6)))
            first.setdefault(question, (result, mark.field))
    items = {}
    for question, (result, field_id) in first.items():
        exercise = result.sheet.exercises[int(field_id[:-1]) - 1]
        position, field = next((at, field) for at, field in enumerate(exercise.fields) if field.id == field_id)
        earned, rest = zip(*scores[question], strict=True)
        items[int(field_id[:-1]), position, str(question)] = Item(
            field=questions.name_of(result.sheet, field_id),
            label=field.label or exercise.title,
            students=len(earned),
            difficulty=statistics.fmean(earned) / float(field.points or 1),
            discrimination=_correlation(earned, rest),
        )
    return [items[place] for place in sorted(items)]


def _reliability(graded: Sequence[Result], asked: Sequence[dict[str, Asked]]) -> float | None:
    """Cronbach's alpha, over what everyone was asked. The variants of one question count as that question."""
    by_question = defaultdict(list)
    for result, names in zip(graded, asked, strict=True):
        positions = {field: position for position, field in enumerate(names)}
        for mark in result.marked.marks:
            by_question[positions[mark.field]].append(float(mark.points))
    columns = [column for column in by_question.values() if len(column) == len(graded)]
    totals = [round(sum(row), 6) for row in zip(*columns, strict=True)]
    if len(graded) < LEAST_STUDENTS or len(columns) < 2 or len(set(totals)) < 2:
        return None
    return len(columns) / (len(columns) - 1) * (1 - sum(map(_variance, columns)) / _variance(totals))


def _scores(graded: Sequence[Result]) -> Iterator[tuple[int, str, str, float]]:
    """Each exercise's position, story, layout and share of its points."""
    for result in graded:
        earned = {mark.field: mark.points for mark in result.marked.marks}
        for position, exercise in enumerate(result.sheet.exercises):
            fields = [field for field in exercise.fields if field.id in earned]
            if possible := sum(field.points for field in fields):
                yield (
                    position,
                    exercise.story,
                    exercise.layout or "",
                    float(sum(earned[f.id] for f in fields) / possible),
                )


def _groups(scores: list[tuple[int, str, float]]) -> list[Group]:
    """Scores are taken against their own exercise's mean, so a story is not blamed for a hard exercise."""
    by_position, by_name = defaultdict(list), defaultdict(list)
    for position, _, score in scores:
        by_position[position].append(score)
    means = {position: statistics.fmean(values) for position, values in by_position.items()}
    for position, name, score in scores:
        by_name[name].append(score - means[position])
    if len(by_name) < 2:
        return []
    spread = _variance([value for values in by_name.values() for value in values]) ** 0.5
    # Several groups are looked at, so each must pass a stricter test.
    limit = statistics.NormalDist().inv_cdf(FALSE_ALARM_RATE / len(by_name))
    groups = []
    for name, values in by_name.items():
        others = len(scores) - len(values)
        difference = statistics.fmean(values) * len(scores) / others
        error = spread * (1 / len(values) + 1 / others) ** 0.5
        groups.append(
            Group(name, len(values), difference, len(values) >= LEAST_STUDENTS and difference < limit * error - 1e-9)
        )
    return sorted(groups, key=lambda group: group.difference)


def analyse(book: Gradebook) -> Analysis:
    """Causes count every marked student; the figures count only those whose grade is final."""
    graded = book.having("graded")
    denominators = Counter(
        (mark.asked, mark.used or mark.asked)
        for result in book.marked
        for mark in result.marked.marks
        if mark.asked and (mark.denominator_error or mark.verdict in (Verdict.CORRECT, Verdict.CARRIED))
    )
    scores, asked = list(_scores(graded)), [asked_on(result.sheet.exercises) for result in graded]
    return Analysis(
        _causes(book.marked),
        _distribution(book),
        _items(graded, asked, Questions(book.key)),
        _reliability(graded, asked),
        denominators,
        _groups([(position, story, score) for position, story, _, score in scores if story]),
        _groups([(position, layout, score) for position, _, layout, score in scores if layout]),
    )
