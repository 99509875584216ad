"""Matrices and tables, read by their labels."""

import re
from itertools import product

from printed.page import BOX_ID, NUMBER, number, only

TOTAL = "Total"


def _any_of(labels):
    return "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))


def _nearest_below(phrases, above, count):
    return sorted((phrase for phrase in phrases if phrase.y > above.bottom), key=lambda phrase: phrase.y)[:count]


def _titles(page):
    """The two axis titles: of all the places where those words stand, the closest pair."""
    pairs = product(page.find("Actual|Real"), page.find("Predicted|Predicho|Predicción"))
    return min(pairs, key=lambda pair: abs(pair[0].y - pair[1].y))


def matrix(page, actual_labels, predicted_labels):
    """What is printed in each cell, a count or a box's id, by its actual and its predicted label.

    The title that stands further right heads the columns. The labels under each title must be of its own kind.
    """
    actual, predicted = _titles(page)
    rows_are_actual = actual.x < predicted.x
    row_labels, column_labels = (actual_labels, predicted_labels)[:: 1 if rows_are_actual else -1]
    title = predicted if rows_are_actual else actual

    columns = sorted(_nearest_below(page.find(_any_of(column_labels)), title, len(column_labels)), key=lambda c: c.x)
    assert {column.text for column in columns} == set(column_labels), f"{title.text} heads {columns}"
    assert all(column.y - title.y < 12 for column in columns), f"{title.text} does not head {columns}"
    at_left = (phrase for phrase in page.find(_any_of(row_labels)) if phrase.right < columns[0].left)
    rows = _nearest_below(at_left, columns[0], len(row_labels))
    assert {row.text for row in rows} == set(row_labels), f"the rows are {rows}"

    edge = max(row.right for row in rows)
    inside = (word for word in page.find(rf"{BOX_ID}|\d+") if edge < word.left < columns[-1].right + 10)
    entries = _nearest_below(inside, columns[0], len(rows) * len(columns))
    cells = {}
    for index, row in enumerate(rows):
        line = sorted(entries[index * len(columns) :][: len(columns)], key=lambda entry: entry.x)
        for column, entry in zip(columns, line, strict=True):
            cells[(row.text, column.text) if rows_are_actual else (column.text, row.text)] = entry.text
    return cells


def binary_matrix(page, story, margins=False):
    """What is printed for TP, FN, FP and TN, and for the margins."""
    positive, negative, flagged, cleared = (story[word] for word in ("positive", "negative", "flagged", "cleared"))
    places = {
        "TP": (positive, flagged),
        "FN": (positive, cleared),
        "FP": (negative, flagged),
        "TN": (negative, cleared),
    }
    if margins:
        places |= {
            "actual_positives": (positive, TOTAL),
            "actual_negatives": (negative, TOTAL),
            "predicted_positives": (TOTAL, flagged),
            "predicted_negatives": (TOTAL, cleared),
            "total": (TOTAL, TOTAL),
        }
    cells = matrix(page, *(set(labels) for labels in zip(*places.values(), strict=True)))
    return {name: cells[place] for name, place in places.items()}


def counts(page, story):
    return [int(text) for text in binary_matrix(page, story).values()]


def _row_entries(page, label):
    line = only(page.find(rf"(?:{label})(?: {NUMBER}){{2,}}"))
    name = only(found for found in page.find(label) if (found.left, found.is_level_with(line)) == (line.left, True))
    return [word for word in page.find(NUMBER) if word.is_level_with(line) and name.right < word.x < line.right]


def row(page, label):
    """The numbers in the table's row with this label, from left to right."""
    return [number(entry.text) for entry in sorted(_row_entries(page, label), key=lambda entry: entry.x)]


def row_by_heading(page, label, headings):
    """The numbers in that row, in the order of `headings`, each taken from under its heading."""
    entries = _row_entries(page, label)
    numbers = []
    for pattern in headings:
        heading = max((found for found in page.find(pattern) if found.y < entries[0].top), key=lambda found: found.y)
        numbers.append(number(min(entries, key=lambda entry: abs(entry.x - heading.x)).text))
    return numbers
