"""Drawing exercises and sheets: bounded redrawing until the constraints and the promise hold."""

import time
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from certamen.drawing.composer import compose
from certamen.drawing.exercise_plan import ExercisePlan, Failure
from certamen.drawing.promise import CONFUSABLE, breaches
from certamen.errors import CertamenError, Problem, problem, refusal
from certamen.feedback.solution import WorkedSolution
from certamen.locales import Lang
from certamen.marker import mark_exercises
from certamen.marking.exercise_judge import declared_scopes
from certamen.maths.numbers import FormulaError
from certamen.model.codes import new_code
from certamen.model.exercise import Exercise
from certamen.model.sheet import Sheet
from certamen.templates.exam import Exam, Slot
from certamen.templates.seeded_random import SeededRandom
from certamen.topics import TOPICS, scope_of
from certamen.topics.scope import Scope
from certamen.workers import Workers, batches

MAX_SHEETS = 20_000
# A story and variants are chosen anew each round, in case the last ones have no numbers left.
ROUNDS, ATTEMPTS_PER_ROUND = 10, 2000
PINNED_ATTEMPTS = 500
# Only ever turns a draw into a refusal, so the same seed still gives the same sheets.
MAX_SECONDS = 5


class _Exhausted(Exception):
    """Every acceptable set of numbers is already on a sheet."""


@contextmanager
def blaming(slot: Slot) -> Iterator[None]:
    """Report a formula that cannot be worked out as the fault of its template."""
    try:
        yield
    except FormulaError as error:
        raise refusal(f"formulas.{error.reason}", slot.where, text=error.text) from error
    except RecursionError as error:
        raise refusal("formulas.circular", slot.where) from error


def _numbers(values: Mapping[str, object], given: Collection[str], slot: Slot) -> str:
    """What two students must not share. The same parts are the same problem, whichever totals are printed."""
    topic = TOPICS[slot.template.topic]
    derived = {name for name in given if name in topic.names} - set(topic.parts) if values.keys() & topic.parts else ()
    return repr([value for name, value in values.items() if name not in derived])


def _plan(slot: Slot, number: int, rng: SeededRandom, others: Sequence[Exercise]) -> ExercisePlan:
    """Prefers a story and variants that `others` do not have."""
    told = {other.story for other in others}
    asked = {name for other in others if other.template == slot.template.id for name in other.variant.split("+")}
    stories = [story for story in slot.stories if story.id not in told] or slot.stories
    variants = (rng.pick(*([one for one in group if one.id not in asked] or group)) for group in slot.groups)
    return ExercisePlan(slot, number, rng.pick(*stories) if stories else None, tuple(variants))


def impossible(slot: Slot, failures: Counter[Failure]) -> Problem:
    """Names the constraint that stopped the draws which got furthest."""
    worst = max(failures, key=lambda failure: (failure.stage, failures[failure]))
    return problem(f"authoring.{worst.key}", slot.where, text=worst.text, field=worst.field, tries=failures.total())


def _pinned(plan: ExercisePlan, rng: SeededRandom) -> Scope:
    """The instructor's numbers stand; whatever is still drawn breaks as few constraints as it can."""
    unsound: Counter[Failure] = Counter()
    best: tuple[tuple[int, int], Scope] | None = None
    deadline = time.process_time() + MAX_SECONDS
    for _ in range(PINNED_ATTEMPTS):
        used, scope = rng.used, plan.draw(rng)
        if failure := next(plan.unsound(scope), None):
            unsound[failure] += 1
        else:
            score = len(list(plan.unmet(scope))), len(list(plan.leaks(scope)))
            best = best if best and best[0] <= score else (score, scope)
        if rng.used == used or (best and best[0] == (0, 0)):
            break
        if time.process_time() > deadline:
            raise refusal("authoring.too-slow", plan.slot.where, seconds=MAX_SECONDS)
    if best is None:
        raise CertamenError(impossible(plan.slot, unsound))
    return best[1]


def _accepted(
    slot: Slot, number: int, rng: SeededRandom, others: Sequence[Exercise], taken: Collection[str]
) -> tuple[ExercisePlan, Scope]:
    failures: Counter[Failure] = Counter()
    deadline = time.process_time() + MAX_SECONDS
    for _ in range(ROUNDS):
        plan = _plan(slot, number, rng, others)
        if slot.pins:
            return plan, _pinned(plan, rng)
        for _ in range(ATTEMPTS_PER_ROUND):
            used, scope = rng.used, plan.draw(rng)
            if not (taken and _numbers(plan.values(scope), plan.given, slot) in taken):
                if (failure := next(plan.failures(scope), None)) is None:
                    return plan, scope
                failures[failure] += 1
            if time.process_time() > deadline:
                slow = problem("authoring.too-slow", slot.where, seconds=MAX_SECONDS)
                raise CertamenError(impossible(slot, failures) if failures.total() > 100 else slow)
            if rng.used == used:
                break
    if taken:
        raise _Exhausted
    raise CertamenError(impossible(slot, failures))


def draw_exercise(
    slot: Slot, number: int, lang: Lang, rng: SeededRandom, others: Sequence[Exercise] = (), taken: Collection[str] = ()
) -> Exercise:
    """An exercise that differs from `others` in story, variant and layout where it can, and in numbers from `taken`."""
    with blaming(slot):
        plan, scope = _accepted(slot, number, rng, others, taken)
        layouts = [layout for layout in slot.layouts if all(layout != other.layout for other in others)]
        exercise = compose(plan, scope, lang, rng.pick(*(layouts or slot.layouts)), rng)
        if not slot.built_in:
            # A fault that only marking would meet must show before the exam is printed.
            WorkedSolution(exercise, lang).solution()
            mark_exercises((exercise,), {}, lang)
        return exercise


def _first_draws(exam: Exam, seed: str, indices: Sequence[int]) -> list[list[Exercise]]:
    sheets = []
    for index in indices:
        exercises: list[Exercise] = []
        for number, slot in enumerate(exam.slots, 1):
            exercises.append(
                draw_exercise(slot, number, exam.lang, SeededRandom(seed, exam.name, index, number), exercises)
            )
        sheets.append(exercises)
    return sheets


class Drawn(NamedTuple):
    sheets: list[Sheet]
    notices: list[Problem]


class _Dealer:
    """Keeps each exercise's numbers different from sheet to sheet, going round again when they run out."""

    def __init__(self, exam: Exam, seed: str) -> None:
        self.exam, self.seed = exam, seed
        self.taken: list[set[str]] = [set() for _ in exam.slots]
        self.pools: dict[int, int] = {}
        self.sheets: list[Sheet] = []
        self.codes: set[str] = set()

    def keep(self, sheet: Sheet) -> None:
        self.sheets.append(sheet)
        self.codes.add(sheet.code)
        for position, (exercise, slot) in enumerate(zip(sheet.exercises, self.exam.slots, strict=True)):
            if exercise.values and not slot.pins:
                if (numbers := _numbers(exercise.values, exercise.given, slot)) in self.taken[position]:
                    self.pools.setdefault(position, len(self.taken[position]))
                    self.taken[position].clear()
                self.taken[position].add(numbers)

    def deal(self, exercises: list[Exercise]) -> None:
        exam, index = self.exam, len(self.sheets)
        for position, slot in enumerate(exam.slots):
            if _numbers(exercises[position].values, exercises[position].given, slot) in self.taken[position]:
                rng = SeededRandom(self.seed, exam.name, index, position + 1, "again")
                others = exercises[:position] + exercises[position + 1 :]
                with suppress(_Exhausted):
                    exercises[position] = draw_exercise(
                        slot, position + 1, exam.lang, rng, others, self.taken[position]
                    )
        # Other numbers get another code, so answers to a replaced exam cannot be marked by the new key.
        rng = SeededRandom(self.seed, exam.name, index, [(exercise.variant, exercise.values) for exercise in exercises])
        while (code := new_code(rng.below)) in self.codes:
            pass
        self.keep(Sheet(code, tuple(exercises)))


def _let_through(slot: Slot, exercises: list[Exercise]) -> Iterator[Problem]:
    causes: dict[str, dict[str, None]] = {}
    for exercise in {repr(exercise.values): exercise for exercise in exercises}.values():
        for scope in declared_scopes(exercise.fields, scope_of(exercise), {}):
            for position, cause in breaches(exercise.fields, scope):
                if cause != CONFUSABLE:
                    causes.setdefault(exercise.fields[position].id, {})[cause] = None
    for field, found in causes.items():
        yield problem("authoring.pinned-leak", field=field, template=slot.template.id, causes=", ".join(found))


def draw_sheets(
    exam: Exam, count: int, seed: str, existing: Sequence[Sheet] = (), workers: Workers | None = None
) -> Drawn:
    """`count` sheets, of which `existing` are the first. A sheet depends only on the seed and the ones before it."""
    if count > MAX_SHEETS:
        raise refusal("authoring.too-many-sheets", most=MAX_SHEETS)
    dealer = _Dealer(exam, seed)
    for sheet in existing:
        dealer.keep(sheet)
    tasks = batches(range(len(existing), count), 25)
    for batch in (workers or Workers()).map(partial(_first_draws, exam, seed), tasks):
        for exercises in batch:
            dealer.deal(exercises)
    notices = [
        problem("authoring.pool-exhausted", number=position + 1, template=exam.slots[position].template.id, pool=pool)
        for position, pool in dealer.pools.items()
    ]
    for position, slot in enumerate(exam.slots):
        if slot.pins:
            notices += _let_through(slot, [sheet.exercises[position] for sheet in dealer.sheets])
    return Drawn(dealer.sheets, notices)
