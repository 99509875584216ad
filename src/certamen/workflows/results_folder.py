"""Where an exam's results go. The folder says whose it is, so that a copy of a key never writes over the original's."""

import shutil
from pathlib import Path

from certamen.storage import path_from, write_atomically, writing

HANDBACK = "handback"
_MARK = ".key"


def results_folder(out: str | Path, key_path: Path) -> Path:
    return Path(out) / key_path.stem / "results"


def claim(folder: Path, key_path: Path) -> None:
    write_atomically(folder / _MARK, path_from(folder, key_path).encode(errors="replace"))


def set_aside_handback(folder: Path) -> Path | None:
    """Papers made from earlier marks must not be sent. They are kept, as a record of what may have been."""
    papers, outdated = folder / HANDBACK, folder / f"{HANDBACK}-outdated"
    if not papers.is_dir():
        return None
    with writing(outdated):
        shutil.rmtree(outdated, ignore_errors=True)
        return papers.rename(outdated)


def _owner(out: Path, key_path: Path) -> Path | None:
    """The key that these results are of, if it is still there."""
    folder = results_folder(out, key_path)
    try:
        owner = (folder / (folder / _MARK).read_text("utf-8")).resolve()
    except (OSError, ValueError):
        return None
    return owner if owner.exists() else None


def last_out(key_path: Path, remembered: str) -> Path:
    """The `--out` of the last grading, unless the key has been copied away from it."""
    own, out = key_path.resolve(), (key_path.parent / remembered).resolve()
    owner, is_below = _owner(out, key_path), out.is_relative_to(Path.cwd().resolve())
    nearby = is_below or own.is_relative_to(out.parent)
    if remembered and (owner == own or (nearby and owner is None)):
        return Path(path_from(Path(), out)) if is_below else out
    return Path("out") if _owner(Path("out"), key_path) in (None, own) else key_path.parent / "out"
