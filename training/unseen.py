"""Handwriting by people whom the model was not trained on, to measure it with. Nothing here needs PyTorch."""

import string

import numpy as np

from training import paper
from training.hands import Split, unipen_hands
from training.samples import pooled
from training.writer import Writer


def unseen_writers(data, rng, split=Split.HELD_OUT):
    """The split's writers who gave all ten digits. A sign that one lacks is borrowed within the split."""
    hands = unipen_hands(data, split)
    spare = pooled(hands)
    return [Writer(hand, spare, rng) for hand in hands if hand.can_write(string.digits)]


def handwritten(text, writer, width, height):
    """The text as this writer might put it in a zone of so many pixels, at up to 300 dpi: 8-bit grey, on white.

    To put it on a page, take the darker of the two at each pixel.
    """
    rng, shape = writer.rng, (height, width)
    pixels = paper.placed(np.concatenate(writer.write(text)), shape, height * rng.uniform(0.4, 0.65), rng)
    cover = paper.inked(pixels, shape, pen=max(1.4, height * rng.uniform(0.025, 0.05)))
    return np.uint8(255 * (1 - paper.pen_or_pencil(cover, rng)).clip(0, 1))
