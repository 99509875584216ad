"""Writing everything that is printed from a key."""

import itertools
import operator
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from certamen.errors import CertamenError
from certamen.intake.answer_pdf import open_pdf
from certamen.intake.collector import MAX_FILE_MEGABYTES
from certamen.model.key import Key, encode_key
from certamen.model.sheet import Sheet
from certamen.output.print import pdf
from certamen.storage import read_bytes, write_atomically
from certamen.workers import Workers, batches
from certamen.workflows.entry_files import write_entry

Progress = Callable[[int, int], None]

# Fixed, so that the files are the same for any number of workers.
SHEETS_PER_PART = 10
KEYS_PER_PART = 50
SOLUTIONS_PER_PART = 2


def is_filled(path: Path) -> bool:
    try:
        return path.exists() and any(open_pdf(read_bytes(path, MAX_FILE_MEGABYTES), str(path)).answers.values())
    except CertamenError:
        return False


def _write_fillable(key: Key, folder: Path) -> bytes:
    for sheet in key.sheets:
        if not is_filled(path := folder / f"{sheet.code}.pdf"):
            write_atomically(path, pdf.fillable_pdf(key, sheet))
    return b""


def solutions_path(key_path: Path) -> Path:
    return key_path.with_name(f"{key_path.stem}-solutions.pdf")


def handout_key(key: Key) -> Key:
    """A practice key for the whole class: no seed, and nobody's name."""
    return replace(key, seed="", sheets=tuple(Sheet(sheet.code, sheet.exercises) for sheet in key.sheets))


def print_all(
    key: Key, key_path: Path, folder: Path, *, split: bool, solutions: bool, workers: Workers, progress: Progress
) -> list[Path]:
    """Answers go only beside the key, unless the sheets are for practice."""

    def parts(size: int) -> list[Key]:
        return [replace(key, sheets=tuple(sheets)) for sheets in batches(key.sheets, size)]

    plans: dict[Path, list[Callable[[], bytes]]] = {
        key_path.with_suffix(".pdf"): [
            partial(pdf.marking_key_pdf, part, first=not index) for index, part in enumerate(parts(KEYS_PER_PART))
        ],
        folder / "sheets.pdf": [partial(pdf.sheets_pdf, part) for part in parts(SHEETS_PER_PART)],
    }
    if solutions:
        plans[solutions_path(key_path)] = [partial(pdf.solutions_pdf, part) for part in parts(SOLUTIONS_PER_PART)]
    if split:
        plans[folder / "sheets"] = [
            partial(_write_fillable, part, folder / "sheets") for part in parts(SHEETS_PER_PART)
        ]

    tasks = [task for plan in plans.values() for task in plan]
    results = workers.map(operator.call, tasks)
    done = 0
    for path, plan in plans.items():
        made = []
        for part in itertools.islice(results, len(plan)):
            made.append(part)
            progress(done := done + 1, len(tasks))
        if path.suffix == ".pdf":
            write_atomically(path, pdf.joined(made), precious=path.parent == key_path.parent)
    written = [*plans, *filter(None, [write_entry(key, folder)])]
    if key.practice:
        write_atomically(folder / "key.json", encode_key(handout_key(key)))
        written.append(folder / "key.json")
    return written
