"""The one expression language: its trees, their evaluation and their grammar.

Templates' formulas and students' answers are split into tokens differently, and then share this parser.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from certamen.maths.fraction import Fraction
from certamen.maths.functions import FUNCTIONS, OPERATORS, itemwise
from certamen.maths.numbers import Exact, FormulaError, Value

MAX_LENGTH = 400
MAX_DEPTH = 40

Lookup = Mapping[str, Value]


class Number(Struct, frozen=True, gc=False, cache_hash=True):
    value: Exact
    places: int = 0
    """The decimals that it was written with; `75 %` has two."""
    percent: bool = False

    def evaluate(self, _scope: Lookup) -> Value:
        return self.value


class Name(Struct, frozen=True, gc=False, cache_hash=True):
    name: str

    def evaluate(self, scope: Lookup) -> Value:
        return scope[self.name]


class Binary(Struct, frozen=True, gc=False, cache_hash=True):
    operator: str
    left: "Node"
    right: "Node"

    def evaluate(self, scope: Lookup) -> Value:
        left, right = self.left.evaluate(scope), self.right.evaluate(scope)
        if type(left) is tuple or type(right) is tuple:
            return itemwise(OPERATORS[self.operator], left, right)
        return OPERATORS[self.operator](left, right)


class Call(Struct, frozen=True, gc=False, cache_hash=True):
    function: str
    arguments: tuple["Node", ...]

    def evaluate(self, scope: Lookup) -> Value:
        # The scope supplies a draw's random functions, and a topic's own.
        function = FUNCTIONS.get(self.function) or scope[f"{self.function}()"]
        arguments = [argument.evaluate(scope) for argument in self.arguments]
        try:
            return function(*arguments)
        except FormulaError:
            raise
        except (TypeError, ValueError, AttributeError, IndexError, ArithmeticError) as error:
            raise FormulaError("arguments", self.function) from error


Node = Number | Name | Binary | Call
Token = Number | Name | str

PRECEDENCE = {"or": 1, "and": 2, "+": 4, "-": 4, "*": 5, "/": 5, "^": 7}
PRECEDENCE |= dict.fromkeys(("==", "!=", "<", "<=", ">", ">="), 3)
SIGN_PRECEDENCE = 6
OF_ONE_NUMBER = ("abs", "sqrt", "ln", "log2", "log10", "exp")
"""As a token, each of these needs no brackets: a student writes √2 or ln 3."""


@lru_cache(maxsize=4096)
def split(name: str) -> tuple[str, str]:
    """`low.x` is the prefix `low.` and the local name `x`."""
    cut = name.rfind(".") + 1
    return name[:cut], name[cut:]


def walk(node: Node) -> Iterator[Node]:
    yield node
    if isinstance(node, Binary):
        yield from walk(node.left)
        yield from walk(node.right)
    elif isinstance(node, Call):
        for argument in node.arguments:
            yield from walk(argument)


@lru_cache(maxsize=4096)
def names(node: Node) -> tuple[str, ...]:
    """The names in a formula, once each, in order."""
    return tuple(dict.fromkeys(part.name for part in walk(node) if isinstance(part, Name)))


def substitute(node: Node, replace: Callable[[str], Node | None]) -> Node:
    """The formula with all its names replaced at once; None keeps a name."""
    match node:
        case Name(name):
            return replace(name) or node
        case Binary(operator, left, right):
            return Binary(operator, substitute(left, replace), substitute(right, replace))
        case Call(function, arguments):
            return Call(function, tuple(substitute(argument, replace) for argument in arguments))
    return node


def as_ratio(node: Node) -> tuple[Node, Node] | None:
    return (node.left, node.right) if isinstance(node, Binary) and node.operator == "/" else None


class _Parser:
    """Precedence climbing over a list of tokens."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = ["", *reversed(tokens)]

    def take(self, token: str) -> bool:
        if found := self.tokens[-1] == token:
            self.tokens.pop()
        return found

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise self.unexpected(self.tokens[-1])

    def unexpected(self, token: Token) -> FormulaError:
        text = token if isinstance(token, str) else token.name if isinstance(token, Name) else token.value
        return FormulaError("unexpected", text) if token else FormulaError("unfinished")

    def expression(self, depth: int, floor: int = 0) -> Node:
        if depth > MAX_DEPTH:
            raise FormulaError("too-long", MAX_LENGTH)
        node = self.operand(depth + 1)
        while isinstance(token := self.tokens[-1], str) and (level := PRECEDENCE.get(token, 0)) > floor:
            self.tokens.pop()
            node = Binary(token, node, self.expression(depth + 1, level - (token == "^")))
        return node

    def operand(self, depth: int) -> Node:
        token = self.tokens.pop()
        node: Node
        if isinstance(token, Number):
            return token
        if isinstance(token, Name):
            node = Call(token.name, self.items(depth, ")")) if self.take("(") else token
        elif token in OF_ONE_NUMBER:
            node = Call(token, (self.expression(depth, PRECEDENCE["^"]),))
        elif token == "(":
            node = self.expression(depth)
            self.expect(")")
        elif token == "[":
            node = Call("list", self.items(depth, "]"))
        elif token in ("-", "+"):
            return self.signed(token, depth)
        else:
            raise self.unexpected(token)
        while self.take("["):
            node = Call("item", (node, *self.items(depth, "]")))
        return node

    def signed(self, sign: Token, depth: int) -> Node:
        node = self.expression(depth, SIGN_PRECEDENCE)
        if sign == "+":
            return node
        return Number(-node.value, node.places, node.percent) if isinstance(node, Number) else Call("negative", (node,))

    def items(self, depth: int, closing: str) -> tuple[Node, ...]:
        items = [self.expression(depth)]
        while self.take(","):
            items.append(self.expression(depth))
        self.expect(closing)
        return tuple(items)


def parse_tokens(tokens: Sequence[Token]) -> Node:
    parser = _Parser(tokens)
    node = parser.expression(0)
    parser.expect("")
    return node


def number(whole: str, decimals: str = "", *, percent: bool = False, exponent: int = 0) -> Number:
    """A number from its digits before and after the decimal mark."""
    places = len(decimals) + 2 * percent - exponent
    digits = int(whole + decimals)
    if places <= 0:
        return Number(digits * 10**-places, 0, percent)
    return Number(Fraction(digits, 10**places), places, percent)


_TOKEN = re.compile(r"(\d+)(?:\.(\d+))?( ?%)?|([^\W\d]\w*(?:\.[^\W\d]\w*)*)|([<>=!]=|\S)")
_DECIMAL_COMMA = re.compile(r"(?<![\w.])0,\d+")


@lru_cache(maxsize=4096)
def parse(formula: str) -> Node:
    """A formula as templates and the catalogue write it."""
    if len(formula) > MAX_LENGTH:
        raise FormulaError("too-long", MAX_LENGTH)
    if comma := _DECIMAL_COMMA.search(formula):
        raise FormulaError("decimal-comma", comma[0])
    tokens: list[Token] = []
    for whole, decimals, percent, word, sign in _TOKEN.findall(formula):
        if whole:
            tokens.append(number(whole, decimals, percent=bool(percent)))
        else:
            tokens.append(Name(word) if word and word not in PRECEDENCE else word or sign)
    return parse_tokens(tokens)
