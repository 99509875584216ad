"""What a statement or a solution shows: text, formulas, tables and figures."""

from collections.abc import Callable, Iterable
from typing import Literal

from certamen.model.data import Data
from certamen.model.picture import Picture

# What the rows stand for, then where the positive class comes.
Layout = Literal["actual-first", "actual-last", "predicted-first", "predicted-last"]
LAYOUTS: tuple[Layout, ...] = ("actual-first", "actual-last", "predicted-first", "predicted-last")


class Text(Data, frozen=True, tag="text"):
    text: str


class Markdown(Data, frozen=True, tag="markdown"):
    """Paragraphs, lists, bold, italics and `$TeX$`. HTML and links in it stay text."""

    text: str


class Image(Data, frozen=True, tag="image"):
    """`description` is for those who cannot see it. `width` is in mm; without one, it is printed at a modest size."""

    picture: Picture
    description: str = ""
    width: int = 0


class Formula(Data, frozen=True, tag="formula"):
    """`label = link = link result`. Links are in the expression language; `result` is text (`≈ 0,22`)."""

    label: str
    links: tuple[str, ...]
    result: str = ""

    def line(self, links: Iterable[str], escape: Callable[[str], str] = str) -> str:
        """The whole equation, given its links as a renderer writes them."""
        sides = " = ".join((escape(self.label), *links) if self.label else links)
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
        if list(map(len, self.cells)) != [len(self.columns)] * len(self.rows):
            raise ValueError("a matrix needs a cell for each row and column")

    @property
    def class_count(self) -> int:
        """The rows, or columns, that are not totals."""
        return len(self.rows) - 1 if self.margins else len(self.rows)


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
    labels: tuple[str, ...] = ()
    """For its first points."""
    joined: bool = True


class Plot(Data, frozen=True, tag="plot"):
    """Curves and sets of points. The floats only place ink."""

    x_label: str
    y_label: str
    curves: tuple[Curve, ...]
    x_ticks: tuple[float, ...] = ()
    y_ticks: tuple[float, ...] = ()
    """Where they are left out, the axis runs from 0 to 1."""


Block = Text | Markdown | Image | Formula | Matrix | Table | Scatter | Plot


def blanks_in(block: Block) -> set[str]:
    """The fields that are answered inside a block."""
    return {cell.field for row in block.cells for cell in row if cell.field} if isinstance(block, Matrix) else set()
