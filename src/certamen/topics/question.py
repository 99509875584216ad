"""A field with its numbers: the right value, the right ways to it and the wrong ones."""

from functools import lru_cache

from certamen.maths.expression import Node, as_ratio, names, parse
from certamen.maths.numbers import UNDEFINED, Value, exact_text, fixed, is_whole
from certamen.maths.rounding import asked_places
from certamen.model.exercise import Exercise, Field
from certamen.topics.classification.methods import Method, wrong_methods
from certamen.topics.classification.metrics import CELLS, MARGINS, RATES, SHORTCUTS, population
from certamen.topics.scope import Scope, split, under


def scope_of(exercise: Exercise) -> Scope:
    return Scope.restore(exercise.values, exercise.definitions)


@lru_cache(maxsize=1024)
def _shortcut(quantity: str) -> tuple[Node, ...]:
    prefix, local = split(quantity)
    return (under(prefix, parse(SHORTCUTS[local])),) if local in SHORTCUTS else ()


@lru_cache(maxsize=1024)
def _prefixes(formula: str) -> frozenset[str]:
    return frozenset(split(name)[0] for name in names(parse(formula)))


_DENOMINATORS = {rate: sides[1] for rate, formula in RATES.items() if (sides := as_ratio(parse(formula)))}
_ASKED = {rate: population(denominator) for rate, denominator in _DENOMINATORS.items()}


def fraction_of(formula: Node | None, scope: Scope) -> tuple[Value, Value] | None:
    """The top and bottom of a division, not reduced: (6, 8)."""
    sides = as_ratio(formula) if formula else None
    if not sides:
        return None
    top, bottom = sides[0].evaluate(scope), sides[1].evaluate(scope)
    return None if type(top) is tuple or type(bottom) is tuple else (top, bottom)


def is_root(value: Value) -> bool:
    """Only roots and the like have such denominators, and they are written as rounded decimals."""
    return value is not UNDEFINED and value.denominator > 10**24


def written(value: Value, formula: Node | None, scope: Scope, decimals: int) -> str:
    """A value as a student would write it, and so that the grader reads it back: `6/8` rather than `3/4`."""
    if value is UNDEFINED:
        return exact_text(value)
    fraction = fraction_of(formula, scope)
    if fraction and all(map(is_whole, fraction)) and 1 < fraction[1] < 10**9:
        return f"{fraction[0]}/{fraction[1]}"
    return fixed(value, asked_places(value, decimals) + 2) if is_root(value) else exact_text(value)


class Question:
    __slots__ = ("field", "local", "prefix", "scope", "source")

    def __init__(self, field: Field, scope: Scope) -> None:
        self.field = field
        self.scope = scope
        self.prefix, self.local = split(field.quantity)
        self.source = scope.source(self.prefix)

    @property
    def right(self) -> Value:
        return self.scope[self.field.quantity]

    @property
    def formula(self) -> Node | None:
        return self.scope.formula(self.field.quantity)

    @property
    def steps(self) -> tuple[Node, ...]:
        """The right ways to the answer. The solution shows the first; follow-through tries them all."""
        if self.field.steps:
            return tuple(map(parse, self.field.steps))
        formula = self.formula
        return (formula, *_shortcut(self.field.quantity)) if formula else ()

    @property
    def methods(self) -> tuple[Method, ...]:
        field = self.field
        extra = tuple((mistake.cause, mistake.formula) for mistake in field.mistakes)
        kind = "rate" if field.kind == "formula" else field.kind
        definition = self.scope.definitions.get(field.quantity)
        # Nobody can divide cells in a problem that gives only precision and recall.
        cells = (
            not definition
            or self.has_cells
            or (self.local not in RATES and all(map(self.scope.has_cells, _prefixes(definition))))
        )
        return wrong_methods(field.quantity, definition, kind, self.source, extra, cells)

    @property
    def has_cells(self) -> bool:
        """Whether it asks for a cell, margin or rate of a two-class matrix."""
        built_in = self.local in CELLS or self.local in MARGINS or self.local in RATES
        redefined = self.local in RATES and self.field.quantity in self.scope.definitions
        return built_in and not redefined and self.scope.has_cells(self.prefix)

    @property
    def denominator(self) -> Node | None:
        """The sum of cells that the right formula divides by."""
        return _DENOMINATORS.get(self.local) if self.has_cells else None

    @property
    def asked(self) -> str:
        """The population that the right formula divides by, where it has a name."""
        return _ASKED.get(self.local, "") if self.has_cells else ""

    def answer(self) -> str:
        formula = None if self.field.kind == "count" else self.formula
        return written(self.right, formula, self.scope, self.field.decimals)
