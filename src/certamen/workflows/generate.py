"""`generate`: from an exam to a saved key, and from the key to everything that is printed."""

import itertools
from pathlib import Path
from typing import NamedTuple

import msgspec

from certamen.errors import Problem, problem, refusal
from certamen.gradebook.database import store_path
from certamen.gradebook.format_1 import record_paths
from certamen.intake.roster import read_roster
from certamen.locales import Lang
from certamen.marking.key_check import require_sound
from certamen.model.key import MAX_KEY_MEGABYTES, Key, is_key_path, load_key, save_key
from certamen.storage import locked, read_bytes, write_atomically, writing
from certamen.templates.exam import exam_path, load_exam
from certamen.workers import Workers
from certamen.workflows.next_key import NextKey, next_key
from certamen.workflows.print_files import SHEETS_PER_PART, Progress, print_all, solutions_path


class Generated(NamedTuple):
    key: Key
    key_path: Path
    added: int
    files: list[Path]
    notices: list[Problem]


def _back_up(key_path: Path, folder: Path, *, everything: bool) -> Path:
    """Copy the key. With `everything`, also set aside all that was made from it, which a new key would orphan."""
    labels = (f"{key_path.stem}.backup-{number}" for number in itertools.count(1))
    label = next(
        label for label in labels if not key_path.with_stem(label).exists() and not folder.with_name(label).exists()
    )
    backup = key_path.with_stem(label)
    write_atomically(backup, read_bytes(key_path, MAX_KEY_MEGABYTES), precious=True)
    if everything:
        moves = dict(zip(record_paths(key_path), record_paths(backup), strict=True))
        moves |= {
            store_path(key_path): store_path(backup),
            key_path.with_suffix(".pdf"): backup.with_suffix(".pdf"),
            solutions_path(key_path): solutions_path(backup),
        }
        for old, new in (moves | {folder: folder.with_name(label)}).items():
            if old.exists():
                with writing(old):
                    old.rename(new)
    return backup


def _unheard(_done: int, _total: int) -> None:
    pass


def generate(
    exam: str | Path = "basics",
    *,
    count: int | None = None,
    roster: str | Path | None = None,
    lang: Lang | None = None,
    seed: str | None = None,
    practice: bool = False,
    split: bool = False,
    solutions: bool = False,
    replace: bool = False,
    out: str | Path = "out",
    keys: str | Path = "answer_keys",
    workers: int = 1,
    progress: Progress = _unheard,
) -> Generated:
    """Draw and print an exam, or add to and reprint one that has a key. `exam` may be that key itself."""
    reprint = is_key_path(exam)
    if (count is not None and roster is not None) or (count is not None and count < 1):
        raise refusal("generate.count-or-roster")
    if reprint and (count or roster or lang or seed or practice or replace):
        raise refusal("generate.reprint-only", exam)
    name = Path(exam).stem if reprint else exam_path(exam).stem + ("-practice" if practice else "")
    key_path, folder = Path(exam) if reprint else Path(keys) / f"{name}.json", Path(out) / name
    students = read_roster(roster) if roster else []
    if not (reprint or count or students or (key_path.exists() and not replace)):
        raise refusal("generate.count-or-roster")

    with locked(key_path):
        old = load_key(key_path) if reprint or (key_path.exists() and not replace) else None
        require_sound(old.sheets if old else (), key_path)
        size = max(count or 0, len(students), len(old.sheets) if old else 0)
        with Workers(workers if size > SHEETS_PER_PART else 1) as pool:
            if old and reprint:
                key, notices = NextKey(old, [])
            else:
                loaded = load_exam(exam, lang, fallback=old.lang if old else None)
                key, notices = next_key(
                    msgspec.structs.replace(loaded, name=name),
                    old,
                    key_path,
                    count=count,
                    students=students,
                    seed=seed,
                    practice=practice,
                    workers=pool,
                )
            if key_path.exists() and (not old or old.fingerprint != key.fingerprint):
                backup = _back_up(key_path, folder, everything=not old)
                notices.append(problem("generate.reworded" if old else "generate.replaced", backup=backup))
            # The key is safe on the disk before any sheet exists.
            if key != old:
                save_key(key, key_path)
            # What an earlier run made must not fall behind the key.
            split = split or (folder / "sheets").is_dir()
            solutions = solutions or solutions_path(key_path).exists()
            printed = print_all(
                key, key_path, folder, split=split, solutions=solutions, workers=pool, progress=progress
            )
    return Generated(
        key, key_path, len(key.sheets) - (len(old.sheets) if old else 0), printed.files, notices + printed.notices
    )
