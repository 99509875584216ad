"""What a column holds, told from its header in either language."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

# The first pattern that matches the whole header, in plain lower-case words, gives its role.
_ROLES = [
    (role, re.compile(pattern))
    for role, pattern in (
        ("ignored", r"(points|puntos|feedback|comentarios?)\b.*|.* (score|feedback|puntuacion|comentarios)"),
        ("started", r"start time|hora de inicio"),
        ("time", r"timestamp|marca (temporal|de tiempo)|completion time|hora de finalizacion"),
        ("time", r"submitted( at)?|fecha( de envio| y hora)?"),
        ("modified", r"last modified time|hora de la ultima modificacion"),
        ("email", r".*\b(e ?mail|mail|correo)\b.*|username|nombre de usuario|sis login id"),
        ("student", r".*\b(rut|run|r u [tn])\b.*|sis user id|(student|user) ?(id|number|code)|id ?number"),
        (
            "student",
            r"(numero|n|no|nro)( de)? (id|alumno|estudiante|matricula)|(id|codigo)( del?)? (alumno|estudiante)",
        ),
        ("sheet", r".*\b(sheet|hoja)\b.*|(your |tu )?(code|codigo)\b.*|forma|sheetcode"),
        ("number", r"id|matricula|rol|dni|identificacion|identificador"),
        ("check", r"dv|d v|digito( verificador)?"),
        ("person", r"student|estudiante|alumn[oa]( a)?"),
        ("name", r"(full|student) name|nombre (completo|del? (alumno|estudiante).*)"),
        ("name", r"nombres? y apellidos?|apellidos? y nombres?"),
        ("first", r"first ?name|given names?|name|nombres?( s)?"),
        ("last", r"last ?name|surname|family name|(primer |segundo )?apellidos?( s| paterno| materno)?"),
        ("field", r"field( id)?|question( id)?|item|campo|pregunta"),
        ("answer", r"answers?|response|typed|value|respuestas?|valor"),
    )
]
_FIELD_ID = re.compile(r"(?<![a-z\d])[pq]?(\d{1,2}) ?([a-z])(?![a-z\d])")


def plain(text: str) -> str:
    """Lower-case words without accents or punctuation."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text[:300]))
    return " ".join(re.findall(r"[^\W_]+", bare.casefold()))


@lru_cache(maxsize=1024)
def role_of(header: str) -> str:
    words = plain(header)
    return next((role for role, pattern in _ROLES if pattern.fullmatch(words)), "")


def field_in(header: str, known: Collection[str]) -> str:
    """The first field id in a header such as `2a`, `Q2a` or `2.a) Precision`."""
    found = (number + letter for number, letter in _FIELD_ID.findall(plain(header)))
    return next((field for field in found if field in known), "")


def looks_like_field(header: str) -> bool:
    return _FIELD_ID.fullmatch(plain(header)) is not None
