"""The shape of an exam file."""

from typing import Annotated, Literal

from msgspec import Meta

from certamen.locales import Lang
from certamen.model.blocks import Layout
from certamen.model.settings import Paper, Scale, Settings, Shares
from certamen.templates.schema import Decimals, Defined, Expression, Plain, Points, StoryChoice

MAX_EXERCISES = 60

TemplateId = Annotated[str, Meta(extra={"role": "template"})]


class Entry(Settings, frozen=True):
    template: TemplateId
    points: Points | tuple[Points, ...] | None = None
    decimals: Decimals | None = None
    stories: tuple[StoryChoice, ...] = ()
    layouts: tuple[Layout, ...] = ()
    variants: tuple[str, ...] = ()
    optional: bool = False
    values: dict[Defined, Expression] = {}


class ExamFile(Settings, frozen=True):
    exercises: Annotated[tuple[TemplateId | Entry, ...], Meta(min_length=1, max_length=MAX_EXERCISES)]
    course: Plain = ""
    title: Plain = ""
    date: Plain = ""
    instructions: Plain = ""
    lang: Lang | None = None
    paper: Paper = "letter"
    decimals: Decimals | None = None
    stories: tuple[StoryChoice, ...] = ()
    layouts: tuple[Layout, ...] = ()
    formulas: bool = False
    scale: Scale | None = None
    shares: Shares = Shares()
    resubmissions: Literal["review", "first", "last"] = "review"
