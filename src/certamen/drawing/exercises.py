"""Drawing one exercise: bounded redrawing until its constraints and the promise hold."""

import time
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain

from certamen.drawing.arrangement import RandomArrangement
from certamen.drawing.blame import blaming
from certamen.drawing.composer import Composer
from certamen.drawing.exercise_plan import Blemish, ExercisePlan, Failure
from certamen.drawing.passages import framed
from certamen.errors import CertamenError, Problem, problem, refusal
from certamen.feedback.solution import WorkedSolution
from certamen.locales import Lang
from certamen.marker import mark_exercises
from certamen.model.exercise import Exercise
from certamen.templates.seeded_random import SeededRandom
from certamen.templates.slot import Slot
from certamen.topics import TOPICS
from certamen.topics.scope import Scope

# A story and variants are chosen anew each round, in case the last ones have no numbers left.
ROUNDS, ATTEMPTS_PER_ROUND = 10, 2000
PINNED_ATTEMPTS = 500
# How many draws are passed over for each blemish, before the template is taken to have no better.
PATIENCE = {Blemish.EXTRA_DIGITS: 40, Blemish.DERIVED: 100, Blemish.NEAR_MISS: 200}
# Only ever turns a draw into a refusal, so the same seed still gives the same sheets.
MAX_SECONDS = 5


class Exhausted(Exception):
    """Every acceptable set of numbers is already on a sheet."""


def numbers_of(values: Mapping[str, object], given: Collection[str], slot: Slot) -> str:
    """What two students must not share. The same parts are the same problem, whichever totals are printed."""
    topic = TOPICS[slot.template.topic]
    derived = {name for name in given if name in topic.names} - set(topic.parts) if values.keys() & topic.parts else ()
    return repr([value for name, value in values.items() if name not in derived])


def random_plan(slot: Slot, number: int, rng: SeededRandom, others: Sequence[Exercise] = ()) -> ExercisePlan:
    """Prefers a story and variants that `others` do not have."""
    told = {other.story for other in others}
    asked = {name for other in others if other.template == slot.template.id for name in other.variant.split("+")}
    variants = tuple(rng.pick(*([one for one in group if one.id not in asked] or group)) for group in slot.groups)
    dealt = slot.dealt_stories
    suited = [story for story in dealt if all(variant.suits(story) for variant in variants)] or dealt
    stories = [story for story in suited if story.id not in told] or suited
    return ExercisePlan(slot, number, rng.pick(*stories) if stories else None, variants)


def impossible(slot: Slot, failures: Counter[Failure]) -> Problem:
    """Names the constraint that stopped the draws which got furthest."""
    worst = max(failures, key=lambda failure: (failure.stage, failures[failure]))
    return problem(f"authoring.{worst.key}", slot.where, text=worst.text, field=worst.field, tries=failures.total())


def _pinned(plan: ExercisePlan, rng: SeededRandom) -> Scope:
    """The instructor's numbers stand; whatever is still drawn breaks as few constraints as it can."""
    unsound: Counter[Failure] = Counter()
    best: tuple[tuple[int, ...], Scope] | None = None
    deadline = time.process_time() + MAX_SECONDS
    for _ in range(PINNED_ATTEMPTS):
        used, scope = rng.used, plan.draw(rng)
        if failure := next(plan.unsound(scope), None):
            unsound[failure] += 1
        else:
            score = tuple(len(list(check(scope))) for check in (plan.unmet, plan.leaks, plan.blemishes))
            best = best if best and best[0] <= score else (score, scope)
        if rng.used == used or (best and not any(best[0])):
            break
        if time.process_time() > deadline:
            if best and not any(best[0][:-1]):
                break
            raise refusal("authoring.too-slow", plan.slot.where, seconds=MAX_SECONDS)
    if best is None:
        raise CertamenError(impossible(plan.slot, unsound))
    return best[1]


def _sound_draws(
    slot: Slot, number: int, rng: SeededRandom, others: Sequence[Exercise], taken: Collection[str]
) -> Iterator[tuple[ExercisePlan, Scope]]:
    """The draws that break no constraint. When the tries or the time run out it raises, and says why."""
    failures: Counter[Failure] = Counter()
    deadline = time.process_time() + MAX_SECONDS
    for _ in range(ROUNDS):
        plan = random_plan(slot, number, rng, others)
        for _ in range(ATTEMPTS_PER_ROUND):
            used, scope = rng.used, plan.draw(rng)
            if not (taken and numbers_of(plan.values(scope), plan.given, slot) in taken):
                if failure := next(plan.failures(scope), None):
                    failures[failure] += 1
                else:
                    yield plan, scope
            if time.process_time() > deadline:
                slow = problem("authoring.too-slow", slot.where, seconds=MAX_SECONDS)
                raise CertamenError(impossible(slot, failures) if failures.total() > 100 else slow)
            if rng.used == used:
                break
    if taken or not failures:
        raise Exhausted
    raise CertamenError(impossible(slot, failures))


def _cleanest(draws: Iterator[tuple[ExercisePlan, Scope]]) -> tuple[ExercisePlan, Scope]:
    """The first with no blemish. A template that has hardly any such draws still gets one of the others."""
    first = next(draws)
    passed_over: Counter[tuple[Blemish, str, str]] = Counter()
    with suppress(Exhausted, CertamenError):
        for plan, scope in chain([first], draws):
            blemish = next((one for one in plan.blemishes(scope) if passed_over[one] < PATIENCE[one[0]]), None)
            if blemish is None:
                return plan, scope
            passed_over[blemish] += 1
    return first


def rehearse(exercise: Exercise, slot: Slot, lang: Lang) -> None:
    """A fault that only marking would meet must show before the exam is printed. Ours have been tested."""
    if not slot.built_in:
        WorkedSolution(exercise, lang).solution()
        mark_exercises((exercise,), {}, lang)


def draw_exercise(
    slot: Slot, number: int, lang: Lang, rng: SeededRandom, others: Sequence[Exercise] = (), taken: Collection[str] = ()
) -> Exercise:
    """An exercise that differs from `others` in story, variant and layout where it can, and in numbers from `taken`."""
    with blaming(slot.where):
        if slot.pins:
            plan = random_plan(slot, number, rng, others)
            scope = _pinned(plan, rng)
        else:
            plan, scope = _cleanest(_sound_draws(slot, number, rng, others, taken))
        layouts = [layout for layout in slot.layouts if all(layout != other.layout for other in others)]
        exercise = Composer(plan, scope, lang, rng.pick(*(layouts or slot.layouts)), RandomArrangement(rng)).exercise()
        rehearse(exercise, slot, lang)
    return framed(exercise, slot, lang)
