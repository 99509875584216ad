"""On a sheet that looks guessed, follow-through and short numbers earn nothing. The second exercise has one of each."""

from pathlib import Path

import pytest
from support import drawn, marks_of

FIRST = """
title: Six ratios
topic: general
draw: {a: 137, b: 211, c: 59, d: 307}
fields:
  - {quantity: p, formula: a / b}
  - {quantity: q, formula: c / d}
  - {quantity: r, formula: a / d}
  - {quantity: s, formula: c / b}
  - {quantity: t, formula: c / a}
  - {quantity: u, formula: b / d}
"""
SECOND = """
title: On trust
topic: general
draw: {x: 30, y: 0.617}
fields:
  - {quantity: n, kind: count, formula: x}
  - {quantity: more, kind: count, formula: n + 100}
  - {quantity: share, decimals: 3, formula: y}
"""
ON_TRUST = {"2a": "31", "2b": "131", "2c": "0.62"}
INVENTED = {"1a": "7.77", "1b": "8.88"}


@pytest.fixture
def key():
    Path("first.yaml").write_text(FIRST)
    Path("second.yaml").write_text(SECOND)
    Path("exam.yaml").write_text("exercises: [first, second]")
    return drawn("exam.yaml", 1)


@pytest.mark.parametrize(
    ("first", "trusted"),
    [
        ({"1a": "7.77"}, True),
        (INVENTED, False),
        # With the miscount in 2a, three numbers have no method. Three right ones make up for them, and two do not.
        (INVENTED | {"1c": "137/307", "1d": "59/211"}, False),
        (INVENTED | {"1c": "137/307", "1d": "59/211", "1e": "59/137"}, True),
        # So does a wrong method or a slip that is written out, but not a number that only happens to fit one.
        (INVENTED | {"1c": "137/307", "1d": "59/211", "1e": "137/59"}, True),
        (INVENTED | {"1c": "137/307", "1d": "59/211", "1e": "59/137 = 0.34"}, True),
        (INVENTED | {"1c": "137/307", "1d": "59/211", "1e": "2.32"}, False),
        # Such a number does not count against the sheet either. A short one does, unless it is the right value.
        (INVENTED | {"1c": "137/307", "1d": "59/211", "1e": "59/137", "1f": "1.45"}, True),
        (INVENTED | {"1c": "137/307", "1d": "59/211", "1e": "59/137", "1f": "0.2"}, False),
    ],
)
def test_trust_is_lost_when_most_numbers_have_no_method(key, first, trusted):
    marks = marks_of(key, first | ON_TRUST)
    expected = ("carried", "partial") if trusted else ("wrong", "wrong")
    assert (marks["2b"].verdict, marks["2c"].verdict) == expected
    assert [field for field, mark in marks.items() if mark.distrusted] == ([] if trusted else ["2b", "2c"])


def test_an_exercise_that_shows_a_method_keeps_its_trust(key):
    guessed = INVENTED | {"1c": "9.99", "1d": "6.66", "1e": "137/59", "1f": "0.7"}
    marks = marks_of(key, guessed | ON_TRUST)
    assert (marks["1f"].verdict, marks["2c"].verdict) == ("partial", "wrong")
