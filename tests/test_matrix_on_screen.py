"""The matrix that an LMS and the terminal show puts each count under its own labels, in every layout."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

LAYOUTS = ["actual-first", "actual-last", "predicted-first", "predicted-last"]
COUNTS = {
    ("Spam", "Held back"): "61",
    ("Spam", "Delivered"): "17",
    ("Wanted", "Held back"): "9",
    ("Wanted", "Delivered"): "83",
}


def by_actual_and_predicted(rows_title, columns_title, columns, rows):
    assert {rows_title, columns_title} == {"Actual", "Predicted"}
    return {
        (label, column) if rows_title == "Actual" else (column, label): count
        for label, *counts in rows
        for column, count in zip(columns, counts, strict=True)
    }


@pytest.mark.parametrize("layout", LAYOUTS)
def test_in_moodle(run, layout):
    exercise = "{template: compute-metrics, stories: [spam], values: {TP: 61, FN: 17, FP: 9, TN: 83}}"
    Path("exam.yaml").write_text(f"layouts: [{layout}]\nexercises: [{exercise}]")
    run("export", "exam.yaml", "--to", "moodle", "--count", 1)
    question = ElementTree.parse("answer_keys/exam-moodle.xml").findtext("question[@type='cloze']/questiontext/text")
    table = BeautifulSoup(question, "html.parser").table
    titles, columns, *rows = ([cell.get_text() for cell in row(["th", "td"])] for row in table("tr"))
    assert by_actual_and_predicted(*titles, columns, rows) == COUNTS


def test_in_the_terminal(run):
    Path("one.yaml").write_text(
        "title: One\nstories: [spam]\ndraw: {TP: 61, FN: 17, FP: 9, TN: 83}\n"
        "show: [matrix: {}]\nfields: [{quantity: recall, decimals: 4}]"
    )
    rows_titles = set()
    for seed in range(6):
        shown = run("templates", "preview", "one.yaml", "--seed", seed).stdout
        lines = [re.split(r"\s{2,}", line.strip()) for line in shown.splitlines() if re.search(r"\w {2,}\w", line)]
        (columns_title, _), (rows_title, *columns), *rows = lines[:4]
        assert by_actual_and_predicted(rows_title, columns_title, columns, rows) == COUNTS
        rows_titles.add(rows_title)
    assert rows_titles == {"Actual", "Predicted"}
