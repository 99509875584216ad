"""An exam with its templates and stories resolved: all that drawing needs."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from certamen.errors import CertamenError, Problem, distinct
from certamen.locales import Lang, say, system_language
from certamen.model.key import Key
from certamen.model.settings import Header, Scale
from certamen.model.sheet import Sheet
from certamen.templates.exam_schema import Entry, ExamFile
from certamen.templates.library import SUFFIXES, Library, is_built_in, read_document
from certamen.templates.schema import in_language
from certamen.templates.seeded_random import digest
from certamen.templates.slot import Slot, slot_for


class Exam(Struct, frozen=True):
    name: str
    lang: Lang
    settings: ExamFile
    slots: tuple[Slot, ...]

    @property
    def fingerprint(self) -> str:
        """The same wherever the files are kept."""
        slots = [msgspec.structs.replace(slot, where="", built_in=False) for slot in self.slots]
        return digest(msgspec.json.encode((self.lang, self.settings, slots)).decode())

    def key(self, sheets: Sequence[Sheet], seed: str, *, practice: bool = False) -> Key:
        settings = self.settings
        course, title, date, instructions = (
            in_language(text, self.lang)
            for text in (settings.course, settings.title, settings.date, settings.instructions)
        )
        return Key(
            exam=self.name,
            lang=self.lang,
            seed=seed,
            fingerprint=self.fingerprint,
            practice=practice,
            header=Header(course, title or say("sheet.default-title", self.lang), date, instructions),
            paper=settings.paper,
            shares=settings.shares,
            scale=settings.scale or Scale("chile" if self.lang == "es" else "percent"),
            resubmissions=settings.resubmissions,
            sheets=tuple(sheets),
        )


def resolve(name: str, settings: ExamFile, library: Library, lang: Lang, path: Path | None = None) -> Exam:
    slots: list[Slot] = []
    problems: list[Problem] = []
    for position, entry in enumerate(settings.exercises):
        try:
            slots.append(slot_for(Entry(entry) if isinstance(entry, str) else entry, settings, library, lang))
        except CertamenError as error:
            where = read_document(path).where(("exercises", position)) if path else ""
            problems += (found._replace(where=found.where or where) for found in error.problems)
    if problems:
        raise CertamenError(*distinct(problems), lang=lang)
    return Exam(name, lang, settings, tuple(slots))


def exam_of(templates: Sequence[str], library: Library, lang: Lang, *, optional: bool = False) -> Exam:
    """An exam of these templates with every setting at its default."""
    return resolve("practice", ExamFile(tuple(Entry(name, optional=optional) for name in templates)), library, lang)


def exam_path(exam: str | Path) -> Path:
    """The file of a built-in exam's name, or a YAML file with or without its suffix."""
    path, built_in = Path(exam), Library()
    if path.suffix.lower() in SUFFIXES or path.is_file():
        return path
    own = (Path(f"{exam}{suffix}") for suffix in SUFFIXES if str(exam) not in built_in.paths["exam"])
    return next(filter(Path.is_file, own), None) or built_in.path("exam", str(exam))


def load_exam(exam: str | Path = "basics", lang: Lang | None = None, *, fallback: Lang | None = None) -> Exam:
    """The language is `lang`, else the file's, else `fallback`, else the system's."""
    path = exam_path(exam)
    library = Library(None if is_built_in(path) else path.parent)
    settings = library.exam(path)
    return resolve(path.stem, settings, library, lang or settings.lang or fallback or system_language(), path)
