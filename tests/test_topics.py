"""The engine knows no subject, and a template's own variables mean only what it says."""

import ast
import re
from fractions import Fraction
from pathlib import Path

import pytest
from support import ROOT, drawn, marks_of

from certamen import CertamenError

MEAN = """title: Mean
draw: {values: "several(5, 10, 90)"}
show: [{text: "{{ values }}"}]
fields:
  - {quantity: NAME, label: Sum, formula: sum(values) / 10}
  - {quantity: mean_value, label: Mean, formula: NAME / 5}
"""
BESIDE_A_MATRIX = """title: Costs
draw: {TP: 30, FN: 5, FP: 12, TN: 53, NAME: "between(700, 900)"}
show: [{matrix: {margins: true}}, {text: "It costs {{ NAME }}."}]
fields:
  - {quantity: accuracy, decimals: 4}
  - {quantity: precision, decimals: 4}
  - {quantity: each, label: Each, formula: NAME / FP}
"""
TYPED_FORMULA = """title: Formula
draw: {NAME: "between(5, 9)", hits: "between(1, 4)"}
show: [{text: Write it.}]
fields: [{quantity: share, label: Share, kind: formula, formula: hits / NAME}]
"""
ORDINARY = ["total", "n", "prevalence", "actual_positives", "labels", "threshold"]


def own_key(template):
    Path("own.yaml").write_text(template)
    Path("exam.yaml").write_text("exercises: [own]")
    return drawn("exam.yaml", 1)


def meaning(run, template, name):
    """All that a student sees of a template, with the variable's name taken out."""
    key = own_key(template.replace("NAME", name))
    fields = key.sheets[0].fields
    typed = [{field.id: text for field in fields} for text in ("83/100", "30/35", "12/100", f"{name}/hits", "0.5")]
    marks = [(mark.verdict, mark.causes) for answers in typed for mark in marks_of(key, answers).values()]
    preview = run("templates", "preview", "own", "--seed", "s").stdout
    return [(field.kind, field.answer.replace(name, "x")) for field in fields], marks, set(re.findall(r"\d+", preview))


@pytest.mark.parametrize("name", ORDINARY)
@pytest.mark.parametrize("template", [MEAN, BESIDE_A_MATRIX, TYPED_FORMULA], ids=["mean", "matrix", "formula"])
def test_an_ordinary_variable_changes_nothing(run, template, name):
    assert meaning(run, template, name) == meaning(run, template, "x")


def test_a_metric_divides_by_the_cells_whatever_is_called_total():
    key = own_key(BESIDE_A_MATRIX.replace("NAME", "total"))
    expected = marks_of(key, {})["1a"].expected
    assert expected == Fraction(83, 100) and type(expected) is Fraction
    assert marks_of(key, {"1b": "30/100"})["1b"].message.startswith(
        "You divided the 30 true positives by the 100 cases"
    )


def test_a_general_template_has_no_built_in_names():
    fields = "fields: [{quantity: precision, formula: TP / 1000}]"
    key = own_key(f"title: Gauge\ntopic: general\ndraw: {{TP: 'between(1.5, 9.5)'}}\n{fields}")
    assert key.sheets[0].fields[0].kind == "number"
    with pytest.raises(CertamenError, match="Nothing here is called “recall”"):
        own_key("title: Gauge\ntopic: general\nfields: [{quantity: recall}]")
    with pytest.raises(CertamenError, match=r"no topic called “clasification”.*“classification”"):
        own_key("title: Gauge\ntopic: clasification\nfields: [{quantity: recall}]")


def words_in_code(path):
    """Every name and string, but no comment or docstring."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = (getattr(node, part, None) for node in nodes if node not in docstrings for part in ("id", "attr", "value"))
    return {word for text in texts if isinstance(text, str) for word in re.split(r"[\W_]", text)}


def test_only_topics_name_a_cell_or_a_metric():
    subject = {
        "TP",
        "FN",
        "FP",
        "TN",
        "precision",
        "recall",
        "accuracy",
        "fpr",
        "tpr",
        "f1",
        "auc",
        "roc",
        "prevalence",
    }
    modules = list((ROOT / "src" / "certamen").rglob("*.py"))
    naming = {path for path in modules if words_in_code(path) & subject}
    assert {path.name for path in naming if path.parent.name != "classification"} == set()
