"""An exercise as an LMS can mark it: each answer on its own, against a list that follows our rounding rule."""

import math
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import permutations
from string import ascii_uppercase
from typing import NamedTuple

from msgspec.structs import replace

from certamen.answers.names import spellings
from certamen.answers.numerals import Numeral
from certamen.feedback.messages import method_message
from certamen.locales import Lang, listed
from certamen.marking.answer_types import Box, answer_type
from certamen.marking.early_rounding import rounded_results, rounded_scopes
from certamen.marking.fits import short_fits
from certamen.marking.follow_through import results
from certamen.marking.number_formats import number_format
from certamen.marking.telltales import telltales
from certamen.maths.expression import parse
from certamen.maths.fraction import Fraction
from certamen.maths.notation import Notation, localised, number_text
from certamen.maths.numbers import UNDEFINED, Exact, as_decimal, fixed, nearest
from certamen.maths.rounding import asked_places, roundings, tolerance
from certamen.model.blocks import Text
from certamen.model.exercise import Exercise, Field, Kind, Option
from certamen.model.settings import Shares
from certamen.topics import ask, scope_of
from certamen.topics.phrasebook import Phrasebook
from certamen.topics.question import Question

_DISTRACTORS = 3
_EXTRA_DIGITS = 2


class Outcome(NamedTuple):
    """What a typed answer earns, as a share of the points, and what the student is told."""

    share: Decimal
    feedback: str = ""


_RIGHT = Outcome(Decimal(1))


def _as_choice(question: Question, phrasebook: Phrasebook, shift: int) -> Field:
    field, notation = question.field, Notation(phrasebook.lang)
    choices = [
        Option(
            "",
            notation.write(question.spelled_out(method.formula)),
            method_message(phrasebook, question, method, method.causes[0], certain=True),
        )
        for method in question.methods[:_DISTRACTORS]
    ]
    place = shift % (len(choices) + 1)
    choices.insert(place, Option("", notation.write(parse(field.answer))))
    options = tuple(replace(option, letter=letter) for letter, option in zip(ascii_uppercase, choices, strict=False))
    return replace(field, kind=Kind.CHOICE, options=options, answer=ascii_uppercase[place])


def adapted(exercise: Exercise, lang: Lang, shift: int) -> Exercise:
    """Declarations become statements, formulas become choices, and open answers are left out.

    `shift` moves the right formula among its distractors.
    """
    phrasebook, scope = Phrasebook(exercise.words, lang), scope_of(exercise)
    fields: list[Field] = []
    stated = []
    for field in exercise.fields:
        if field.declares:
            taken = next(option.text for option in field.options if option.letter == field.answer)
            stated.append(f"{field.label.rstrip('…:')}: {taken[:1].lower()}{taken[1:]}.")
        elif answer_type(field).box is Box.LINE:
            fields.append(_as_choice(ask(field, scope), phrasebook, shift + len(fields)))
        elif not answer_type(field).needs_a_person:
            fields.append(field)
    statement = (Text(phrasebook.say("export.convention", stated=" ".join(stated))),) if stated else ()
    return replace(exercise, blocks=(*exercise.blocks, *statement), fields=tuple(fields))


def _typed(value: Exact, places: int) -> list[Decimal]:
    return [as_decimal(units, places) for units in roundings(value, places) if units or not value]


class Blank:
    """A field of an adapted exercise."""

    def __init__(self, exercise: Exercise, position: int, lang: Lang) -> None:
        self.field = exercise.fields[position]
        self.before = exercise.fields[:position]
        self.question = ask(self.field, scope_of(exercise))
        self.form = number_format(self.field)
        self.phrasebook = Phrasebook(exercise.words, lang)

    @property
    def is_number(self) -> bool:
        return not self.field.options and self.question.right is not UNDEFINED

    @property
    def remedy(self) -> str:
        kind = answer_type(self.field)
        return kind.remedy(self.question, self.phrasebook, kind.answer_text(self.question, self.phrasebook))

    def _right_decimals(self, extra: int) -> Iterator[Decimal]:
        """The answer to the asked digits and more; and as it comes out from rounded earlier answers."""
        right, decimals = self.question.right, self.field.decimals
        if not self.form.is_rounded:
            yield Decimal(int(right))
            return
        places = asked_places(right, decimals)
        for more in range(extra + 1):
            yield from _typed(right, places + more)
        for value in results(self.question, rounded_scopes(self.question, self.before)):
            for more in range(2 if value is not UNDEFINED else 0):
                yield from _typed(value, asked_places(value, decimals) + more)

    def _close_enough(self) -> Iterator[str]:
        """Numbers within the tolerance, to one more digit than was asked. A * stands for any further digits."""
        right, decimals = self.question.right, self.field.decimals
        places = asked_places(right, decimals) + 1
        low, high = ((right + side * tolerance(right, decimals)) * 10**places for side in (-1, 1))
        # Its very edge is left out, since a wrong method's extra digits can touch it.
        for units in range(math.floor(low) + 1, math.ceil(high)):
            is_open = low <= units + (1 if units >= 0 else -1) <= high
            yield f"{as_decimal(units, places):f}{'*' * is_open}"

    def _wrong_numbers(self) -> Iterator[tuple[str, Outcome]]:
        """Every text repeats its message, so only the common methods are also listed cut off and with more digits."""
        for telltale, method in telltales(self.question):
            value = telltale.value
            if self.form.is_rounded:
                places = asked_places(value, self.field.decimals)
                texts = [fixed(value, places)]
                if method.common:
                    texts += (f"{typed:f}" for typed in _typed(value, places))
                    texts += (f"{typed:f}*" for typed in _typed(value, places + 1))
            else:
                texts = [f"{as_decimal(nearest(value, 2), 2).normalize():f}"]
            message = method_message(self.phrasebook, self.question, method, telltale.cause, certain=False)
            yield from ((text, Outcome(Decimal(0), message)) for text in texts)

    def _is_unmistakable(self, typed: Decimal) -> bool:
        """Whether no wrong method gives the number, even without its trailing zeros."""
        places = max(-int(typed.normalize().as_tuple().exponent), 0)
        return not any(short_fits(Numeral(Fraction(typed), places), self.question))

    @cached_property
    def _rounded_early(self) -> list[tuple[Decimal, bool]]:
        """What early rounding gives, and whether its intermediates kept the asked digits."""
        kept: dict[Decimal, int] = {}
        for value, places in rounded_results(self.question, self.question.scope).items():
            for typed in _typed(value, self.form.places(value)):
                kept[typed] = max(kept.get(typed, 0), places)
        return [
            (typed, places >= self.field.decimals) for typed, places in kept.items() if self._is_unmistakable(typed)
        ]

    def _short_numbers(self, shares: Shares) -> Iterator[tuple[str, Outcome]]:
        right = self.question.right
        places = self.form.places(right)
        outcome = Outcome(shares.partial, self.phrasebook.say("marking.too-few-digits", count=places))
        for fewer in range(self.form.fewest_places, places):
            short = (typed for typed in _typed(right, fewer) if typed != right and self._is_unmistakable(typed))
            yield from ((f"{typed:f}", outcome) for typed in short)

    def _early_numbers(self, shares: Shares) -> Iterator[tuple[str, Outcome]]:
        message = self.phrasebook.say("marking.did-unsure", action=self.phrasebook.say("causes.early-rounding.action"))
        partly = (typed for typed, is_correct in self._rounded_early if not is_correct)
        return ((f"{typed:f}", Outcome(shares.partial, message)) for typed in partly)

    def _spellings(self, typed: Decimal) -> Iterator[str]:
        numbers, trimmed = [typed], typed.normalize()
        if f"{trimmed:f}" != f"{typed:f}" and (typed == self.question.right or self._is_unmistakable(typed)):
            numbers.append(trimmed)
        forms = [*(f"{number:f}" for number in numbers), f"{typed:f}".removeprefix("0") or "0"]
        if self.form.may_be_percent:
            forms += (f"{number.scaleb(2):f}{sign}" for number in numbers for sign in ("%", " %"))
        elif not self.form.is_rounded:
            forms += (f"{typed:,}", f"{typed:,}".replace(",", "."))
        return (spelling for form in forms for spelling in self._with_either_mark(form))

    def _with_either_mark(self, number: str) -> tuple[str, ...]:
        """The exam's own decimal mark comes first, since a platform shows its first text as the answer."""
        return localised(number, self.phrasebook.lang), number, number.replace(".", ",")

    def _number_texts(self) -> Iterator[str]:
        early = (typed for typed, is_correct in self._rounded_early if is_correct)
        for typed in (*self._right_decimals(_EXTRA_DIGITS), *early):
            yield from self._spellings(typed)
        yield from (self.question.answer(), str(Fraction(self.question.right)))

    def texts(self) -> list[str]:
        """The right spellings, for a platform that compares text."""
        if self.is_number:
            return list(dict.fromkeys(self._number_texts()))
        if not self.field.options:
            undefined = number_text(UNDEFINED, self.phrasebook.lang)
            return list(dict.fromkeys((undefined, *spellings("undefined-aliases"), "0/0")))
        letters = self.field.right_letters
        orders: Sequence[Sequence[str]] = list(permutations(letters)) if len(letters) < 4 else [letters]
        joined = (
            text
            for order in orders
            for text in (
                *(between.join(order) for between in (", ", ",", " ", "")),
                listed(list(order), self.phrasebook.lang),
            )
        )
        return list(dict.fromkeys(joined))

    def patterns(self, shares: Shares) -> dict[str, Outcome]:
        """What a student may type, with * for any ending, and what it earns. The first that matches counts."""
        patterns = dict.fromkeys(self.texts(), _RIGHT)
        if not self.is_number:
            return patterns
        others: list[tuple[str, Outcome]] = []
        if self.form.is_rounded:
            short = self._short_numbers(shares)
            patterns |= {spelling: outcome for text, outcome in short for spelling in self._with_either_mark(text)}
            others += (*((text, _RIGHT) for text in self._close_enough()), *self._early_numbers(shares))
        for text, outcome in (*others, *self._wrong_numbers()):
            for spelling in self._with_either_mark(text):
                patterns.setdefault(spelling, outcome)
        return patterns
