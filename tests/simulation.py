"""Made-up students. They work from a sheet's printed numbers alone, and share no code with the grader."""

import itertools
import math
import random
from collections import Counter
from fractions import Fraction


def ratios(tp, fn, fp, tn):
    total = tp + fn + fp + tn
    return {
        "accuracy": (tp + tn, total),
        "precision": (tp, tp + fp),
        "recall": (tp, tp + fn),
        "f1": (2 * tp, 2 * tp + fp + fn),
        "fpr": (fp, fp + tn),
        "fdr": (fp, tp + fp),
    }


def counts(tp, fn, fp, tn):
    return {
        "TP": tp,
        "FN": fn,
        "FP": fp,
        "TN": tn,
        "actual_positives": tp + fn,
        "actual_negatives": fp + tn,
        "predicted_positives": tp + fp,
        "predicted_negatives": fn + tn,
    }


def cells(exercise):
    return tuple(exercise.values[cell] for cell in ("TP", "FN", "FP", "TN"))


def _from_rates(combine):
    def method(*matrix):
        precision, recall = (Fraction(*ratios(*matrix)[name]) for name in ("precision", "recall"))
        return {"f1": combine(precision, recall).as_integer_ratio()}

    return method


def _each_rate(change):
    return lambda *matrix: {name: change(*ratio) for name, ratio in ratios(*matrix).items()}


def _misread(order):
    def method(*matrix):
        seen = [matrix[index] for index in order]
        return ratios(*seen) | counts(*seen)

    return method


# What a student with each habit answers differently.
METHODS = {
    "precision-recall-swap": lambda tp, fn, fp, tn: {"precision": (tp, tp + fn), "recall": (tp, tp + fp)},
    "fpr-vs-precision": lambda tp, fn, fp, tn: {"fpr": (fp, tp + fp), "fdr": (fp, fp + tn)},
    "accuracy-vs-precision": lambda *m: {"accuracy": ratios(*m)["precision"], "precision": ratios(*m)["accuracy"]},
    "f1-arithmetic-mean": _from_rates(lambda p, r: (p + r) / 2),
    "f1-missing-two": _from_rates(lambda p, r: p * r / (p + r)),
    "f1-product": _from_rates(lambda p, r: p * r),
    "wrong-denominator": lambda *m: {name: (top, sum(m)) for name, (top, _) in ratios(*m).items()},
    "complement": _each_rate(lambda top, bottom: (bottom - top, bottom)),
    "inverted": _each_rate(lambda top, bottom: (bottom, top)),
    "transposed": _misread((0, 2, 1, 3)),
    "positive-class-swap": _misread((3, 2, 1, 0)),
    "corner-swap": _misread((3, 1, 2, 0)),
    "wrong-numerator": lambda tp, fn, fp, tn: {"accuracy": (tp, tp + fn + fp + tn)},
    "margin-as-cell": lambda tp, fn, fp, tn: {"FN": tp + fn, "FP": tp + fp},
}
# These also get the later steps wrong in a way that follows from the first mistake, which is carried.
MISREADINGS = ("transposed", "positive-class-swap", "corner-swap")


def decimal(value, decimals):
    """Rounded half up, with two significant digits under 0.01."""
    while 0 < value < Fraction(1, 100) and value * 10**decimals < 10:
        decimals += 1
    units = math.floor(value * 10**decimals + Fraction(1, 2))
    return f"{units // 10**decimals}.{units % 10**decimals:0{decimals}}"


def write(value, field, style):
    if isinstance(value, int):
        return str(value)
    return "{}/{}".format(*value) if style == "fraction" else decimal(Fraction(*value), field.decimals)


def exact(value):
    return value if isinstance(value, int) else Fraction(*value)


def sit(sheet, method=None, style="fraction"):
    """A `basics` sheet's answers, and the ids of those that the method got wrong."""
    answers, wrong = {}, set()
    for exercise in sheet.exercises:
        right = ratios(*cells(exercise)) | counts(*cells(exercise))
        own = right | (METHODS[method](*cells(exercise)) if method else {})
        for field in exercise.fields:
            if field.options:
                answers[field.id] = field.answer
            else:
                answers[field.id] = write(own[field.quantity], field, style)
                if exact(own[field.quantity]) != exact(right[field.quantity]):
                    wrong.add(field.id)
    return answers, wrong


def sit_with_every_habit(sheets, style, mark):
    """A tally of how `mark(sheet, answers)`, a list of marks, treats each habit on each sheet."""
    tally = Counter()
    for method, sheet in itertools.product((None, *METHODS), sheets):
        answers, wrong = sit(sheet, method, style)
        for given in mark(sheet, answers):
            if given.field not in wrong:
                tally["refused"] += given.verdict != "correct"
            elif given.verdict == "carried" and method in MISREADINGS:
                tally["carried"] += 1
            else:
                tally.update({"wrong": 1, "credited": given.points > 0, "named": given.cause == method})
    return tally


def honest_class(sheets, seed):
    """Answers by sheet code: about a third are wrong, by habit, by slips and by guessing."""
    chance = random.Random(seed)
    class_answers = {}
    for sheet in sheets:
        habit = chance.choice([None] * 4 + list(METHODS))
        answers, _ = sit(sheet, habit, chance.choice(("fraction", "decimal")))
        carelessness = chance.choice((0, 0.05, 0.1, 0.2, 0.6))
        for field in sheet.fields:
            if chance.random() < carelessness:
                if field.options:
                    answers[field.id] = chance.choice(field.options).letter
                elif field.kind == "count":
                    answers[field.id] = str(max(1, int(answers[field.id]) + chance.randint(-12, 12)))
                else:
                    answers[field.id] = chance.choice(
                        (f"0.{chance.randint(1, 99):02}", f"0,{chance.randint(1, 99):02}", "")
                    )
        class_answers[sheet.code] = answers
    return class_answers
