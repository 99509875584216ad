"""Blocks and worked solutions as HTML, for the PDFs, the feedback pages and the LMS exports alike."""

from collections.abc import Iterable
from decimal import Decimal
from functools import cache, lru_cache, partial
from html import escape
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from certamen.locales import Lang, say
from certamen.maths.expression import Node, parse
from certamen.maths.notation import Notation, points_text
from certamen.model.blocks import Block, Cell, Formula, Image, Markdown, Matrix, Plot, Scatter, Table, Text, blanks_in
from certamen.model.exercise import Exercise
from certamen.output.figures import drawing, svg
from certamen.topics.working import Step

PAGES = Path(__file__).with_name("pages")


@cache
def stylesheet(*names: str) -> str:
    return "".join((PAGES / f"{name}.css").read_text("utf-8") for name in names)


@cache
def pages(lang: Lang) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(PAGES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {
        "lang": lang,
        "say": lambda key, **blanks: say(key, lang, **blanks),
        "css": lambda *names: Markup(stylesheet(*names)),
    }
    environment.filters["points"] = partial(points_text, lang=lang)
    return environment


def points_phrase(points: Decimal, lang: Lang) -> str:
    return say("sheet.points", lang, count=points, points=points_text(points, lang))


class _Typeset(Notation):
    fraction_level = 9

    def __init__(self, html: "Html") -> None:
        super().__init__(html.lang)
        self.html = html

    def word(self, text: str) -> str:
        return self.html.text(text)

    def fraction(self, top: Node, bottom: Node) -> str:
        tag = self.html.tag
        return tag("span", "fraction", tag("span", "above", self.write(top)) + tag("span", "below", self.write(bottom)))


class Html:
    """A subclass chooses how classes, answer boxes and figures appear."""

    def __init__(self, lang: Lang) -> None:
        self.lang = lang
        self._formula = lru_cache(maxsize=2048)(self._typeset)

    def text(self, text: str) -> str:
        return escape(text, quote=False)

    def styled(self, classes: str) -> str:
        return f' class="{classes}"'

    def tag(self, name: str, classes: str, content: str, attributes: str = "") -> str:
        return f"<{name}{self.styled(classes)}{attributes}>{content}</{name}>"

    def blank(self, field_id: str) -> str:
        return self.tag("td", "cell blank", self.text(field_id))

    def figure(self, figure: Scatter | Plot) -> str:
        kind = type(figure).__name__.lower()
        return svg(drawing(figure, self.lang), say(f"sheet.{kind}", self.lang), self.styled(kind))

    def _typeset(self, link: str) -> str:
        return _Typeset(self).write(parse(link))

    def formula(self, formula: Formula) -> str:
        return self.tag("span", "formula", formula.line(map(self._formula, formula.links), self.text))

    def _cell(self, cell: Cell, margin: bool) -> str:
        if cell.field:
            return self.blank(cell.field)
        return self.tag("td", "cell lit" if cell.lit else "cell margin" if margin else "cell", self.text(cell.text))

    def matrix(self, matrix: Matrix) -> str:
        tag, text, size = self.tag, self.text, len(matrix.rows) - matrix.margins
        caption = tag("caption", "caption", text(matrix.caption)) if matrix.caption else ""
        rows = [
            tag("th", "axis corner", text(matrix.rows_title), ' rowspan="2"')
            + tag("th", "axis", text(matrix.columns_title), f' colspan="{len(matrix.columns)}"'),
            "".join(tag("th", "head", text(column)) for column in matrix.columns),
        ]
        for row, (label, cells) in enumerate(zip(matrix.rows, matrix.cells, strict=True)):
            inner = "".join(self._cell(cell, size in (row, column)) for column, cell in enumerate(cells))
            rows.append(tag("th", "head side", text(label)) + inner)
        classes = f"matrix columns-{len(matrix.columns)}"
        return tag("table", classes, caption + "".join(f"<tr>{row}</tr>" for row in rows))

    def table(self, table: Table) -> str:
        rows = (
            "".join(
                self.tag("td", "datum", self.text(cell))
                if row and column
                else self.tag("th", "datum head", self.text(cell))
                for column, cell in enumerate(cells)
            )
            for row, cells in enumerate(table.rows)
        )
        return self.tag("table", "data", "".join(f"<tr>{row}</tr>" for row in rows))

    def block(self, block: Block) -> str:
        match block:
            case Text(text) | Markdown(text) | Image(description=text):
                return f"<p>{self.text(text)}</p>"
            case Formula():
                return f"<p>{self.formula(block)}</p>"
            case Matrix():
                return self.matrix(block)
            case Table():
                return self.table(block)
        return self.figure(block)

    def blocks(self, blocks: Iterable[Block]) -> Markup:
        """Formulas that follow each other share a line."""
        parts: list[str] = []
        for is_formula, run in groupby(blocks, lambda block: isinstance(block, Formula)):
            if is_formula:
                parts.append(f"<p>{' '.join(self.formula(block) for block in run if isinstance(block, Formula))}</p>")
            else:
                parts += map(self.block, run)
        return Markup("".join(parts))

    def step(self, step: Step) -> Markup:
        """Matrices stand apart from the working, so that a wide page can set them beside it."""
        title = self.tag("p", "step-title", self.text(f"{step.field} {step.title}".strip()))
        matrices = [block for block in step.blocks if isinstance(block, Matrix)]
        working = self.blocks(block for block in step.blocks if not isinstance(block, Matrix))
        return Markup(
            self.tag("div", "step", "".join((title, self.tag("div", "working", working), *map(self.matrix, matrices))))
        )

    def solution(self, steps: Iterable[Step]) -> Markup:
        return Markup("".join(map(self.step, steps)))

    def statement(self, exercise: Exercise) -> Markup:
        """What the student was told, without the matrices that were theirs to fill."""
        return self.blocks(block for block in exercise.all_blocks if not blanks_in(block))
