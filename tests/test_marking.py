"""Declarations, patterns, options and formulas."""

import pytest
from msgspec.structs import replace
from simulation import sit
from support import COURSE, FIGURE, LOPSIDED, drawn, marks_by_quantity, marks_of, own_exam

from certamen import diagnose, grade_sheet


def verdicts(key, answers):
    return {field: mark.verdict for field, mark in marks_of(key, answers).items() if field in answers}


def test_marks_follow_the_declared_class(pinned):
    key = pinned("count-figure", **FIGURE)
    triangles = {"TP": "11", "FN": "6", "FP": "3", "TN": "14", "precision": "11/14"}
    marks = marks_by_quantity(key, {"positive": "triangles", "side": "right"} | triangles)
    assert {marks[quantity].verdict for quantity in triangles} == {"correct"}
    assert marks_by_quantity(key, {"positive": "A", "side": "A"} | triangles)["TP"].cause == "positive-class-swap"
    undeclared = marks_by_quantity(key, triangles)
    assert (undeclared["positive"].cause, undeclared["positive"].points) == ("positive-class-undeclared", 0)
    assert undeclared["precision"].verdict == "correct"


def test_cells_that_are_totals_or_miss_them(pinned):
    key = pinned("fill-matrix", TP=15, FN=5, FP=15, TN=165)
    assert marks_by_quantity(key, {"TP": "15", "FN": "20"})["FN"].cause == "margin-as-cell"
    assert marks_by_quantity(key, {"TP": "15", "FN": "5", "FP": "15", "TN": "160"})["TN"].cause == "does-not-add-up"


@pytest.mark.parametrize(
    "typed",
    ["1.200", "1,200", "1 200", "1200,0", "1209-7-2 = 1200", "1.300 - 100 = 1.200", "01200", "1.200 casos", "$1.200.-"],
)
def test_thousands_in_a_count(pinned, typed):
    assert marks_by_quantity(pinned("fill-matrix", **COURSE | {"TN": 1200}), {"TN": typed})["TN"].verdict == "correct"


@pytest.mark.parametrize("method", ["transposed", "positive-class-swap"])
def test_a_misreading_is_one_pattern(basics, method):
    sheet = basics.sheets[0]
    marked = grade_sheet(basics, sheet, sit(sheet, method)[0]).marked
    (pattern,) = marked.patterns
    assert pattern.cause == method
    assert set(pattern.fields) == {mark.field for mark in marked.marks if mark.verdict != "correct"}


def test_a_count_given_as_a_share_goes_to_a_person(pinned):
    key = pinned("explain-to-client", recall="71%", precision="55%")
    assert {verdicts(key, {"1a": typed})["1a"] for typed in ("29 %", "29 de 100", "29 de cada 100")} == {"review"}


def test_options_by_their_words(pinned):
    key = pinned("error-cost", "es", costs=[60, 2])
    for typed in ("recall", "sensibilidad", "El Recall", f"alternativa {key.sheets[0].fields[3].answer.lower()}"):
        assert verdicts(key, {"1d": typed}) == {"1d": "correct"}
    assert {verdicts(key, {"1c": typed})["1c"] for typed in ("modelo A", "Modelo B")} == {"correct", "wrong"}


@pytest.mark.parametrize("typed", ["R: A", "Respuesta - a", "A - El de la izquierda", "izquierdo", "lado izquierdo"])
def test_an_option_as_people_write_it(pinned, typed):
    sheet = (key := pinned("count-figure", "es", **FIGURE)).sheets[0]
    marked = grade_sheet(key, sheet, {"1b": typed}).marked
    assert (marked.marks[1].verdict, marked.declared["1b"]) == ("correct", "A")


def test_messages_use_the_storys_words(pinned):
    key = pinned("fpr-vs-precision", "es", "stories: [machine-failure]", **COURSE)
    assert marks_of(key, {"1a": "2/8"})["1a"].message == (
        "Dividiste las 2 falsas alarmas por las 8 máquinas con alarma. Eso es 1 − precisión. "
        "El FPR pregunta por las 9 máquinas que estaban bien: 2/9 ≈ 0,22."
    )


@pytest.mark.parametrize(
    ("metric", "typed", "verdict", "cause"),
    [
        ("recall", "VP/(VP+FN)", "correct", None),
        ("recall", "sensibilidad = 1 − FN/(tp + fn)", "correct", None),
        ("recall", "TP / positivos reales", "correct", None),
        ("recall", "VP/VP+FN", "partial", "missing-parentheses"),
        ("recall", "TP/(TP+FP)", "wrong", "precision-recall-swap"),
        ("recall", "1-FNR", "correct", None),
        ("recall", "TP/(TP+FN) = TPR", "correct", None),
        ("recall", r"\frac{TP}{TP+FN}", "correct", None),
        ("recall", "VP:(VP+FN)", "correct", None),
        ("recall", "100*TP/(TP+FN)", "correct", None),
        ("recall", "VP/VP+FP", "wrong", "precision-recall-swap"),
        ("recall", "recall", "review", None),
        ("recall", "6/7", "review", None),
        ("precision", "1 - FP/(TP+FP)", "correct", None),
        ("f1", "2PR/(P+R)", "correct", None),
        ("f1", "2/(1/P + 1/R)", "correct", None),
        ("f1", "2 x precisión x recall / (precisión + recall)", "correct", None),
        ("f1", "0.2*TP/(0.2*TP + 0.1*(FP+FN))", "correct", None),
        ("f1", "0.6*TP/(0.6*TP + 0.1*FP + 0.2*FP + 0.3*FN)", "correct", None),
        ("f1", "(P+R)/2", "wrong", "f1-arithmetic-mean"),
        ("fpr", "FP/(VP+FP)", "wrong", "fpr-vs-precision"),
        ("fpr", "FP/(FP+TN+FN)", "wrong", "wrong-denominator"),
        ("fpr", "FP/N", "review", None),
        ("fpr", "((TP+FP)^9)^9", "review", None),
    ],
)
def test_formulas(pinned, metric, typed, verdict, cause):
    key = pinned("write-formula", settings=f"variants: [{metric}]")
    (field,) = (field.id for field in key.sheets[0].fields if field.quantity == metric)
    mark = marks_of(key, {field: typed})[field]
    assert (mark.verdict, mark.cause) == (verdict, cause)


def test_select_all_is_all_or_nothing(pinned):
    key = pinned("concept-check", settings="variants: [uses-tn]")
    (field,) = key.sheets[0].fields
    one, other = field.answer.split(", ")
    for typed in (f"{other}{one}", f"{one} y {other}".lower(), f"({one}); ({other})", f"{one} e {other}"):
        assert verdicts(key, {"1a": typed}) == {"1a": "correct"}
    assert marks_of(key, {"1a": one})["1a"].points == marks_of(key, {"1a": "ABCD"})["1a"].points == 0
    assert "It uses only TP and FP" in marks_of(key, {"1a": "ABCD"})["1a"].message


def test_true_or_false_by_word(pinned):
    key = pinned("concept-check", "es", "variants: [transpose]")
    assert [verdicts(key, {"1a": typed})["1a"] for typed in ("V", "true", "falso", "A, B")] == [
        "correct",
        "correct",
        "review",
        "review",
    ]


def test_our_failure_is_reported_as_ours_and_is_not_a_zero(pinned, monkeypatch, capsys):
    key = pinned("compute-metrics", **COURSE)
    (exercise,) = key.sheets[0].exercises
    broken = replace(exercise, fields=(replace(exercise.fields[0], steps=("missing + 1",)),))
    monkeypatch.setenv("CERTAMEN_DEBUG", "1")
    result = grade_sheet(key, replace(key.sheets[0], exercises=(broken,)), {"1a": "2*0.3"})
    (mark,) = result.marked.marks
    assert result.status == "pending"
    assert "a bug of ours" in mark.message and "CERTAMEN_DEBUG=1" in mark.message
    assert mark.failure.startswith("Traceback") and mark.failure == capsys.readouterr().err


@pytest.mark.parametrize(("typed", "used"), [("30/35", "actual_positives"), ("30/50", "other"), ("12/42", "")])
def test_a_mark_says_which_population_was_the_denominator(pinned, typed, used):
    mark = marks_by_quantity(pinned("compute-metrics", **LOPSIDED), {"precision": typed})["precision"]
    assert (mark.asked, mark.used, mark.denominator_error) == ("predicted_positives", used, bool(used))


@pytest.mark.parametrize(
    ("recall", "opening"), [("30/42", "One mistake explains"), ("0.71", "One mistake would explain"), ("30/35", "")]
)
def test_a_pattern_takes_two_answers_and_is_sure_only_if_both_show_it(pinned, recall, opening):
    key = pinned("compute-metrics", **LOPSIDED)
    ids = {field.quantity: field.id for field in key.sheets[0].fields}
    marked = grade_sheet(key, key.sheets[0], {ids["precision"]: "30/35", ids["recall"]: recall}).marked
    assert [pattern.message.partition(" 1")[0] for pattern in marked.patterns] == ([opening] if opening else [])


@pytest.mark.parametrize(
    ("typed", "points_out", "misses"), [("A", False, True), ("A, B, C", True, False), ("A, C", True, True)]
)
def test_select_all_says_what_is_wrong_and_that_something_is_missing(typed, points_out, misses):
    options = "[{text: x, right: true}, {text: y, right: true}, {text: z}]"
    key = drawn(own_exam(f"fields: [{{kind: multi, shuffle: false, options: {options}}}]"), 1)
    reason = marks_of(key, {"1a": typed})["1a"].reason
    assert ("C is not right" in reason, "is missing" in reason) == (points_out, misses)


@pytest.mark.parametrize(
    ("given", "answer"),
    [((3, 1), "3/4 = 0.75"), ((2, 7), "2/9 ≈ 0.22"), ((1234567, 7654321), "≈ 0.14"), ((4, 0), "4/4 = 1.00")],
)
def test_the_right_answer_is_shown_as_a_fraction_while_that_is_short(given, answer):
    assert diagnose("precision", None, tp=given[0], fp=given[1], fn=3).answer == answer
