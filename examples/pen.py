"""Made-up handwriting, for the demo and the tests. The reader is not trained on it.

pen = Pen(seed=7)
pen.write(page, "0,49", (left, top, width, height))

A page is an 8-bit grey NumPy image, which is drawn on in place, and a rectangle is in its pixels.
"""

import cv2
import numpy as np

# Each symbol is its strokes, and a stroke is the "x,y" points that guide it. A digit runs from y = 0 down to y = 10.
# A stroke rounds its corners, so a sharp one is given twice.
SHAPES = {
    "0": ["3.5,0 0.5,1 -0.5,6 1.5,10.5 5,10 6.5,4.5 5,0 2,0.3"],
    "1": ["0,5 2,3 4,0 4,0 3.8,5 3.6,10"],
    "2": ["0.3,2.5 1.5,-0.3 5.5,0 5.8,4 0,10 0,10 3,9.6 6.3,10"],
    "3": ["0.5,1.3 3,-0.5 6,1 5,4.2 2,4.8 2,4.8 6,5.3 6,9.3 2.5,10.5 0,8.7"],
    "4": ["2.2,0 1.4,3.5 0,6.4 0,6.4 6.5,6.1", "5,1.5 4.7,10"],
    "5": ["1.2,0 0.6,4.6 0.6,4.6 3.5,3.3 6.3,5.8 5.3,10 2,10.4 0,8.8", "1.2,0.1 6,0"],
    "6": ["4.8,0 1.5,1.5 -0.4,7 2,10.6 5.8,9.5 5.8,5 2,5 0.5,7.3"],
    "7": ["0,0.4 3,0.3 6,0 6,0 3.8,5 2.3,10", "1.3,5.4 6.3,5.1"],
    "8": ["5.2,1.2 3,-0.6 0,1 1,4 5.8,6.3 5.6,10.2 0.5,10.2 0,6.6 4.5,4 5.4,1.2"],
    "9": ["5.5,1 3,-0.5 -0.2,1.5 0.3,5.3 4.3,5 5.6,0.8 5.6,0.8 5.6,6 4.6,10.3 0.8,9.5"],
    ",": ["1.3,8.7 1.3,10.7 0,12.7"],
    ".": ["0.3,9.4 0.8,9.7 0.4,10 0.1,9.6"],
    "/": ["5.5,-2 0,12"],
    "-": ["0,5.4 4.5,5.2"],
    "=": ["0,3.9 5,3.7", "0,6.8 5,6.7"],
    "%": ["1.6,0 -0.4,1 0.5,3.8 3.3,3 3,0 1.2,0.2", "7.5,0 1,10", "7,6.3 5,7.3 5.8,10.2 8.7,9.5 8.5,6.3 6.6,6.5"],
    "+": ["0,5.2 5.5,5", "2.8,2.2 2.7,8"],
    "?": ["0,2 2,-0.5 5.5,0.8 5,3.8 2.5,4.8 2.5,7.3", "2.4,9.6 2.6,10"],
    "F": ["0.2,0 0,10", "0.2,0.1 5.5,0", "0.1,4.8 4.3,4.6"],
    "N": ["0,10 0.3,0 0.3,0 5.8,10 5.8,10 6.2,0"],
    "P": ["0.2,0 0,10", "0.2,0.2 5,-0.2 6,4.3 0.2,5.5"],
    "T": ["0,0.2 7,0", "3.5,0.1 3.4,10"],
}
DIGIT_HEIGHT = 10
SUBPIXEL_BITS = 4


class Pen:
    """One made-up person's hand. The same seed writes the same way."""

    def __init__(self, seed, darkness=0.85):
        self._random = np.random.default_rng(seed)
        self._grey = round(255 * (1 - darkness))
        self._slant = self._random.uniform(-0.08, 0.25)
        self._breadth = self._random.uniform(0.85, 1.15)
        self._gap = self._random.uniform(1.4, 2.8)
        self._size = self._random.uniform(0.42, 0.58)

    def write(self, page, text, rectangle):
        """Writes the text inside the rectangle, smaller if it would not fit. Its symbols must be in `SHAPES`."""
        corner, room = np.array(rectangle[:2]), np.array(rectangle[2:])
        strokes = self._strokes(text)
        points = np.concatenate(strokes)
        size = np.ptp(points, axis=0)
        scale = min(self._size * room[1] / DIGIT_HEIGHT, *(0.88 * room / size))
        start = corner + (room - size * scale) * self._random.uniform(0.3, 0.7, 2)
        self._draw(page, [start + (stroke - points.min(axis=0)) * scale for stroke in strokes], room[1] / 45)

    def strike_out(self, page, rectangle):
        """Draws a line through what is written in the rectangle."""
        across = np.stack([[0.06, 0.5, 0.94], self._random.normal(0.5, 0.03, 3)], axis=1)
        self._draw(page, [_rounded(rectangle[:2] + across * rectangle[2:])], rectangle[3] / 45)

    def fill(self, page, rectangle):
        """Shades the bubble that fills the rectangle."""
        turns = np.linspace(0, 10 * np.pi, 90)
        radius = np.linspace(0, 0.42, 90) + self._random.normal(0, 0.02, 90)
        spiral = 0.5 + radius[:, None] * np.stack([np.cos(turns), np.sin(turns)], axis=1)
        self._draw(page, [rectangle[:2] + spiral * rectangle[2:]], rectangle[3] / 9)

    def _strokes(self, text):
        strokes, left = [], 0.0
        for symbol in text:
            guides = [np.array([point.split(",") for point in stroke.split()], float) for stroke in SHAPES[symbol]]
            wobble, drift = self._random.normal(0, 0.05, (2, 2)), self._random.normal(0, 0.3)
            lean = np.array([[self._breadth, 0], [-self._slant, 1]]) + wobble
            strokes += [_rounded(self._shaken(guide) @ lean + (left, drift)) for guide in guides]
            left += max(guide[:, 0].max() for guide in guides) * self._breadth + self._gap
        return strokes

    def _shaken(self, guide):
        return guide + 0.25 * np.sin(guide[:, ::-1] * 0.6 + self._random.uniform(0, 2 * np.pi, 2))

    def _draw(self, page, strokes, width):
        lines = [np.int32(stroke * 2**SUBPIXEL_BITS) for stroke in strokes]
        cv2.polylines(page, lines, False, self._grey, max(1, round(width)), cv2.LINE_AA, SUBPIXEL_BITS)


def _rounded(points):
    """A smooth line with the same ends, by Chaikin's corner cutting."""
    for _ in range(3):
        cuts = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], axis=1)
        points = np.concatenate([points[:1], cuts.reshape(-1, 2), points[-1:]])
    return points
