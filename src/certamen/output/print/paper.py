"""The measures of a page, in mm. The column is the same on every paper, so one layout of a piece serves them all."""

from certamen.model.page_frame import Corner, PageFrame, Square
from certamen.model.settings import Paper

PAPER_SIZES: dict[Paper, tuple[float, float]] = {"letter": (215.9, 279.4), "a4": (210, 297), "oficio": (215.9, 330.2)}
COLUMN = 176.0
EDGE = 13.0
"""From the top and the bottom to the first ink: enough for a printer that shifts, or takes one paper for another."""
CODE_SIDE = 12.6
"""21 modules of 0.6 mm, which are 3.5 pixels each at 150 dpi."""
QUIET = 2.4
"""The four blank modules that a QR code needs around it."""
MARK_SIDE = 4.0
MARGIN = EDGE + CODE_SIDE + QUIET
"""Above and below the exercises."""


def column_left(paper: Paper) -> float:
    return (PAPER_SIZES[paper][0] - COLUMN) / 2


def column_height(paper: Paper) -> float:
    return PAPER_SIZES[paper][1] - 2 * MARGIN


def page_frame(paper: Paper) -> PageFrame:
    """Marks stand in the side margins. The corner that takes the staple has no code."""
    width, height = PAPER_SIZES[paper]

    def squares(side: float, inset: float, *corners: Corner) -> dict[Corner, Square]:
        left, right, bottom = round(inset, 2), round(width - inset - side, 2), round(height - EDGE - side, 2)
        places = {
            Corner.TOP_LEFT: (left, EDGE),
            Corner.TOP_RIGHT: (right, EDGE),
            Corner.BOTTOM_RIGHT: (right, bottom),
            Corner.BOTTOM_LEFT: (left, bottom),
        }
        return {corner: Square(*places[corner], side) for corner in corners}

    return PageFrame(
        width=width,
        height=height,
        marks=squares(MARK_SIDE, column_left(paper) - QUIET - MARK_SIDE, *Corner),
        codes=squares(CODE_SIDE, column_left(paper), Corner.TOP_RIGHT, Corner.BOTTOM_RIGHT, Corner.BOTTOM_LEFT),
    )
