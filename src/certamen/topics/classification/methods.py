"""Wrong methods, derived from a right formula so that any new metric has them."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache, reduce
from itertools import combinations

from msgspec import Struct

from certamen.maths.expression import Binary, Name, Node, Number, as_ratio, names, parse, substitute
from certamen.maths.numbers import UNDEFINED, Exact, FormulaError, Value
from certamen.topics.classification.causes import NAMED_CAUSES, misreadings, named_methods, rank
from certamen.topics.classification.metrics import (
    AVERAGES,
    CELLS,
    MARGINS,
    METRICS,
    QUANTITIES,
    RATES,
    Source,
    cells_added,
    over_cells,
    population,
)
from certamen.topics.scope import Scope, built_in, split, under

# A method that gives one value per threshold fits almost any answer once there are many thresholds.
MOST_VALUES = 12


class Method(Struct, frozen=True, eq=False):
    """One formula, with every cause that leads to it, likeliest first."""

    formula: Node
    causes: tuple[str, ...]
    metric: str = ""
    """The named metric that it amounts to, if any."""
    top: str = ""
    bottom: str = ""
    """The populations that it divides, where they have names."""
    own: bool = False
    """Whether a template lists it."""

    @property
    def is_common(self) -> bool:
        """Whether the catalogue or a template names it, or it divides by another margin."""
        cause = self.causes[0]
        return self.own or cause in NAMED_CAUSES or (cause == "wrong-denominator" and self.bottom in MARGINS)

    def values(self, scope: Scope) -> tuple[Exact, ...]:
        value = self.formula.evaluate(scope)
        if type(value) is not tuple:
            return () if value is UNDEFINED else (value,)
        # A list holds a value per point of a ROC curve, whose two ends are no one's threshold.
        return tuple(item for item in value[1:-1] if item is not UNDEFINED) if len(value) <= MOST_VALUES else ()


def _probe(*primes: int) -> Scope:
    cells = dict(zip((*CELLS, "tied_positives", "tied_negatives"), primes, strict=False))
    curve = [(0, *(Fraction(prime, 10**5) for prime in sorted(part)), 1) for part in (primes[:3], primes[3:6])]
    matrix = (primes[:3], primes[3:6], primes[6:])
    return Scope(cells | {"roc_fpr": curve[0], "roc_tpr": curve[1], "matrix": matrix})


@cache
def _probes(source: Source) -> tuple[Scope, ...]:
    probes = (
        _probe(7919, 1223, 3571, 24851, 389, 2741, 6133, 953, 15013),
        _probe(1009, 9973, 52361, 4409, 8761, 127, 30011, 5801, 641),
    )
    for probe in probes:
        probe.sources[""] = "matrix" if source == "matrix" else "counts"
    return probes


def signature(formula: Node, source: Source = "counts") -> tuple[Value, ...]:
    """Exact values at unrelated points. Formulas that differ here differ; short ones that agree are equal.

    This spares every command the import of SymPy, against which the tests check it.
    """
    return tuple(formula.evaluate(probe) for probe in _probes(source))


@cache
def _metrics_by_signature(source: Source) -> dict[tuple[Value, ...], str]:
    metrics = ("accuracy", *AVERAGES) if source == "matrix" else RATES
    return {signature(Name(metric), source): metric for metric in reversed(list(metrics))}


def _sum_of(cells: tuple[str, ...]) -> Node:
    terms = (
        parse(cell if cells.count(cell) == 1 else f"{cells.count(cell)} * {cell}") for cell in dict.fromkeys(cells)
    )
    return reduce(lambda left, right: Binary("+", left, right), terms)


def _other_ratios(top: Node, bottom: Node) -> Iterator[tuple[str, Node]]:
    above, below = cells_added(top), cells_added(bottom)
    if not above or not below:
        return
    rest = tuple(cell for cell in below if cell not in above)
    parts = [rest] if rest else []
    if len(set(below)) < len(below):
        parts.append(tuple(dict.fromkeys(below)))
    for denominator in (*map(Name, MARGINS), *map(_sum_of, parts)):
        if cells_added(denominator) != above:
            yield "wrong-denominator", Binary("/", top, denominator)
    yield "complement", Binary("/", _sum_of(rest) if rest else Number(0), bottom)
    for cell in CELLS:
        yield "wrong-numerator", Binary("/", Name(cell), bottom)


def _derived(local: str, right: Node, kind: str, source: Source) -> Iterator[tuple[str, Node]]:
    """Causes and formulas for a quantity whose names carry no prefix."""
    for cause, formula in named_methods(local, source):
        node = parse(formula)
        yield cause, built_in(formula, source) or node if isinstance(node, Name) else node
    in_cells = right if source == "matrix" else over_cells(right)
    two_classes = bool(names(in_cells)) and set(names(in_cells)) <= set(CELLS)
    ratio = as_ratio(right)
    if ratio and two_classes:
        yield from _other_ratios(*ratio)
    if kind == "rate":
        yield "complement", Binary("-", Number(1), right)
    if ratio and kind != "count":
        yield "inverted", Binary("/", *ratio[::-1])
    if two_classes:
        for cause, cells in misreadings(source).items():
            yield cause, substitute(in_cells, {cell: parse(seen) for cell, seen in cells.items()}.get)
    if kind == "rate" and (two_classes or local in METRICS) and local != "auc":
        for metric in RATES if two_classes else ("accuracy", *AVERAGES):
            yield "other-metric", built_in(metric, "counts" if two_classes else source) or Name(metric)
    if local in CELLS:
        for margin in MARGINS:
            if local in (cells_added(Name(margin)) or ()):
                yield "margin-as-cell", Name(margin)


def _localised(quantity: str, definition: str | None, source: Source) -> tuple[str, Node]:
    """A quantity's right formula without the prefix that its names share, and that prefix."""
    prefix, local = split(quantity)
    if local in CELLS:
        return prefix, Name(local)
    usual = local in MARGINS or (local in METRICS and not definition)
    if usual and (built := built_in(local, source)):
        return prefix, parse(MARGINS[local]) if local in MARGINS and source != "matrix" else built
    formula = parse(definition) if definition else Name(quantity)
    prefixes = {split(name)[0] for name in names(formula)}
    if len(prefixes) != 1:
        return "", formula
    return prefixes.pop(), substitute(formula, lambda name: Name(split(name)[1]))


@lru_cache(maxsize=1024)
def wrong_methods(
    quantity: str,
    definition: str | None,
    kind: str,
    source: Source,
    extra: tuple[tuple[str, str], ...] = (),
    cells: bool = True,
) -> tuple[Method, ...]:
    """Every known wrong way to a quantity, likeliest first. `extra` are a template's (cause, formula) pairs.

    Without `cells`, the methods use only the names that the right formula uses.
    """
    local = split(quantity)[1]
    if local in AVERAGES:
        source = "matrix"
    prefix, right = _localised(quantity, definition, source)
    known = all(name in QUANTITIES or name in CELLS for name in names(right)) or local in METRICS

    def identity(formula: Node) -> object:
        try:
            return signature(formula, source) if known else formula
        except FormulaError:
            return formula

    groups: dict[object, list[tuple[str, Node]]] = {}
    derived = list(_derived(local, right, kind, source))
    if not cells:
        derived += (("other-metric", Name(name)) for name in names(right) if name in METRICS and local in METRICS)
        derived = [(cause, formula) for cause, formula in derived if set(names(formula)) <= set(names(right))]
    for cause, formula in sorted(derived, key=lambda pair: rank(pair[0])):
        groups.setdefault(identity(formula), []).append((cause, formula))
    groups.pop(identity(right), None)

    methods = [Method(parse(formula), (cause,), own=True) for cause, formula in extra]
    for values, group in groups.items():
        formula = group[0][1]
        ratio = as_ratio(formula) if source != "matrix" else None
        top, bottom = map(population, ratio) if ratio else ("", "")
        metric = _metrics_by_signature(source).get(values, "") if isinstance(values, tuple) else ""
        causes = tuple(dict.fromkeys(cause for cause, _ in group))
        methods.append(Method(under(prefix, formula), causes, metric, top, bottom))
    return tuple(methods)


def sums_of_cells(scope: Scope, prefix: str) -> set[Exact]:
    """Every number that adding some of the four cells can give."""
    cells = [scope[prefix + cell] for cell in CELLS]
    return {sum(chosen) for size in range(1, 5) for chosen in combinations(cells, size)}
