"""Which scanned answers need a person: those whose other readings would change the marks of their exercise.

The marker is asked about each reading as if it had been typed. That only ever raises a doubt: no reading is chosen
because it is right.
"""

from collections.abc import Iterator, Mapping
from decimal import Decimal

from certamen.intake.submission import Detail
from certamen.locales import say
from certamen.marker import mark_exercises
from certamen.model.exercise import Exercise
from certamen.model.key import Key
from certamen.model.marks import Mark, Verdict

# The most probability that may lead to other marks. Students write the right answer far more often than any one wrong
# number like it, so a misreading is far likelier to have cost marks than to have given them.
MOST_FOR_OTHER_MARKS = 0.05
MOST_FOR_MORE_MARKS = 0.0002


def _worth(mark: Mark) -> Decimal | None:
    return None if mark.verdict is Verdict.REVIEW else mark.points


class _Check:
    def __init__(self, key: Key, exercise: Exercise, answers: Mapping[str, str], marks: Mapping[str, Mark]) -> None:
        self._key, self._exercise, self._answers, self._marks = key, exercise, dict(answers), marks
        self._fields = [field.id for field in exercise.fields]

    def _say(self, phrase: str, **blanks: object) -> str:
        return say(f"scan.{phrase}", self._key.lang, **blanks)

    def _changes(self, field: str, text: str) -> dict[str, bool]:
        """The fields whose marks change if `field` says `text`, and whether each gains."""
        other = mark_exercises([self._exercise], self._answers | {field: text}, self._key.lang, self._key.shares)
        changed = (mark for mark in other.marks if _worth(mark) != _worth(self._marks[mark.field]))
        return {mark.field: mark.points > self._marks[mark.field].points for mark in changed}

    def _rivals(self, field: str, detail: Detail) -> Iterator[tuple[str, str]]:
        """Each field that the rivals put in doubt, with the likeliest rival that does."""
        elsewhere = 1 - (detail.confidence or 0)
        is_correct = self._marks[field].verdict is Verdict.CORRECT
        if elsewhere <= (MOST_FOR_OTHER_MARKS if is_correct else MOST_FOR_MORE_MARKS):
            return
        risks = dict.fromkeys(self._fields, 0.0) | {
            field: (elsewhere - sum(detail.rivals.values())) / MOST_FOR_OTHER_MARKS
        }
        for text, chance in detail.rivals.items():
            if chance > (MOST_FOR_OTHER_MARKS if is_correct else MOST_FOR_MORE_MARKS) / 10:
                for changed, gains in self._changes(field, text).items():
                    risks[changed] += chance / (
                        MOST_FOR_MORE_MARKS if gains and not is_correct else MOST_FOR_OTHER_MARKS
                    )
                    if risks[changed] > 1:
                        yield changed, text
        if risks[field] > 1:
            yield field, ""

    def _may_follow_from(self, field: str) -> Iterator[str]:
        """Whatever comes after an answer that is quite unknown, unless it is right or blank regardless."""
        declares = next(one.declares for one in self._exercise.fields if one.id == field)
        regardless = (Verdict.BLANK,) if declares else (Verdict.BLANK, Verdict.CORRECT)
        later = self._fields[self._fields.index(field) + 1 :]
        return (other for other in later if self._marks[other].verdict not in regardless)

    def doubts(self, field: str, detail: Detail) -> Iterator[tuple[str, str]]:
        """Each field that this one puts in doubt, itself included, with the reason."""
        is_unknown = detail.ink_nearby and self._marks[field].verdict is not Verdict.CORRECT
        if is_unknown:
            yield field, self._say("ink-nearby")
        for changed, rival in () if is_unknown or detail.doubt else self._rivals(field, detail):
            yield field, self._say("may-say", other=rival) if rival else self._say("illegible")
            if changed != field:
                yield changed, self._say("follows", field=field)
            is_unknown = is_unknown or not rival
        if is_unknown or detail.doubt:
            yield from ((later, self._say("follows", field=field)) for later in self._may_follow_from(field))


def unsafe_marks(
    key: Key, exercise: Exercise, answers: Mapping[str, str], marks: Mapping[str, Mark], scanned: Mapping[str, Detail]
) -> dict[str, str]:
    """Why each such field needs a person. `scanned` has the readings that nobody has confirmed."""
    check = _Check(key, exercise, answers, marks)
    reasons: dict[str, str] = {}
    # From the last, so that a field's own doubt is told rather than an earlier field's.
    for field in (field.id for field in reversed(exercise.fields) if field.id in scanned):
        for doubted, reason in check.doubts(field, scanned[field]):
            reasons.setdefault(doubted, reason)
    return reasons
