"""Wrong methods derived from a template's own formula. Every wrong answer here is worked out by hand."""

import math

import pytest
from support import drawn, marks_of, own_exam

from certamen import draw_sheets, load_exam

X = [3, -1, 8, -6, 11]
MEAN = 3
SQUARES = sum((x - MEAN) ** 2 for x in X)
GIVENS = f"x: {X}, w: [1, 4, 2, 5, 3], p: 0.2, a: 37, b: 12, c: 29"
SD = "sqrt(sum((x - mean(x))^2) / (size(x) - 1))"
ENTROPY = "-p * log2(p) - (1 - p) * log2(1 - p)"


def asking(formula, lang="en", more=""):
    field = f"{{quantity: q, decimals: 3, formula: '{formula}'}}"
    return drawn(own_exam(f"draw: {{{GIVENS}}}\n{more}\nfields: [{field}]"), 1, lang)


@pytest.mark.parametrize(
    ("formula", "wrong", "cause"),
    [
        (SD, SQUARES / 4, "dropped-root"),
        (SD, math.sqrt(SQUARES / 5), "n-for-n-minus-1"),
        (SD, math.sqrt(SQUARES), "sum-for-mean"),
        ("mean(x^2)", 3, "dropped-square"),
        ("mean(x^2)", 231 / 4, "n-minus-1-for-n"),
        ("mean(abs(x))", 3, "dropped-absolute-value"),
        ("mean(abs(x))", 29, "sum-for-mean"),
        ("(a + b + c) / 3", 78, "sum-for-mean"),
        ("1 - p^2 - (1 - p)^2", 0.96, "missing-term"),
        ("a / (a + b + c)", 37 / 49, "missing-term"),
        ("sum(w * x) / sum(w)", 3, "missing-weight"),
        ("p * a + (1 - p) * b", 24.5, "missing-weight"),
        ("p * product(w)", 120, "missing-weight"),
        ("0.5 * ln((1 - p) / p)", math.log(4), "missing-factor"),
        ("a * b / 2", 444, "missing-factor"),
        ("(a - b) / c", -25 / 29, "exchanged-operands"),
        ("1 - b / a", 1 - 37 / 12, "exchanged-operands"),
        (ENTROPY, -0.2 * math.log(0.2) - 0.8 * math.log(0.8), "log-base"),
        (ENTROPY, -0.2 * math.log10(0.2) - 0.8 * math.log10(0.8), "log-base"),
        (ENTROPY, 0.2 * math.log2(0.2) + 0.8 * math.log2(0.8), "wrong-sign"),
        ("b / c", 12 / 37, "wrong-denominator"),
    ],
)
def test_each_kind_of_slip_is_named_in_both_languages(formula, wrong, cause):
    marks = [marks_of(asking(formula, lang), {"1a": f"{wrong:.4f}"})["1a"] for lang in ("en", "es")]
    assert {(mark.verdict, mark.cause) for mark in marks} == {("wrong", cause)}
    assert marks[0].reason != marks[1].reason


def test_a_habit_reaches_through_a_definition_but_not_through_an_earlier_answer():
    assert marks_of(asking("sqrt(v)", more="define: {v: mean(x^2)}"), {"1a": "15.199"})["1a"].cause == "sum-for-mean"
    fields = "[{quantity: v, formula: mean(x^2)}, {quantity: s, formula: sqrt(v)}]"
    marks = marks_of(drawn(own_exam(f"draw: {{{GIVENS}}}\nfields: {fields}"), 1), {"1a": "231", "1b": "15.20"})
    assert (marks["1a"].cause, marks["1b"].verdict) == ("sum-for-mean", "carried")


def test_a_templates_own_name_for_a_slip_is_the_only_one():
    field = "{quantity: q, formula: mean(abs(x)), mistakes: [{cause: total, formula: 5 * mean(abs(x))}]}"
    assert marks_of(drawn(own_exam(f"draw: {{{GIVENS}}}\nfields: [{field}]"), 1), {"1a": "29"})["1a"].causes == (
        "total",
    )


def test_a_formula_over_a_classifier_gets_its_habits_too():
    template = "draw: {TP: 6, FN: 2, FP: 3, TN: 17}\nfields: [{quantity: g, formula: sqrt(recall * specificity)}]"
    assert marks_of(drawn(own_exam(template), 1), {"1a": "0.6375"})["1a"].cause == "dropped-root"


MAE = "draw: {x: 'several(3, %d, 9)'}\nfields: [{quantity: q, formula: mean(abs(x))}]"


def test_the_drawer_keeps_them_apart_where_it_can(run):
    assert all(min(sheet.exercises[0].values["x"]) < 0 for sheet in drawn(own_exam(MAE % -4), 30).sheets)
    assert len(draw_sheets(load_exam(own_exam(MAE % 1)), 2, "s").sheets) == 2
    assert "“dropped-absolute-value”" in run("templates", "test", "own").stdout


@pytest.mark.parametrize("typed", ["(0.5+0.7+0.9)/3 = 0.700", "(5+7+9)/30", "0.700"])
def test_a_derived_method_that_is_right_on_this_sheet_is_no_mistake(typed):
    template = "draw: {w: [2, 2, 2], x: [0.5, 0.7, 0.9]}\nfields: [{quantity: q, formula: sum(w * x) / sum(w)}]"
    assert marks_of(drawn(own_exam(template), 1), {"1a": typed})["1a"].verdict == "correct"
