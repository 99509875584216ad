"""Whose handwriting there is, and who is kept out of training.

A glyph is an array of (x, y) points along the ink, close enough to touch. Its top left is the origin, y points down,
and a digit is about 1 high. Pen strokes, scanned digits and fonts all take this form, so one pen draws them all.
"""

import csv
import hashlib
import json
from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

import cv2
import numpy as np

POINT_SPACING = 0.01
EUROPEAN_SITES = {"gmd", "val", "imp", "uqb"}


class Split(StrEnum):
    TRAINING = "training"
    TUNING = "tuning"
    HELD_OUT = "held-out"


@dataclass
class Hand:
    name: str
    glyphs: dict = field(default_factory=lambda: defaultdict(list))
    # The points fill the ink as it was scanned, instead of following its middle.
    inked: bool = False

    def can_write(self, text):
        return all(self.glyphs.get(symbol) for symbol in text)

    @property
    def european(self):
        return site_of(self.name) in EUROPEAN_SITES


def site_of(writer):
    return writer.split(":")[1]


def traced(corners):
    """Evenly spaced points along the line through `corners`."""
    corners = np.asarray(corners, np.float32)
    along = np.concatenate([[0], np.hypot(*np.diff(corners, axis=0).T).cumsum()])
    stops = np.arange(0, along[-1] + POINT_SPACING, POINT_SPACING)
    return np.stack([np.interp(stops, along, corners[:, 0]), np.interp(stops, along, corners[:, 1])], axis=1)


def unipen_hands(data, split):
    records = _glyph_records(data)
    splits = _split_writers({record["writer"] for record in records})
    hands = {writer: Hand(writer) for writer in sorted(splits) if splits[writer] == split}
    for record in records:
        if hand := hands.get(record["writer"]):
            strokes = [traced(np.reshape(stroke, (-1, 2)) / 100) for stroke in record["strokes"]]
            hand.glyphs[record["label"]].append(np.concatenate(strokes))
    return list(hands.values())


def unipen_numbers(data, split):
    """Whole numbers as (text, image). Their writers mostly gave no glyphs, and three in five of those are held out."""
    splits = _split_writers({record["writer"] for record in _glyph_records(data)})
    by_lot = [Split.HELD_OUT] * 3 + [Split.TRAINING, Split.TUNING]
    with (data / "numbers.csv").open(encoding="utf-8") as table:
        return [
            (row["label"], cv2.imread(str(data / row["file"]), cv2.IMREAD_GRAYSCALE))
            for row in csv.DictReader(table)
            if split == splits.get(row["writer"], by_lot[_lot(row["writer"]) % len(by_lot)])
        ]


def _glyph_records(data):
    return [json.loads(line) for line in Path(data, "glyphs.jsonl").read_text(encoding="utf-8").splitlines()]


def _lot(writer):
    return int(hashlib.sha256(writer.encode()).hexdigest(), 16)


def _split_writers(writers):
    """Of each site's writers, a seventh is held out and a fourteenth is for tuning, so every split has Europeans."""
    places = {2: Split.HELD_OUT, 9: Split.HELD_OUT, 3: Split.TUNING}
    sites = defaultdict(list)
    for writer in sorted(writers, key=_lot):
        sites[site_of(writer)].append(writer)
    return {writer: places.get(n % 14, Split.TRAINING) for site in sites.values() for n, writer in enumerate(site)}
