"""The words of a printed exercise with their places, in mm from the page's top left."""

import re
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

import numpy

MM_PER_POINT = 25.4 / 72
PIXELS_PER_MM = 8
NUMBER = r"\d+(?:[.,]\d+)?(?: ?%)?"
BOX_ID = r"\d+[a-z]"


class Phrase(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def x(self):
        return (self.left + self.right) / 2

    @property
    def y(self):
        return (self.top + self.bottom) / 2

    def is_level_with(self, other):
        return abs(self.y - other.y) < 1.5


def number(text):
    """The exact value of `12`, `0,35` or `3.5 %`."""
    return Fraction(text.replace(",", ".").rstrip(" %")) / (100 if text.endswith("%") else 1)


def only(things):
    things = list(things)
    assert len(things) == 1, f"the page should show one, and shows {things}"
    return things[0]


class Page:
    """One side of paper. `text` has single spaces, and every character that is not a space has a place."""

    def __init__(self, pdf_page):
        self._pdf_page = pdf_page
        characters, height = pdf_page.get_textpage(), pdf_page.get_height()
        self.text, self._places = "", []
        for index in range(characters.count_chars()):
            character = characters.get_text_range(index, 1)
            if character.strip():
                left, bottom, right, top = characters.get_charbox(index)
                self.text += character
                self._places.append([MM_PER_POINT * side for side in (left, height - top, right, height - bottom)])
            elif not self.text.endswith(" "):
                self.text += " "
                self._places.append(None)

    def find(self, pattern):
        """Every place where the pattern is printed as whole words."""
        found = []
        for match in re.finditer(rf"(?<!\S)(?:{pattern})(?!\S)", self.text):
            lefts, tops, rights, bottoms = zip(*filter(None, self._places[match.start() : match.end()]), strict=True)
            found.append(Phrase(match[0], min(lefts), min(tops), max(rights), max(bottoms)))
        return found

    def says(self, pattern):
        return re.search(pattern, self.text) is not None

    def numbers(self, pattern):
        """The numbers that stand for each # where the pattern first occurs."""
        match = re.search(pattern.replace("#", f"(?<![\\d.,])({NUMBER})"), self.text)
        assert match, f"{pattern!r} is not in {self.text!r}"
        return [number(text) for text in match.groups() if text]

    def number(self, pattern):
        return only(self.numbers(pattern))

    def beside(self, box):
        """What is printed from a box's id up to the next id."""
        return " ".join(re.findall(rf"(?<!\S){box} (.*?)(?= {BOX_ID} |$)", self.text))

    @cached_property
    def shades(self):
        """The pixels by row and column, from 0 for black to 255."""
        picture = self._pdf_page.render(scale=PIXELS_PER_MM * MM_PER_POINT, grayscale=True)
        return numpy.asarray(picture.to_pil().convert("L"))
