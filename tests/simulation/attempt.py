"""One student's attempt at one exercise: what is written in each box, and why."""

import random
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from simulation.students import MISREADINGS, Kind
from simulation.work import fixed, places_needed, work

CELLS = ("TP", "FN", "FP", "TN")


class Origin(StrEnum):
    RIGHT = "right"
    ROUNDED_EARLY = "rounded early"
    MISCOUNT = "miscount"
    WRONG_METHOD = "wrong method"
    FOLLOWS = "follows from an earlier answer"
    GUESS = "guess"


@dataclass(frozen=True)
class Answer:
    typed: str
    value: Fraction | str | None
    origin: Origin
    short: bool = False


class Attempt:
    """`truth` holds the exact student's answers by quantity."""

    def __init__(self, student, exercise, seed, truth=None):
        self.student, self.values, self.truth = student, exercise.values, truth
        self.fields = {field.quantity: field for field in exercise.fields}
        self.seed = seed
        self.chance = random.Random(f"{seed} {exercise.template} {student}")
        self.answers = {}
        self._rounds_every_step = self.chance.random() < 0.5
        counts = [quantity for quantity, field in self.fields.items() if field.kind == "count"]
        self._miscounted = self.chance.choice(counts) if counts and student.kind is Kind.MISCOUNTS else None

    def given(self, name):
        value = self.values[name]
        return [work(item) for item in value] if isinstance(value, list | tuple) else work(value)

    def holds(self, misconception):
        return self.student.misconception == misconception

    def read(self, cells):
        """TP, FN, FP and TN as this student takes them."""
        return [cells[position] for position in MISREADINGS.get(self.student.misconception, range(4))]

    def keep(self, step):
        """An intermediate result, as it is taken into the next step."""
        return step.rounded(self.student.keeps) if self.student.keeps else step.settled()

    def jot(self, step):
        """A lesser step, which only some of those who round early write down."""
        return self.keep(step) if self.student.keeps and self._rounds_every_step else step

    def write(self, quantity, step, wrong_ways=None):
        """Answer a box if the sheet has it, by the student's own wrong way if there is one, and return the result."""
        field = self.fields.get(quantity)
        if field is None:
            return step
        own = (wrong_ways or {}).get(self.student.misconception, step)
        if quantity == self._miscounted:
            own = step + self.chance.choice((-1, 1) if step.value else (1,))
        if field.kind == "count" and own.value is not None:
            own = replace(work(fixed(own.value, 0)), inherited=own.inherited)
        origin = self._origin(quantity, own.value, follows=step.inherited and own.value == step.value)
        short = self.student.writes_short(own, field)
        self.answers[quantity] = Answer(self.student.spell(own, field), own.value, origin, short)
        return replace(own, inherited=origin not in (Origin.RIGHT, Origin.ROUNDED_EARLY))

    def choose(self, quantity, fits, follows=False):
        """Pick the option that `fits`."""
        (letter,) = (option.letter for option in self.fields[quantity].options if fits(option))
        self.answers[quantity] = Answer(letter, letter, self._origin(quantity, letter, follows))

    def declare(self, quantity):
        """The position of the option declared: one for all who share the seed, and the key's own without a seed."""
        field = self.fields[quantity]
        letter = random.Random(f"{self.seed} {quantity}").choice("AB") if self.seed else field.answer
        self.choose(quantity, lambda option: option.letter == letter)
        return next(option.value for option in field.options if option.letter == letter) - 1

    def recall(self, field):
        """A question that takes no calculation: the option that suits the misconception, or else the right one."""
        tempting = (option.letter for option in field.options if option.cause and self.holds(option.cause))
        letter = next((letter for letter in tempting if letter not in field.answer), field.answer)
        return Answer(letter, letter, Origin.RIGHT if letter == field.answer else Origin.WRONG_METHOD)

    def guess(self, field, right):
        """Any option, or any number of a believable size with the digits that the box asks for."""
        if field.options:
            letter = self.chance.choice(field.options).letter
            return Answer(letter, letter, Origin.GUESS)
        if field.kind == "count":
            count = self.chance.randint(0, 2 * int(right) + 10)
            return Answer(str(count), Fraction(count), Origin.GUESS)
        places = places_needed(right or 0, field.decimals)
        value = Fraction(self.chance.randrange(1, 10**places), 10**places)
        return Answer(fixed(value, places), value, Origin.GUESS)

    def _origin(self, quantity, value, follows):
        if self.truth is None or value == self.truth[quantity].value:
            return Origin.RIGHT
        if self.student.kind is Kind.ROUNDS_EARLY:
            return Origin.ROUNDED_EARLY
        if follows:
            return Origin.FOLLOWS
        return Origin.MISCOUNT if self.student.kind is Kind.MISCOUNTS else Origin.WRONG_METHOD
