"""Figures as strokes, drawn as SVG for pages and as PNG for platforms that refuse SVG."""

import io
import math
from collections.abc import Iterator
from html import escape
from itertools import pairwise
from typing import NamedTuple

from certamen.locales import Lang
from certamen.maths.notation import localised
from certamen.model.blocks import Plot, Scatter

Point = tuple[float, float]

_PLOT_SIDE, _PLOT_LEFT, _PLOT_TOP = 100, 24, 6
# Dashes and markers, rather than colours, tell curves apart in black and white.
_CURVE_DASHES = (0, 3, 1)


class Line(NamedTuple):
    points: tuple[Point, ...]
    width: float = 0.8
    dash: float = 0
    colour: str = "#000"


class Marker(NamedTuple):
    kind: str
    centre: Point
    radius: float

    @property
    def fill(self) -> str:
        return "#fff" if self.kind == "circle" else "#444"

    def corners(self) -> list[Point]:
        x, y = self.centre
        sides = 3 if self.kind == "triangle" else 4
        angles = (2 * math.pi * corner / sides for corner in range(sides))
        return [(x + self.radius * math.sin(angle), y - self.radius * math.cos(angle)) for angle in angles]


class Label(NamedTuple):
    text: str
    centre: Point


class Drawing(NamedTuple):
    width: int
    height: int
    strokes: list[Line | Marker | Label]


def _scatter(figure: Scatter) -> Drawing:
    width, height = figure.width, figure.height
    frame = Line(((0, 0), (width, 0), (width, height), (0, height), (0, 0)), colour="#888")
    boundary = Line(((figure.top, 0), (figure.bottom, height)), 1.2, 4)
    markers = (
        Marker(shape.kind, (shape.x, shape.y), figure.radius - (shape.kind == "circle")) for shape in figure.shapes
    )
    return Drawing(width, height, [frame, boundary, *markers])


def _plot_strokes(plot: Plot, lang: Lang) -> Iterator[Line | Marker | Label]:
    def at(x: float, y: float) -> Point:
        return _PLOT_LEFT + x * _PLOT_SIDE, _PLOT_TOP + (1 - y) * _PLOT_SIDE

    for step in (tick / 5 for tick in range(6)):
        text = localised(f"{step:g}", lang)
        yield from (Line((at(step, 0), at(step, 1)), 0.3, 0, "#aaa"), Line((at(0, step), at(1, step)), 0.3, 0, "#aaa"))
        yield from (Label(text, at(step, -0.06)), Label(text, at(-0.08, step)))
    yield Line((at(0, 1), at(0, 0), at(1, 0)))
    yield from (Label(plot.x_label, at(0.5, -0.13)), Label(plot.y_label, at(-0.16, 0.5)))
    for index, (curve, kind) in enumerate(zip(plot.curves, ("circle", "triangle", "diamond"), strict=False)):
        level = 0.3 - 0.1 * index
        yield Line(tuple(at(*point) for point in curve.points), 0.9, _CURVE_DASHES[index])
        yield Line((at(0.62, level), at(0.82, level)), 0.9, _CURVE_DASHES[index])
        yield from (Marker(kind, at(*point), 2.2) for point in (*curve.points[1:-1], (0.72, level)))
        yield Label(curve.name, at(0.9, level))


def drawing(figure: Scatter | Plot, lang: Lang) -> Drawing:
    return _scatter(figure) if isinstance(figure, Scatter) else Drawing(130, 124, list(_plot_strokes(figure, lang)))


def _svg_stroke(stroke: Line | Marker | Label) -> str:
    def listed(points: list[Point] | tuple[Point, ...]) -> str:
        return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)

    if isinstance(stroke, Line):
        dash = f' stroke-dasharray="{stroke.dash}"' if stroke.dash else ""
        ink = f'fill="none" stroke="{stroke.colour}" stroke-width="{stroke.width}"{dash}'
        return f'<polyline points="{listed(stroke.points)}" {ink}/>'
    x, y = stroke.centre
    if isinstance(stroke, Label):
        return f'<text x="{x:.1f}" y="{y + 2:.1f}" font-size="6" text-anchor="middle">{escape(stroke.text)}</text>'
    ink = f'fill="{stroke.fill}" stroke="#000" stroke-width="0.7"'
    if stroke.kind == "circle":
        return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{stroke.radius}" {ink}/>'
    return f'<polygon points="{listed(stroke.corners())}" {ink}/>'


def svg(picture: Drawing, description: str, attributes: str) -> str:
    box = f'viewBox="-1 -1 {picture.width + 2} {picture.height + 2}"'
    strokes = "".join(map(_svg_stroke, picture.strokes))
    label = f'role="img" aria-label="{escape(description)}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {box} {label}{attributes}>{strokes}</svg>'


def _dashes(line: Line) -> Iterator[tuple[Point, Point]]:
    for start, end in pairwise(line.points):
        pieces = 2 * round(math.dist(start, end) / (2 * line.dash)) + 1 if line.dash else 1
        cuts = [
            (start[0] + (end[0] - start[0]) * k / pieces, start[1] + (end[1] - start[1]) * k / pieces)
            for k in range(pieces + 1)
        ]
        yield from zip(cuts[::2], cuts[1::2], strict=True)


def png(picture: Drawing, scale: int) -> bytes:
    from PIL import Image, ImageDraw, ImageFont

    def at(point: Point) -> Point:
        return (point[0] + 1) * scale, (point[1] + 1) * scale

    image = Image.new("L", ((picture.width + 2) * scale, (picture.height + 2) * scale), "#fff")
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(6 * scale)
    for stroke in picture.strokes:
        if isinstance(stroke, Line):
            for ends in _dashes(stroke):
                pen.line(list(map(at, ends)), stroke.colour, max(1, round(stroke.width * scale)))
        elif isinstance(stroke, Label):
            pen.text(at(stroke.centre), stroke.text, "#000", font, "mm")
        elif stroke.kind == "circle":
            pen.circle(at(stroke.centre), stroke.radius * scale, stroke.fill, "#000", round(0.7 * scale))
        else:
            pen.polygon(list(map(at, stroke.corners())), stroke.fill, "#000")
    output = io.BytesIO()
    image.save(output, "PNG")
    return output.getvalue()
