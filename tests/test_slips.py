"""How far an earlier answer may be from the truth for the next to follow from it, at the limits in docs/marking.md."""

from fractions import Fraction

import pytest
from support import drawn, marks_of, own_exam


def verdict_after(kind, decimals, rights, typed):
    """Of a last box that is worked, rightly, from what was typed in the boxes before it."""
    draws = ", ".join(f"x{n}: {right}" for n, right in enumerate(rights))
    fields = [f"{{quantity: a{n}, kind: {kind}, decimals: {decimals}, formula: x{n}}}" for n in range(len(rights))]
    last = " + ".join(f"{7 + 100 * n} * a{n}" for n in range(len(rights)))
    fields.append(f"{{quantity: last, decimals: 4, formula: 1000 + {last}}}")
    key = drawn(own_exam(f"topic: general\ndraw: {{{draws}}}\nfields: [{', '.join(fields)}]"), 1)
    followed = 1000 + sum((7 + 100 * n) * Fraction(text) for n, text in enumerate(typed))
    ids = [field.id for field in key.sheets[0].fields]
    return marks_of(key, dict(zip(ids, (*typed, f"{float(followed):.4f}"), strict=True)))[ids[-1]].verdict


@pytest.mark.parametrize(
    ("kind", "decimals", "right", "forgiven", "too_far"),
    [
        ("count", 0, 30, "34", "35"),
        ("count", 0, 30, "40", "41"),
        ("count", 0, 20, "10", "9"),
        ("count", 0, 19, "15", "29"),
        ("count", 0, 1195, "1314", "1315"),
        ("count", 0, 127, "187", "188"),
        ("count", 0, 127, "217", "721"),
        ("count", 0, 127, "172", "183"),
        ("count", 0, 37, "33", "87"),
        ("rate", 2, 0.62, "0.66", "0.67"),
        ("rate", 2, 0.1, "0.12", "0.13"),
        ("rate", 3, 0.615, "0.595", "0.594"),
        ("number", 2, 50, "48.00", "47.99"),
    ],
)
def test_a_slip_is_forgiven_up_to_four_units(kind, decimals, right, forgiven, too_far):
    verdicts = [verdict_after(kind, decimals, [right], [typed]) for typed in (forgiven, too_far)]
    assert verdicts == ["carried", "wrong"]


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        (("187", "41", "23"), "carried"),
        (("187", "41", "24"), "wrong"),
        (("127", "33", "25"), "carried"),
        (("127", "34", "25"), "wrong"),
    ],
)
def test_the_four_units_are_for_the_whole_exercise(typed, verdict):
    """A wrong digit and a count that is out by ten are two units each."""
    assert verdict_after("count", 0, [127, 31, 23], typed) == verdict


@pytest.mark.parametrize(("typed", "verdict"), [("0.62", "carried"), ("0.6", "wrong")])
def test_a_number_with_one_decimal_carries_nothing(typed, verdict):
    assert verdict_after("rate", 3, [0.617], [typed]) == verdict


def test_an_answer_in_another_box_carries_whatever_the_third_holds():
    assert verdict_after("number", 2, [17.25, 83.5, 240.75], ["83.50", "83.50", "240.75"]) == "carried"


@pytest.mark.parametrize(("typed", "verdict"), [("0", "carried"), ("-1", "wrong")])
def test_a_count_that_follows_cannot_be_negative(typed, verdict):
    fields = "[{quantity: a, kind: count, formula: x}, {quantity: rest, kind: count, formula: 32 - a}]"
    key = drawn(own_exam(f"topic: general\ndraw: {{x: 30}}\nfields: {fields}"), 1)
    assert marks_of(key, {"1a": str(32 - int(typed)), "1b": typed})["1b"].verdict == verdict
