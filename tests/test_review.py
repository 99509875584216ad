"""People decide the rest, and their decisions last."""

import shutil
from pathlib import Path

from support import drawn, graded, right_answers, table, write_csv

from certamen.model.key import save_key


def grades(run, status=0):
    return [student["grade"] for student in graded(run, "a.csv", status=status)["students"]]


def test_identical_answers_are_settled_once_and_lapse_when_they_change(run, class_key):
    changes = {0: {"2a": "06-ago"}, 1: {"2a": "06-AGO"}}
    run("grade", "key.json", write_csv("a.csv", table(class_key, changes)))
    dialogue = run("review", "key.json", typed=f"r ???\nr {right_answers(class_key.sheets[0])['2a']}\n").stdout
    assert "[1/1]" in dialogue and "2 students wrote" in dialogue
    assert "pending → 100.0" in dialogue and "pending → 92.5" in dialogue
    shutil.rmtree("out")
    assert grades(run)[:2] == [100, 92.5]
    write_csv("a.csv", table(class_key, changes | {0: {"2a": "07-ago"}}))
    report = graded(run, "a.csv")
    assert [(change["student"], change["after"]) for change in report["changed"]] == [("12345678-5", "pending")]
    assert "lapsed" in report["notices"][0]["message"]


def test_override_with_a_note_and_undo(run, class_key):
    run("grade", "key.json", write_csv("a.csv", table(class_key, {0: {"2a": "0"}})))
    which = ("review", "key.json", "--sheet", "12.345.678-5", "--field", "2A")
    assert "from 0 to 1.5" in run(*which, "--points", 2, status=2).stderr
    run(*which, "--points", "0,5", "--note", "On appeal")
    assert "On appeal" in Path(f"out/key/results/feedback/{class_key.sheets[0].code}.html").read_text("utf-8")
    assert grades(run)[0] == 95
    run(*which, "--undo")
    assert grades(run)[0] == 92.5


def test_voiding_leaves_a_question_out_for_everyone(run, class_key):
    run("grade", "key.json", write_csv("a.csv", table(class_key, {0: {"4a": "?", "2a": "0"}})))
    run("review", "key.json", "--void", 4)
    assert grades(run)[:2] == [90, 100]
    run("review", "key.json", "--restore", 4)
    assert grades(run)[0] is None


def test_owners_and_rivals(run, class_key):
    rows = table(class_key)
    rows[1][0] = rows[1][0][:-1]
    run("grade", "key.json", write_csv("a.csv", [*rows, table(class_key, {1: {"2a": "0"}})[2]]), status=1)
    run("review", "key.json", typed="1\n2\n")
    assert grades(run)[:2] == [100, 92.5]


def test_stopping_early_keeps_what_was_decided(run, class_key):
    run("grade", "key.json", write_csv("a.csv", table(class_key, {0: {"2a": "uno"}, 1: {"2b": "dos"}})))
    run("review", "key.json", typed="p 1.5 Legible on paper\n")
    assert grades(run)[:2] == [100, None]


def test_an_open_answer_waits_for_a_person_with_its_rubric(run):
    Path("exam.yaml").write_text("exercises: [{template: explain-to-client, optional: true}]")
    key = drawn("exam.yaml", 1)
    save_key(key, "key.json")
    write_csv("a.csv", table(key, {0: {"1d": "It finds most of them."}}))
    assert grades(run) == [None]
    assert "Rubric" in run("review", "key.json", typed="p 1\n").stdout
    assert grades(run) == [80]
