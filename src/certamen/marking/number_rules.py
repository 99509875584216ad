"""Judging a number: a short list of rules, of which the first that applies decides."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from functools import cached_property

from msgspec.structs import replace

from certamen.answers.numerals import Link, Numeral, Reading, as_percent, read_number
from certamen.marking.finding import Finding
from certamen.marking.fits import Closeness, Fit, closeness, fits, half_right, has_too_few_digits, is_about, is_right
from certamen.marking.follow_through import EarlierAnswers, results, scopes_shown
from certamen.maths.numbers import UNDEFINED, FormulaError, Value
from certamen.model.marks import Verdict
from certamen.topics import ask
from certamen.topics.question import Question, fraction_of
from certamen.topics.scope import Scope


class _Agreement(Enum):
    """How a whole chain stands to one value."""

    RIGHT = auto()
    CONFLICT = auto()
    SLIP = auto()
    NONE = auto()


class _Judge:
    def __init__(self, question: Question, typed: str, reading: Reading, earlier: EarlierAnswers) -> None:
        self.question = question
        self.typed = typed
        self.reading = reading
        self.earlier = earlier
        self.last = reading.links[-1]
        self.field = question.field

    def judge(self) -> Finding:
        if shown := self.shown_method():
            return self.found(Verdict.WRONG, fits=shown)
        agreements = set()
        for verdict, value in self.targets():
            agreement = self.agreement(value)
            if agreement is _Agreement.RIGHT:
                return self.found(verdict)
            agreements.add(agreement)
        if _Agreement.CONFLICT in agreements:
            return self.found(Verdict.REVIEW, unreadable="conflict")
        if self.is_count_as_share():
            return self.found(Verdict.REVIEW, unreadable="count")
        if self.question.right is UNDEFINED:
            return self.number_for_undefined()
        if _Agreement.SLIP in agreements:
            return self.found(Verdict.PARTIAL, cause="percent-scale" if self.misscaled() else "arithmetic-slip")
        if self.lacks_brackets():
            return self.found(Verdict.PARTIAL, cause="missing-parentheses")
        if wrong := self.wrong_methods():
            return self.found(Verdict.WRONG, fits=wrong)
        if len(self.reading.links) == 1 and (slip := self.slip()):
            return self.found(Verdict.PARTIAL, cause=slip)
        if self.is_in_percentage_points():
            return self.found(Verdict.REVIEW, unreadable="number")
        if coarse := self.coarse_methods():
            return self.found(Verdict.WRONG, fits=coarse)
        scopes = (self.question.scope, *self.own_scopes)
        causes = (half_right(self.reading.working.numerals[0], self.question, scope) for scope in scopes)
        return self.found(Verdict.WRONG, cause=next(filter(None, causes), "unknown"))

    def found(
        self, verdict: Verdict, cause: str | None = None, fits: tuple[Fit, ...] = (), unreadable: str = ""
    ) -> Finding:
        shown = self.reading.working.numerals[0]
        return Finding(
            question=self.question,
            typed=self.typed,
            verdict=verdict,
            fits=fits,
            cause=cause,
            unreadable=unreadable,
            shown=shown,
        )

    @cached_property
    def own_scopes(self) -> list[Scope]:
        return self.earlier.own_scopes(self.question.scope)

    @cached_property
    def own_results(self) -> list[Value]:
        return results(self.question, self.own_scopes)

    def targets(self) -> Iterator[tuple[Verdict, Value]]:
        """The truth first; then the right steps from rounded answers; then from the student's wrong ones."""
        question = self.question
        yield Verdict.CORRECT, question.right
        rounded = self.earlier.rounded_scopes(question.scope)
        rounded += (scope for link in self.reading.links for scope in scopes_shown(link.numerals[0], question))
        for value in results(question, rounded):
            yield Verdict.CORRECT, value
        for value in self.own_results:
            yield Verdict.CARRIED, value

    def gives(self, link: Link, value: Value) -> bool:
        return any(is_right(numeral, value, self.question) for numeral in link.numerals)

    def leads_to(self, link: Link, value: Value) -> bool:
        """Whether a link is fair as working: it may lack digits or brackets."""
        if self.gives(link, value) or (link.bracketed and is_right(link.bracketed, value, self.question)):
            return True
        numeral = link.numerals[0]
        if numeral.decimals_used and UNDEFINED not in (numeral.value, value):
            return is_about(numeral.value, value, numeral)
        return self.is_coarse(link, value)

    def is_coarse(self, link: Link, value: Value) -> bool:
        return any(has_too_few_digits(numeral, value, self.field) for numeral in link.numerals)

    def formulas_hold(self) -> bool:
        """A formula in a chain counts against it only if it is a known wrong method."""
        question = self.question
        for formula in self.reading.formulas:
            with suppress(FormulaError):
                value = question.qualified(formula).evaluate(question.scope)
                if value != question.right and any(value in m.values(question.scope) for m in question.methods):
                    return False
        return True

    def shown_method(self) -> tuple[Fit, ...]:
        """(0.75 + 0.85)/2 is the plain mean, however near to F1 it lands."""
        question, first = self.question, self.reading.links[0]
        numeral = first.numerals[0]
        if not numeral.decimals_used or not numeral.ratio:
            return ()
        scopes = [*self.own_scopes, *scopes_shown(numeral, question)]
        if any(numeral.ratio == fraction_of(step, scope) for scope in scopes for step in question.steps):
            return ()
        found = (fit for scope in scopes for fit in fits(first, question, scope))
        return tuple(fit for fit in found if fit.closeness is Closeness.SAME_FRACTION)

    def is_count_as_share(self) -> bool:
        """`29 of 100` or `29 %`, where the count 29 was asked."""
        numeral = self.last.numerals[0]
        top = numeral.ratio[0] if numeral.ratio else numeral.value * 100 if numeral.percent else None
        return self.field.kind == "count" and top == self.question.right

    def is_in_percentage_points(self) -> bool:
        """`100 - 75` is probably 25 %, but only a bare number is sure to be."""
        numeral = self.last.numerals[0]
        if self.field.kind != "rate" or not numeral.worked or numeral.value is UNDEFINED:
            return False
        return closeness(as_percent(Numeral(numeral.value, None)), self.question.right, self.field) is not None

    def coarse_methods(self) -> tuple[Fit, ...]:
        """A common mistake given to two decimals, where more were asked."""
        places = self.last.numerals[0].places or 0
        if self.field.kind == "count" or not 2 <= places < self.field.decimals:
            return ()
        question = ask(replace(self.field, decimals=places), self.question.scope)
        return tuple(fit for fit in fits(self.reading.working, question, question.scope) if fit.method.common)

    def agreement(self, value: Value) -> _Agreement:
        before = self.reading.links[:-1]
        ends_right = self.gives(self.last, value)
        if not before and not self.reading.formulas:
            return _Agreement.RIGHT if ends_right else _Agreement.NONE
        right_before = [link for link in before if self.gives(link, value)]
        ends_right = ends_right or (bool(right_before) and self.is_coarse(self.last, value))
        sound = self.formulas_hold()
        if ends_right:
            fair = sound and all(self.leads_to(link, value) for link in before)
            return _Agreement.RIGHT if fair else _Agreement.CONFLICT
        if not right_before or value is UNDEFINED:
            return _Agreement.NONE
        slipped = sound and right_before[0] is before[0] and before[0].numerals[0].worked
        return _Agreement.SLIP if slipped and not self.reading.restated else _Agreement.CONFLICT

    def number_for_undefined(self) -> Finding:
        if self.last.numerals[0].value is UNDEFINED:
            return self.found(Verdict.REVIEW, unreadable="over-zero")
        shown = tuple(fit for fit in self.wrong_methods() if fit.closeness is Closeness.SAME_FRACTION)
        return self.found(Verdict.WRONG, None if shown else "undefined-as-number", shown)

    def wrong_methods(self) -> tuple[Fit, ...]:
        question = self.question
        scopes = (question.scope, *self.own_scopes[:1])
        working = self.reading.working
        return tuple(fit for scope in scopes for fit in fits(working, question, scope))

    def expected_values(self) -> tuple[Value, ...]:
        return (self.question.right, *self.own_results)

    def lacks_brackets(self) -> bool:
        bracketed = self.reading.links[0].bracketed
        return bracketed is not None and any(
            is_right(bracketed, value, self.question) for value in self.expected_values()
        )

    def misscaled(self) -> bool:
        """0.75 % for 0.75, or 0.043 for 0.043 %."""
        typed = self.last.numerals[0]
        if self.field.kind != "rate" or typed.worked or typed.value is UNDEFINED or typed.places is None:
            return False
        rescaled = Numeral(typed.value * 100, max(typed.places - 2, 0)) if typed.percent else as_percent(typed)
        return any(closeness(rescaled, value, self.field) is not None for value in self.expected_values())

    def slip(self) -> str | None:
        if not self.formulas_hold():
            return None
        if self.is_coarse(self.last, self.question.right):
            return "too-few-digits"
        return "percent-scale" if self.misscaled() else None


def judge_number(question: Question, typed: str, earlier: EarlierAnswers) -> Finding:
    """Judge an answer, and add it to `earlier` for the ones that follow."""
    reading = read_number(typed, question.field.kind)
    finding = _Judge(question, typed, reading, earlier).judge()
    if finding.verdict is not Verdict.REVIEW:
        result, working = reading.links[-1].numerals[0], reading.working.numerals[0]
        if finding.fits and len(reading.links) == 1:
            # An upside-down 1.33 was not meant as 1.33 %.
            result = working = min(finding.fits, key=lambda fit: fit.closeness).numeral
        earlier.add(question, result, working, correct=finding.verdict is Verdict.CORRECT)
    return finding
