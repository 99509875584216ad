"""What brackets, powers and borrowed numbers in written working earn."""

from pathlib import Path

import pytest
from support import drawn, marks_of

import certamen


def test_missing_brackets_are_seen_in_the_first_link_of_a_chain():
    mark = certamen.diagnose("precision", "6/6+2 = 3", tp=6, fp=2, fn=1, tn=7)
    assert (mark.verdict, mark.cause) == ("partial", "missing-parentheses")


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("2/(P^-1+R^-1)", "correct"),
        ("2*TP^2/(TP*(2*TP+FP+FN))", "correct"),
        ("TP^2/(TP+FP)", "wrong"),
        ("TP^3/FN", "wrong"),
        ("TP^-3/FN", "wrong"),
        ("(TP+FP+FN)^999/FN", "review"),
    ],
)
def test_a_formula_may_hold_small_powers(typed, verdict):
    Path("exam.yaml").write_text("exercises: [{template: write-formula, variants: [recall, f1]}]")
    assert marks_of(drawn("exam.yaml", 1), {"1b": typed})["1b"].verdict == verdict


@pytest.mark.parametrize(("goal", "verdict"), [(0.6, "partial"), (0.8, "wrong")])
def test_the_right_steps_count_only_with_this_sheets_numbers(pinned, goal, verdict):
    """The working rounds 0.027 to 0.03, and aims at a precision of 0.6."""
    values = {"tpr": 0.9, "fpr": 0.1, "high.prevalence": 0.3, "low.prevalence": 0.03, "goal": goal}
    marks = marks_of(pinned("prevalence-shift", **values), {"1e": "0.03*((1-0.6)/0.6)/0.97 = 0.0206"})
    assert marks["1e"].verdict == verdict
