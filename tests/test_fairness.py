"""Everyone gets the same digits and the same work, and no question answers another."""

from pathlib import Path

import pytest
from support import drawn

from certamen import draw_sheets, load_exam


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


# Read from the items' own words, apart from what they declare.
ANSWER_EACH_OTHER = [
    {"no-alarms", "flag-nothing", "nothing-to-divide-by"},
    {"all-alarms", "flag-everything", "roc-corners"},
    {"f1-ignores-tn", "uses-tn"},
    {"f1-below-mean", "f1-bounds", "f1-one-high"},
    {"precision-prevalence", "prevalence-free", "more-negatives", "rare-failure"},
    {"raise-recall", "lower-threshold"},
    {"weighted-rare", "macro-facts"},
]
ANSWERED_BY_THE_PROBLEMS = {"fpr-is-not-fdr", "when-fpr-is-fdr", "higher-tpr-wins", "roc-curve", "rows-are-actual"}


def test_no_question_of_the_certamen_answers_another():
    sheets, notices = draw_sheets(load_exam("certamen"), 60, "s")
    assert notices == []
    for sheet in sheets:
        items = {exercise.variant for exercise in sheet.exercises[:6]}
        assert all(len(items & clashing) < 2 for clashing in ANSWER_EACH_OTHER)
        assert not items & ANSWERED_BY_THE_PROBLEMS
        assert len(items) == len({exercise.title for exercise in sheet.exercises[:6]}) == 6
    assert len({exercise.variant for sheet in sheets for exercise in sheet.exercises[:6]}) >= 40


def test_a_formula_is_not_printed_where_it_is_asked(everything):
    shown = [sheet.exercises[3].fields[0].blocks[0].links[0] for sheet in everything]
    for formula, sheet in zip(shown, everything, strict=True):
        assert formula not in [field.answer for field in sheet.exercises[4].fields]
    assert set(shown) & {field.answer for sheet in everything for field in sheet.exercises[4].fields}


def bank(*facts):
    variants = (f"{{id: v{n}, {own}, fields: [{{kind: open, answer: A}}]}}" for n, own in enumerate(facts))
    return f"title: T\nvariants: [{', '.join(variants)}]"


def test_an_early_exercise_leaves_a_later_one_a_choice():
    templates = {"first": bank("reveals: [a, b]", "reveals: a"), "second": bank("asks: a", "asks: b")}
    sheets = drawn(exam("exercises: [first, second]", **templates), 20).sheets
    assert {tuple(exercise.variant for exercise in sheet.exercises) for sheet in sheets} == {("v1", "v1")}


@pytest.mark.parametrize(
    "text",
    [
        "formulas: true\nexercises: [compute-metrics, write-formula]",
        "exercises: [{template: concept-check, variants: support, repeat: 2}]",
    ],
)
def test_what_cannot_be_drawn_around_is_said(text):
    notices = draw_sheets(load_exam(exam(text)), 3, "s").notices
    assert "On 3 sheets, exercise 1 gives away what exercise 2 asks" in notices[-1].line("en")


def test_the_dearer_error_is_the_storys_and_no_answer_is_fixed(everything):
    dearer = {}
    for exercise in (sheet.exercises[12] for sheet in everything):
        miss, alarm = exercise.values["costs"]
        dearer.setdefault(exercise.story, set()).add("miss" if miss > alarm else "alarm")
    assert dearer["machine-failure"] == {"miss"} and dearer["spam"] == {"alarm"}
    assert all(len(errors) == 1 for errors in dearer.values())
    high_threshold = [sheet.exercises[6].fields[5].answer for sheet in everything]
    assert 0 < high_threshold.count("undefined") < len(everything) / 2


def test_a_story_that_names_no_dearer_error_gets_either():
    story = "draw: {TP: 40, FN: 'between(9, 30)', FP: 'between(15, 40)', TN: 90}\nwords: {en: {items: loans}}"
    drawn_ = exercises("exercises: [{template: error-cost, stories: [loans, spam]}]", loans=story)
    pairs = {(exercise.story, exercise.variant) for exercise in drawn_}
    assert pairs == {("loans", "costly-miss"), ("loans", "costly-alarm"), ("spam", "costly-alarm")}


NEAR = """title: T
topic: general
draw: {n: 'between(%s)'}
fields: [{quantity: x, formula: n / 100, mistakes: [{cause: off, formula: (n + 3) / 100}]}]"""


def test_a_right_answer_written_short_is_kept_apart_from_wrong_ones(run):
    # A right 0.80 may be written 0.8, which is also the wrong 0.83 written short.
    assert all(one.values["n"] % 10 for one in exercises("exercises: [own]", own=NEAR % "10, 90, 2"))
    assert len(exercises("exercises: [own]", 2, own=NEAR % "20, 90, 10")) == 2
    assert "hardly any draw" in run("templates", "test", "own").stdout
