"""What a column's header suggests that it holds, in either language. Its values have the last word."""

import re
from collections.abc import Collection
from enum import StrEnum, auto
from functools import lru_cache

from certamen.folding import plain_words


class Role(StrEnum):
    UNKNOWN = auto()
    MARKING = auto()
    """A form's own points or feedback for a question."""
    STARTED = auto()
    TIME = auto()
    MODIFIED = auto()
    EMAIL = auto()
    LOGIN = auto()
    STUDENT_ID = auto()
    NUMBER = auto()
    """An ID of some kind, which may only number the rows."""
    CHECK_DIGIT = auto()
    SHEET = auto()
    SECTION = auto()
    PERSON = auto()
    """A name or an ID."""
    NAME = auto()
    GIVEN_NAME = auto()
    SURNAME = auto()
    FIELD = auto()
    ANSWER = auto()


# The first pattern that matches the whole header, in plain lower-case words, gives its role.
_PATTERNS = [
    (role, re.compile(pattern))
    for role, pattern in (
        (Role.MARKING, r"(points|puntos|feedback|comentarios?)\b.*|.* (score|feedback|puntuacion|comentarios)"),
        (Role.STARTED, r"start time|hora de inicio"),
        (Role.TIME, r"timestamp|marca (temporal|de tiempo)|completion time|hora de finalizacion"),
        (Role.TIME, r"submitted( at)?|fecha( de envio| y hora)?"),
        (Role.MODIFIED, r"last modified time|hora de la ultima modificacion"),
        (Role.EMAIL, r".*\b(e ?mail|mail|correo)\b.*"),
        (Role.LOGIN, r"user ?name|(nombre de )?usuario|.*\blogin\b.*"),
        (Role.SECTION, r"(section|seccion|paralelo|groups?|grupos?)( name)?"),
        (Role.STUDENT_ID, r".*\b(rut|run|r u [tn])\b.*|sis user id|(student|user) ?(id|number|code)|id ?number"),
        (Role.STUDENT_ID, r"(numero|n|no|nro)( de)? (id|alumno|estudiante|matricula)"),
        (Role.STUDENT_ID, r"(id|codigo)( del?)? (alumno|estudiante)"),
        (Role.SHEET, r".*\b(sheet|hoja)\b.*|(your |tu )?(code|codigo)\b.*|forma|sheetcode"),
        (Role.NUMBER, r"id|matricula|rol|dni|identificacion|identificador"),
        (Role.CHECK_DIGIT, r"dv|d v|digito( verificador)?"),
        (Role.PERSON, r"student|estudiante|alumn[oa]( a)?"),
        (Role.NAME, r"(full|student) name|nombre (completo|(del? )?(alumn[oa]|estudiante).*)"),
        (Role.NAME, r"nombres? (y )?apellidos?|apellidos? (y )?nombres?"),
        (Role.GIVEN_NAME, r"first ?name|given names?|name|(primer |segundo )?nombres?( s)?"),
        (Role.SURNAME, r"last ?name|surname|family name|.*\b(apellidos?|paterno|materno)\b.*"),
        (Role.FIELD, r"field( id)?|question( id)?|item|campo|pregunta"),
        (Role.ANSWER, r"answers?|response|typed|value|respuestas?|valor"),
    )
]
_FIELD_ID = re.compile(r"(?<![a-z\d])[pq]?(\d{1,2}) ?([a-z])(?![a-z\d])")
_LONGEST_HEADER = 300


def plain(text: str) -> str:
    """Lower-case words without accents or punctuation."""
    return " ".join(plain_words(text[:_LONGEST_HEADER]))


@lru_cache(maxsize=1024)
def role_of(header: str) -> Role:
    words = plain(header)
    return next((role for role, pattern in _PATTERNS if pattern.fullmatch(words)), Role.UNKNOWN)


def field_in(header: str, known: Collection[str]) -> str:
    """The first field id in a header such as `2a`, `Q2a` or `2.a) Precision`."""
    found = (number + letter for number, letter in _FIELD_ID.findall(plain(header)))
    return next((field for field in found if field in known), "")


def looks_like_field(header: str) -> bool:
    return _FIELD_ID.fullmatch(plain(header)) is not None
