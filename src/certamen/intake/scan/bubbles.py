"""How each bubble of a question was marked."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from certamen.intake.scan.folder import PIXELS_PER_MM
from certamen.intake.scan.ink import Ink
from certamen.intake.scan.page_record import BubbleMark, Flaw, ZoneRecord
from certamen.intake.scan.raster import Image, Rect, kernel, quantile
from certamen.model.zones import Zone

# In mm from a bubble's centre. Its outline is at 2.5, and the next bubble's at 3.8.
REACH = 5
_OUTLINE, _HALO = 2.65, 4.7

_SIDE = 2 * REACH * PIXELS_PER_MM
_Y, _X = (np.indices((_SIDE, _SIDE)) + 0.5) / PIXELS_PER_MM - REACH
_RADIUS = np.hypot(_X, _Y)
_SECTORS = 16
_SECTOR = ((np.arctan2(_Y, _X) / (2 * np.pi) + 1) * _SECTORS + 0.5).astype(int) % _SECTORS
_INSIDE_DISC, _OWN_DISC, _NEAR_DISC = (radius > _RADIUS for radius in (1.9, 3.2, 3.6))
_BLURS = (1, 1.5, 2, 2.7)
_PIXEL = 1 / PIXELS_PER_MM**2

# Shares of the bubble's inside.
_FILLED, _STROKED, _TOUCHED = 0.72, 0.12, 0.03
# Square mm of black that may lie on an empty bubble's print without being ink, since scanners thicken it unevenly.
_UNEVEN_PRINT = 1.6
_MOST_GAIN = 1.8
# A mark that is this much lighter than the question's darkest has been rubbed out, or may have been.
_RUBBED_OUT = 0.5


class _Bubble:
    def __init__(self, zone: Zone, ink: Ink) -> None:
        left, top = (round(middle * PIXELS_PER_MM) / PIXELS_PER_MM - REACH for middle in _centre(zone))
        window = Rect(left, top, left + 2 * REACH, top + 2 * REACH)
        self.is_shown = ink.shows_print(Rect.around([zone]))
        self.faintest = ink.faintest - ink.paper
        self.darkness = cv2.blur(ink.darkness(window), (3, 3)) - np.float32(ink.paper)
        self.printed = ink.printed(window).astype(np.float32)
        self.weight, self.print_weight = (
            float(one[_OWN_DISC].sum()) / 255 * _PIXEL for one in (self.darkness, self.printed)
        )
        self.bare = ~cv2.dilate((self.printed > 50).view(np.uint8), kernel(3)).view(bool)

    def as_scanned(self, gain: float, blur: float) -> Image:
        """Its print alone."""
        return gain * cv2.GaussianBlur(self.printed, (0, 0), blur)

    def misfit(self, gain: float, blur: float) -> float:
        return float(np.abs(self.darkness - self.as_scanned(gain, blur))[_OWN_DISC].sum())


class _Handwork(NamedTuple):
    """What a bubble shows besides its print."""

    bubble: _Bubble
    darkness: Image
    level: float
    """How dark its pen is."""
    extra: float
    """How much blacker it is than its print, in square mm. This shows a line that runs along the outline."""


def _handwork(bubble: _Bubble, gain: float, blur: float) -> _Handwork:
    near_print = cv2.dilate(bubble.as_scanned(gain, blur), kernel(3))
    darkness = np.where(bubble.bare & (bubble.darkness > 1.2 * near_print + bubble.faintest), bubble.darkness, 0)
    return _Handwork(
        bubble, darkness, quantile(darkness[_NEAR_DISC], 0.985), bubble.weight - gain * bubble.print_weight
    )


def _centre(zone: Zone) -> tuple[float, float]:
    return zone.x + zone.width / 2, zone.y + zone.height / 2


def _sectors(inked: Image, nearest: float, furthest: float) -> Image:
    """Which directions from the centre have ink at this distance."""
    ring = inked & (nearest <= _RADIUS) & (furthest > _RADIUS)
    return np.bincount(_SECTOR[ring], minlength=_SECTORS) * _PIXEL > 0.1


def _is_crossed_out(inked: Image) -> bool:
    """The arms of a cross stick out of it towards the corners, and nothing does at the sides."""
    arms = _sectors(inked, 3.4, _HALO)
    corners = sum(arms[first : first + 3].any() for first in range(1, _SECTORS, 4))
    return bool(corners == 4 and not arms[0] and not arms[_SECTORS // 2] and arms.sum() <= 10)


def _record(work: _Handwork, darkest: float) -> ZoneRecord:
    bubble, inked = work.bubble, work.darkness > 0.4 * work.level
    if not bubble.is_shown:
        return ZoneRecord(flaw=Flaw.HIDDEN)
    share = inked[bubble.bare & _INSIDE_DISC].mean()
    ringed = _sectors(inked, _OUTLINE, _HALO).sum()
    if share < _TOUCHED and ringed < 0.6 * _SECTORS and work.extra < _UNEVEN_PRINT:
        return ZoneRecord()
    if work.level < max(2 * bubble.faintest, _RUBBED_OUT * darkest):
        return ZoneRecord(flaw=Flaw.FAINT)
    if share >= _FILLED and _is_crossed_out(inked):
        return ZoneRecord(mark=BubbleMark.CANCELLED)
    if share >= _STROKED and _sectors(inked, 3.9, _HALO).sum() > 0.7 * _SECTORS:
        # Scribbled over, or both marked and circled.
        return ZoneRecord(flaw=Flaw.UNCLEAR_BUBBLE)
    if share >= _STROKED:
        return ZoneRecord(mark=BubbleMark.FILLED if share >= _FILLED else BubbleMark.STROKED)
    if share < _TOUCHED and ringed >= 0.6 * _SECTORS:
        return ZoneRecord(mark=BubbleMark.CIRCLED)
    return ZoneRecord(flaw=Flaw.UNCLEAR_BUBBLE)


def read_bubbles(zones: Sequence[Zone], ink: Ink) -> list[ZoneRecord]:
    """The least marked of a question's bubbles shows how this scan renders their print."""
    bubbles = [_Bubble(zone, ink) for zone in zones]
    cleanest = min(bubbles, key=lambda bubble: bubble.weight / bubble.print_weight)
    gain = min(cleanest.weight / cleanest.print_weight, _MOST_GAIN)
    blur = min(_BLURS, key=lambda blur: cleanest.misfit(gain, blur))
    works = [_handwork(bubble, gain, blur) for bubble in bubbles]
    darkest = max(work.level for work in works)
    return [_record(work, darkest) for work in works]
