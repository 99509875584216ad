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
    """The cause, where it does not depend on `fits`; they are then only guesses to add to it."""
    unreadable: str = ""
    """Why a person must decide."""
    shown: Numeral | None = None
    """The number that shows the student's method."""
    astray: tuple[Option, ...] = ()
    """The options that were wrongly chosen or left out."""
    withheld: str = ""
    """Why it earns nothing though it follows from earlier answers, or comes near the right one."""
    is_invented: bool = False
    """It is far from every value that would earn marks, and has no cause."""
    failure: str = ""
    """The traceback of a bug that stopped the judging."""

    @property
    def causes(self) -> set[str]:
        """Every cause that could be behind it."""
        return {cause for fit in self.fits for cause in fit.method.causes} | ({self.cause} if self.cause else set())
