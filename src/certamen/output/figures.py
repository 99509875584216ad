"""Figures as strokes. This is the one drawing of each: pages show it as SVG, and the terminal as characters."""

import math
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from certamen.locales import Lang, say
from certamen.maths.notation import localised
from certamen.model.blocks import Plot, Scatter

Point = tuple[float, float]

_PLOT_SIDE, _PLOT_LEFT, _PLOT_TOP = 100, 24, 10
_UNIT_TICKS = (0, 0.2, 0.4, 0.6, 0.8, 1)
_LETTER = 4
"""About how wide a label is for each of its characters."""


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
    # A circle looks larger than a triangle of the same radius.
    radii = {"circle": figure.radius - 1, "triangle": figure.radius}
    markers = [Marker(Symbol(shape.kind), (shape.x, shape.y), radii[shape.kind]) for shape in figure.shapes]
    return Drawing(say("sheet.scatter", lang), width, height, [boundary, frame], markers, [])


def _at(x: float, y: float) -> Point:
    return _PLOT_LEFT + x * _PLOT_SIDE, _PLOT_TOP + (1 - y) * _PLOT_SIDE


def _share(value: float, ticks: Sequence[float]) -> float:
    return (value - ticks[0]) / (ticks[-1] - ticks[0])


def _draw_axes(figure: Drawing, across: Sequence[float], up: Sequence[float], lang: Lang) -> None:
    for tick in across:
        step = _share(tick, across)
        figure.lines.append(Line((_at(step, 0), _at(step, 1)), Pen.GRID))
        figure.labels.append(Label(localised(f"{tick:.10g}", lang), _at(step, -0.08)))
    for tick in up:
        step, text = _share(tick, up), localised(f"{tick:.10g}", lang)
        figure.lines.append(Line((_at(0, step), _at(1, step)), Pen.GRID))
        figure.labels.append(Label(text, _at(-0.08 - 0.015 * max(len(text) - 3, 0), step)))
    figure.lines.append(Line((_at(0, 1), _at(0, 0), _at(1, 0)), Pen.FRAME))


def _plot(plot: Plot, lang: Lang) -> Drawing:
    across, up = plot.x_ticks or _UNIT_TICKS, plot.y_ticks or _UNIT_TICKS
    # Curves from corner to corner leave the lower right free for their names.
    is_diagonal = all(
        curve.joined and curve.points[:1] + curve.points[-1:] == ((0, 0), (1, 1)) for curve in plot.curves
    )
    longest = max((len(curve.name) for curve in plot.curves), default=0)
    legend_width = 20 + _LETTER * longest if longest else 0
    width = 130 if is_diagonal else 134 + legend_width
    labels = [Label(plot.y_label, _at(0, 1.08)), Label(plot.x_label, _at(0.5, -0.16))]
    figure = Drawing(say("sheet.plot", lang), width, 130, [], [], labels)
    _draw_axes(figure, across, up, lang)
    styles = zip(plot.curves, (Pen.SOLID, Pen.DASHED, Pen.DOTTED), Symbol, strict=False)
    for index, (curve, pen, symbol) in enumerate(styles):
        points = [_at(_share(x, across), _share(y, up)) for x, y in curve.points]
        x, y = _at(0.72, 0.2 * (len(plot.curves[:3]) - index) - 0.1) if is_diagonal else _at(1.18, 0.9 - 0.1 * index)
        if curve.joined:
            figure.lines.append(Line(tuple(points), pen))
        figure.markers.extend(Marker(symbol, point, 2.2) for point in (points[1:-1] if is_diagonal else points))
        for text, (left, level) in zip(curve.labels, points, strict=False):
            labels.append(Label(text, (left + 3 + len(text) * _LETTER / 2, level - 4)))
        if curve.name:
            reach = 10 if is_diagonal else 7
            if curve.joined:
                figure.lines.append(Line(((x - reach, y), (x + reach, y)), pen))
            figure.markers.append(Marker(symbol, (x, y), 2.2))
            labels.append(Label(curve.name, (x + (18 if is_diagonal else 9 + len(curve.name) * _LETTER / 2), y)))
    return figure


def drawing(figure: Scatter | Plot, lang: Lang) -> Drawing:
    return _scatter(figure, lang) if isinstance(figure, Scatter) else _plot(figure, lang)
