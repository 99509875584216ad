"""A regrade redoes only what changed, and writes what a first grading would."""

import shutil
from pathlib import Path

from msgspec.structs import replace
from support import read_csv, table, write_csv

from certamen.model.key import save_key

RESULTS = Path("out/key/results")


def pages():
    return {path.stem: path.stat().st_mtime_ns for path in (RESULTS / "feedback").iterdir()}


def texts():
    return {path: path.read_bytes() for path in RESULTS.rglob("*.*") if path.suffix in (".html", ".csv")}


def test_only_the_changed_students_page_is_written_again(run, class_key):
    run("grade", "key.json", write_csv("a.csv", table(class_key, {0: {"2a": "1/7"}, 2: {"2b": "0.123"}})))
    before = pages()
    run("grade", "key.json", write_csv("a.csv", table(class_key, {2: {"2b": "0.123"}})))
    assert [code for code, written in pages().items() if written != before[code]] == [class_key.sheets[0].code]
    regraded = texts()
    Path("key.sqlite").unlink()
    shutil.rmtree("out")
    run("grade", "key.json", "a.csv")
    assert texts() == regraded


def test_a_page_that_was_edited_or_deleted_comes_back(run, class_key):
    run("grade", "key.json", write_csv("a.csv", table(class_key)))
    first = texts()
    edited, deleted, *_ = (RESULTS / "feedback").iterdir()
    edited.write_text("changed")
    deleted.unlink()
    run("grade", "key.json", "a.csv")
    assert texts() == first


def test_a_changed_key_marks_everyone_again(run, class_key):
    run("grade", "key.json", write_csv("a.csv", table(class_key)))
    doubled = [
        replace(one, fields=tuple(replace(field, points=field.points * 2) for field in one.fields))
        for one in class_key.sheets[0].exercises
    ]
    points = float(read_csv(RESULTS / "grades.csv")[0]["points"])
    save_key(replace(class_key, sheets=(replace(class_key.sheets[0], exercises=tuple(doubled)),)), "key.json")
    run("grade", "key.json", write_csv("a.csv", table(class_key)[:2]))
    assert float(read_csv(RESULTS / "grades.csv")[0]["points"]) == 2 * points
