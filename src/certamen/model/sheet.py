"""A drawn exam sheet as plain, immutable data. Everything in it is already in the sheet's language."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Any, Literal

from msgspec import Struct

Kind = Literal["count", "rate", "number", "choice", "multi", "formula", "open"]
ROUNDED_KINDS = ("rate", "number")
NUMERIC_KINDS = ("count", *ROUNDED_KINDS)

# What the rows stand for, then where the positive class comes.
Layout = Literal["actual-first", "actual-last", "predicted-first", "predicted-last"]
LAYOUTS: tuple[Layout, ...] = ("actual-first", "actual-last", "predicted-first", "predicted-last")


class Data(Struct, frozen=True, omit_defaults=True, gc=False):
    """Immutable and free of cycles, so the garbage collector can skip it."""


class Text(Data, frozen=True, tag="text"):
    text: str


class Formula(Data, frozen=True, tag="formula"):
    """`label = link = link result`. Links are in the expression language; `result` is text (`≈ 0,22`)."""

    label: str
    links: tuple[str, ...]
    result: str = ""

    def line(self, links: Iterable[str], escape: Callable[[str], str] = str) -> str:
        """The whole equation, given its links as a renderer writes them."""
        sides = " = ".join((*([escape(self.label)] if self.label else []), *links))
        return f"{sides} {escape(self.result)}".strip().removeprefix("= ")


class Cell(Data, frozen=True, array_like=True):
    """A matrix cell: `text`, or the box in which `field` is answered. A `lit` cell is part of a denominator."""

    text: str
    field: str = ""
    lit: bool = False


class Matrix(Data, frozen=True, tag="matrix"):
    """A confusion matrix. With `margins`, the last row and column are totals."""

    rows_title: str
    columns_title: str
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    cells: tuple[tuple[Cell, ...], ...]
    margins: bool = False
    caption: str = ""

    def __post_init__(self) -> None:
        if [len(row) for row in self.cells] != [len(self.columns)] * len(self.rows):
            raise ValueError("a matrix needs a cell for each row and column")


class Table(Data, frozen=True, tag="table"):
    """Rows of text. The first row is the header, and the first cell of each row labels it."""

    rows: tuple[tuple[str, ...], ...]


class Shape(Data, frozen=True, array_like=True):
    kind: Literal["circle", "triangle"]
    x: int
    y: int


class Scatter(Data, frozen=True, tag="scatter"):
    """Shapes, each within `radius` of its centre, and a dashed boundary from (top, 0) to (bottom, height)."""

    width: int
    height: int
    radius: int
    top: int
    bottom: int
    shapes: tuple[Shape, ...]


class Curve(Data, frozen=True):
    name: str
    points: tuple[tuple[float, float], ...]


class Plot(Data, frozen=True, tag="plot"):
    """Curves in the unit square, such as ROC curves. The floats only place ink."""

    x_label: str
    y_label: str
    curves: tuple[Curve, ...]


Block = Text | Formula | Matrix | Table | Scatter | Plot


class Option(Data, frozen=True):
    letter: str
    text: str
    feedback: str = ""
    cause: str = ""
    when: str = ""
    """The condition that makes it right, where that follows from numbers that the student works out."""
    value: int = 0
    """What the field's quantity becomes when a student declares this option."""


class Mistake(Data, frozen=True):
    """A wrong method that a template names, beyond those derived from the formula."""

    cause: str
    formula: str
    message: str = ""


class Field(Data, frozen=True):
    """One answer box. `answer`, typed as it stands, earns full marks (letters for options: `A, C`)."""

    id: str
    kind: Kind
    quantity: str
    answer: str
    decimals: int
    points: Decimal
    label: str = ""
    blocks: tuple[Block, ...] = ()
    """What is shown just before it."""
    steps: tuple[str, ...] = ()
    """Formulas that lead to the answer, where they are not the quantity's usual ones."""
    options: tuple[Option, ...] = ()
    declares: bool = False
    """Any option is right, and the later answers are marked by the one chosen."""
    mistakes: tuple[Mistake, ...] = ()
    exempt: tuple[str, ...] = ()
    hint: str = ""
    explanation: str = ""
    """The template's own words for the solution; for an open field, the rubric (`answer` is the model)."""

    @property
    def right_letters(self) -> list[str]:
        return self.answer.split(", ")


class Words(Mapping[str, str]):
    """A story's phrases. Many exercises share one set, and a key stores it once."""

    def __init__(self, phrases: Mapping[str, str] | None = None) -> None:
        self._phrases = dict(phrases or {})
        self._hash = hash(tuple(sorted(self._phrases.items())))

    def __getitem__(self, name: str) -> str:
        return self._phrases[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._phrases)

    def __len__(self) -> int:
        return len(self._phrases)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Words) and self._phrases == other._phrases

    def __reduce__(self) -> tuple[type["Words"], tuple[dict[str, str]]]:
        # String hashes differ between processes.
        return Words, (self._phrases,)


NO_WORDS = Words()


class Exercise(Data, frozen=True):
    template: str
    values: dict[str, Any]
    """The drawn numbers: whole numbers, exact numbers as text (`3/4`), and lists of them."""
    fields: tuple[Field, ...]
    title: str = ""
    blocks: tuple[Block, ...] = ()
    variant: str = ""
    story: str = ""
    layout: Layout | None = None
    """None where the exercise prints no matrix."""
    words: Words = NO_WORDS
    definitions: dict[str, str] = {}
    """The template's own quantities, as formulas."""
    given: tuple[str, ...] = ()
    """The quantities that the statement prints."""

    @property
    def all_blocks(self) -> tuple[Block, ...]:
        return (*self.blocks, *(block for field in self.fields for block in field.blocks))

    @property
    def points(self) -> Decimal:
        return sum((field.points for field in self.fields), Decimal(0))


class Student(Data, frozen=True):
    id: str
    name: str = ""
    email: str = ""
    columns: dict[str, str] = {}
    """The roster's own identity columns, header to cell, from which LMS grade files are built."""


class Sheet(Struct, frozen=True):
    """`student` and `name` are None on a sheet that was printed without a roster."""

    code: str
    exercises: tuple[Exercise, ...]
    student: str | None = None
    name: str | None = None
    email: str = ""
    columns: dict[str, str] = {}

    @property
    def fields(self) -> list[Field]:
        return [field for exercise in self.exercises for field in exercise.fields]

    @property
    def points(self) -> Decimal:
        return sum((exercise.points for exercise in self.exercises), Decimal(0))


def blanks_in(block: Block) -> set[str]:
    """The fields that are answered inside a block."""
    return {cell.field for row in block.cells for cell in row if cell.field} if isinstance(block, Matrix) else set()


def blank_fields(exercise: Exercise) -> set[str]:
    return {field for block in exercise.all_blocks for field in blanks_in(block)}
