"""Telling apart the people who wrote on copies of one unnamed sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from certamen.intake.identifiers import id_key, name_key, names_agree
from certamen.intake.submission import Submission
from certamen.model.sheet import Student


@dataclass
class Writer:
    student: Student
    submissions: list[Submission]

    @property
    def key(self) -> str:
        """Empty for one who never said who they are."""
        return id_key(self.student.id or self.student.email) or name_key(self.student.name)

    def has_email_of(self, other: Student) -> bool:
        return bool(other.email) and other.email.casefold() == self.student.email.casefold()

    def may_be(self, other: Student) -> bool:
        """Nothing that both give tells them apart."""
        own = self.student
        return not (own.id and other.id) and not (own.email and other.email) and names_agree(own.name, other.name)


def _most_telling_first(claim: tuple[Submission, Student]) -> tuple[object, ...]:
    student = claim[1]
    return not student.id, not student.email, -len(student.name), student.id, student.email, student.name


def writers(claims: Sequence[tuple[Submission, Student]]) -> tuple[list[Writer], list[Submission]]:
    """The people, and the submissions that could be from more than one of them."""
    found: list[Writer] = []
    by_id: dict[str, Writer] = {}
    unsure = []
    for submission, student in sorted(claims, key=_most_telling_first):
        if student.id:
            possible = [by_id[id_key(student.id)]] if id_key(student.id) in by_id else []
        else:
            possible = [writer for writer in found if writer.has_email_of(student)]
            possible = possible or [writer for writer in found if writer.may_be(student)]
        if len(possible) > 1:
            unsure.append(submission)
        elif possible:
            (writer,) = possible
            writer.submissions.append(submission)
            own = writer.student
            writer.student = replace(own, email=own.email or student.email, name=own.name or student.name)
        else:
            found.append(Writer(student, [submission]))
            by_id[id_key(student.id)] = found[-1]
    return found, unsure
