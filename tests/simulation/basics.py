"""Plausible answers to the `basics` exam, for tests that need a class and not a measurement."""

import random

from simulation.attempt import Origin
from simulation.rates import rate, ratios, wrong_rates
from simulation.sitting import answers_of_each, as_typed
from simulation.students import MISCONCEPTIONS, MISREADINGS, Kind, Student, Style
from simulation.work import decimal, work

HABITS = MISCONCEPTIONS[: MISCONCEPTIONS.index("margin-as-cell") + 1]


def sit(sheet, misconception=None, style="fraction"):
    """A sheet's answers, and the ids of those that the misconception got wrong.

    A misread matrix runs through every number. Any other mistake stays in the rates, or the matrix, where it is made.
    """
    students = Student(Kind.EXACT, Style(style)), Student(Kind.MISCONCEPTION, Style(style), misconception=misconception)
    right, own = answers_of_each(sheet, students)
    if misconception in MISREADINGS:
        wrong = {f.id for f in sheet.fields if not f.options and own[f.id].origin is not Origin.RIGHT}
    else:
        fields = (
            f for part in sheet.exercises for f in part.fields if f.kind == "rate" or part.template == "fill-matrix"
        )
        wrong = {field.id for field in fields if own[field.id].origin is Origin.WRONG_METHOD}
    return as_typed(right | {box: own[box] for box in wrong}), wrong


def honest_class(sheets, seed):
    """Answers by sheet code: about a third are wrong, by habit, by slips and by guessing."""
    chance = random.Random(seed)
    class_answers = {}
    for sheet in sheets:
        habit = chance.choice([None] * 4 + list(HABITS))
        answers, _ = sit(sheet, habit, chance.choice(("fraction", "decimal")))
        carelessness = chance.choice((0, 0.05, 0.1, 0.2, 0.6))
        for field in sheet.fields:
            if chance.random() < carelessness:
                answers[field.id] = _careless(field, answers[field.id], chance)
        class_answers[sheet.code] = answers
    return class_answers


def _careless(field, typed, chance):
    if field.options:
        return chance.choice(field.options).letter
    if field.kind == "count":
        return str(max(1, int(typed) + chance.randint(-12, 12)))
    return chance.choice((f"0.{chance.randint(1, 99):02}", f"0,{chance.randint(1, 99):02}", ""))


def one_rate(matrix, chance, wrong):
    """A metric of these four counts, and a right or a wrong answer to it as a fraction or a decimal."""
    cells = list(map(work, matrix))
    metric = chance.choice(list(ratios(*cells)))
    step = chance.choice(list(wrong_rates(metric, cells).values())) if wrong else rate(metric, cells)
    return metric, chance.choice((step.as_fraction(), decimal(step.value, chance.choice((2, 3)))))
