"""`grade`: from a key and answer files to grades, feedback and a report."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from certamen.errors import CertamenError, Problem, problem
from certamen.gradebook.book import Gradebook, grade_submissions
from certamen.gradebook.class_statistics import Analysis, analyse
from certamen.gradebook.decisions import Decisions, LastGrading, load_record, save_record
from certamen.gradebook.directory import describe
from certamen.gradebook.lookalikes import Lookalike, lookalikes
from certamen.gradebook.results import Result
from certamen.intake.collector import Collector
from certamen.model.codes import is_code
from certamen.model.key import Key, load_key
from certamen.model.marks import Verdict
from certamen.output import grade_tables
from certamen.output.html.feedback import feedback_html
from certamen.output.html.report import report_html
from certamen.output.print.typesetter import page_pdf
from certamen.storage import locked, write_atomically, writing
from certamen.workers import Workers, batches

FeedbackFormat = Literal["html", "pdf"]

# About 100 sheets, below which starting workers takes longer than they save.
_SMALL_KEY_BYTES = 700_000


class Change(NamedTuple):
    result: Result
    before: str
    after: str


class Graded(NamedTuple):
    book: Gradebook
    analysis: Analysis
    folder: Path
    problems: list[tuple[str, str]]
    """The place and message of each file or row that could not be used."""
    lookalikes: list[Lookalike]
    changes: list[Change]
    """Grades that differ from the last grading's."""

    def for_a_person(self) -> Iterator[Problem]:
        """What needs attention besides the `problems`."""
        marks = [mark for result in self.book.marked for mark in result.marked.marks if mark.verdict is Verdict.REVIEW]
        if marks:
            yield problem("report.to-review", count=len(marks))
        for alike in self.lookalikes:
            yield problem(
                "report.lookalike",
                who=describe(alike.sheet),
                other=describe(alike.other),
                fields=", ".join(alike.fields),
            )

    def as_json(self) -> dict[str, Any]:
        book = self.book
        return {
            "students": [grade_tables.result_json(result) for result in book.results if result.status != "absent"],
            "absent": [
                {"student": r.sheet.student, "name": r.sheet.name, "sheet": r.sheet.code} for r in book.having("absent")
            ],
            "problems": [{"where": where, "message": message} for where, message in self.problems],
            "notices": [{"where": found.where, "message": found.message(book.key.lang)} for found in book.notices],
            "lookalikes": [{"sheet": a.sheet.code, "other": a.other.code, "fields": a.fields} for a in self.lookalikes],
            "changed": [
                {"student": r.sheet.student, "sheet": r.sheet.code, "before": before, "after": after}
                for r, before, after in self.changes
            ],
            "voided": book.voided,
        }


def _write_feedback(key: Key, results: Sequence[Result], folder: Path, suffix: str) -> None:
    for result in results:
        page = feedback_html(key, result)
        data = page_pdf(page, key.paper) if suffix == "pdf" else page.encode(errors="replace")
        write_atomically(folder / f"{result.sheet.code}.{suffix}", data)


def _clear_feedback(folder: Path, current: set[str]) -> None:
    """A page from an earlier grading would show marks that do not stand."""
    for path in folder.glob("*.*"):
        if is_code(path.stem) and path.suffix in (".html", ".pdf") and path.name not in current:
            with writing(path):
                path.unlink()


def _write_tables(graded: Graded, suffix: str) -> None:
    book, lang = graded.book, graded.book.key.lang
    attention = [f"{where}: {message}" for where, message in graded.problems]
    attention += (found.line(lang) for found in graded.for_a_person())
    files = {
        "grades.csv": grade_tables.grades_csv(book),
        "grades.xlsx": grade_tables.grades_workbook(book),
        "marks.csv": grade_tables.marks_csv(book),
        "moodle.csv": grade_tables.moodle_csv(book),
        "canvas.csv": grade_tables.canvas_csv(book),
        "report.html": report_html(book, graded.analysis, attention, suffix).encode(errors="replace"),
    }
    for name, data in files.items():
        write_atomically(graded.folder / name, data)


def results_folder(out: str | Path, key_path: Path) -> Path:
    return Path(out) / key_path.stem / "results"


def workers_for(key_path: Path, feedback: str, count: int) -> Workers:
    busy = feedback == "pdf" or (key_path.is_file() and key_path.stat().st_size > _SMALL_KEY_BYTES)
    return Workers(count if busy else 1)


def publish(key_path: Path, key: Key, last: LastGrading, pool: Workers) -> Graded:
    """Mark the submissions in `last` under the current decisions, and write every output."""
    folder = results_folder(last.out, key_path)
    with locked(key_path):
        book = grade_submissions(key, last.submissions, load_record(key_path, Decisions), pool)
        before = load_record(key_path, LastGrading).grades
        shown = {result.sheet.code: result.grade_text(key.lang) for result in book.results}
        changes = [
            Change(result, before[code], shown[code])
            for result in book.results
            if before.get(code := result.sheet.code, shown[code]) != shown[code]
        ]
        problems = [*last.problems, *((found.where, found.message(key.lang)) for found in book.problems)]
        write = partial(_write_feedback, replace(key, sheets=()), folder=folder / "feedback", suffix=last.feedback)
        finish_pages = pool.start(write, batches(book.marked, 50))
        graded = Graded(book, analyse(book), folder, problems, lookalikes(book), changes)
        _write_tables(graded, last.feedback)
        finish_pages()
        _clear_feedback(folder / "feedback", {f"{result.sheet.code}.{last.feedback}" for result in book.marked})
        save_record(key_path, replace(last, grades=shown))
    return graded


def grade(
    key: str | Path,
    answers: str | Path | Iterable[str | Path],
    *,
    out: str | Path = "out",
    feedback: FeedbackFormat = "html",
    workers: int = 1,
) -> Graded:
    """Grade files, folders and zips of answers. Raises only if none of them holds anything to grade."""
    key_path, paths = (Path(key), [Path(answers)] if isinstance(answers, str | Path) else list(map(Path, answers)))
    with workers_for(key_path, feedback, workers) as pool:
        exam_key = load_key(key_path)
        intake = Collector(exam_key.sheets[0]).add(paths, skip=results_folder(out, key_path))
        if all(submission.unusable for submission in intake.submissions):
            raise CertamenError(*intake.problems, problem("report.nothing-to-grade"), lang=exam_key.lang)
        problems = [(found.where, found.message(exam_key.lang)) for found in intake.problems]
        last = LastGrading(
            out=str(Path(out).absolute()), feedback=feedback, submissions=intake.submissions, problems=problems
        )
        return publish(key_path, exam_key, last, pool)
