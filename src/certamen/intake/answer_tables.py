"""Tables of answers: a row per student or a row per answer, from a TA or from a form."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from msgspec.structs import replace

from certamen.errors import Problem, problem
from certamen.intake.headers import Role, field_in, looks_like_field, role_of
from certamen.intake.submission import Submission, add_answer
from certamen.intake.tables import Found, Row, find_tables

_FIELD_AND_VALUE = re.compile(r"\w+ ?[:=] ?(?:[\d\W]+|[A-Ja-j])")
_IDENTITY = (Role.SHEET, Role.STUDENT_ID, Role.NUMBER, Role.PERSON, Role.EMAIL, Role.LOGIN)


class _Columns:
    def __init__(self, headers: list[str], known: Collection[str]) -> None:
        self.fields: list[tuple[int, str]] = []
        self.roles: dict[Role, list[int]] = defaultdict(list)
        for column, header in enumerate(headers):
            role = role_of(header)
            if role != Role.MARKING and (field := field_in(header, known)):
                self.fields.append((column, field))
            else:
                self.roles[role].append(column)
        if self.roles[Role.STARTED]:
            # In Microsoft Forms, ID only numbers the responses.
            self.roles[Role.NUMBER] = self.roles[Role.NUMBER][1:]
        # A line such as `4b: 28, 4c: 12` is one student's answers.
        if any(_FIELD_AND_VALUE.fullmatch(headers[column]) for column, _ in self.fields):
            self.fields = []
        self.identified = sum(len(self.roles[role]) for role in _IDENTITY)
        self.long = bool(self.roles[Role.FIELD] and self.roles[Role.ANSWER]) and not self.fields

    @property
    def score(self) -> int:
        if self.long:
            return 2 + self.identified
        return len(self.fields) + self.identified if self.fields and (self.identified or len(self.fields) > 1) else 0

    def first(self, row: Row, *roles: Role) -> str:
        return next((cell for role in roles for column in self.roles[role] if (cell := row.cell(column))), "")

    def submission(self, row: Row, where: str, file_name: str, answers: dict[str, str], unusable: bool) -> Submission:
        email = self.first(row, Role.EMAIL, Role.LOGIN)
        name = (
            self.first(row, Role.NAME) or f"{self.first(row, Role.GIVEN_NAME)} {self.first(row, Role.SURNAME)}".strip()
        )
        student = self.first(row, Role.STUDENT_ID, Role.NUMBER, Role.PERSON)
        if email and "@" not in email and email.lower() not in ("anonymous", "anónimo"):
            student = student or email
        code, time = self.first(row, Role.SHEET), self.first(row, Role.MODIFIED, Role.TIME)
        return Submission(where, answers, code, student, email if "@" in email else "", name, time, file_name, unusable)


def _is_shifted(row: Row, table: Found, usual_length: int) -> bool:
    """An unquoted 0,75 in a comma-separated file pushes every later answer one column along."""
    width = len(table.header.cells)
    named = max(column for column, header in enumerate(table.header.cells) if header) + 1
    beyond = len(row.cells) > width and (len(row.cells) != usual_length or any(row.cells[named:]))
    return row.broken or beyond


def _read(table: Found, known: Collection[str], file_name: str) -> Iterator[Submission | Problem]:
    columns = _Columns(table.header.cells, known)
    file_name = "" if columns.identified else file_name
    lengths = Counter(len(row.cells) for row in (table.header, *table.rows))
    usual_length = lengths.most_common(1)[0][0]
    gathered: dict[tuple[str, ...], Submission] = {}
    for row in table.rows:
        where = f"{table.place}:{row.line}"
        if _is_shifted(row, table, usual_length):
            yield problem("classroom.bad-row", where)
            yield columns.submission(row, where, file_name, {}, True)
        elif columns.long:
            owner = (*(columns.first(row, role) for role in _IDENTITY),)
            if owner not in gathered:
                gathered[owner] = columns.submission(row, where, file_name, {}, False)
            if field := field_in(label := columns.first(row, Role.FIELD), known):
                add_answer(gathered[owner].answers, field, columns.first(row, Role.ANSWER))
            elif columns.first(row, Role.ANSWER):
                yield problem("classroom.unknown-field", where, field=label)
        else:
            answers: dict[str, str] = {}
            for column, field in columns.fields:
                add_answer(answers, field, row.cell(column))
            if any(answers.values()):
                lacking = max(columns.fields[-1][0] + 1 - len(row.cells), 0)
                yield replace(columns.submission(row, where, file_name, answers, False), cells_short=lacking)
    asked = {field for submission in gathered.values() for field in submission.answers}
    for submission in gathered.values():
        if any(submission.answers.values()):
            # Alone in a file, a student's missing row can only be a blank.
            for field in known if len(gathered) == 1 else asked:
                submission.answers.setdefault(field, "")
            yield submission
    for header in table.header.cells:
        if looks_like_field(header) and not field_in(header, known):
            yield problem("classroom.unknown-field", f"{table.place}:{table.header.line}", field=header)


def read_answer_tables(data: bytes, name: str, known: Collection[str], file_name: str) -> list[Submission | Problem]:
    """A row with no answer at all is an absent student."""
    tables = find_tables(data, name, lambda cells: _Columns(cells, known).score if len(cells) > 1 else 0)
    return [item for table in tables for item in _read(table, known, file_name)]
