"""A sheet of numbers that were written without reading it gets no benefit of the doubt.

A short number, or a near miss that later answers follow from, earns marks on trust. Someone who guesses meets
enough of those by chance to collect points.
"""

from collections import Counter

from msgspec.structs import replace

from certamen.marking.finding import Finding
from certamen.marking.number_formats import number_format
from certamen.model.causes import Cause
from certamen.model.marks import Verdict
from certamen.topics import MISREADINGS

FEWEST_INVENTED = 2
GUESSWORK = "guesswork"


def _with_a_method(findings: list[Finding]) -> list[Finding]:
    """The answers that are not right but show how they were reached, alone or by sharing a misreading."""
    wrong = [finding for finding in findings if finding.verdict is Verdict.WRONG]
    misread = Counter(cause for finding in wrong for cause in finding.causes & MISREADINGS)
    shared = {cause for cause, count in misread.items() if count > 1}
    slips = [finding for finding in findings if finding.verdict is Verdict.PARTIAL and not _is_on_trust(finding)]
    return slips + [one for one in wrong if one.causes & shared or _shows_the_sheets_numbers(one)]


def _shows_the_sheets_numbers(finding: Finding) -> bool:
    """A wrong method worked on the student's own numbers can be written without reading the sheet."""
    return any(fit.is_shown and fit.scope is finding.question.scope for fit in finding.fits)


def _is_unexplained(finding: Finding) -> bool:
    """A wrong number that no method gives, however near it lands."""
    question = finding.question
    if finding.verdict is not Verdict.WRONG or not finding.shown or finding.fits:
        return False
    if finding.cause == Cause.TOO_FEW_DIGITS:
        return not number_format(question.field).is_short_form(finding.shown, question.right)
    return finding.is_invented or finding.cause == Cause.UNKNOWN


def _is_on_trust(finding: Finding) -> bool:
    if finding.verdict is Verdict.PARTIAL and finding.cause in (Cause.TOO_FEW_DIGITS, Cause.EARLY_ROUNDING):
        return bool(finding.shown and not finding.shown.worked)
    return finding.verdict is Verdict.CARRIED or (finding.verdict is Verdict.PARTIAL and finding.cause in MISREADINGS)


def _is_guesswork(exercises: list[list[Finding]]) -> bool:
    invented = len([finding for findings in exercises for finding in findings if finding.is_invented])
    if invented < FEWEST_INVENTED:
        return False
    right = sum(one.verdict is Verdict.CORRECT for findings in exercises for one in findings if one.shown)
    unexplained = sum(_is_unexplained(finding) for findings in exercises for finding in findings)
    return unexplained > right + sum(len(_with_a_method(findings)) for findings in exercises)


def _without_trust(finding: Finding) -> Finding:
    cause = finding.cause if finding.cause == Cause.TOO_FEW_DIGITS else Cause.UNKNOWN
    return replace(finding, verdict=Verdict.WRONG, cause=cause, withheld=GUESSWORK)


def without_guesswork(exercises: list[list[Finding]]) -> list[list[Finding]]:
    """Where unexplained numbers outnumber worked ones, only an exercise that shows a method keeps what is on trust."""
    if not _is_guesswork(exercises):
        return exercises
    return [
        findings
        if _with_a_method(findings)
        else [_without_trust(finding) if _is_on_trust(finding) else finding for finding in findings]
        for findings in exercises
    ]
