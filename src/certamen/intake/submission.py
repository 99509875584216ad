"""One student's answers as one file gave them, before it is known whose they are."""

import hashlib

import msgspec

from certamen.model.data import Data

# Two answers for one field are kept together, which no rule can read, so a person decides.
_BOTH = " | "


class Submission(Data, frozen=True):
    where: str
    answers: dict[str, str]
    """A field that the file has no place for is left out; one that was left empty is an empty text."""
    code: str = ""
    student: str = ""
    email: str = ""
    name: str = ""
    time: str = ""
    file_name: str = ""
    """Searched for a code or an ID when the file itself has none."""
    unusable: bool = False
    """The student handed something in, but it could not be read."""
    cells_short: int = 0
    """How many cells its row lacks. They are usually blanks at the end, but one may have been skipped."""

    @property
    def digest(self) -> str:
        """The same for the same answers and owner, whichever file they come from."""
        owner = (self.code, self.student, self.email) if self.code or self.student or self.email else self.file_name
        answers = sorted((field, comparable(text)) for field, text in self.answers.items())
        return hashlib.sha256(msgspec.json.encode((owner, answers))).hexdigest()[:16]


def comparable(typed: str) -> str:
    return " ".join(typed.casefold().replace(",", ".").split())


def add_answer(answers: dict[str, str], field: str, typed: str) -> None:
    before = answers.get(field)
    if not before:
        answers[field] = typed
    elif typed and comparable(typed) != comparable(before):
        answers[field] = before + _BOTH + typed
