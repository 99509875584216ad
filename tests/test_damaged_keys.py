"""A key that was edited so that its answers no longer follow from its numbers grades nobody."""

import json
from pathlib import Path

import pytest
from support import FIGURE, LOPSIDED, table, write_csv

from certamen.model.key import save_key

DAMAGE = {
    "an answer": ("compute-metrics", LOPSIDED, lambda exercise: exercise["fields"][1].update(answer="1/2")),
    "a number": ("compute-metrics", LOPSIDED, lambda exercise: exercise["values"].update(FN=6)),
    "the decimals": ("compute-metrics", LOPSIDED, lambda exercise: exercise["fields"][1].update(decimals=9)),
    "a root": ("kappa-mcc", LOPSIDED, lambda exercise: exercise["fields"][-1].update(answer="0.660")),
    "a declaration": ("count-figure", FIGURE, lambda exercise: exercise["fields"][0]["options"].pop(0)),
    "a count below zero": (
        "compute-metrics",
        LOPSIDED,
        lambda exercise: exercise.update(values=LOPSIDED | {"TN": -53}, fields=exercise["fields"][1:]),
    ),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_it_is_refused_with_the_sheet_and_the_exercise(pinned, run, damage):
    template, values, edit = DAMAGE[damage]
    key = pinned(template, **values)
    save_key(key, "key.json")
    write_csv("answers.csv", table(key))
    run("grade", "key.json", "answers.csv")
    stored = json.loads(Path("key.json").read_text("utf-8"))
    edit(stored["sheets"][0]["exercises"][0])
    Path("key.json").write_text(json.dumps(stored))
    refusal = run("grade", "key.json", "answers.csv", status=2).output
    assert "exercise 1" in refusal.lower() and key.sheets[0].code in refusal
