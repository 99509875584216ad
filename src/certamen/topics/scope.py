"""Looking a name up: among the values, then the template's definitions, then the built-in formulas.

A dotted name such as `low.precision` is a built-in formula over the names that share its prefix.
`c2.f1` is the F1 of a matrix's second class against the rest, and `classes.f1` lists it for every class.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from certamen.maths.expression import Call, Name, Node, Number, parse, substitute
from certamen.maths.numbers import FormulaError, Value, bounded, restored
from certamen.topics.classification.metrics import QUANTITIES, SOURCE_MARKS, SOURCES, Source

_CLASS = re.compile(r"(.*\.|)c(\d+)\.")
_EVERY_CLASS = "classes."


def split(name: str) -> tuple[str, str]:
    """`low.fpr` is (`low.`, `fpr`)."""
    cut = name.rfind(".") + 1
    return name[:cut], name[cut:]


def class_of(prefix: str) -> tuple[str, int] | None:
    """The prefix of the matrix, and the class's position in it, for a prefix such as `c2.`."""
    found = _CLASS.fullmatch(prefix)
    return (found[1], int(found[2])) if found else None


def under(prefix: str, node: Node) -> Node:
    """A built-in formula as it reads for the names with `prefix`."""
    parent, position = class_of(prefix) or ("", 0)

    def rename(name: str) -> Node:
        if position and name == "k":
            return Number(position)
        return Name(parent + name.removeprefix("parent.") if name.startswith("parent.") else prefix + name)

    return substitute(node, rename) if prefix else node


@lru_cache(maxsize=4096)
def built_in(name: str, source: Source) -> Node | None:
    prefix, local = split(name)
    formula = SOURCES[source].get(local) or QUANTITIES.get(local)
    return under(prefix, parse(formula)) if formula else None


class Scope(dict[str, Value]):
    """Values by name. One that is missing is worked out from its formula and kept."""

    __slots__ = ("definitions", "givens", "sources")

    def __init__(self, givens: Mapping[str, Value], definitions: Mapping[str, str] | None = None) -> None:
        super().__init__(givens)
        self.givens = givens
        self.definitions = definitions or {}
        self.sources: dict[str, Source] = {}

    @classmethod
    def restore(cls, values: Mapping[str, Any], definitions: Mapping[str, str]) -> "Scope":
        """From a key, whose values also record what the definitions gave when it was drawn."""
        return cls({name: restored(value) for name, value in values.items() if name not in definitions}, definitions)

    def but(self, changes: Mapping[str, Value]) -> "Scope":
        """The same problem with some quantities replaced, and all that depends on them worked out anew."""
        scope = Scope({**self.givens, **changes}, self.definitions)
        scope.sources = self.sources | {prefix: self.source(prefix) for prefix, _ in map(split, changes)}
        return scope

    def source(self, prefix: str) -> Source:
        if prefix not in self.sources:
            marks = (source for mark, source in SOURCE_MARKS.items() if self._states(prefix + mark))
            self.sources[prefix] = next(marks, "class" if class_of(prefix) else "counts")
        return self.sources[prefix]

    def has_cells(self, prefix: str) -> bool:
        source = self.source(prefix)
        return self._states(prefix + "TP") if source == "counts" else source != "matrix"

    def _states(self, name: str) -> bool:
        return name in self.givens or name in self.definitions

    def formula(self, name: str) -> Node | None:
        if name in self.definitions:
            return parse(self.definitions[name])
        prefix, local = split(name)
        if prefix.endswith(_EVERY_CLASS):
            parent = prefix.removesuffix(_EVERY_CLASS)
            classes = range(1, len(self[parent + "matrix"]) + 1)
            # As in scikit-learn, a class's undefined value counts as 0.
            return Call("list", tuple(Call("or_zero", (Name(f"{parent}c{k}.{local}"),)) for k in classes))
        return built_in(name, self.source(prefix))

    def __missing__(self, name: str) -> Value:
        if (formula := self.formula(name)) is None:
            raise FormulaError("unknown-name", name)
        self[name] = value = formula.evaluate(self)
        if name in self.definitions:
            bounded(value)
        return value
