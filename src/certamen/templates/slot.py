"""One numbered exercise of an exam: a template, with what the exam chooses for it."""

from collections.abc import Sequence
from decimal import Decimal

from msgspec import Struct

from certamen.answers.names import quantity_named
from certamen.errors import closest, refusal
from certamen.locales import Lang
from certamen.maths.numbers import trimmed
from certamen.model.blocks import LAYOUTS, Layout
from certamen.templates.exam_schema import Entry, ExamFile
from certamen.templates.library import Library, is_built_in
from certamen.templates.schema import FieldSpec, Story, Template, Variant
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


def slot_for(entry: Entry, settings: ExamFile, library: Library, lang: Lang) -> Slot:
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
