"""Choosing among the causes that fit an answer, with the rest of the sheet as evidence."""

from collections import Counter
from collections.abc import Iterator

from certamen.marking.finding import Finding
from certamen.marking.fits import Fit
from certamen.model.causes import Cause
from certamen.model.data import Data
from certamen.model.marks import Verdict
from certamen.topics import MISREADINGS
from certamen.topics.methods import Method
from certamen.topics.topic import Topic

# These also describe many methods that have a more telling name.
_CATCH_ALLS = ("wrong-denominator", "other-metric", "wrong-numerator")


class Ranking(Data, frozen=True):
    causes: tuple[str, ...] = ()
    fit: Fit | None = None
    rival: Method | None = None
    """A different method that the evidence supports as well as the first."""


def _habit(cause: str, method: Method, topic: Topic) -> str | None:
    """What a student who did this would also do elsewhere. All denominator errors are one habit."""
    if cause in _CATCH_ALLS and cause != method.causes[0]:
        return None
    if cause == "other-metric":
        return method.metric
    if cause == "wrong-numerator":
        return f"{cause} {method.top}"
    return "denominator" if cause in topic.denominator_errors else cause


def _habits(finding: Finding) -> set[str | None]:
    best = min((fit.closeness for fit in finding.fits), default=0)
    # A typed fraction rules the other methods out; a decimal does not.
    likely = (fit for fit in finding.fits if fit.closeness == best or not fit.numeral.worked)
    return {_habit(cause, fit.method, fit.scope.topic) for fit in likely for cause in fit.method.causes} - {None}


def _may_be_misread(finding: Finding) -> bool:
    return any(not MISREADINGS.isdisjoint(fit.method.causes) for fit in finding.fits)


def _refuted(exercise: list[Finding]) -> Iterator[str]:
    """Misreadings that would have spoiled an answer that is right."""
    for finding in exercise:
        question = finding.question
        # A margin can be copied from the statement, whatever one makes of the cells.
        if finding.verdict is Verdict.CORRECT and finding.shown and question.term not in question.scope.topic.totals:
            for method in question.methods:
                causes = MISREADINGS.intersection(method.causes)
                if causes and question.right not in method.values(question.scope):
                    yield from causes


def _place(cause: str, refuted: set[str], topic: Topic) -> tuple[int, int]:
    """The catalogue's order, but a misreading that the exercise refutes comes after the other misreadings."""
    return max(topic.rank(cause), topic.rank(Cause.OTHER_METRIC) - 1 if cause in refuted else -1), cause in refuted


def _rank(finding: Finding, support: Counter[str | None], refuted: set[str]) -> Ranking:
    if not finding.fits:
        return Ranking((finding.cause,) if finding.cause else ())
    topic = finding.question.scope.topic
    scored = []
    for fit in finding.fits:
        for cause in fit.method.causes:
            others = 0 if cause in refuted else max(support[_habit(cause, fit.method, topic)] - 1, 0)
            scored.append(((fit.closeness, -others), _place(cause, refuted, topic), cause, fit))
    scored.sort(key=lambda entry: entry[:2])
    evidence, _, first, best = scored[0]
    rivals = (
        fit.method
        for score, _, cause, fit in scored
        if score == evidence and first not in fit.method.causes and cause == fit.method.causes[0]
    )
    # Any other margin that happens to be the same number adds nothing to a named denominator error.
    rivals = (
        rival for rival in rivals if rival.causes[0] != "wrong-denominator" or first not in topic.denominator_errors
    )
    return Ranking(tuple(dict.fromkeys(cause for _, _, cause, _ in scored)), best, next(rivals, None))


def rank_causes(exercises: list[list[Finding]]) -> list[list[Ranking]]:
    """The typed fraction decides first, then an exact fit, then the other answers, then the catalogue's order."""
    support = Counter(
        habit for exercise in exercises for finding in exercise if finding.fits for habit in _habits(finding)
    )
    rankings = []
    for exercise in exercises:
        refuted = set(_refuted(exercise)) if any(map(_may_be_misread, exercise)) else set()
        rankings.append([_rank(finding, support, refuted) for finding in exercise])
    return rankings
