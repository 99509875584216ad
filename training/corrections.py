"""Ways to cancel a number, and other writing that a person must look at. Each gives the points to draw."""

import numpy as np

from training import texts
from training.habits import line
from training.hands import traced
from training.writer import extent, pick


def _level_line(left, right, rng):
    height = rng.uniform(0.3, 0.7)
    before, after = rng.uniform(0.05, pick([0.5, 0.5, 0.5, 2.5], rng), 2)
    return line((left - before, rng.normal(height, 0.1)), (right + after, rng.normal(height, 0.1)), rng)


def _level_lines(left, right, rng):
    return np.concatenate([_level_line(left, right, rng) for _ in range(rng.integers(2, 5))])


def _diagonal(left, right, rng, rising=True):
    low, high = rng.uniform(0.7, 1.25), rng.uniform(-0.25, 0.3)
    start, end = (low, high) if rising else (high, low)
    return line((left - rng.uniform(0.15, 0.5), start), (right + rng.uniform(0.15, 0.5), end), rng)


def _falling_diagonal(left, right, rng):
    return _diagonal(left, right, rng, rising=False)


def _cross(left, right, rng):
    return np.concatenate([_diagonal(left, right, rng), _falling_diagonal(left, right, rng)])


def _zigzag(left, right, rng):
    turns = 3 + int((right - left) * rng.uniform(1.5, 8))
    swing = (-1) ** np.arange(turns) * rng.uniform(0.2, 0.6)
    corners = np.stack([np.linspace(left, right, turns) - swing * rng.uniform(-0.2, 0.8), 0.5 + swing], axis=1)
    return traced(corners + rng.normal(0, 0.07, corners.shape))


def _back_and_forth(left, right, rng):
    turns = rng.integers(3, 10)
    corners = np.stack([np.resize([left - 0.1, right + 0.1], turns), np.linspace(0.15, 0.85, turns)], axis=1)
    return traced(corners + rng.normal(0, 0.1, corners.shape))


def _loops(left, right, rng):
    angle = np.arange(0, 2 * np.pi * (2 + (right - left) * rng.uniform(1.5, 4)), 0.4)
    x = np.linspace(left, right, len(angle)) + rng.uniform(0.15, 0.4) * np.cos(angle)
    return traced(np.stack([x, 0.5 + rng.uniform(0.25, 0.55) * np.sin(angle)], axis=1))


STRIKES = (
    [_level_line] * 5 + [_diagonal] * 2 + [_level_lines, _falling_diagonal, _cross, _zigzag, _back_and_forth, _loops]
)


def _strike_over(glyphs, rng):
    (left, _), (right, _) = extent(np.concatenate(glyphs))
    return pick(STRIKES, rng)(left - 0.05, right + 0.05, rng)


def _written_number(writer):
    return np.concatenate(writer.write(texts.number(writer.rng)[:5]))


def struck(writer):
    text = texts.number(writer.rng)
    # One line through a lone 7 or 0 is how some people write them.
    glyphs = writer.write(text * 2 if text in ("0", "7") else text)
    return np.concatenate([*glyphs, _strike_over(glyphs, writer.rng)])


def partly_struck(writer):
    rng = writer.rng
    before, after = (texts.digits(rng.integers(3), rng) for _ in range(2))
    # A line across a 1, a 7 or a 0 only makes another digit.
    glyphs = writer.write(before + pick("2345689", rng) + after)
    return np.concatenate([*glyphs, _strike_over(glyphs[len(before) :][: rng.integers(1, 3)], rng)])


def overwritten(writer):
    rng = writer.rng
    # A 1 would hide in the stem of many a digit, so it is neither under nor over.
    text = texts.number(rng).replace("1", "3")
    glyphs = writer.write(text)
    place = pick([n for n, symbol in enumerate(text) if symbol.isdigit()], rng)
    new = writer.glyph(pick([digit for digit in "023456789" if digit != text[place]], rng)) * rng.uniform(1, 1.2)
    # Exactly on top, a 3 over a 6 would be a clean 8.
    new += glyphs[place].mean(axis=0) - new.mean(axis=0) + rng.uniform(0.05, 0.16, 2) * rng.choice([-1, 1], 2)
    return np.concatenate([*glyphs, *(new + rng.normal(0, 0.04, 2) for _ in range(rng.integers(1, 5)))])


def corrected(writer):
    rng = writer.rng
    old, new = struck(writer), _written_number(writer) * rng.uniform(0.6, 1)
    after = extent(old)[1][0] + rng.uniform(0.1, 0.7), rng.normal(0, 0.25)
    before = -extent(new)[1][0] - rng.uniform(0.4, 0.9), rng.normal(0, 0.25)
    above = rng.uniform(0, 1.5), -rng.uniform(0.8, 1.2)
    return np.concatenate([old, new + pick([after, after, before, above], rng)])


def two_lines(writer):
    """Two numbers one above the other, half the time as a fraction."""
    rng = writer.rng
    upper, lower = (
        _written_number(writer),
        _written_number(writer) + np.array([rng.normal(0, 0.3), rng.uniform(1.2, 1.6)]),
    )
    bar = line((-0.1, 1.17), (extent(upper)[1][0] + 0.3, rng.normal(1.17, 0.05)), rng)
    return np.concatenate([upper, lower, bar][: rng.integers(2, 4)])


def recurring(writer):
    """A decimal with a bar over its last digit, which is another number than its digits say."""
    glyphs = writer.write(texts.decimal(writer.rng))
    (left, top), (right, _) = extent(glyphs[-1])
    top -= writer.rng.uniform(0.15, 0.35)
    return np.concatenate([*glyphs, line((left - 0.1, top), (right + 0.1, top), writer.rng, bow=0.03)])


def doodle(writer):
    """A dash, a cross or a scribble, with no number under it."""
    shape = pick([_level_line, _level_lines, _cross, _zigzag, _back_and_forth, _loops], writer.rng)
    return shape(0, writer.rng.uniform(0.8, 3), writer.rng)


def words(writer):
    return np.concatenate(writer.write(texts.not_a_number(writer.rng)))


CANCELLED = [struck] * 5 + [partly_struck] * 2 + [overwritten] * 3 + [corrected]
NOT_NUMBERS = [words] * 9 + [two_lines] * 2 + [recurring, doodle]
