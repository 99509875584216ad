"""Follow-through forgives a slip, halves what follows from a misreading, and carries nothing that was invented."""

from decimal import Decimal
from pathlib import Path

import pytest
from msgspec.structs import replace
from support import FIGURE, GALAXIES, LOPSIDED, drawn, marks_by_quantity, marks_of, own_exam, table, write_csv

from certamen.model.key import save_key
from certamen.model.settings import Shares

DECLARED = {"positive": "A", "side": "A"}
RATES = ("accuracy", "precision", "recall", "fpr")


def counted(tp, fn, fp, tn):
    """A figure's answers, worked rightly from these cells."""
    cells = {"TP": tp, "FN": fn, "FP": fp, "TN": tn}
    fractions = (f"{tp + tn}/{tp + fn + fp + tn}", f"{tp}/{tp + fp}", f"{tp}/{tp + fn}", f"{fp}/{fp + tn}")
    return DECLARED | {cell: str(count) for cell, count in cells.items()} | dict(zip(RATES, fractions, strict=True))


def rate_verdicts(marks):
    return [marks[rate].verdict for rate in RATES]


@pytest.mark.parametrize(
    ("precision", "recall", "f1", "verdict"),
    [
        ("0.71", "0.85", "0.77", "correct"),
        ("0.30", "0.86", "0.78", "correct"),
        ("30/100", "30/35", "4/9", "carried"),
        ("0.30", "0.86", "0.44", "carried"),
        ("30/35", "30/35", "0.86", "carried"),
        ("0.68", "0.86", "0.76", "carried"),
        ("30/42 = 0.61", "0.86", "0.71", "carried"),
        ("53/58", "53/65", "0.86", "partial"),
        ("0.30", "0.86", "0.58", "wrong"),
        ("0.62", "0.21", "0.31", "wrong"),
        ("1/2", "1/2", "1/2", "wrong"),
        ("0.83", "0.86", "(0.83+0.86)/2 = 0.845", "wrong"),
        ("0.86", "0.86", "(0.86+0.86)/2", "wrong"),
        ("1", "1", "1", "wrong"),
        ("1.40", "1.17", "1.27", "wrong"),
    ],
)
def test_f1_from_the_students_own_values(pinned, precision, recall, f1, verdict):
    key = pinned("compute-metrics", **LOPSIDED)
    assert marks_by_quantity(key, {"precision": precision, "recall": recall, "f1": f1})["f1"].verdict == verdict


def test_a_miscounted_cell_costs_that_cell(pinned):
    key, answers = pinned("count-figure", **FIGURE), counted(13, 3, 6, 11)
    marks = marks_by_quantity(key, answers)
    assert (marks["TP"].verdict, rate_verdicts(marks)) == ("wrong", ["carried", "carried", "carried", "correct"])
    assert marks_by_quantity(key, answers | {"accuracy": "24/34"})["accuracy"].verdict == "carried"
    halved = replace(key, shares=Shares(carried=Decimal("0.5")))
    assert marks_by_quantity(halved, answers)["accuracy"].points == marks["accuracy"].points / 2


def test_overlooking_the_only_false_positive_carries_a_rate_of_1_and_of_0(pinned):
    marks = marks_by_quantity(pinned("count-figure", **FIGURE | {"few": [3, 1]}), counted(14, 3, 0, 11))
    assert rate_verdicts(marks) == ["carried", "carried", "correct", "carried"]


@pytest.mark.parametrize(
    ("cells", "verdict"),
    [((15, 2, 7, 10), "carried"), ((18, 3, 6, 11), "carried"), ((19, 3, 6, 11), "wrong"), ((16, 1, 8, 13), "wrong")],
)
def test_miscounts_are_forgiven_up_to_four_shapes_in_all(pinned, cells, verdict):
    assert marks_by_quantity(pinned("count-figure", **FIGURE), counted(*cells))["precision"].verdict == verdict


def test_invented_cells_carry_nothing_and_the_message_says_why(pinned):
    marks = marks_by_quantity(pinned("count-figure", **FIGURE), counted(100, 200, 300, 400))
    assert [marks[rate].points for rate in RATES] == [0] * 4
    assert marks["precision"].reason.startswith("This follows from your earlier answers, but no known method")


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ((14, 6, 3, 11), "transposed"),
        ((11, 6, 3, 14), "positive-class-swap"),
        ((11, 3, 6, 14), "corner-swap"),
        ((3, 14, 11, 6), "declaration-not-followed"),
        ((6, 11, 14, 3), "declaration-not-followed"),
    ],
)
def test_what_follows_from_a_misread_matrix_earns_half(pinned, cells, cause):
    key = pinned("count-figure", **FIGURE)
    marks, full = marks_by_quantity(key, counted(*cells)), marks_by_quantity(key, counted(14, 3, 6, 11))
    assert [marks[rate].points / full[rate].points for rate in RATES[1:]] == [0.5] * 3
    assert {mark.cause for mark in marks.values() if mark.verdict != "correct"} == {cause}


def test_a_slip_on_top_of_a_misreading_still_earns_half(pinned):
    marks = marks_by_quantity(pinned("count-figure", **FIGURE), counted(15, 6, 3, 11))
    assert rate_verdicts(marks) == ["carried", "partial", "partial", "partial"]


def test_a_wrong_denominator_is_found_in_the_students_own_cells(pinned):
    marks = marks_by_quantity(pinned("count-figure", **FIGURE), counted(13, 3, 6, 11) | {"precision": "13/16"})
    assert marks["precision"].cause == "precision-recall-swap"


def test_nothing_carries_to_a_number_that_the_statement_prints(pinned):
    answers = {"TP": "30", "FN": "6", "FP": "12", "TN": "52", "actual_positives": "36"}
    marks = marks_by_quantity(pinned("fill-matrix", **LOPSIDED), answers)
    assert [marks[name].verdict for name in ("TN", "actual_positives")] == ["carried", "wrong"]


@pytest.mark.parametrize(
    ("first", "macro", "verdict"),
    [
        ("0.2909", "0.6196", "carried"),
        ("0.2089", "0.5923", "carried"),
        ("0.2143", "0.5941", "wrong"),
        ("0.5", "0.6893", "wrong"),
    ],
)
def test_an_average_follows_a_slip_in_one_class(pinned, first, macro, verdict):
    """The three F1s are 0.2809, 0.6984 and 0.8695."""
    key = pinned("multiclass-averages", settings="variants: [matrix]", matrix=GALAXIES)
    answers = {"c1.f1": first, "c2.f1": "0.6984", "c3.f1": "0.8695", "macro_f1": macro}
    assert marks_by_quantity(key, answers)["macro_f1"].verdict == verdict


def test_a_choice_follows_costs_that_came_from_the_sheet(pinned):
    key = pinned("error-cost")
    right = {field.quantity: field.answer for field in key.sheets[0].fields}
    other = {"cheaper_model": "AB".replace(right["cheaper_model"], "")}
    exchanged = {"cost_a": right["cost_b"], "cost_b": right["cost_a"]}
    invented = {"cost_a": "1", "cost_b": "2"} if other["cheaper_model"] == "A" else {"cost_a": "2", "cost_b": "1"}
    verdicts = [
        marks_by_quantity(key, costs | other)["cheaper_model"].verdict for costs in (exchanged, invented, right)
    ]
    assert verdicts == ["carried", "wrong", "wrong"]


def test_a_habit_is_not_taken_for_follow_through(pinned):
    """1 − F1 is 0.2778, and the harmonic mean of the two complements is 0.2727."""
    key = pinned("compute-metrics", TP=65, FP=28, FN=22, TN=400)
    marks = marks_by_quantity(key, {"precision": "0.30", "recall": "0.25", "f1": "0.27"})
    assert (marks["f1"].verdict, marks["f1"].cause) == ("wrong", "complement")


def test_among_invented_numbers_a_near_miss_carries_nothing(pinned):
    key = pinned("multiclass-averages", settings="variants: [matrix]", matrix=GALAXIES)
    near = {"c1.f1": "0.2830", "c2.f1": "0.6950", "c3.f1": "0.8730", "macro_f1": "0.6170"}
    assert marks_by_quantity(key, near)["macro_f1"].verdict == "carried"
    guessed = marks_by_quantity(key, near | {"c1.precision": "0.5555", "c1.recall": "0.4444"})["macro_f1"]
    assert guessed.points == 0 and guessed.reason.startswith("No method was found behind most")


def test_staff_are_told_who_lost_points_for_looking_guessed(pinned, run):
    key = pinned("multiclass-averages", settings="variants: [matrix]", matrix=GALAXIES)
    ids = {field.quantity: field.id for field in key.sheets[0].fields}
    answers = {"c1.f1": "0.2830", "c2.f1": "0.6950", "c3.f1": "0.8730", "macro_f1": "0.6170"}
    answers |= {"c1.precision": "0.5555", "c1.recall": "0.4444"}
    save_key(key, "key.json")
    write_csv("a.csv", table(key, {0: {ids[name]: answers.get(name, "-") for name in ids}}))
    told = f"look guessed, so follow-through and short numbers earned nothing in {ids['c1.f1']}, {ids['macro_f1']}."
    assert told in " ".join(run("grade", "key.json", "a.csv").stdout.split())
    assert told in Path("out/key/results/report.html").read_text("utf-8")
    overruled = run("review", "key.json", "--sheet", key.sheets[0].code, "--field", ids["macro_f1"], "--points", 1)
    assert f"earned nothing in {ids['c1.f1']}." in " ".join(overruled.stdout.split())


def test_a_misreading_that_several_cells_share_is_no_guesswork(pinned):
    short = dict.fromkeys(("accuracy", "recall", "fpr"), "0.05")
    marks = marks_by_quantity(pinned("count-figure", **FIGURE), counted(14, 6, 3, 11) | short)
    assert marks["precision"].verdict == "partial"


def test_a_mistake_in_an_earlier_answer_is_paid_for_once(pinned):
    """The errors square to 386, the values to 14310, and their distances from the mean to 790."""
    key = pinned("regression-r-squared", actual=[30, 47, 63, 56, 64], misses=[-12, 5, -8, -3, -12])
    followed = marks_by_quantity(key, {"sse": "386", "sst": "14310", "r2": "0.973"})
    assert (followed["sst"].cause, followed["r2"].verdict) == ("wrong-baseline", "carried")
    afresh = marks_by_quantity(key, {"sse": "386", "sst": "790", "r2": "0.973"})["r2"]
    assert (afresh.verdict, afresh.cause) == ("wrong", "wrong-baseline")


def test_a_zero_does_not_earn_the_rest_as_undefined():
    Path("softmax.yaml").write_text(
        """
        title: T
        topic: general
        draw: {z: "[-1, 2, -1]"}
        fields:
          - {quantity: whole, formula: sum(exp(z)), mistakes: [{cause: no-exp, formula: sum(z)}]}
          - {quantity: p, formula: "exp(z[1]) / whole"}
          - {quantity: loss, formula: -ln(p)}
        """
    )
    Path("exam.yaml").write_text("exercises: [softmax]")
    marks = marks_by_quantity(drawn("exam.yaml", 1), {"whole": "0", "p": "undefined", "loss": "undefined"})
    assert marks["whole"].cause == "no-exp" and [mark.points for mark in marks.values()] == [0, 0, 0]


@pytest.mark.parametrize("number", ["0", "1"])
def test_one_number_in_every_box_is_no_misreading_and_carries_nothing(number):
    Path("exam.yaml").write_text("exercises: [fill-matrix, count-figure]")
    key = drawn("exam.yaml", 6)
    for sheet in key.sheets:
        marks = marks_of(key, {field.id: number for field in sheet.fields if not field.options}, sheet)
        assert [mark.field for mark in marks.values() if mark.points and mark.verdict != "correct"] == []


def test_a_right_answer_may_be_carried_on_unrounded(pinned):
    """Agreement is 205/255. Written as 0.804 it would give a kappa of 0.6080, and in full it gives 0.6078."""
    key = pinned("kappa-mcc", TP=48, FN=10, FP=40, TN=157)
    marks = marks_by_quantity(key, {"observed_agreement": "0.804", "chance_agreement": "0.500", "kappa": "0.607"})
    assert marks["kappa"].verdict == "carried"


def test_what_follows_from_a_misreading_takes_both_of_the_exams_shares(pinned):
    key = replace(pinned("count-figure", **FIGURE), shares=Shares(carried=Decimal("0.8"), partial=Decimal("0.5")))
    marks = marks_by_quantity(key, counted(14, 6, 3, 11) | {"precision": "14/17", "accuracy": "25/34 = 0.37"})
    assert [(marks[name].verdict, marks[name].points) for name in ("precision", "accuracy")] == [
        ("partial", Decimal("0.4")),
        ("partial", Decimal("0.5")),
    ]


@pytest.mark.parametrize(("tn", "cause"), [(0, "does-not-add-up"), (7, "unknown")])
def test_cells_are_told_that_they_miss_the_total_only_if_they_do(tn, cause):
    fields = "[{quantity: TP}, {quantity: FN}, {quantity: FP}, {quantity: TN}]"
    own_exam(f"draw: {{TP: 30, FN: 5, FP: 12, TN: 53}}\ngiven: [total]\nfields: {fields}")
    marks = marks_by_quantity(drawn("exam.yaml", 1), {"TP": "23", "FN": "5", "FP": "12", "TN": str(53 + tn)})
    assert marks["TP"].cause == cause
