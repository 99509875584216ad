"""One student's sheet, and who it is for."""

from decimal import Decimal

from msgspec import Struct

from certamen.model.data import Data
from certamen.model.exercise import Exercise, Field


class Student(Data, frozen=True):
    id: str
    name: str = ""
    email: str = ""
    columns: dict[str, str] = {}
    """The roster's own identity columns, header to cell, from which LMS grade files are built."""


class Sheet(Struct, frozen=True):
    """`student` and `name` are None on a sheet that was printed without a roster."""

    code: str
    exercises: tuple[Exercise, ...]
    student: str | None = None
    name: str | None = None
    email: str = ""
    columns: dict[str, str] = {}

    @property
    def fields(self) -> list[Field]:
        return [field for exercise in self.exercises for field in exercise.fields]

    @property
    def points(self) -> Decimal:
        return sum((exercise.points for exercise in self.exercises), Decimal(0))
