"""A judged answer, before the rest of the sheet has had its say on the cause."""

from certamen.answers.numerals import Numeral
from certamen.marking.fits import Fit
from certamen.model.data import Data
from certamen.model.exercise import Option
from certamen.model.marks import Verdict
from certamen.topics.question import Question


class Finding(Data, frozen=True, kw_only=True):
    question: Question
    typed: str
    verdict: Verdict
    fits: tuple[Fit, ...] = ()
    cause: str | None = None
    """The cause, where it does not depend on `fits`."""
    unreadable: str = ""
    """Why a person must decide."""
    shown: Numeral | None = None
    """The number that shows the student's method."""
    astray: tuple[Option, ...] = ()
    """The options that were wrongly chosen or left out."""
    failure: str = ""
    """The traceback of a bug that stopped the judging."""
