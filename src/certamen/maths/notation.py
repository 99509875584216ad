"""Formulas and numbers as a reader sees them: in their language, with only the brackets that are needed."""

from decimal import Decimal
from fractions import Fraction
from functools import partial, reduce

from certamen.locales import Lang, phrases, say
from certamen.maths.expression import (
    PRECEDENCE,
    SIGN_PRECEDENCE,
    Binary,
    Call,
    Lookup,
    Name,
    Node,
    Number,
    as_ratio,
    split,
)
from certamen.maths.functions import flat, itemwise
from certamen.maths.numbers import UNDEFINED, Value, decimal_places, exact_text, fixed
from certamen.maths.rounding import asked_places

_SIGNS = {"-": "−", "*": "·", "==": "=", "!=": "≠", "<=": "≤", ">=": "≥"}
_WHOLE = 9


def localised(number: str, lang: Lang) -> str:
    """Text that holds only numbers, with the language's decimal mark."""
    return number.replace(".", ",") if lang == "es" else number


def number_text(value: Value, lang: Lang) -> str:
    """An exact value: `3`, `0,35`, `2/9`."""
    return say("terms.undefined", lang) if value is UNDEFINED else localised(exact_text(value), lang)


def symbol(name: str, lang: Lang) -> str:
    """The short form of a quantity or a function."""
    local = split(name)[1]
    entry = phrases("terms").get(f"{local}.symbol")
    return entry[lang] if entry else local.replace("_", " ")


class Notation:
    """Plain text. A subclass can typeset words and fractions another way."""

    fraction_level = PRECEDENCE["/"]

    def __init__(self, lang: Lang) -> None:
        self.lang = lang

    def word(self, text: str) -> str:
        return text

    def fraction(self, top: Node, bottom: Node) -> str:
        bar = "/" if isinstance(top, Number) and isinstance(bottom, Number) else " / "
        level = self.fraction_level
        return self.write(top, level + bool(as_ratio(top))) + bar + self.write(bottom, level + 1)

    def level(self, node: Node) -> int:
        match node:
            case Binary("/"):
                return self.fraction_level
            case Binary(operator):
                return PRECEDENCE[operator]
            case Number(value) if value < 0:
                return PRECEDENCE["-"]
            case Name(name) if "−" in symbol(name, self.lang):
                return PRECEDENCE["-"]
        return _WHOLE

    def write(self, node: Node, floor: int = 0) -> str:
        """A formula, in brackets if it binds more loosely than `floor`."""
        text = self._bare(node)
        return f"({text})" if self.level(node) < floor else text

    def _bare(self, node: Node) -> str:
        match node:
            case Number(value, places, True):
                return localised(fixed(value * 100, places - 2), self.lang) + "\xa0%"
            case Number(value, places):
                return localised(fixed(value, places), self.lang) if places else str(value)
            case Name(name):
                return self.word(symbol(name, self.lang))
            case Binary("/", top, bottom):
                return self.fraction(top, bottom)
            case Binary(operator, left, right):
                level = PRECEDENCE[operator]
                after = self.write(right, level + (operator not in "+*"))
                sign = self.word(_SIGNS.get(operator, operator))
                return f"{self.write(left, level + (operator == '^'))} {sign} {after}"
            case Call("negative", (inner,)):
                return "−" + self.write(inner, SIGN_PRECEDENCE)
            case Call("abs", (inner,)):
                return f"|{self.write(inner)}|"
            case Call(function, arguments):
                inside = ("; " if self.lang == "es" else ", ").join(map(self.write, arguments))
                return f"{self.word(symbol(function, self.lang))}({inside})"


class _Source(Notation):
    """The expression language itself, which `parse` reads back."""

    def _bare(self, node: Node) -> str:
        match node:
            case Name(name):
                return name
            case Binary(operator, left, right):
                level = PRECEDENCE[operator]
                return f"{self.write(left, level + (operator == '^'))} {operator} {self.write(right, level + 1)}"
            case Call(function, arguments):
                return f"{function}({', '.join(map(self.write, arguments))})"
        return super()._bare(node).replace("\xa0", "")


def source_text(node: Node) -> str:
    return _Source("en").write(node)


def literal(value: Value) -> Node:
    """A value as a formula: a decimal where a short one is exact, else a fraction."""
    if value is UNDEFINED:
        return Binary("/", Number(0), Number(0))
    if (places := decimal_places(value, 6)) is not None:
        return Number(value if places else int(value), places)
    if value.denominator > 10**9:
        places = asked_places(value, 6)
        return Number(Fraction(fixed(value, places)), places)
    return Binary("/", Number(value.numerator), Number(value.denominator))


def with_numbers(node: Node, scope: Lookup) -> Node:
    """The formula with its names replaced by their values, and its sums over lists written out."""
    written = _written_out(node, scope)
    return Call("list", tuple(flat(written))) if type(written) is tuple else written


def _written_out(node: Node, scope: Lookup) -> Value:
    match node:
        case Number():
            return node
        case Binary(operator, left, right):
            return itemwise(partial(Binary, operator), _written_out(left, scope), _written_out(right, scope))
        case Call("sum" | "mean" as function, arguments):
            terms = flat(*(_written_out(argument, scope) for argument in arguments))
            if 0 < len(terms) <= 12:
                total = reduce(partial(Binary, "+"), terms)
                return total if function == "sum" else Binary("/", total, Number(len(terms)))
        case Call("abs" | "sqrt" as function, (inner,)):
            return itemwise(lambda item: Call(function, (item,)), _written_out(inner, scope))
    return itemwise(literal, node.evaluate(scope))


def points_text(points: Decimal, lang: Lang) -> str:
    """`1,5`, `20`."""
    return localised(f"{points.normalize():f}", lang)
