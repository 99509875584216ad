"""An exam with its templates and stories resolved: all that drawing needs."""

from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

import msgspec
from msgspec import Struct

from certamen.answers.names import quantity_named
from certamen.errors import CertamenError, Problem, closest, distinct, refusal
from certamen.locales import Lang, say, system_language
from certamen.maths.numbers import trimmed
from certamen.model.blocks import LAYOUTS, Layout
from certamen.model.key import Key
from certamen.model.settings import Header, Scale
from certamen.model.sheet import Sheet
from certamen.templates.library import SUFFIXES, Library, is_built_in, read_document
from certamen.templates.schema import Entry, ExamFile, FieldSpec, Story, Template, Variant, in_language
from certamen.templates.seeded_random import digest

_CENT = Decimal("0.01")


class Slot(Struct, frozen=True):
    """One numbered exercise of an exam."""

    template: Template
    where: str
    built_in: bool
    stories: tuple[Story, ...]
    layouts: tuple[Layout, ...]
    groups: tuple[tuple[Variant, ...], ...]
    """One variant is drawn from each."""
    points: tuple[Decimal, ...]
    decimals: int
    optional: bool
    pins: dict[str, str]
    formulas: bool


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


def _stories(template: Template, entry: Entry, settings: ExamFile, library: Library, lang: Lang) -> tuple[Story, ...]:
    def matching(choices: Sequence[str]) -> list[Story]:
        return [story for story in library.stories.values() if story.labels() & set(choices)]

    if not template.stories:
        return ()
    usual = matching(template.stories)
    kinds = {story.kind for story in usual}
    wanted = [story for story in matching(entry.stories or settings.stories) if story.kind in kinds]
    if entry.stories and not wanted:
        raise refusal("authoring.unfit-stories", template=template.id, kinds=", ".join(sorted(kinds)))
    pool = wanted or usual
    return tuple([story for story in pool if lang in story.words] or pool)


def _groups(template: Template, entry: Entry) -> tuple[tuple[Variant, ...], ...]:
    labels = {label for variant in template.variants for label in (variant.id, *variant.tags)}
    for name in entry.variants:
        if name not in labels:
            raise refusal(
                "authoring.unknown-variant", template=template.id, text=name, suggestion=closest(name, labels)
            )
    groups: dict[str, list[Variant]] = {}
    for variant in template.variants:
        groups.setdefault(variant.group, []).append(variant)
    return tuple(
        tuple([variant for variant in group if {variant.id, *variant.tags} & set(entry.variants)] or group)
        for group in groups.values()
    )


def _points(fields: list[FieldSpec], entry: Entry) -> tuple[Decimal, ...]:
    usual = tuple(field.points for field in fields)
    if isinstance(entry.points, tuple):
        if len(entry.points) != len(usual):
            raise refusal("authoring.points-count", template=entry.template, fields=len(usual))
        return entry.points
    if entry.points is None:
        return usual
    weights = usual if any(usual) else (Decimal(1),) * len(usual)
    # Rounding the running total, rather than each share, keeps the sum exact.
    reached = [(entry.points * sum(weights[:count]) / sum(weights)).quantize(_CENT) for count in range(len(weights))]
    return tuple(trimmed(after - before) for before, after in zip(reached, [*reached[1:], entry.points], strict=True))


def _slot(entry: Entry, settings: ExamFile, library: Library, lang: Lang) -> Slot:
    path, template = library.path("template", entry.template), library.template(entry.template)
    stories = _stories(template, entry, settings, library, lang)
    groups = _groups(template, entry)
    drawn = {name for part in (template, *template.variants) for name in part.draw}
    drawn |= {name for story in stories if template.counts for name in story.draw}
    pins = {name if name in drawn else quantity_named(name) or name: value for name, value in entry.values.items()}
    for name in pins:
        if name not in drawn:
            known = ", ".join(sorted(drawn))
            raise refusal(
                "authoring.unknown-pin", template=template.id, text=name, known=known, suggestion=closest(name, drawn)
            )
    parts = (template, *(group[0] for group in groups))
    fields = [field for part in parts for field in part.fields if entry.optional or not field.optional]
    return Slot(
        template,
        path.name,
        is_built_in(path),
        stories,
        entry.layouts or settings.layouts or LAYOUTS,
        groups,
        _points(fields, entry),
        entry.decimals or settings.decimals or 0,
        entry.optional,
        pins,
        settings.formulas,
    )


def resolve(name: str, settings: ExamFile, library: Library, lang: Lang, path: Path | None = None) -> Exam:
    slots: list[Slot] = []
    problems: list[Problem] = []
    for position, entry in enumerate(settings.exercises):
        try:
            slots.append(_slot(Entry(entry) if isinstance(entry, str) else entry, settings, library, lang))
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
