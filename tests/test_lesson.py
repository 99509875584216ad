"""The figures of the lesson that the built-in templates teach."""

import pytest
from support import COURSE, marks_of

from certamen import diagnose


def answers(key):
    return [field.answer for exercise in key.sheets[0].exercises for field in exercise.fields]


def accepts(key, field, typed):
    return marks_of(key, {field: typed})[field].verdict == "correct"


def test_the_courses_matrix(pinned):
    assert answers(pinned("compute-metrics", **COURSE)) == ["13/16", "6/8", "6/7", "12/15"]
    assert answers(pinned("fpr-vs-precision", **COURSE))[:2] == ["2/9", "2/8"]


def test_the_orchards(pinned):
    cells = {"TP": 15, "FN": 5, "FP": 15, "TN": 165}
    key = pinned("fill-matrix", settings="stories: [orchard-pests]", **cells)
    statement = key.sheets[0].exercises[0].blocks[0].text
    assert (
        "Of the 200 orchards checked, 20 were infested and 30 were flagged. Of the 30 orchards flagged, 15" in statement
    )
    assert answers(key) == ["15", "5", "15", "165", "20", "180", "30", "170"]
    assert answers(pinned("fpr-vs-precision", **cells))[:2] == ["15/180", "15/30"]


def test_one_failure_in_a_thousand(pinned):
    key = pinned("prevalence-shift", **{"tpr": 1, "fpr": "1%", "low.prevalence": "1/1000", "goal": "70%"})
    assert accepts(key, "1c", "99 %")
    assert accepts(key, "1d", "9,1 %")
    assert accepts(key, "1e", "0,043 %")
    assert diagnose("precision", "9 %", prevalence="1/1000", tpr=1, fpr="1%").verdict == "correct"


def test_the_model_that_always_says_elliptical(pinned):
    key = pinned("majority-baseline", sizes=[96, 227, 677])
    marks = marks_of(key, {})
    assert [float(marks[field].expected) for field in ("1a", "1c")] == pytest.approx([0.677, 0.269], abs=5e-4)


def test_macro_against_weighted(pinned):
    health = [[48, 2], [93, 257]]
    assert diagnose("macro_f1", "0.67", matrix=health).verdict == "correct"
    assert diagnose("weighted_f1", "0.80", matrix=health).verdict == "correct"
    galaxies = [[25, 36, 35], [18, 176, 33], [39, 65, 573]]
    assert accepts(pinned("multiclass-averages", settings="variants: [matrix]", matrix=galaxies), "1f", "0.6163")


def test_the_extremes_of_the_threshold(pinned):
    key = pinned("threshold-table", **{"top.threshold": 1})
    (exercise,) = key.sheets[0].exercises
    assert accepts(key, "1f", "indefinida")
    assert marks_of(key, {"1f": "0"})["1f"].cause == "undefined-as-number"
    assert accepts(key, "1g", f"{sum(exercise.values['labels'])}/14")
