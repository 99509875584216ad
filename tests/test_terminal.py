"""What the terminal shows of figures, tables and marks."""

from pathlib import Path

import pytest
from support import drawn

from certamen.model.blocks import Table
from certamen.output.terminal.lines import columns
from certamen.output.terminal.views import Terminal


@pytest.mark.parametrize("width", [50, 80, 120])
def test_each_shape_is_on_its_side_of_the_line(width, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(width))
    Path("exam.yaml").write_text("exercises: [count-figure]")
    for (exercise,) in (sheet.exercises for sheet in drawn("exam.yaml", 15).sheets):
        rows = [line.split("¦") for line in Terminal("en").blocks(exercise.blocks).splitlines() if "¦" in line]
        for name, symbol in (("circles", "○"), ("triangles", "▲")):
            assert [sum(row[side].count(symbol) for row in rows) for side in (0, 1)] == exercise.values[name]


def test_a_wide_table_continues_below_itself(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    numbers = [str(number) for number in range(100, 120)]
    lines = Terminal("en").blocks([Table((("Score", *numbers), ("Class", *"01" * 10)))]).splitlines()
    assert max(map(len, lines)) < 40
    assert [cell for line in lines[::2] for cell in line.split()[1:]] == numbers
    assert [cell for line in lines[1::2] for cell in line.split()[1:]] == list("01" * 10)


def test_text_in_a_table_stays_text():
    assert columns([("[bold]Ana[/bold] :smile:", "\x1b[2J")]).split() == ["[bold]Ana[/bold]", ":smile:", "\ufffd[2J"]


@pytest.mark.parametrize(("typed", "is_guess"), [("2/8", False), ("0.25", True)])
def test_a_guessed_cause_is_headlined_as_a_guess(run, typed, is_guess):
    shown = run("explain", "fpr", typed, "--tp", 6, "--fp", 2, "--fn", 1, "--tn", 7).stdout
    assert ("perhaps: FPR confused" in shown, "[perhaps: denominator" in shown) == (is_guess, is_guess)
