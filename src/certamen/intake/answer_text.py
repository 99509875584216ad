"""One student's own file: YAML, or lines such as `2a: 6/8`."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from certamen.errors import CertamenError, Problem, problem, refusal
from certamen.intake.headers import Role, field_in, looks_like_field, role_of
from certamen.intake.submission import Submission, add_answer
from certamen.storage import decode
from certamen.yamlfile import parse_yaml

MAX_LINES = 5000

_ANSWER_LINE = re.compile(
    r"[-*\s\"']*([pq]?\d{1,2}[ .]?[a-z])\b[\"']?[ .)]*?(?:[:=,;\t)]|[. ] |$| (?=[^:=]))(.*)", re.IGNORECASE
)
_NEXT_ANSWER = re.compile(r"[,;\s]\s*(?=\d{1,2}[a-z] ?:)", re.IGNORECASE)
_OTHER_LINE = re.compile(r"[-*\s]*([^:=\t,;]{1,40}(?=[:=\t,;])|\w+(?= \S+$))[:=\t,; ](.*)")
_OWNER_ROLES = {Role.SHEET: "code", Role.TIME: "time", Role.NAME: "name", Role.GIVEN_NAME: "name"}
_OWNER_ROLES |= dict.fromkeys((Role.EMAIL, Role.LOGIN), "email")
_OWNER_ROLES |= dict.fromkeys((Role.STUDENT_ID, Role.NUMBER, Role.PERSON), "student")


def _yaml_pairs(data: Any) -> Iterator[tuple[str, str]]:
    """Names and values at any depth, so that answers may stand under a heading."""
    for name, value in (
        data.items() if isinstance(data, dict) else ((("", item) for item in data) if isinstance(data, list) else ())
    ):
        if isinstance(value, str):
            yield name, "" if value in ("~", "null") else value.strip()
        elif isinstance(value, list) and all(isinstance(item, str) for item in value):
            yield name, ", ".join(value)
        elif looks_like_field(name):
            yield name, str(value)
        else:
            yield from _yaml_pairs(value)


def _line_pairs(lines: list[str], kinds: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """A line that names nothing continues an open answer, or fills an empty one."""
    name, value = "", ""
    for line in (part for whole in lines for part in _NEXT_ANSWER.split(whole)):
        line = re.sub(r"(^|\s)#\s.*|^#.*", "", line.strip())
        answer, other = _ANSWER_LINE.fullmatch(line), _OTHER_LINE.fullmatch(line)
        kind = kinds.get(field_in(name, kinds))
        if answer and not field_in(answer[1], kinds) and kind == "open":
            answer = None
        if found := answer or (other if other and role_of(other[1]) in _OWNER_ROLES else None):
            yield name, value
            name, value = found[1], found[2].strip()
        elif line and kind and (kind == "open" or (not value and re.search(r"^\W*\d|^\w$", line))):
            value = f"{value} {line}".strip()
    yield name, value


def _pairs(text: str, name: str, kinds: Mapping[str, str]) -> list[tuple[str, str]]:
    lines = text.splitlines()
    if len(lines) > MAX_LINES:
        raise refusal("classroom.too-many-lines", name, most=MAX_LINES)
    if name.lower().endswith((".yaml", ".yml", ".json")):
        # `2a: -` and `2a:6/8` are not YAML, but they are plain enough as lines.
        with suppress(CertamenError):
            document = parse_yaml(text, name)
            if not document.problems and isinstance(document.data, dict | list):
                return list(_yaml_pairs(document.data))
    return list(_line_pairs(lines, kinds))


def read_answer_text(data: bytes, name: str, kinds: Mapping[str, str], file_name: str) -> list[Submission | Problem]:
    """`kinds` has the kind of each field by its id."""
    answers: dict[str, str] = {}
    owner: dict[str, Any] = {}
    problems: list[Submission | Problem] = []
    for label, value in _pairs(decode(data), name, kinds):
        if field := field_in(label, kinds):
            add_answer(answers, field, value)
        elif looks_like_field(label):
            problems.append(problem("classroom.unknown-field", name, field=label))
        elif value and (role := _OWNER_ROLES.get(role_of(label))):
            owner.setdefault(role, value.strip("\"'"))
    if not answers:
        raise refusal("classroom.no-answers", name, example=next(iter(kinds)))
    return [*problems, Submission(name, dict.fromkeys(kinds, "") | answers, file_name=file_name, **owner)]
