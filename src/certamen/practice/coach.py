"""What a student has mastered, and what to practise next. A skill is a template."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from certamen.model.causes import Cause
from certamen.model.marks import Verdict
from certamen.practice.attempt import Attempt

MASTERED = 0.8
CLEAN_RUNS_TO_CLOSE = 2
"""A mistake is left alone after this many exercises of its skill without it."""
MOST_IN_A_ROW = 3
FIRST_REVIEW_SECONDS = 20 * 3600
FIRST_REVIEW_EXERCISES = 12
REVIEW_EVERY = 3


@dataclass
class Skill:
    mastery: float = 0.0
    exercises: int = 0
    streak: int = 0
    """Good exercises in a row; each doubles the wait for the next review."""
    last: Attempt | None = None
    last_position: int = 0


@dataclass
class OpenMistake:
    cause: str
    attempt: Attempt
    clean_runs: int = 0


class Advice(NamedTuple):
    template: str
    why: Literal["mistake", "review", "new", "unfinished", "keep-fresh"]
    mistake: OpenMistake | None = None


def _credit(attempt: Attempt) -> float:
    credit = 1 if attempt.verdict.is_right else 0.5 if attempt.verdict is Verdict.PARTIAL else 0
    return credit * 0.5**attempt.hints


@dataclass
class Learner:
    """Replayed from the history, which is all that is stored."""

    skills: dict[str, Skill] = field(default_factory=dict)
    open_mistakes: dict[str, OpenMistake] = field(default_factory=dict)
    """By cause, the most recent last."""
    recurring: Counter[str] = field(default_factory=Counter)
    """In how many exercises each cause appeared."""
    done: list[str] = field(default_factory=list)

    @classmethod
    def replay(cls, attempts: Sequence[Attempt]) -> "Learner":
        exercises: dict[str, list[Attempt]] = {}
        for attempt in attempts:
            exercises.setdefault(attempt.exercise, []).append(attempt)
        learner = cls()
        for answers in exercises.values():
            learner._learn(answers)
        return learner

    def _learn(self, answers: list[Attempt]) -> None:
        last = answers[-1]
        causes = {answer.cause: answer for answer in answers if answer.cause and answer.cause != Cause.UNKNOWN}
        self.recurring.update(causes.keys())
        for cause, answer in causes.items():
            self.open_mistakes.pop(cause, None)
            self.open_mistakes[cause] = OpenMistake(cause, answer)
        # An exercise that was left halfway shows mistakes, but not mastery.
        if len(answers) < last.fields:
            return
        self.done.append(last.template)
        skill = self.skills.setdefault(last.template, Skill())
        # Nobody marks an open answer here, so it counts neither way.
        if credits := [_credit(answer) for answer in answers if answer.verdict is not Verdict.REVIEW]:
            score = sum(credits) / len(credits)
            skill.mastery = (skill.mastery + score) / 2 if skill.exercises else score
            skill.streak = skill.streak + 1 if score >= MASTERED else 0
        skill.exercises += 1
        skill.last, skill.last_position = last, len(self.done)
        for cause, mistake in list(self.open_mistakes.items()):
            if mistake.attempt.template == last.template and cause not in causes:
                mistake.clean_runs += 1
                if mistake.clean_runs == CLEAN_RUNS_TO_CLOSE:
                    del self.open_mistakes[cause]

    def skill(self, template: str) -> Skill:
        return self.skills.get(template) or Skill()

    def _is_due(self, skill: Skill, now: float) -> bool:
        if not skill.last or skill.mastery < MASTERED:
            return False
        wait = 2 ** min(max(skill.streak - 1, 0), 10)
        exercises_since = len(self.done) - skill.last_position
        return bool(
            now - skill.last.time >= wait * FIRST_REVIEW_SECONDS or exercises_since >= wait * FIRST_REVIEW_EXERCISES
        )

    def _candidates(self, course: Sequence[str], now: float) -> Iterator[Advice]:
        for mistake in reversed(self.open_mistakes.values()):
            if mistake.attempt.template in course:
                yield Advice(mistake.attempt.template, "mistake", mistake)
        stalest = sorted(course, key=lambda template: self.skill(template).last_position)
        if len(self.done) % REVIEW_EVERY == 0:
            yield from (Advice(template, "review") for template in stalest if self._is_due(self.skill(template), now))
        for template in course:
            skill = self.skill(template)
            # With no mistake to work on, a skill that went badly rests for a while.
            if skill.mastery < MASTERED and template not in self.done[-MOST_IN_A_ROW:]:
                yield Advice(template, "unfinished" if skill.exercises else "new")
        for template in stalest:
            yield Advice(template, "keep-fresh" if self.skill(template).mastery >= MASTERED else "unfinished")

    def advice(self, course: Sequence[str], now: float) -> Advice:
        """The first that applies: an open mistake, a review that is due, the next skill, the stalest one."""
        candidates = list(self._candidates(course, now))
        varied = (advice for advice in candidates if self.done[-MOST_IN_A_ROW:] != [advice.template] * MOST_IN_A_ROW)
        return next(varied, candidates[0])
