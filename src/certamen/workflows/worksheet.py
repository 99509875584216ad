"""One fillable sheet to practise on, or to preview a template."""

from collections.abc import Sequence
from pathlib import Path

from certamen.drawing.sheets import draw_sheets
from certamen.errors import refusal
from certamen.locales import Lang
from certamen.model.key import Key
from certamen.output.print.sheets import fillable_pdf
from certamen.storage import write_atomically
from certamen.templates.exam import Exam, exam_of, load_exam
from certamen.templates.library import Library
from certamen.workflows.print_files import is_filled
from certamen.workflows.seeds import seed_for


def one_sheet(exam: Exam, seed: str | None) -> Key:
    seed = seed_for(seed, practice=True)
    return exam.key(draw_sheets(exam, 1, seed).sheets, seed, practice=True)


def write_sheet(key: Key, path: Path) -> None:
    if is_filled(path):
        raise refusal("student.pdf-filled", path)
    write_atomically(path, fillable_pdf(key, key.sheets[0]))


def practice_pdf(path: str | Path, templates: Sequence[str] = (), lang: Lang = "en", seed: str | None = None) -> Key:
    """A sheet that carries its own key. With no `templates`, it has those of `basics`."""
    key = one_sheet(exam_of(templates, Library(Path()), lang) if templates else load_exam("basics", lang), seed)
    write_sheet(key, Path(path))
    return key
