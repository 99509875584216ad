"""Gathering submissions from any mix of files, folders and zips. A bad file costs only itself."""

import io
import lzma
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from certamen.errors import CertamenError, Problem, refusal
from certamen.intake.answer_pdf import is_pdf, read_answer_pdf
from certamen.intake.answer_tables import read_answer_tables
from certamen.intake.answer_text import read_answer_text
from certamen.intake.spreadsheets import MAX_UNPACKED_MEGABYTES, SPREADSHEETS, is_spreadsheet
from certamen.intake.submission import Submission
from certamen.model.sheet import Sheet
from certamen.storage import MEGABYTE, read_bytes

MAX_FILE_MEGABYTES = 100
MAX_ZIP_MEGABYTES = 2000
MAX_ZIP_MEMBERS = 50_000
MAX_ZIP_DEPTH = 3

_TEXT = ("", ".csv", ".tsv", ".tab", ".txt", ".text", ".md", ".yaml", ".yml", ".json")
_OWN_FILE = (".yaml", ".yml", ".json")
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, OSError, EOFError, NotImplementedError, ValueError)


def _is_clutter(path: PurePosixPath | Path) -> bool:
    """What operating systems and office suites leave lying about."""
    hidden = any(part.startswith((".", "~$", "__MACOSX")) and part != ".." for part in path.parts)
    return hidden or path.name.lower() in ("thumbs.db", "desktop.ini")


class Collector:
    def __init__(self, sheet: Sheet) -> None:
        """Any sheet of the exam tells the fields' ids."""
        self.kinds = {field.id: str(field.kind) for field in sheet.fields}
        self.submissions: list[Submission] = []
        self.problems: list[Problem] = []
        self._unpacked = self._members = 0

    def add(self, paths: Iterable[Path], skip: Path | None = None) -> "Collector":
        """`skip` is the folder of our own results, which may lie inside a folder of answers."""
        for path, file_name in _files(paths, skip):
            self._unpacked = self._members = 0
            try:
                megabytes = MAX_ZIP_MEGABYTES if path.suffix.lower() == ".zip" else MAX_FILE_MEGABYTES
                self._take(read_bytes(path, megabytes), str(path), file_name, 0)
            except CertamenError as error:
                self._give_up(error, str(path), file_name)
        return self

    def _give_up(self, error: CertamenError, name: str, file_name: str) -> None:
        self.problems += error.problems
        self.submissions.append(Submission(name, {}, file_name=file_name, unusable=True))

    def _take(self, data: bytes, name: str, file_name: str, depth: int) -> None:
        suffix = PurePosixPath(file_name).suffix.lower()
        if suffix == ".zip":
            self._unzip(data, name, file_name, depth)
            return
        if is_pdf(data, name):
            found = read_answer_pdf(data, name, self.kinds, file_name)
        elif suffix not in (*_TEXT, *SPREADSHEETS):
            raise refusal("classroom.unsupported", name)
        elif suffix not in _OWN_FILE and (tables := read_answer_tables(data, name, self.kinds, file_name)):
            found = tables
        elif is_spreadsheet(data, name):
            raise refusal("classroom.no-answers", name, example=next(iter(self.kinds)))
        else:
            found = read_answer_text(data, name, self.kinds, file_name)
        self.problems += (item for item in found if isinstance(item, Problem))
        self.submissions += (item for item in found if isinstance(item, Submission))

    def _unzip(self, data: bytes, name: str, file_name: str, depth: int) -> None:
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_FAULTS as error:
            raise refusal("classroom.bad-zip", name, reason=error) from error
        members = [member for member in archive.infolist() if not member.filename.endswith("/")]
        self._members += len(members)
        self._unpacked += sum(member.file_size for member in members)
        too_large = self._unpacked > max(MAX_UNPACKED_MEGABYTES * MEGABYTE, 2 * len(data))
        if too_large or self._members > MAX_ZIP_MEMBERS or depth >= MAX_ZIP_DEPTH:
            limits = {"files": MAX_ZIP_MEMBERS, "megabytes": MAX_UNPACKED_MEGABYTES, "depth": MAX_ZIP_DEPTH}
            raise refusal("classroom.huge-zip", name, **limits)
        for member in sorted(members, key=lambda member: member.filename):
            inner = f"{name}/{member.filename}"
            inner_name = f"{file_name}/{member.filename}" if depth else member.filename
            if not _is_clutter(PurePosixPath(member.filename)):
                try:
                    self._take(_unpacked(archive, member, inner), inner, inner_name, depth + 1)
                except CertamenError as error:
                    self._give_up(error, inner, inner_name)


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    if member.flag_bits & 1:
        raise refusal("classroom.locked", name)
    if member.file_size > MAX_FILE_MEGABYTES * MEGABYTE:
        raise refusal("common.too-large", name, megabytes=MAX_FILE_MEGABYTES)
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except _ZIP_FAULTS as error:
        raise refusal("classroom.bad-zip", name, reason=error) from error


def _files(paths: Iterable[Path], skip: Path | None) -> Iterator[tuple[Path, str]]:
    """Each file, with the part of its path that may name a student."""
    for path in dict.fromkeys(paths):
        if not path.is_dir():
            yield path, path.name
            continue
        for inner in sorted(path.rglob("*")):
            relative = inner.relative_to(path)
            ours = skip is not None and inner.absolute().is_relative_to(skip.absolute())
            if inner.is_file() and not ours and not _is_clutter(relative):
                yield inner, relative.as_posix()
