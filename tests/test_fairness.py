"""Everyone gets the same digits and the same work, and no question answers another."""

from pathlib import Path

import pytest
from support import drawn


def exam(text, **templates):
    for name, template in (templates | {"exam": text}).items():
        Path(f"{name}.yaml").write_text(template, "utf-8")
    return "exam.yaml"


def exercises(text, count=20, **templates):
    return [sheet.exercises[0] for sheet in drawn(exam(text, **templates), count).sheets]


@pytest.fixture(scope="module")
def everything():
    return drawn("all", 30).sheets


def test_a_box_asks_the_same_of_everyone(everything):
    assert len({tuple((f.id, f.kind == "rate", f.decimals, f.points) for f in s.fields) for s in everything}) == 1
    assert {sheet.exercises[10].variant for sheet in everything} == {"matrix"}


@pytest.mark.parametrize(
    ("setting", "decimals", "story"),
    [("", 2, "spam"), ("decimals: 4", 4, "card-fraud"), ("stories: [spam, wildfire-smoke]", 3, "wildfire-smoke")],
)
def test_a_story_that_needs_more_digits_sets_them_for_all(setting, decimals, story):
    drawn_ = exercises(f"{setting}\nexercises: [compute-metrics]", 40)
    assert {field.decimals for exercise in drawn_ for field in exercise.fields} == {decimals}
    assert story in {exercise.story for exercise in drawn_}


def test_variants_ask_for_the_same_digits():
    variant = "{id: %s, fields: [{quantity: x, formula: 1 / 7, decimals: %d}]}"
    own = f"title: T\nvariants: [{variant % ('a', 2)}, {variant % ('b', 3)}]"
    assert {(one.variant, one.fields[0].decimals) for one in exercises("exercises: [own]", own=own)} == {
        ("a", 3),
        ("b", 3),
    }


def test_an_answer_that_needs_extra_digits_is_avoided_where_it_can_be():
    own = "title: T\ndraw: {n: 'between(%d, 300)'}\nfields: [{quantity: x, formula: 1 / n}]"
    assert max(one.values["n"] for one in exercises("exercises: [own]", own=own % 2)) <= 100
    assert len(exercises("exercises: [own]", 3, own=own % 200)) == 3


def test_an_optional_variant_goes_to_everyone_by_name():
    drawn_ = exercises("exercises: [{template: multiclass-averages, variants: report}]", 3)
    assert {exercise.variant for exercise in drawn_} == {"report"}
