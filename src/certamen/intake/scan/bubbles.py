"""How each bubble of a question was marked."""

from collections.abc import Sequence

import cv2
import numpy as np

from certamen.intake.scan.folder import PIXELS_PER_MM
from certamen.intake.scan.ink import Ink
from certamen.intake.scan.page_record import BubbleMark, Flaw, ZoneRecord
from certamen.intake.scan.raster import Image, Rect, kernel
from certamen.model.zones import Zone

# In mm from a bubble's centre. Its outline is at 2.5, and the next bubble's at 3.8.
REACH = 5
_INSIDE, _OUTLINE, _OWN, _HALO = 1.95, 2.95, 3.2, 4.7

_SIDE = 2 * REACH * PIXELS_PER_MM
_Y, _X = (np.indices((_SIDE, _SIDE)) + 0.5) / PIXELS_PER_MM - REACH
_RADIUS = np.hypot(_X, _Y)
_SECTORS = 16
_SECTOR = ((np.arctan2(_Y, _X) / (2 * np.pi) + 1) * _SECTORS + 0.5).astype(int) % _SECTORS
_PIXEL = 1 / PIXELS_PER_MM**2

# Shares of the bubble's inside.
_FILLED, _STROKED, _TOUCHED = 0.72, 0.12, 0.03
# Square mm of black that may lie on an empty bubble's print without being ink, since scanners thicken it unevenly.
_UNEVEN_PRINT = 1.6
# A mark that is this much lighter than the question's darkest has been rubbed out, or may have been.
_RUBBED_OUT = 0.5


class _Bubble:
    def __init__(self, zone: Zone, ink: Ink) -> None:
        left, top = (round(middle * PIXELS_PER_MM) / PIXELS_PER_MM - REACH for middle in _centre(zone))
        window = Rect(left, top, left + 2 * REACH, top + 2 * REACH)
        self.is_shown = ink.shows_print(Rect.around([zone]))
        darkness, printed = ink.darkness(window), ink.printed(window)
        self.weight = float((darkness[_RADIUS < _OWN] - ink.paper).sum()) / 255 * _PIXEL
        self.print_weight = float(printed[_RADIUS < _OWN].sum()) / 255 * _PIXEL
        self.bare = ~cv2.dilate((printed > 50).view(np.uint8), kernel(3), iterations=2).view(bool)
        self.smooth = cv2.blur(darkness, (3, 3)) - np.float32(ink.paper)
        self.faintest = ink.faintest - ink.paper
        self.inside = self.bare & (_RADIUS < _INSIDE)
        self.level = float(np.percentile(self.smooth[self.bare & (_RADIUS < 3.6)], 97))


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


def _record(bubble: _Bubble, extra: float, darkest: float) -> ZoneRecord:
    """`extra` is how much blacker it is than its print, in square mm."""
    inked = (bubble.smooth > max(1.5 * bubble.faintest, 0.4 * bubble.level)) & bubble.bare
    share = inked[bubble.inside].mean()
    ringed = _sectors(inked, _OUTLINE - 0.3, _HALO).sum()
    if share < _TOUCHED and ringed < 0.6 * _SECTORS and extra < _UNEVEN_PRINT:
        return ZoneRecord()
    if bubble.level < max(2 * bubble.faintest, _RUBBED_OUT * darkest):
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


def read_bubbles(zones: Sequence[Zone], ink: Ink) -> dict[str, ZoneRecord]:
    """The least marked of a question's bubbles shows how this scan renders their print."""
    bubbles = [_Bubble(zone, ink) for zone in zones]
    gain = min(bubble.weight / bubble.print_weight for bubble in bubbles)
    darkest = max(bubble.level for bubble in bubbles)
    return {
        zone.part: _record(bubble, bubble.weight - gain * bubble.print_weight, darkest)
        if bubble.is_shown
        else ZoneRecord(flaw=Flaw.HIDDEN)
        for zone, bubble in zip(zones, bubbles, strict=True)
    }
