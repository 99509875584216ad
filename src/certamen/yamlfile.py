"""YAML as text, lists and mappings only, with the line of every value.

No scalar is given a type here, so `no`, `010` and `1.10` reach their reader as they were written.
"""

from typing import Any, NamedTuple

import msgspec

from certamen.errors import Problem

PARSED = ".parsed"
"""The suffix of a document's data as JSON. The practice site carries these, since YAML is slow to read in a browser."""

Place = tuple[str | int, ...]


class Document(NamedTuple):
    name: str
    data: Any
    lines: dict[Place, int]
    problems: list[Problem]
    """Faults that did not stop the reading, such as a repeated key."""

    def where(self, place: Place) -> str:
        """`file:line` of a value, or of the nearest thing around it."""
        while place and place not in self.lines:
            place = place[:-1]
        return f"{self.name}:{self.lines.get(place, 1)}"


def parse_yaml(text: str, name: str) -> Document:
    if name.endswith(PARSED):
        return Document(name, msgspec.json.decode(text), {}, [])
    from certamen.yaml_events import built_document

    return built_document(text, name)
