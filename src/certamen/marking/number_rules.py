"""Judging a number: a short list of rules, of which the first that applies decides."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from certamen.answers.numerals import Numeral, Reading, as_percent, may_be_percent, read_number
from certamen.marking.chain import Agreement, Chain
from certamen.marking.early_rounding import FARTHEST, FEWEST_PLACES, rounded_results
from certamen.marking.finding import Finding
from certamen.marking.fits import Fit, fits, half_right, is_about, is_right, short_fits
from certamen.marking.follow_through import EarlierAnswers, Route, results, slips_from
from certamen.marking.number_formats import Closeness, number_format
from certamen.marking.shown_working import Shown, shown_method
from certamen.maths.fraction import Fraction
from certamen.maths.numbers import UNDEFINED, Value
from certamen.model.causes import Cause
from certamen.model.marks import Verdict
from certamen.topics.question import Question
from certamen.topics.scope import Scope

_SAME_DIGITS = (Closeness.EXACT, Closeness.ROUNDED)
_DOUBTFUL_DRIFT = Fraction(3, 100)
"""Working that lands this near the right value may be a right way that we do not know."""


class _Target(NamedTuple):
    """A value that the right method gives, and what reaching it earns."""

    value: Value
    verdict: Verdict
    cause: str | None = None


class _Judge:
    def __init__(self, question: Question, typed: str, reading: Reading, earlier: EarlierAnswers) -> None:
        self.question = question
        self.typed = typed
        self.reading = reading
        self.earlier = earlier
        self.chain = Chain(reading, question)
        self.form = number_format(question.field)
        self.result = reading.links[-1].numerals[0]
        self.working = reading.working.numerals[0]
        self.agreements: set[Agreement] = set()
        self.expected: list[Value] = []
        """The values that earn marks, as far as they have been tried."""

    def judge(self) -> Finding:
        rules = (
            self.wrong_method_shown,
            self.right_method,
            self.doubtful,
            self.number_for_undefined,
            self.slip_in_working,
            self.negative_rate,
            self.short_form,
            self.wrong_method,
            self.misplaced_percent,
            self.early_rounding,
            self.wrong_method_from_rounded,
        )
        return next(filter(None, (rule() for rule in rules)), None) or self.no_method()

    def found(self, verdict: Verdict, cause: str | None = None, **details: Any) -> Finding:
        return Finding(
            question=self.question, typed=self.typed, verdict=verdict, cause=cause, shown=self.working, **details
        )

    @cached_property
    def routes(self) -> list[Route]:
        return self.earlier.routes(self.question)

    @cached_property
    def own_scopes(self) -> list[Scope]:
        """The problem with every earlier answer in it, if any was not right."""
        return self.routes[-1].scopes if len(self.routes) > 1 else []

    @cached_property
    def shown(self) -> tuple[Shown, Route, Numeral] | None:
        """The method of the first working that shows one, and the numbers that it starts from."""
        for numeral in (link.numerals[0] for link in self.reading.links):
            if numeral.decimals_used or (numeral.worked and numeral.value != self.question.right):
                for route in (Route(Verdict.CORRECT, [self.question.scope]), *self.routes):
                    for scope in route.scopes:
                        if shown := shown_method(numeral, self.question, scope):
                            return shown, route._replace(scopes=[scope]), numeral
        return None

    def wrong_method_shown(self) -> Finding | None:
        """(0.75 + 0.85)/2 is the plain mean, however near to the harmonic one it lands."""
        if not self.shown or not (method := self.shown[0].method):
            return None
        shown, route, numeral = self.shown
        worked = (Fit(one, Closeness.SAME_STEPS, numeral, route.scopes[0]) for one in (method, *shown.twins))
        return self.found(Verdict.WRONG, fits=(*(one for one in self.fits if one.is_shown), *worked))

    def rounded_early(self, value: Value, places: int, route: Route) -> _Target:
        if places >= self.form.decimals or route.verdict in (Verdict.PARTIAL, Verdict.WRONG):
            return _Target(value, route.verdict, route.cause)
        return _Target(value, Verdict.PARTIAL, Cause.EARLY_ROUNDING)

    def targets(self) -> Iterator[_Target]:
        """The truth; the right steps from the student's earlier answers; and the right steps as they are shown."""
        yield _Target(self.question.right, Verdict.CORRECT)
        for route in self.routes:
            if route.verdict is not Verdict.WRONG:
                yield from (
                    _Target(value, route.verdict, route.cause) for value in results(self.question, route.scopes)
                )
        if self.shown and self.shown[1].verdict is not Verdict.WRONG:
            shown, route, numeral = self.shown
            for value in dict.fromkeys((numeral.value, self.working.value)):
                if value is not UNDEFINED and self.form.is_possible(value) and is_about(value, numeral.value, numeral):
                    yield self.rounded_early(value, shown.places, route)

    def right_method(self) -> Finding | None:
        for target in self.targets():
            agreement = self.chain.agreement(target.value)
            if agreement is Agreement.RIGHT and not (target.verdict is Verdict.CARRIED and self.repeats_a_habit()):
                return self.found(target.verdict, target.cause)
            self.agreements.add(agreement)
            self.expected.append(target.value)
        return None

    def repeats_a_habit(self) -> bool:
        """A number that the student's usual mistake gives from the sheet's own numbers is that mistake again.

        Where the mistake is all in an earlier answer, the right steps give exactly the same, and it is not paid twice.
        """
        habits = self.earlier.habits() - {Cause.OTHER_METRIC}
        if not habits or self.shown:
            return False
        repeated = [fit for fit in self.fits if fit.scope is self.question.scope and fit.method.causes[0] in habits]
        carried = results(self.question, [self.earlier.with_mistakes()])
        afresh = (fit for fit in repeated if not any(value in carried for value in fit.method.values(fit.scope)))
        return any(not self.working.worked or fit.is_shown for fit in afresh)

    def doubtful(self) -> Finding | None:
        if Agreement.CONFLICT in self.agreements:
            adds_up = self.working.worked and self.form.closeness(self.result, self.working.value) is not None
            why = "working" if adds_up and self.chain.formulas_hold() else "conflict"
            return self.found(Verdict.REVIEW, unreadable=why)
        # `29 of 100` or `29 %`, where the count 29 was asked.
        result = self.result
        top = result.ratio[0] if result.ratio else result.value * 100 if result.percent else None
        if not self.form.is_rounded and top == self.question.right:
            return self.found(Verdict.REVIEW, unreadable="count")
        return None

    def number_for_undefined(self) -> Finding | None:
        if self.question.right is not UNDEFINED:
            return None
        if self.result.value is UNDEFINED:
            return self.found(Verdict.REVIEW, unreadable="over-zero")
        shown = tuple(fit for fit in self.fits if fit.is_shown)
        return self.found(Verdict.WRONG, None if shown else Cause.UNDEFINED_AS_NUMBER, fits=shown)

    def slip_in_working(self) -> Finding | None:
        if Agreement.SLIP in self.agreements:
            return self.found(Verdict.PARTIAL, Cause.PERCENT_SCALE if self.is_misscaled() else Cause.ARITHMETIC_SLIP)
        bracketed = self.reading.links[0].bracketed
        if bracketed and any(is_right(bracketed, value, self.question) for value in self.expected):
            return self.found(Verdict.PARTIAL, Cause.MISSING_PARENTHESES)
        return None

    def negative_rate(self) -> Finding | None:
        negative = self.form.may_be_percent and self.result.value < 0 <= self.question.right
        return self.found(Verdict.WRONG, Cause.OUT_OF_RANGE) if negative else None

    def short_form(self) -> Finding | None:
        """The right value with too few digits earns something only if it could be nothing else."""
        short = [one for one in self.reading.working.numerals if self.form.is_short_form(one, self.question.right)]
        if not short or not self.chain.formulas_hold():
            return None
        lost_its_decimals = not short[0].places and 2 * abs(short[0].value - self.question.right) > 1
        if not lost_its_decimals and not any(short_fits(short[0], self.question)):
            return self.found(Verdict.PARTIAL, Cause.TOO_FEW_DIGITS)
        exact = tuple(fit for fit in self.fits if fit.closeness is Closeness.EXACT)
        return self.found(Verdict.WRONG, Cause.TOO_FEW_DIGITS, fits=exact)

    @cached_property
    def fits(self) -> tuple[Fit, ...]:
        # Any whole number can be had from invented ones: a row of zeros would fit every method.
        is_bare_whole = not self.working.worked and not self.working.places
        by_chance = is_bare_whole and self.routes[-1].verdict is Verdict.WRONG
        scopes = (self.question.scope, *(() if by_chance else self.own_scopes[:1]))
        return tuple(fit for scope in scopes for fit in fits(self.reading.working, self.question, scope))

    @cached_property
    def one_side_right(self) -> Cause | None:
        scopes = (self.question.scope, *self.own_scopes) if self.working.ratio else ()
        return next(filter(None, (half_right(self.working, self.question, scope) for scope in scopes)), None)

    def wrong_method(self) -> Finding | None:
        if any(fit.is_shown for fit in self.fits):
            return self.found(Verdict.WRONG, fits=self.fits)
        if self.follows_invented():
            return self.found(Verdict.WRONG, Cause.UNKNOWN, withheld="follows-invented")
        # What a fraction shows comes before what its value happens to be.
        if self.one_side_right and not any(self.one_side_right in fit.method.causes for fit in self.fits):
            return self.found(Verdict.WRONG, self.one_side_right)
        return self.found(Verdict.WRONG, fits=self.fits) if self.fits else None

    def follows_invented(self) -> bool:
        route = self.routes[-1]
        values = results(self.question, route.scopes) if route.verdict is Verdict.WRONG else []
        return any(self.chain.agreement(value) is Agreement.RIGHT for value in values)

    def is_misscaled(self) -> bool:
        """0.75 % for 0.75, or 0.043 for 0.043 %."""
        typed = self.result
        if not self.form.may_be_percent or typed.worked or typed.value is UNDEFINED or typed.places is None:
            return False
        rescaled = Numeral(typed.value * 100, max(typed.places - 2, 0)) if typed.percent else as_percent(typed)
        return any(self.form.closeness(rescaled, value) is not None for value in self.expected)

    def misplaced_percent(self) -> Finding | None:
        if len(self.reading.links) == 1 and self.is_misscaled() and self.chain.formulas_hold():
            return self.found(Verdict.PARTIAL, Cause.PERCENT_SCALE)
        # `100 - 75` is probably 25 %, but only a bare number is sure to be.
        if self.form.may_be_percent and self.result.worked and self.result.value is not UNDEFINED:
            in_points = as_percent(Numeral(self.result.value, None))
            if self.form.closeness(in_points, self.question.right) is not None:
                return self.found(Verdict.REVIEW, unreadable="number")
        return self.found(Verdict.REVIEW, unreadable="percent") if self.lacks_percent_sign() else None

    def lacks_percent_sign(self) -> bool:
        """70.5 for 0.705. Only a rate is sure to be a percentage, since an error or a cost can well be 70.5."""
        typed, right = self.result, self.question.right
        if self.form.may_be_percent or not self.form.is_rounded or typed.worked or typed.value is UNDEFINED:
            return False
        return may_be_percent(typed.value) and self.form.closeness(as_percent(typed), right) in _SAME_DIGITS

    def early_rounding(self) -> Finding | None:
        """For a bare number. Working that is shown has decided already."""
        right, typed = self.question.right, self.working
        if typed.worked or typed.value is UNDEFINED or abs(typed.value - right) > abs(right) * FARTHEST:
            return None
        if self.form.is_short(typed, right) and any(short_fits(typed, self.question)):
            return None
        own = (route for route in self.routes if route.scopes and route.verdict in (Verdict.CORRECT, Verdict.CARRIED))
        for route in (Route(Verdict.CORRECT, [self.question.scope]), *own):
            early = rounded_results(self.question, route.scopes[0])
            if kept := [places for value, places in early.items() if self.form.closeness(typed, value) in _SAME_DIGITS]:
                target = self.rounded_early(typed.value, max(kept), route)
                return self.found(target.verdict, target.cause)
        return None

    def wrong_method_from_rounded(self) -> Finding | None:
        """From right answers as the student rounded them, a wrong method may end a digit away from its exact value."""
        typed, question = self.working.value, self.question
        if typed is UNDEFINED or all(abs(typed - wrong) > 2 * self.form.unit for wrong, _ in question.wrong_values):
            return None
        found = tuple(fit for scope in self.routes[0].scopes for fit in fits(self.reading.working, question, scope))
        return self.found(Verdict.WRONG, fits=found) if found else None

    def no_method(self) -> Finding:
        value, right = self.result.value, self.question.right
        if value is UNDEFINED:
            return self.found(Verdict.WRONG, self.one_side_right or Cause.UNKNOWN)
        is_slip = slips_from(value, self.expected, self.form) is not None
        is_far = not is_slip and not self.earlier.is_misplaced(self.question, self.result)
        if self.form.may_be_percent and value > 1 >= right:
            return self.found(Verdict.WRONG, Cause.OUT_OF_RANGE, is_invented=is_far)
        if self.working.decimals_used and abs(self.working.value - right) <= abs(right) * _DOUBTFUL_DRIFT:
            return self.found(Verdict.REVIEW, unreadable="working")
        if not self.form.is_short(self.working, right):
            return self.found(Verdict.WRONG, Cause.UNKNOWN, is_invented=is_far)
        # One decimal fits too many methods to be worth a guess.
        guesses = short_fits(self.working, self.question) if (self.working.places or 0) >= FEWEST_PLACES else ()
        common = tuple(fit for fit in guesses if fit.method.common)
        return self.found(Verdict.WRONG, Cause.TOO_FEW_DIGITS, fits=common, is_invented=is_far and not common)


def judge_number(question: Question, typed: str, earlier: EarlierAnswers) -> Finding:
    """Judge an answer, and add it to `earlier` for the ones that follow."""
    reading = read_number(typed, question.field.kind)
    (first, *others), right = reading.links, question.right
    plain = first.numerals[0]
    # Most answers are one right number or fraction, and need none of the rules.
    if not (others or reading.formulas or plain.decimals_used) and is_right(plain, right, question):
        finding = Finding(question=question, typed=typed, verdict=Verdict.CORRECT, shown=plain)
        earlier.add(finding, plain, plain, (right,))
        return finding
    judge = _Judge(question, typed, reading, earlier)
    finding = judge.judge()
    if reading.otherwise and finding.verdict is not Verdict.CORRECT:
        other = _Judge(question, typed, reading.otherwise, earlier)
        found = other.judge()
        if found.verdict.is_right or (finding.verdict is Verdict.WRONG and found.verdict is not Verdict.WRONG):
            judge, finding = other, found
    if finding.verdict is not Verdict.REVIEW:
        result, working = judge.result, judge.working
        if finding.fits and len(judge.reading.links) == 1:
            # An upside-down 1.33 was not meant as 1.33 %.
            result = working = min(finding.fits, key=lambda fit: fit.closeness).numeral
        earlier.add(finding, result, working, tuple(judge.expected))
    return finding
