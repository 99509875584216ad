"""Follow-through, declarations, patterns, options and formulas."""

from decimal import Decimal

import pytest
from msgspec.structs import replace
from simulation import sit
from support import COURSE, marks_of, right_answers

from certamen import grade_sheet
from certamen.model.settings import Shares

LOPSIDED = {"TP": 30, "FP": 12, "FN": 5, "TN": 53}
FIGURE = {"side": 1, "many": [14, 11], "few": [3, 6]}


def verdicts(key, answers):
    return {field: mark.verdict for field, mark in marks_of(key, answers).items() if field in answers}


@pytest.mark.parametrize(
    ("precision", "recall", "f1", "verdict"),
    [
        ("0.71", "0.85", "0.77", "correct"),
        ("30/100", "30/35", "4/9", "carried"),
        ("0.30", "0.86", "0.44", "carried"),
        ("30/35", "30/35", "0.86", "carried"),
        ("0.30", "0.86", "0.78", "correct"),
        ("0.30", "0.86", "0.58", "wrong"),
        ("0,71", "0,85", "2*0,71*0,85/(0,71+0,85) = 1,2/1,56 = 0,77", "correct"),
        ("0.83", "0.86", "(0.83+0.86)/2 = 0.845", "wrong"),
        ("0.86", "0.86", "(0.86+0.86)/2", "wrong"),
        ("0.5", "0.5", "0.5", "wrong"),
        ("1", "1", "1", "wrong"),
        ("1.40", "1.17", "1.27", "wrong"),
    ],
)
def test_f1_follows_the_students_own_values(pinned, precision, recall, f1, verdict):
    key = pinned("compute-metrics", **LOPSIDED)
    assert verdicts(key, {"1b": precision, "1c": recall, "1d": f1})["1d"] == verdict


def test_a_miscounted_cell_costs_that_cell(pinned):
    key = pinned("count-figure", **FIGURE)
    answers = {"1a": "A", "1b": "A", "1c": "13", "1d": "3", "1e": "6", "1f": "11"}
    answers |= {"1g": "24/33", "1h": "0.684", "1i": "13/16", "1j": "6/17"}
    found = verdicts(key, answers)
    assert [found[field] for field in ("1c", "1g", "1h", "1i", "1j")] == ["wrong", *["carried"] * 3, "correct"]
    assert verdicts(key, answers | {"1g": "24/34"})["1g"] == "carried"
    halved = replace(key, shares=Shares(carried=Decimal("0.5")))
    assert marks_of(halved, answers)["1g"].points == Decimal("0.5")


def test_a_wrong_denominator_is_found_in_the_students_own_cells(pinned):
    answers = {"1a": "A", "1b": "A", "1c": "13", "1d": "3", "1e": "6", "1f": "11", "1h": "13/16"}
    assert marks_of(pinned("count-figure", **FIGURE), answers)["1h"].cause == "precision-recall-swap"


def test_marks_follow_the_declared_class(pinned):
    key = pinned("count-figure", **FIGURE)
    triangles = {"1c": "11", "1d": "6", "1e": "3", "1f": "14", "1h": "11/14"}
    assert set(verdicts(key, {"1a": "triangles", "1b": "right"} | triangles).values()) == {"correct"}
    assert marks_of(key, {"1a": "A", "1b": "A"} | triangles)["1c"].cause == "positive-class-swap"
    undeclared = marks_of(key, triangles)
    assert (undeclared["1a"].cause, undeclared["1a"].points) == ("positive-class-undeclared", 0)
    assert undeclared["1h"].verdict == "correct"


def test_averages_follow_the_students_own_classes(pinned):
    key = pinned(
        "multiclass-averages", settings="variants: [matrix]", matrix=[[25, 36, 35], [18, 176, 33], [39, 65, 573]]
    )
    found = verdicts(key, {"1c": "0.5", "1d": "0.6984", "1e": "0.8695", "1f": "0.6893", "1g": "0.7952"})
    assert list(found.values()) == ["wrong", "correct", "correct", "carried", "carried"]


def test_a_choice_follows_the_students_own_costs(pinned):
    key = pinned("error-cost")
    right = right_answers(key.sheets[0])
    other = "AB".replace(right["1c"], "")
    assert verdicts(key, {"1a": right["1b"], "1b": right["1a"], "1c": other})["1c"] == "carried"
    assert verdicts(key, right | {"1c": other})["1c"] == "wrong"


def test_cells_that_are_totals_or_miss_them(pinned):
    key = pinned("fill-matrix", TP=15, FN=5, FP=15, TN=165)
    assert marks_of(key, {"1a": "15", "1b": "20"})["1b"].cause == "margin-as-cell"
    assert marks_of(key, {"1a": "15", "1b": "5", "1c": "15", "1d": "160"})["1d"].cause == "does-not-add-up"


@pytest.mark.parametrize(
    "typed",
    ["1.200", "1,200", "1 200", "1200,0", "1209-7-2 = 1200", "1.300 - 100 = 1.200", "01200", "1.200 casos", "$1.200.-"],
)
def test_thousands_in_a_count(pinned, typed):
    assert verdicts(pinned("fill-matrix", **COURSE | {"TN": 1200}), {"1d": typed}) == {"1d": "correct"}


@pytest.mark.parametrize("method", ["transposed", "positive-class-swap"])
def test_a_misreading_is_one_pattern(basics, method):
    sheet = basics.sheets[0]
    marked = grade_sheet(basics, sheet, sit(sheet, method)[0]).marked
    (pattern,) = marked.patterns
    assert pattern.cause == method
    assert set(pattern.fields) == {mark.field for mark in marked.marks if mark.verdict == "wrong"}


def test_exchanging_only_fp_and_fn_is_a_transposition(basics):
    right = right_answers(basics.sheets[0])
    assert marks_of(basics, right | {"1b": right["1c"], "1c": right["1b"]})["1b"].cause == "transposed"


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
