"""What the network's two outputs mean."""

from enum import IntEnum
from string import ascii_lowercase

# Output 0 of each frame is CTC's blank, and output n is SYMBOLS[n - 1].
SYMBOLS = "0123456789,./%-="
# The model for names has these instead. It passes over case, accents and spaces.
LETTERS = ascii_lowercase


class Content(IntEnum):
    """What a zone holds."""

    NUMBER = 0
    STRUCK_OUT = 1  # also scribbled over, overwritten, or corrected beside
    OTHER = 2  # words, formulas, two lines, drawings
    NOTHING = 3
