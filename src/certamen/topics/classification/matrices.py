"""Laying a problem's numbers out as a labelled matrix."""

from collections.abc import Collection, Mapping

from certamen.maths.notation import number_text
from certamen.maths.numbers import UNDEFINED
from certamen.model.blocks import Cell, Layout, Matrix
from certamen.topics.classification.classifier import class_of, classifier_at
from certamen.topics.phrasebook import Phrasebook
from certamen.topics.scope import Scope

# Rows are actual and the positive class is first; the other layouts are derived.
_GRID = (
    ("TP", "FN", "actual_positives"),
    ("FP", "TN", "actual_negatives"),
    ("predicted_positives", "predicted_negatives", "total"),
)


def class_name(position: int, phrasebook: Phrasebook) -> str:
    return phrasebook.words.get(f"c{position}") or phrasebook.say("solution.class", position=position)


def word_for(name: str, prefix: str, phrasebook: Phrasebook) -> str:
    """One class against the rest has its own name, and generic words otherwise."""
    if not (one_class := class_of(prefix)):
        return phrasebook.word(name, prefix)
    if name in ("positive", "flagged"):
        return class_name(one_class[1], phrasebook)
    return phrasebook.say("solution.others" if name in ("negative", "cleared") else f"words.{name}")


def _arranged(
    phrasebook: Phrasebook,
    layout: Layout,
    actual: list[str],
    predicted: list[str],
    cells: list[list[Cell]],
    caption: str,
) -> Matrix:
    order = list(range(len(actual)))
    if layout.endswith("last") and len(order) == 2:
        order.reverse()
    margins = len(cells) > len(actual)
    if margins:
        total = phrasebook.say("solution.total")
        actual, predicted, order = [*actual, total], [*predicted, total], [*order, len(order)]
    titles = phrasebook.say("solution.actual"), phrasebook.say("solution.predicted")
    labels = tuple(actual[index] for index in order), tuple(predicted[index] for index in order)
    grid = tuple(tuple(cells[row][column] for column in order) for row in order)
    if layout.startswith("predicted"):
        titles, labels, grid = titles[::-1], labels[::-1], tuple(zip(*grid, strict=True))
    return Matrix(*titles, *labels, grid, margins, caption)


def two_class_matrix(
    phrasebook: Phrasebook,
    scope: Scope,
    prefix: str,
    layout: Layout,
    *,
    margins: bool = False,
    lit: Collection[str] = (),
    blanks: Mapping[str, str] | None = None,
    caption: str = "",
) -> Matrix:
    """`blanks` maps the quantities that are asked to their fields; `lit` names cells."""

    def cell(name: str) -> Cell:
        quantity = classifier_at(prefix, scope).name(name)
        if blanks and quantity in blanks:
            return Cell("", blanks[quantity])
        text = "—" if scope[quantity] is UNDEFINED else number_text(scope[quantity], phrasebook.lang)
        return Cell(text, "", name in lit)

    size = 2 + margins
    actual = [word_for("positive", prefix, phrasebook), word_for("negative", prefix, phrasebook)]
    predicted = [word_for("flagged", prefix, phrasebook), word_for("cleared", prefix, phrasebook)]
    return _arranged(
        phrasebook, layout, actual, predicted, [list(map(cell, row[:size])) for row in _GRID[:size]], caption
    )


def class_matrix(
    phrasebook: Phrasebook, scope: Scope, prefix: str, layout: Layout, *, margins: bool = False, caption: str = ""
) -> Matrix:
    rows = [list(row) for row in scope[prefix + "matrix"]]
    classes = [class_name(position, phrasebook) for position in range(1, len(rows) + 1)]
    if margins:
        rows = [[*row, sum(row)] for row in (*rows, list(map(sum, zip(*rows, strict=True))))]
    cells = [[Cell(number_text(value, phrasebook.lang)) for value in row] for row in rows]
    return _arranged(phrasebook, layout, classes, classes, cells, caption)
