"""Wrong formulas from the tree of a right one, with no knowledge of its subject.

The list is kept short, since each entry is one more value that a guess can hit. A habit, such as leaving out roots,
is applied to the whole formula at once, as a student would.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce

from certamen.maths.expression import Binary, Call, Name, Node, Number, as_ratio, names, walk
from certamen.maths.fraction import Fraction
from certamen.model.causes import Cause

Rule = Callable[[Node], Node | None]
Derived = Iterator[tuple[str, Node]]

_ONE = Number(1)
_OTHER_BASES = {"log2": ("ln", "log10"), "ln": ("log10", "log2"), "log10": ("ln",)}
_MOST_TERMS = 4


def rewritten(node: Node, rule: Rule) -> Node:
    """With `rule` applied to each outermost part for which it gives something."""
    if changed := rule(node):
        return changed
    match node:
        case Binary(operator, left, right):
            return Binary(operator, rewritten(left, rule), rewritten(right, rule))
        case Call(function, arguments):
            return Call(function, tuple(rewritten(argument, rule) for argument in arguments))
    return node


def _terms(node: Node, sign: str = "+") -> list[tuple[str, Node]]:
    if isinstance(node, Binary) and node.operator in ("+", "-"):
        return [*_terms(node.left, sign), (node.operator, node.right)]
    return [(sign, node)]


def _added(terms: Sequence[tuple[str, Node]]) -> Node:
    (sign, first), *rest = terms
    start = first if sign == "+" else Call("negative", (first,))
    return reduce(lambda so_far, term: Binary(term[0], so_far, term[1]), rest, start)


def _without(function: str, exponent: int | Fraction | None = None) -> Rule:
    def rule(node: Node) -> Node | None:
        match node:
            case Call(name, (inner,)) if name == function:
                return inner
            case Binary("^", base, Number(value)) if value == exponent:
                return base
        return None

    return rule


def _as_mean(node: Node) -> tuple[Node, Node] | None:
    """The sum and the count of something that is divided by how many it has."""
    match node:
        case Call("mean", (items,)):
            return Call("sum", (items,)), Call("size", (items,))
        case Call("mean", items):
            return Call("sum", items), Number(len(items))
        case Binary("/", Call("sum") as total, Number() | Name() | Call("size") | Binary("-", _, Number(1)) as count):
            return total, count
        case Binary("/", total, Number(count) as number) if 1 < count == len(_terms(total)):
            return total, number
    return None


def _sum_for_mean(node: Node) -> Node | None:
    return mean[0] if (mean := _as_mean(node)) else None


def _n_for_one_less(node: Node) -> Node | None:
    match node:
        case Binary("/", total, Binary("-", count, Number(1))):
            return Binary("/", total, count)
    return None


def _one_less_for_n(node: Node) -> Node | None:
    mean = _as_mean(node)
    if not mean or isinstance(mean[1], Binary) or not isinstance(mean[0], Call):
        return None
    return Binary("/", mean[0], Binary("-", mean[1], _ONE))


def _in_base(right: str, wrong: str) -> Rule:
    return lambda node: Call(wrong, node.arguments) if isinstance(node, Call) and node.function == right else None


_HABITS: tuple[tuple[str, Rule], ...] = (
    (Cause.DROPPED_ROOT, _without("sqrt", Fraction(1, 2))),
    (Cause.DROPPED_SQUARE, _without("", 2)),
    (Cause.DROPPED_ABS, _without("abs")),
    (Cause.SUM_FOR_MEAN, _sum_for_mean),
    (Cause.N_FOR_ONE_LESS, _n_for_one_less),
    (Cause.ONE_LESS_FOR_N, _one_less_for_n),
    *((Cause.LOG_BASE, _in_base(right, wrong)) for right, wrongs in _OTHER_BASES.items() for wrong in wrongs),
)


def from_habits(formula: Node) -> Derived:
    """`formula` has its intermediate quantities written out, since a habit reaches into those too."""
    for cause, rule in _HABITS:
        if (wrong := rewritten(formula, rule)) != formula:
            yield cause, wrong
    if any(isinstance(node, Call) and node.function in _OTHER_BASES for node in walk(formula)):
        yield Cause.DROPPED_SIGN, Call("negative", (formula,))


def _sides(formula: Node) -> Iterator[tuple[Node, Callable[[Node], Node]]]:
    """The parts of a formula where a sum may stand, each with how to put another in its place."""
    match formula:
        case Binary("/", top, bottom):
            yield top, lambda other: Binary("/", other, bottom)
            yield bottom, lambda other: Binary("/", top, other)
        case Call("sqrt", (inner,)):
            yield inner, lambda other: Call("sqrt", (other,))
        case _:
            yield formula, lambda other: other


def _missing_terms(formula: Node) -> Derived:
    shorter = []
    for side, put in _sides(formula):
        terms = _terms(side)
        rests = (terms[:position] + terms[position + 1 :] for position in reversed(range(len(terms))))
        shorter += [put(_added(rest)) for rest in rests if any(names(term) for _, term in rest)]
    yield from ((Cause.MISSING_TERM, wrong) for wrong in shorter[:_MOST_TERMS])


def _unweighted(term: Node) -> Node | None:
    match term:
        case Binary("*", Call("negative"), value):
            return Call("negative", (value,))
        case Binary("*", _, value):
            return value
    return None


def _unweighted_sum(node: Node) -> tuple[Node, Node] | None:
    """A weighted sum without its weights, and how many terms it has."""
    match node:
        case Call("sum", (term,)) if values := _unweighted(term):
            return Call("sum", (values,)), Call("size", (values,))
        case Call("negative", (inner,)) if plain := _unweighted_sum(inner):
            return Call("negative", plain[:1]), plain[1]
    terms = [(sign, value) for sign, term in _terms(node) if (value := _unweighted(term))]
    return (_added(terms), Number(len(terms))) if 1 < len(terms) == len(_terms(node)) else None


def _missing_weights(formula: Node) -> Derived:
    ratio = as_ratio(formula)
    if plain := _unweighted_sum(ratio[0] if ratio else formula):
        yield Cause.MISSING_WEIGHT, Binary("/", *plain)
        if not ratio:
            yield Cause.MISSING_WEIGHT, plain[0]
    elif (wrong := rewritten(formula, _bare_factor)) != formula:
        yield Cause.MISSING_WEIGHT, wrong


def _bare_factor(node: Node) -> Node | None:
    match node:
        case Binary("*", _, Call("product" | "sum" | "mean") as weighed):
            return weighed
    return None


def _missing_factor(formula: Node) -> Derived:
    match formula:
        case Binary("*", Number() | Binary("/", Number(), Number()), rest) | Binary("*" | "/", rest, Number()):
            yield Cause.MISSING_FACTOR, rest


def _exchanged(formula: Node) -> Derived:
    """A fraction that is upside down as a whole has a cause of its own."""
    match formula:
        case Binary("-", Number() as whole, Binary("/", top, bottom)):
            yield Cause.EXCHANGED, Binary("-", whole, Binary("/", bottom, top))
        case Binary("-", left, right) if len(_terms(formula)) == 2:
            yield Cause.EXCHANGED, Binary("-", right, left)
        case Binary("/", Binary("-", left, right), bottom):
            yield Cause.EXCHANGED, Binary("/", Binary("-", right, left), bottom)
        case Binary("^", base, Name() as exponent):
            yield Cause.EXCHANGED, Binary("^", exponent, base)


def from_last_step(formula: Node, neighbours: Sequence[str]) -> Derived:
    """`formula` is as its author wrote it. `neighbours` are quantities that could be taken for its denominator."""
    yield from _missing_weights(formula)
    yield from _missing_factor(formula)
    yield from _exchanged(formula)
    yield from _missing_terms(formula)
    if ratio := as_ratio(formula):
        yield from ((Cause.WRONG_DENOMINATOR, Binary("/", ratio[0], Name(name))) for name in neighbours)
