"""Exercises, marks and solutions as terminal text. Colour only repeats what the characters already say."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

import click

from certamen.feedback.solution import WorkedSolution
from certamen.locales import Lang, say
from certamen.marking.answer_types import answer_type
from certamen.maths.expression import parse
from certamen.maths.notation import Notation, localised, points_text
from certamen.model.blocks import Block, Cell, Formula, Matrix, Plot, Scatter, Table, Text
from certamen.model.exercise import Exercise, Field
from certamen.model.marks import Mark, Verdict
from certamen.output.terminal.lines import harmless, width, wrapped
from certamen.topics.phrasebook import cause_title
from certamen.topics.working import Step

if TYPE_CHECKING:
    from certamen.gradebook.results import Result

_SIGNS = {
    Verdict.CORRECT: ("✓", "green"),
    Verdict.CARRIED: ("✓", "green"),
    Verdict.PARTIAL: ("~", "yellow"),
    Verdict.WRONG: ("✗", "red"),
    Verdict.BLANK: ("-", "yellow"),
    Verdict.REVIEW: ("?", "cyan"),
}
_SHAPES = {"circle": "○", "triangle": "▲"}
_CURVE_MARKS = (("○", "·"), ("▲", "+"), ("◆", "x"))
_SCATTER_COLUMNS, _SCATTER_ROWS = 70, 5
_PLOT_COLUMNS, _PLOT_ROWS = 40, 10


def _cell_text(cell: Cell) -> str:
    return f"({cell.field})" if cell.field else f"[{cell.text}]" if cell.lit else cell.text


def _matrix(matrix: Matrix) -> list[str]:
    side = max(map(len, (matrix.rows_title, *matrix.rows)))
    by_column = zip(matrix.columns, *([_cell_text(cell) for cell in row] for row in matrix.cells), strict=True)
    sizes = [max(map(len, column)) + 2 for column in by_column]

    def rule(left: str, middle: str, right: str) -> str:
        return " " * (side + 1) + left + middle.join("─" * size for size in sizes) + right

    lines = [matrix.caption] if matrix.caption else []
    lines.append(" " * (side + 2) + matrix.columns_title.center(sum(sizes) + len(sizes) - 1).rstrip())
    lines.append(f"{matrix.rows_title:>{side}}  " + " ".join(map(str.center, matrix.columns, sizes)).rstrip())
    lines.append(rule("┌", "┬", "┐"))
    for position, (label, row) in enumerate(zip(matrix.rows, matrix.cells, strict=True)):
        if matrix.margins and position == len(matrix.rows) - 1:
            lines.append(rule("├", "┼", "┤"))
        lines.append(f"{label:>{side}} │" + "│".join(map(str.center, map(_cell_text, row), sizes)) + "│")
    return [*map(harmless, lines), rule("└", "┴", "┘")]


def _matrices(matrices: Sequence[Matrix]) -> Iterator[str]:
    """Side by side where they fit."""
    drawn = [_matrix(matrix) for matrix in matrices]
    sizes = [max(map(len, lines)) + 3 for lines in drawn]
    if len(drawn) > 1 and sum(sizes) <= width() and len(set(map(len, drawn))) == 1:
        drawn = [["".join(map(str.ljust, row, sizes)).rstrip() for row in zip(*drawn, strict=True)]]
    for lines in drawn:
        yield from (
            re.sub(r"\[[\d.,/]+\]", lambda lit: click.style(lit[0], bold=True, reverse=True), line) for line in lines
        )


def _table(table: Table) -> Iterator[str]:
    """A table too wide for the terminal continues below itself."""
    longest = max(map(len, table.rows))
    cells = [[harmless(cell) for cell in row] + [""] * (longest - len(row)) for row in table.rows]
    sizes = [max(map(len, column)) for column in zip(*cells, strict=True)]
    gap = " " * (2 if sum(sizes) + 2 * longest <= width() - 2 else 1)
    start = 1
    while start < longest:
        end = start + 1
        while end < longest and sizes[0] + sum(sizes[start : end + 1]) + len(gap) * (end + 1 - start) <= width() - 2:
            end += 1
        yield from (
            gap.join((row[0].ljust(sizes[0]), *map(str.rjust, row[start:end], sizes[start:end]))) for row in cells
        )
        start = end


def _scatter(figure: Scatter) -> list[str]:
    across = min(_SCATTER_COLUMNS, width() - 5)
    grid = [[" "] * across for _ in range(_SCATTER_ROWS)]
    for row, cells in enumerate(grid):
        boundary = figure.top + (figure.bottom - figure.top) * (2 * row + 1) // (2 * _SCATTER_ROWS)
        cells[boundary * across // figure.width] = "¦"
    for shape in figure.shapes:
        grid[shape.y * _SCATTER_ROWS // figure.height][shape.x * across // figure.width] = _SHAPES[shape.kind]
    return ["┌" + "─" * across + "┐", *(f"│{''.join(row)}│" for row in grid), "└" + "─" * across + "┘"]


def _plot(plot: Plot, lang: Lang) -> list[str]:
    grid = [[" "] * (_PLOT_COLUMNS + 1) for _ in range(_PLOT_ROWS + 1)]

    def put(x: float, y: float, mark: str) -> None:
        grid[round((1 - y) * _PLOT_ROWS)][round(x * _PLOT_COLUMNS)] = mark

    curves = list(zip(plot.curves, _CURVE_MARKS, strict=False))
    for curve, (_, trail) in curves:
        for (x0, y0), (x1, y1) in pairwise(curve.points):
            steps = max(round(abs(x1 - x0) * _PLOT_COLUMNS / 2), round(abs(y1 - y0) * _PLOT_ROWS), 1)
            for step in range(steps + 1):
                put(x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps, trail)
    for curve, (mark, _) in curves:
        for point in curve.points[1:-1]:
            put(*point, mark)
    half = localised("0.5", lang)
    ticks = {0: "1", _PLOT_ROWS // 2: half, _PLOT_ROWS: "0"}
    legend = "   ".join(f"{trail}{mark}{trail} {curve.name}" for curve, (mark, trail) in curves)
    return [
        harmless(f"{plot.y_label}     {legend}"),
        *(f"{ticks.get(index, ''):>3} │{''.join(row).rstrip()}" for index, row in enumerate(grid)),
        "    └" + "─" * (_PLOT_COLUMNS + 1),
        harmless(f"     0{half.center(_PLOT_COLUMNS - 1)}1 {plot.x_label}"),
    ]


class Terminal:
    def __init__(self, lang: Lang) -> None:
        self.lang = lang

    def _lines(self, block: Block) -> Iterable[str]:
        if isinstance(block, Table):
            return _table(block)
        if isinstance(block, Scatter):
            return _scatter(block)
        return _plot(block, self.lang) if isinstance(block, Plot) else ()

    def blocks(self, blocks: Sequence[Block], indent: str = "") -> str:
        parts = []
        matrices: list[Matrix] = []
        for block, following in zip(blocks, (*blocks[1:], None), strict=False):
            if isinstance(block, Text):
                parts.append(wrapped(block.text, indent))
            elif isinstance(block, Formula):
                parts.append(
                    wrapped(
                        block.line(Notation(self.lang).write(parse(link)) for link in block.links),
                        indent,
                        indent + "    ",
                    )
                )
            else:
                matrices += [block] if isinstance(block, Matrix) else []
                if not (matrices and isinstance(following, Matrix)):
                    lines = _matrices(matrices) if matrices else self._lines(block)
                    parts.append("\n".join(f"  {line}" for line in lines))
                    matrices = []
        return "\n".join(parts)

    def heading(self, text: str) -> str:
        return click.style(wrapped(text), bold=True)

    def exercise(self, title: str, exercise: Exercise, note: str = "") -> str:
        heading = self.heading(title) + (f"\n{click.style(wrapped(note), dim=True)}" if note else "")
        return "\n\n".join((heading, *(self.blocks((block,)) for block in exercise.blocks)))

    def field(self, field: Field) -> str:
        stem = wrapped(f"{field.id} {answer_type(field).prompt(field, self.lang)}", hang="   ")
        options = (wrapped(option.text, f"   {option.letter}) ", "      ") for option in field.options)
        return "\n".join(filter(None, (self.blocks(field.blocks), stem, *options)))

    def verdict(self, mark: Mark) -> str:
        """`✗ wrong · Wrong denominator [denominator error]`."""
        text = f"{_SIGNS[mark.verdict][0]} {say(f'marking.verdict-{mark.verdict}', self.lang)}"
        if mark.named_cause:
            text += f" · {cause_title(mark.named_cause, self.lang)}"
        return text + (f" [{say('marking.denominator-error', self.lang)}]" if mark.denominator_error else "")

    def mark(self, mark: Mark, message: str, lead: str = "") -> str:
        line = click.style(wrapped(lead + self.verdict(mark), hang="    "), fg=_SIGNS[mark.verdict][1])
        return line if mark.verdict is Verdict.CORRECT else f"{line}\n{wrapped(message, '    ')}"

    def _scored(self, mark: Mark, field: Field) -> str:
        points = f"{points_text(mark.points, self.lang)}/{points_text(field.points, self.lang)}"
        typed = textwrap.shorten(mark.typed, 40, placeholder="…")
        return self.mark(mark, mark.message, f"{field.id:<3} {points:<9} {typed:<14} ")

    def result(self, result: "Result") -> str:
        marks = {mark.field: mark for mark in result.marked.marks}
        parts = [self.heading(say("sheet.code", self.lang, code=result.sheet.code))]
        for number, exercise in enumerate(result.sheet.exercises, 1):
            worked = WorkedSolution(exercise, self.lang, result.marked.declared)
            lines = [self.heading(f"{number}. {exercise.title}")]
            for field in exercise.fields:
                lines += (self._scored(marks[field.id], field), self.blocks(worked.denominators(marks[field.id])))
            parts.append("\n".join(filter(None, lines)))
        parts += (wrapped(pattern.message) for pattern in result.marked.patterns)
        return "\n\n".join((*parts, self.heading(result.total_text(self.lang))))

    def solution(self, steps: Iterable[Step]) -> str:
        return "\n\n".join(f"{self.heading(step.title)}\n{self.blocks(step.blocks, '  ')}" for step in steps)
