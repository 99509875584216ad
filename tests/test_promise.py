"""No known wrong method earns marks on a drawn sheet, and the grader names the method."""

from fractions import Fraction
from itertools import product

import pytest
from simulation import decimal, sit
from simulation.basics import HABITS
from simulation.rates import ratios
from sklearn import metrics as sk
from support import drawn, marks_of, right_answers

from certamen import grade_sheet


def cells(exercise):
    return tuple(exercise.values[cell] for cell in ("TP", "FN", "FP", "TN"))


def rate_fields(key):
    for sheet in key.sheets:
        for exercise in sheet.exercises:
            yield from ((sheet, exercise, field) for field in exercise.fields if field.kind == "rate")


def test_key_answers_earn_full_marks(basics):
    for sheet in basics.sheets:
        assert grade_sheet(basics, sheet, right_answers(sheet)).marked.points == sheet.points == 20


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("exam", ["certamen", "all"])
def test_the_other_exams_mark_themselves(exam, lang):
    key = drawn(exam, 15, lang)
    assert {grade_sheet(key, sheet, right_answers(sheet)).grade for sheet in key.sheets} == {7 if lang == "es" else 100}


def test_values_agree_with_scikit_learn(basics):
    references = {
        "accuracy": sk.accuracy_score,
        "precision": sk.precision_score,
        "recall": sk.recall_score,
        "f1": sk.f1_score,
        "fpr": lambda *data, **weights: 1 - sk.recall_score(*data, pos_label=0, **weights),
        "fdr": lambda *data, **weights: 1 - sk.precision_score(*data, **weights),
    }
    for _, exercise, field in rate_fields(basics):
        reference = references[field.quantity]([1, 1, 0, 0], [1, 0, 1, 0], sample_weight=cells(exercise))
        assert float(Fraction(field.answer)) == pytest.approx(reference)


def test_every_wrong_denominator_earns_nothing_and_is_flagged(basics):
    for sheet, exercise, field in rate_fields(basics):
        tp, fn, fp, tn = cells(exercise)
        top, right = ratios(tp, fn, fp, tn)[field.quantity]
        for bottom in {tp + fn, fp + tn, tp + fp, fn + tn, tp + fn + fp + tn} - {right}:
            for typed in (f"{top}/{bottom}", decimal(Fraction(top, bottom), field.decimals)):
                mark = marks_of(basics, right_answers(sheet) | {field.id: typed}, sheet)[field.id]
                assert (mark.points, mark.denominator_error) == (0, True), (exercise.values, mark)


@pytest.mark.parametrize("style", ["fraction", "decimal"])
def test_no_habit_earns_marks_for_a_rate_of_a_printed_matrix(basics, style):
    for sheet, habit in product(basics.sheets[:30], HABITS):
        answers, wrong = sit(sheet, habit, style)
        marks = marks_of(basics, answers, sheet)
        assert {mark.verdict for box, mark in marks.items() if box not in wrong} == {"correct"}
        assert not any(marks[box].points for box in wrong & {"2a", "2b", "2c", "3a"})


def test_no_two_students_share_numbers(basics):
    for position in range(4):
        assert len({cells(sheet.exercises[position]) for sheet in basics.sheets}) == 500


def test_stories_and_layouts_vary(basics):
    exercises = [sheet.exercises[1] for sheet in basics.sheets]
    assert len({exercise.layout for exercise in exercises}) == 4
    assert len({exercise.story for exercise in exercises}) == 7


def test_a_seed_gives_these_sheets_on_every_machine(basics):
    sheet = basics.sheets[0]
    assert (sheet.code, [cells(exercise) for exercise in sheet.exercises]) == (
        "K7KKHD",
        [(76, 5, 15, 168), (87, 81, 20, 123), (45, 10, 77, 93), (144, 16, 36, 81)],
    )
