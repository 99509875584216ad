"""Reading a class list, as a spreadsheet, Moodle or Canvas saves it."""

import re
from collections import defaultdict
from pathlib import Path

from certamen.errors import CertamenError, Problem, problem, refusal
from certamen.intake.headers import Role, plain, role_of
from certamen.intake.identifiers import id_key, tidy_ids
from certamen.intake.tables import Found, Row, find_tables
from certamen.model.sheet import Student
from certamen.storage import read_bytes

MAX_MEGABYTES = 50
MAX_NAME = 200

_ID_ROLES = (Role.STUDENT_ID, Role.NUMBER)
_ROLES = (*_ID_ROLES, Role.EMAIL, Role.LOGIN, Role.PERSON, Role.NAME, Role.GIVEN_NAME, Role.SURNAME)
# In the order that Canvas wants them back.
_CANVAS_IDENTITY = (
    *("student", "lastname", "firstname", "id", "sis user id"),
    *("sis login id", "integration id", "root account", "section"),
)


def _score(cells: list[str]) -> int:
    return sum(role_of(cell) in _ROLES for cell in cells)


class _Roster:
    def __init__(self, table: Found) -> None:
        self.table = table
        self.columns: dict[Role, list[int]] = defaultdict(list)
        for column, header in enumerate(table.header.cells):
            self.columns[role_of(header)].append(column)
        titles = list(map(plain, table.header.cells))
        self.canvas = {"id", "section"} <= set(titles) and not {"student", "lastname", "sis login id"}.isdisjoint(
            titles
        )
        if self.canvas:
            self.identity = [titles.index(title) for title in _CANVAS_IDENTITY if title in titles]
        else:
            self.identity = sorted(
                column for role in (*_ID_ROLES, Role.EMAIL, Role.LOGIN) for column in self.columns[role]
            )

    def cells(self, row: Row, *roles: Role) -> list[str]:
        texts = (" ".join(row.cell(column).split()) for role in roles for column in self.columns[role])
        return [text for text in texts if text]

    def name(self, row: Row) -> str:
        people = [text for text in self.cells(row, Role.PERSON) if not any(map(str.isdigit, text))]
        name = (
            next(iter(self.cells(row, Role.NAME)), "")
            or " ".join(self.cells(row, Role.GIVEN_NAME, Role.SURNAME))
            or "".join(people[:1])
        )
        last, comma, first = name.partition(", ")
        return f"{first} {last}" if comma and self.canvas else name

    def is_student(self, row: Row) -> bool:
        if not self.canvas:
            # A count or a signature under the list is no student.
            return bool(self.name(row) or any(re.search(r"@|^\S*\d\S*$", text) for text in self.cells(row, *_ROLES)))
        is_test = plain(self.name(row)) in ("test student", "estudiante de prueba", "de prueba estudiante")
        return bool(self.cells(row, Role.NUMBER)) and not (is_test and not self.cells(row, Role.STUDENT_ID))

    def student(self, row: Row) -> Student:
        name = self.name(row)
        ids = self.cells(row, *_ID_ROLES) or [text for text in self.cells(row, Role.PERSON) if text != name]
        if ids and (check := self.cells(row, Role.CHECK_DIGIT)):
            ids[0] += f"-{check[0]}"
        email = next((text for text in self.cells(row, Role.EMAIL, Role.LOGIN) if "@" in text), "")
        columns = {self.table.header.cells[column]: row.cell(column) for column in self.identity}
        return Student(next(iter(ids), "") or email or name, name, email, columns)


def read_roster(path: Path | str) -> list[Student]:
    """A student's id is their RUT or ID, else their e-mail, else their name."""
    tables = find_tables(read_bytes(Path(path), MAX_MEGABYTES), str(path), _score)
    if not tables:
        raise refusal("classroom.roster-header", path)
    found: list[tuple[str, Student]] = []
    problems: list[Problem] = []
    for table in (table for table in tables if not table.hidden):
        roster = _Roster(table)
        for row in filter(roster.is_student, table.rows):
            where, student = f"{table.place}:{row.line}", roster.student(row)
            if row.broken or any(row.cells[len(table.header.cells) :]):
                problems.append(problem("classroom.bad-row", where))
            elif len(student.id) + len(student.name) > MAX_NAME:
                problems.append(problem("classroom.long-name", where, most=MAX_NAME))
            found.append((where, student))
    students: dict[str, tuple[str, Student]] = {}
    for (where, student), tidy in zip(found, tidy_ids([student.id for _, student in found]), strict=True):
        first_where, first = students.setdefault(
            id_key(tidy), (where, Student(tidy, student.name, student.email, student.columns))
        )
        if first_where != where and (plain(first.name) != plain(student.name) or student.id == student.name):
            problems.append(problem("classroom.roster-repeated", where, id=tidy, other=first_where))
    if problems or not students:
        raise CertamenError(*problems or [problem("classroom.roster-empty", path)])
    return [student for _, student in students.values()]
