"""Hints and worked solutions, read as a student who is stuck."""

import re

import pytest
from support import FIGURE, GALAXIES, drawn, own_exam

from certamen import diagnose
from certamen.feedback.solution import WorkedSolution
from certamen.model.blocks import Formula, Text


def worked(key):
    return WorkedSolution(key.sheets[0].exercises[0], key.lang)


def words(blocks):
    parts = (
        block.text if isinstance(block, Text) else " = ".join(block.links)
        for block in blocks
        if isinstance(block, Text | Formula)
    )
    return " ".join(parts)


def hints(key, quantity):
    (field,) = (field for field in key.sheets[0].fields if field.quantity == quantity)
    return [words(hint) for hint in worked(key).hints(field.id)]


def test_each_matrix_of_a_table_of_scores_has_its_threshold(pinned):
    key = pinned("threshold-table")
    titles = [step.title for step in worked(key).solution() if step.title.startswith("Check")]
    assert titles[0] == f"Check (threshold {key.sheets[0].exercises[0].values['threshold']})"
    assert titles[2] == "Check (threshold 0)"


def test_a_cell_from_scores_lists_the_scores_that_it_counts(pinned):
    key = pinned("threshold-table", strict=0)
    values = key.sheets[0].exercises[0].values
    cases = zip(values["scores"], values["labels"], strict=True)
    counted = [score for score, label in cases if label and float(score) >= float(values["threshold"])]
    _, second, last = hints(key, "TP")
    assert f"class 1, and count those with a score ≥ {values['threshold']}" in second
    assert f": {'; '.join(counted)}." in last


def test_a_cell_of_a_figure_says_where_to_count(pinned):
    first, second, _ = hints(pinned("count-figure", **FIGURE), "FP")
    assert "really are negative but were predicted positive" in first
    assert second == "By the declaration (Circles; The left), count the cases of the other class on the positive side."


def test_an_average_is_worked_from_decimals_that_give_its_result(pinned):
    _, second, last = hints(pinned("multiclass-averages", settings="variants: [matrix]", matrix=GALAXIES), "macro_f1")
    assert "divide by the number of classes" in second
    assert "(0.2809 + 0.6984 + 0.8695) / 3" in last


def test_the_area_is_explained_in_words(pinned):
    _, second, last = hints(pinned("roc-auc"), "a.auc")
    assert "Multiply its width" in second and "widths" not in last


def test_imagined_cases_are_never_cited_without_their_total(pinned):
    key = pinned("prevalence-shift")
    for quantity in ("high.precision", "needed_fpr"):
        assert re.search(r"out of 10000+\.", hints(key, quantity)[-1])
    assert hints(key, "high.precision")[1].startswith("Imagine 100000 cases.")
    mark = diagnose("precision", "90%", prevalence="2%", tpr="0.9", fpr="0.07")
    assert mark.reason.startswith("Imagine 10000 cases. This is what you get if you divide the 180 true positives")


@pytest.mark.parametrize(("more", "ruled_out"), [(", {text: z}", ["B"]), ("", [])])
def test_a_hint_rules_out_a_wrong_option_unless_that_gives_the_answer(more, ruled_out):
    key = drawn(own_exam(f"fields: [{{shuffle: false, options: [{{text: x, right: true}}, {{text: y}}{more}]}}]"), 1)
    _, *nudges, _ = WorkedSolution(key.sheets[0].exercises[0], "en").hints("1a")
    assert [letter for (nudge,) in nudges for letter in re.findall(r"\b[A-C]\b", nudge.text)] == ruled_out
