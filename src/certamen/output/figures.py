"""Figures as strokes. This is the one drawing of each: pages show it as SVG, and the terminal as characters."""

import math
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from certamen.locales import Lang, say
from certamen.maths.notation import localised
from certamen.model.blocks import Plot, Scatter

Point = tuple[float, float]

_PLOT_SIDE, _PLOT_LEFT, _PLOT_TOP = 100, 24, 10


class Pen(StrEnum):
    """Dashes, rather than colours, tell lines apart in black and white."""

    GRID = "grid"
    FRAME = "frame"
    BOUNDARY = "boundary"
    SOLID = "solid"
    DASHED = "dashed"
    DOTTED = "dotted"


class Symbol(StrEnum):
    CIRCLE = "circle"
    TRIANGLE = "triangle"
    DIAMOND = "diamond"


class Line(NamedTuple):
    points: tuple[Point, ...]
    pen: Pen


class Marker(NamedTuple):
    symbol: Symbol
    centre: Point
    radius: float

    def corners(self) -> list[Point]:
        x, y = self.centre
        sides = 3 if self.symbol is Symbol.TRIANGLE else 4
        angles = (2 * math.pi * corner / sides for corner in range(sides))
        return [(x + self.radius * math.sin(angle), y - self.radius * math.cos(angle)) for angle in angles]


class Label(NamedTuple):
    text: str
    centre: Point


class Drawing(NamedTuple):
    """Lines lie under markers, and markers under labels."""

    description: str
    width: int
    height: int
    lines: list[Line]
    markers: list[Marker]
    labels: list[Label]


def _scatter(figure: Scatter, lang: Lang) -> Drawing:
    width, height = figure.width, figure.height
    boundary = Line(((figure.top, 0), (figure.bottom, height)), Pen.BOUNDARY)
    frame = Line(((0, 0), (width, 0), (width, height), (0, height), (0, 0)), Pen.FRAME)
    markers = [
        Marker(Symbol(shape.kind), (shape.x, shape.y), figure.radius - (shape.kind == "circle"))
        for shape in figure.shapes
    ]
    return Drawing(say("sheet.scatter", lang), width, height, [boundary, frame], markers, [])


def _at(x: float, y: float) -> Point:
    return _PLOT_LEFT + x * _PLOT_SIDE, _PLOT_TOP + (1 - y) * _PLOT_SIDE


def _ticks(lang: Lang) -> Iterator[tuple[float, str]]:
    return ((tick / 5, localised(f"{tick / 5:g}", lang)) for tick in range(6))


def _plot(plot: Plot, lang: Lang) -> Drawing:
    lines: list[Line] = []
    markers: list[Marker] = []
    labels = [Label(plot.y_label, _at(0, 1.08)), Label(plot.x_label, _at(0.5, -0.16))]
    for step, text in _ticks(lang):
        lines += Line((_at(step, 0), _at(step, 1)), Pen.GRID), Line((_at(0, step), _at(1, step)), Pen.GRID)
        labels += Label(text, _at(step, -0.08)), Label(text, _at(-0.08, step))
    lines.append(Line((_at(0, 1), _at(0, 0), _at(1, 0)), Pen.FRAME))
    styles = zip(plot.curves, (Pen.SOLID, Pen.DASHED, Pen.DOTTED), Symbol, strict=False)
    for index, (curve, pen, symbol) in enumerate(styles):
        level = 0.2 * (len(plot.curves[:3]) - index) - 0.1
        lines += (
            Line(tuple(_at(*point) for point in curve.points), pen),
            Line((_at(0.62, level), _at(0.82, level)), pen),
        )
        markers += (Marker(symbol, _at(*point), 2.2) for point in (*curve.points[1:-1], (0.72, level)))
        labels.append(Label(curve.name, _at(0.9, level)))
    return Drawing(say("sheet.plot", lang), 130, 130, lines, markers, labels)


def drawing(figure: Scatter | Plot, lang: Lang) -> Drawing:
    return _scatter(figure, lang) if isinstance(figure, Scatter) else _plot(figure, lang)
