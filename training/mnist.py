"""MNIST's scanned digits. Its two halves were written by different people, so the second is held out."""

import numpy as np

from training.hands import Split

SIDE = 28
HALVES = {Split.TRAINING: "train", Split.HELD_OUT: "t10k"}


def mnist_digits(folder, split):
    """(digit, image) pairs, light on black, from the four IDX files in the folder."""
    half = HALVES[split]
    images = np.fromfile(folder / f"{half}-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, SIDE, SIDE)
    labels = np.fromfile(folder / f"{half}-labels-idx1-ubyte", np.uint8, offset=8)
    return [(str(label), image) for label, image in zip(labels, images, strict=True)]
