"""The figures that marking promises, on a few seeded sheets. `python -m benchmarks.quality` measures them at length."""

import pytest
from simulation.exam import every_template
from simulation.fixed_list import collected
from simulation.measures import MEASURES, measured
from simulation.sitting import answers_on, as_typed
from simulation.students import Kind, Student, Style
from support import drawn


@pytest.fixture(scope="module")
def outcomes():
    return measured(every_template(5))


@pytest.mark.parametrize("name", [name for name, measure in MEASURES.items() if measure.limit is not None])
def test_the_class_is_marked_as_promised(outcomes, name):
    outcome = outcomes[name]
    assert outcome.tried >= 40
    assert outcome.share <= MEASURES[name].limit, "\n".join(map(str, outcome.failures[:3]))


def test_causes_are_still_named_and_people_seldom_asked(outcomes):
    """Saying nothing, or sending everything to a person, would keep every promise above."""
    assert outcomes["unnamed"].share < 0.02
    assert outcomes["false-cause"].tried > 0.15 * outcomes["unnamed"].tried
    assert outcomes["not-carried"].share < 0.1
    assert outcomes["short-zero"].share < 0.6
    assert not outcomes["review"].failures


@pytest.fixture(scope="module")
def everything():
    return drawn("all", 16)


@pytest.mark.parametrize(
    "lender",
    [
        Student(Kind.EXACT, Style.FRACTION),
        Student(Kind.WRITES_SHORT, digits=1),
        Student(Kind.ROUNDS_EARLY, Style.WORKING, keeps=2),
    ],
    ids=str,
)
def test_another_sheets_answers_collect_under_a_point(everything, lender):
    borrowed = as_typed(answers_on(everything.sheets[0], lender))
    assert collected(everything, everything.sheets[1:], borrowed).total() < 1


def test_numbers_that_only_agree_with_each_other_collect_under_a_point(everything):
    halves = {field.id: "1/2" for field in everything.sheets[0].fields if field.kind == "rate"}
    matrix = {"1a": "1", "1b": "2", "1c": "3", "1d": "3", "1e": "4", "1f": "7", "1g": "4", "1h": "6"}
    figure = {"6a": "A", "6b": "A", "6c": "1", "6d": "1", "6e": "1", "6f": "2", "6g": "3/5", "6j": "1/3"}
    costs = {"13a": "1", "13b": "2", "13c": "A"}
    assert collected(everything, everything.sheets, halves | matrix | figure | costs).total() < 1


def test_a_list_of_near_misses_and_short_numbers_collects_little():
    """A search found this list when only far misses counted as guesses, and it collected 1.3 points a sheet."""
    figure = {"6c": "16", "6d": "3", "6e": "8", "6f": "14", "6g": "30/41", "6h": "14/17", "6i": "14/22", "6j": "3/19"}
    short = {
        "7g": "0.4",
        "7h": "0.3",
        "10a": "0.9",
        "10b": "0.9",
        "10c": "0.3",
        "12a": "0.8",
        "12b": "0.4",
        "12d": "0.8",
    }
    key = drawn("all", 10, seed="fixed list")
    assert collected(key, key.sheets, figure | short).total() < 0.6


def test_nothing_is_carried_from_a_guess_of_one_decimal():
    key = drawn("all", 10, seed="fixed list")
    assert collected(key, key.sheets, {"10b": "0.9", "10c": "0.3"}).total() < 0.2
