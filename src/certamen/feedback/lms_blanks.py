"""An exercise as an LMS can mark it: each answer on its own, against a list that follows our rounding rule."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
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
from certamen.maths.notation import Notation
from certamen.maths.numbers import UNDEFINED, Exact, as_decimal, nearest
from certamen.maths.rounding import asked_places, roundings, tolerance
from certamen.model.blocks import Text
from certamen.model.exercise import Exercise, Field, Kind, Option
from certamen.model.settings import Shares
from certamen.topics import ask, scope_of
from certamen.topics.phrasebook import Phrasebook
from certamen.topics.question import Question

_DISTRACTORS = 3
_EXTRA_DIGITS = 2


class Span(NamedTuple):
    """Typed numbers from `low` to `high`, both included, earn `share` of the points."""

    low: Decimal
    high: Decimal
    share: Decimal
    feedback: str

    def meets(self, other: "Span") -> bool:
        return self.low <= other.high and other.low <= self.high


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

    def _right_spans(self) -> Iterator[Span]:
        right, decimals = self.question.right, self.field.decimals
        if self.form.is_rounded:
            places = asked_places(right, decimals) + 4
            # Just inside the tolerance, whose very edge a wrong method's extra digits can touch.
            centre, margin = nearest(right, places), max(nearest(tolerance(right, decimals), places) - 1, 0)
            yield Span(as_decimal(centre - margin, places), as_decimal(centre + margin, places), Decimal(1), "")
        yield from (Span(typed, typed, Decimal(1), "") for typed in self._right_decimals(1))

    def _wrong_spans(self) -> Iterator[Span]:
        question = self.question
        for telltale, method in telltales(question):
            value = telltale.value
            if not self.form.is_rounded:
                typed = [as_decimal(nearest(value, 2), 2)]
            else:
                places = asked_places(value, self.field.decimals)
                typed = [*_typed(value, places), *_typed(value, places + 1)]
                typed += [
                    as_decimal(nearest(value, places + 4) + side, places + 4) for side in (-1, 1) if value not in typed
                ]
            message = method_message(self.phrasebook, question, method, telltale.cause, certain=False)
            yield Span(min(typed), max(typed), Decimal(0), message)
            # If the whole range meets another, its roundings may still be free.
            yield from (Span(one, one, Decimal(0), message) for one in typed[:2] if len(typed) > 1)

    def _is_unmistakable(self, typed: Decimal) -> bool:
        """A platform sees no trailing zeros, so no wrong method may give the number without them."""
        places = max(-int(typed.normalize().as_tuple().exponent), 0)
        return not any(short_fits(Numeral(Fraction(typed), places), self.question))

    def _rounded_early(self) -> Iterator[tuple[Decimal, bool]]:
        """What early rounding gives, and whether its intermediates kept the asked digits."""
        kept: dict[Decimal, int] = {}
        for value, places in rounded_results(self.question, self.question.scope).items():
            for typed in _typed(value, self.form.places(value)):
                kept[typed] = max(kept.get(typed, 0), places)
        return (
            (typed, places >= self.field.decimals) for typed, places in kept.items() if self._is_unmistakable(typed)
        )

    def _trusted_spans(self, shares: Shares) -> Iterator[Span]:
        """The right method, rounded early or written short."""
        if not self.form.is_rounded:
            return
        for typed, is_correct in self._rounded_early():
            message = (
                ""
                if is_correct
                else self.phrasebook.say(
                    "marking.did-unsure", action=self.phrasebook.say("causes.early-rounding.action")
                )
            )
            yield Span(typed, typed, Decimal(1) if is_correct else shares.partial, message)
        places = self.form.places(self.question.right)
        message = self.phrasebook.say("marking.too-few-digits", count=places)
        for fewer in range(self.form.fewest_places, places):
            short = filter(self._is_unmistakable, _typed(self.question.right, fewer))
            yield from (Span(typed, typed, shares.partial, message) for typed in short)

    def spans(self, shares: Shares) -> list[Span]:
        """Right ranges first, then wrong ones by likelihood. A range that meets an earlier one is dropped."""
        spans: list[Span] = []
        for span in (*self._right_spans(), *self._wrong_spans(), *self._trusted_spans(shares)):
            if not any(map(span.meets, reversed(spans))):
                spans.append(span)
        return spans

    def _number_texts(self) -> Iterator[str]:
        right = self.question.right
        yield from (self.question.answer(), str(Fraction(right)))
        early = (typed for typed, is_correct in self._rounded_early() if is_correct)
        for typed in (*self._right_decimals(_EXTRA_DIGITS), *early):
            forms = [f"{typed:f}", f"{typed.normalize():f}", f"{typed:f}".removeprefix("0") or "0"]
            if self.form.may_be_percent:
                percent = typed.scaleb(2)
                forms += (f"{number:f}{sign}" for number in (percent, percent.normalize()) for sign in ("%", " %"))
            elif not self.form.is_rounded:
                forms += (f"{typed:,}", f"{typed:,}".replace(",", "."))
            yield from (spelling for form in forms for spelling in (form, form.replace(".", ",")))

    def texts(self) -> list[str]:
        """The right spellings, for a platform that compares text."""
        if self.is_number:
            return list(dict.fromkeys(self._number_texts()))
        if not self.field.options:
            return [*spellings("undefined-aliases"), "0/0"]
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
