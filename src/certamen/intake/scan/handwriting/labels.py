"""What the network's two outputs mean."""

from enum import IntEnum

# Output 0 of each frame is CTC's blank, and output n is SYMBOLS[n - 1].
SYMBOLS = "0123456789,./%-="


class Content(IntEnum):
    """What a zone holds."""

    NUMBER = 0
    STRUCK_OUT = 1  # also scribbled over, overwritten, or corrected beside
    OTHER = 2  # words, formulas, two lines, drawings
    NOTHING = 3
