"""One numbered exercise of an exam: a template, with what the exam chooses for it."""

from collections.abc import Collection, Sequence
from decimal import Decimal

from msgspec import Struct
from msgspec.structs import replace

from certamen.answers.names import quantity_named
from certamen.errors import closest, refusal
from certamen.locales import Lang
from certamen.model.blocks import LAYOUTS, Layout
from certamen.model.exercise import Kind
from certamen.model.picture import Picture
from certamen.templates.exam_schema import Entry, ExamFile, ExamPart, passages
from certamen.templates.field_choice import as_asked, kind_of, quantities
from certamen.templates.library import Library, is_built_in
from certamen.templates.points import Split, split_points
from certamen.templates.schema import FieldSpec, Passage, Plain, Story, Template, Variant, in_language
from certamen.templates.seeded_random import digest
from certamen.topics import TOPICS

Groups = tuple[tuple[Variant, ...], ...]


class Frame(Struct, frozen=True, kw_only=True):
    """What the exam file, at `where`, puts around the exercise."""

    where: str = ""
    title: Plain = ""
    introduction: tuple[Passage, ...] = ()
    part: Plain = ""
    part_introduction: tuple[Passage, ...] = ()
    space: int = 0


class Slot(Struct, frozen=True, kw_only=True):
    template: Template
    """With only the fields that are asked."""
    where: str
    built_in: bool
    stories: tuple[Story, ...]
    layouts: tuple[Layout, ...]
    groups: Groups
    """One variant is drawn from each."""
    unasked: tuple[str, ...]
    """The quantities of the fields that were cut, which a matrix must still not print."""
    points: tuple[Decimal, ...]
    shares_a_total: bool
    has_even_twins: bool
    decimals: int
    pins: dict[str, str]
    formulas: bool
    frame: Frame
    pictures: dict[str, Picture]

    @property
    def pins_digest(self) -> str:
        return digest(sorted(self.pins.items()))[:4]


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


def _fullest(group: Sequence[Variant]) -> tuple[Variant, ...]:
    """Cutting fields can leave the variants of a group unlike, and everyone must get the same boxes."""
    shapes = [[field.points for field in variant.fields] for variant in group]
    return tuple(variant for variant, shape in zip(group, shapes, strict=True) if shape == max(shapes, key=len))


def _groups(template: Template, entry: Entry) -> Groups:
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
        _fullest([variant for variant in group if {variant.id, *variant.tags} & set(entry.variants)] or group)
        for group in groups.values()
    )


def _pins(template: Template, entry: Entry, drawn: Collection[str]) -> dict[str, str]:
    pins = {name if name in drawn else quantity_named(name) or name: value for name, value in entry.values.items()}
    for name in pins:
        if name not in drawn:
            known = ", ".join(sorted(drawn))
            raise refusal(
                "authoring.unknown-pin", template=template.id, text=name, known=known, suggestion=closest(name, drawn)
            )
    return pins


def _points(template: Template, fields: Sequence[FieldSpec], kinds: Sequence[Kind], entry: Entry) -> Split:
    if isinstance(entry.points, Decimal):
        totals = TOPICS[template.topic].totals
        sorts = [(kind, field.quantity in totals) for field, kind in zip(fields, kinds, strict=True)]
        return split_points(entry.points, [field.points for field in fields], sorts)
    if entry.points is not None and len(entry.points) != len(fields):
        raise refusal("authoring.points-count", template=entry.template, fields=len(fields))
    return Split(entry.points or tuple(field.points for field in fields), True)


def _pictures(template: Template, frame: Frame, library: Library, lang: Lang) -> dict[str, Picture]:
    shown = [*frame.part_introduction, *frame.introduction]
    shown += (block for part in template.parts for block in part.blocks)
    files = (in_language(passage.image.file, lang) for passage in shown if passage.image)
    return {file: library.picture(file) for file in files}


def frame_for(entry: Entry, part: ExamPart | None, where: str) -> Frame:
    """`part` is the part of the exam that the exercise opens, if it does."""
    return Frame(
        where=where,
        title=entry.title,
        introduction=passages(entry.introduction),
        part=part.title if part else "",
        part_introduction=passages(part.introduction) if part else (),
        space=entry.space,
    )


def slot_for(entry: Entry, frame: Frame, settings: ExamFile, library: Library, lang: Lang) -> Slot:
    path, whole = library.path("template", entry.template), library.template(entry.template)
    template = replace(as_asked(whole, entry), words=whole.words | entry.words)
    stories = _stories(template, entry, settings, library, lang)
    groups = _groups(template, entry)
    fields = [field for part in (template, *(group[0] for group in groups)) for field in part.fields]
    if not fields:
        raise refusal("authoring.no-fields-left", template=template.id)
    drawn = {name for part in template.parts for name in part.draw}
    drawn |= {name for story in stories if template.counts for name in story.draw}
    defined = {name for part in template.parts for name in part.definitions}
    kinds = [kind_of(field, TOPICS[template.topic], drawn, defined) for field in fields]
    split = _points(template, fields, kinds, entry)
    return Slot(
        template=template,
        where=path.name,
        built_in=is_built_in(path),
        stories=stories,
        layouts=entry.layouts or settings.layouts or LAYOUTS,
        groups=groups,
        unasked=tuple(name for name in quantities(whole) if entry.fields and name not in quantities(template)),
        points=split.points,
        shares_a_total=isinstance(entry.points, Decimal),
        has_even_twins=split.is_even,
        decimals=entry.decimals or settings.decimals or 0,
        pins=_pins(template, entry, drawn),
        formulas=settings.formulas,
        frame=frame,
        pictures=_pictures(template, frame, library, lang),
    )
