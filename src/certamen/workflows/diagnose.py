"""A problem from any book: a metric and its givens, checked and made into an exercise of one field."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from certamen.answers.names import aliases, quantity_named
from certamen.answers.numerals import read_number
from certamen.answers.tokens import Unreadable
from certamen.errors import closest, refusal
from certamen.locales import Lang
from certamen.marker import mark_exercises
from certamen.maths.notation import symbol
from certamen.maths.numbers import UNDEFINED, Exact, decimal_places, stored
from certamen.maths.rounding import MAX_DECIMALS
from certamen.model.exercise import Exercise, Field
from certamen.model.marks import Mark
from certamen.topics.classification.metrics import AVERAGES, METRICS, RATES
from certamen.topics.scope import Scope

MAX_CLASSES = 100
MAX_CASES = 100_000
FIELD_ID = "1a"

_GIVENS = {
    "counts": ("tp", "fp", "fn", "tn"),
    "rates": ("prevalence", "tpr", "fpr"),
    "matrix": ("matrix",),
    "scores": ("labels", "scores"),
}
_OPTIONAL = {"matrix": {"positive"}, "scores": {"threshold"}}
_SOURCE_OF = {name: source for source, names in _GIVENS.items() for name in (*names, *_OPTIONAL.get(source, ()))}


def _number(name: str, given: Any, kind: str) -> Exact:
    """A float is taken as it prints, so 0.1 is a tenth."""
    try:
        link = read_number(str(given), kind).links[-1]
    except (Unreadable, ValueError) as error:
        raise refusal("textbook.not-a-number", name, text=repr(given)[:40]) from error
    value: Exact = link.numerals[0].value
    if link.numerals[0].value is UNDEFINED:
        raise refusal("textbook.not-a-number", name, text=given)
    return value


def _count(name: str, given: Any) -> int:
    if type(given) is int and 0 <= given < 10**18:
        return given
    value = _number(name, given, "count")
    if value < 0 or value.denominator != 1:
        raise refusal("textbook.not-a-count", name, text=given)
    return int(value)


def _rate(name: str, given: Any) -> Exact:
    value = _number(name, given, "number")
    if not 0 <= value <= 1:
        raise refusal("textbook.not-a-rate", name, text=given)
    return value


def _items(name: str, given: Any, most: int) -> Sequence[Any]:
    if isinstance(given, str) or not hasattr(given, "__len__") or not 0 < len(given) <= most:
        raise refusal("textbook.not-a-list", name, most=most)
    return list(given)


def _from_rates(given: dict[str, Any]) -> dict[str, Any]:
    rates = {name: _rate(name, given[name]) for name in _GIVENS["rates"]}
    scope = Scope(rates)
    # Whole numbers of imagined cases are easier to follow than products of probabilities.
    places = max(decimal_places(scope[cell], 6) or 3 for cell in ("TP", "FP"))
    return {name: stored(value) for name, value in rates.items()} | {"total": 10 ** max(places, 2)}


def _from_matrix(given: dict[str, Any]) -> dict[str, Any]:
    rows = [_items("matrix", row, MAX_CLASSES) for row in _items("matrix", given["matrix"], MAX_CLASSES)]
    if len(rows) < 2 or any(len(row) != len(rows) for row in rows):
        raise refusal("textbook.not-square", "matrix", lengths=", ".join(str(len(row)) for row in rows))
    return {"matrix": [[_count("matrix", cell) for cell in row] for row in rows]}


def _from_scores(given: dict[str, Any]) -> dict[str, Any]:
    labels = [
        _count("labels", int(label) if label in (True, False) else label)
        for label in _items("labels", given["labels"], MAX_CASES)
    ]
    scores = [stored(_number("scores", score, "number")) for score in _items("scores", given["scores"], MAX_CASES)]
    if len(labels) != len(scores):
        raise refusal("textbook.unpaired", "scores", labels=len(labels), scores=len(scores))
    if not set(labels) <= {0, 1}:
        raise refusal("textbook.not-binary", "labels")
    threshold = stored(_number("threshold", given.get("threshold", "0.5"), "number"))
    return {"labels": labels, "scores": scores, "threshold": threshold}


def _source(given: dict[str, Any]) -> str:
    for name in given:
        if name not in _SOURCE_OF:
            raise refusal("textbook.unknown-given", name=name, suggestion=closest(name, _SOURCE_OF))
    sources = {_SOURCE_OF[name] for name in given}
    if len(sources) != 1:
        raise refusal("textbook.one-source")
    source = sources.pop()
    if missing := [name for name in _GIVENS[source] if name not in given]:
        raise refusal("textbook.missing", names=", ".join(missing))
    return source


@lru_cache(maxsize=256)
def _field(metric: str, source: str, positive: int | None, decimals: int, lang: Lang) -> Field:
    quantity = quantity_named(metric)
    if quantity not in METRICS:
        known = [name for name, meant in aliases().items() if meant in METRICS]
        guess = aliases().get(closest(metric, known), "")
        raise refusal("textbook.unknown-metric", name=metric, known=", ".join(METRICS), suggestion=guess)
    if quantity == "auc" and source != "scores":
        raise refusal("textbook.needs-scores")
    if source == "matrix" and quantity in RATES and positive is None and quantity not in ("accuracy", "error_rate"):
        raise refusal("textbook.needs-class", name=quantity)
    if not 0 < decimals <= MAX_DECIMALS:
        raise refusal("textbook.decimals", "decimals", most=MAX_DECIMALS)
    prefix = f"c{positive}." if positive and quantity not in AVERAGES else ""
    return Field(FIELD_ID, "rate", prefix + quantity, "", decimals, Decimal(1), symbol(quantity, lang))


def textbook_exercise(metric: str, given: dict[str, Any], lang: Lang = "en", decimals: int = 2) -> Exercise:
    given = {name.lower(): value for name, value in given.items() if value is not None}
    source = _source(given)
    if source == "counts":
        values = {name.upper(): _count(name, value) for name, value in given.items()}
    else:
        values = {"rates": _from_rates, "matrix": _from_matrix, "scores": _from_scores}[source](given)
    positive = _count("positive", given["positive"]) if "positive" in given else None
    if positive is not None and not 1 <= positive <= len(given["matrix"]):
        raise refusal("textbook.no-such-class", "positive", classes=len(given["matrix"]))
    return Exercise("textbook", values, (_field(metric, source, positive, decimals, lang),))


def diagnose(
    metric: str, answer: str | float | Fraction | None, *, lang: Lang = "en", decimals: int = 2, **given: Any
) -> Mark:
    """Mark one answer and name its cause.

    Give `tp, fp, fn, tn`; or `prevalence, tpr, fpr`; or `matrix`, whose rows are actual (and `positive`, a
    class's position from 1, for one class's metric); or `labels, scores` (and `threshold`, 0.5 by default).
    """
    exercise = textbook_exercise(metric, given, lang, decimals)
    return mark_exercises((exercise,), {FIELD_ID: "" if answer is None else str(answer)}, lang).marks[0]
