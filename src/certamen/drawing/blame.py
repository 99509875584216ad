"""Reporting a formula that cannot be worked out as the fault of the file that holds it."""

from collections.abc import Iterator
from contextlib import contextmanager

from certamen.errors import refusal
from certamen.maths.numbers import FormulaError


@contextmanager
def blaming(where: str) -> Iterator[None]:
    try:
        yield
    except FormulaError as error:
        raise refusal(f"formulas.{error.reason}", where, text=error.text) from error
    except RecursionError as error:
        raise refusal("formulas.circular", where) from error
