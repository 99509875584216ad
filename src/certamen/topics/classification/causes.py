"""The catalogue of causes, and the wrong methods that have a name of their own."""

from certamen.topics.classification.metrics import AVERAGED, Source, harmonic_mean

# When nothing else tells two causes apart, the earlier one is named.
CAUSES = (
    "inverse-probability",
    "joint-probability",
    "base-rate-only",
    "evidence-only",
    "rate-difference",
    "precision-recall-swap",
    "fpr-vs-precision",
    "accuracy-vs-precision",
    "f1-arithmetic-mean",
    "f1-missing-two",
    "f1-product",
    "macro-vs-weighted",
    "f1-of-averages",
    "one-vs-rest-accuracy",
    "wrong-denominator",
    "complement",
    "inverted",
    "positive-class-swap",
    "transposed",
    "corner-swap",
    "other-metric",
    "wrong-numerator",
    "margin-as-cell",
    "does-not-add-up",
    "threshold-side",
    "threshold-tie",
    "auc-one-threshold",
    "auc-equal-widths",
    "undefined-as-number",
    "positive-class-undeclared",
    "too-few-digits",
    "percent-scale",
    "missing-parentheses",
    "arithmetic-slip",
    "unknown",
)
_RANKS = {cause: position for position, cause in enumerate(CAUSES)}
NAMED_CAUSES = frozenset(CAUSES[: CAUSES.index("wrong-denominator")])


def rank(cause: str) -> int:
    """A template's own causes come first: its author expects them."""
    return _RANKS.get(cause, -1)


DENOMINATOR_ERRORS = frozenset(
    {"inverse-probability", "joint-probability", "precision-recall-swap", "fpr-vs-precision", "wrong-denominator"}
)

_AVERAGINGS = (("macro_", "weighted_"), ("weighted_", "macro_"))
_ONE_THRESHOLD = "(1 + {tpr} - {fpr}) / 2"

# Cause, the metric that was asked, and what the student works out instead.
_NAMED: list[tuple[str, str, str]] = [
    *(
        ("precision-recall-swap", average + asked, average + given)
        for average in ("", "macro_", "weighted_")
        for asked, given in (("precision", "recall"), ("recall", "precision"))
    ),
    ("fpr-vs-precision", "fpr", "fdr"),
    ("fpr-vs-precision", "fdr", "fpr"),
    ("accuracy-vs-precision", "precision", "accuracy"),
    ("f1-arithmetic-mean", "f1", "(precision + recall) / 2"),
    ("f1-missing-two", "f1", "precision * recall / (precision + recall)"),
    ("f1-missing-two", "f1", "TP / (TP + FP + FN)"),
    ("f1-product", "f1", "precision * recall"),
    *(("macro-vs-weighted", one + rate, other + rate) for one, other in _AVERAGINGS for rate in AVERAGED),
    *(("f1-of-averages", f"{one}f1", harmonic_mean(f"{one}precision", f"{one}recall")) for one, _ in _AVERAGINGS),
    ("auc-one-threshold", "auc", _ONE_THRESHOLD.format(tpr="roc_tpr", fpr="roc_fpr")),
    ("auc-equal-widths", "auc", "mean(midpoints(roc_tpr))"),
]

_NAMED_BY_SOURCE: dict[Source, list[tuple[str, str, str]]] = {
    "rates": [
        ("inverse-probability", "precision", "TP / actual_positives"),
        ("joint-probability", "precision", "TP / total"),
        ("base-rate-only", "precision", "prevalence"),
        ("evidence-only", "precision", "predicted_positives / total"),
        ("rate-difference", "precision", "recall - fpr"),
    ],
    "scores": [("auc-one-threshold", "auc", _ONE_THRESHOLD.format(tpr="recall", fpr="fpr"))],
    "matrix": [
        ("accuracy-vs-precision", "accuracy", "macro_precision"),
        *(
            ("one-vs-rest-accuracy", metric, "mean(classes.accuracy)")
            for metric in ("accuracy", *(f"micro_{rate}" for rate in AVERAGED))
        ),
    ],
}
_NAMED_FOR_TWO_CLASSES = [("accuracy-vs-precision", "accuracy", "precision")]

# Misreadings of the matrix: what the student takes each cell to be.
_MISREADINGS = {
    "positive-class-swap": {"TP": "TN", "TN": "TP", "FP": "FN", "FN": "FP"},
    "transposed": {"FP": "FN", "FN": "FP"},
    "corner-swap": {"TP": "TN", "TN": "TP"},
}
_THRESHOLD_MISREADINGS = {
    "threshold-side": {"TP": "FN", "FN": "TP", "FP": "TN", "TN": "FP"},
    "threshold-tie": {
        "TP": "TP + tied_positives",
        "FN": "FN - tied_positives",
        "FP": "FP + tied_negatives",
        "TN": "TN - tied_negatives",
    },
}
MISREADING_CAUSES = frozenset(_MISREADINGS | _THRESHOLD_MISREADINGS)


def named_methods(metric: str, source: Source) -> list[tuple[str, str]]:
    rows = _NAMED + _NAMED_BY_SOURCE.get(source, []) + (_NAMED_FOR_TWO_CLASSES if source != "matrix" else [])
    return [(cause, formula) for cause, asked, formula in rows if asked == metric]


def misreadings(source: Source) -> dict[str, dict[str, str]]:
    return _MISREADINGS | _THRESHOLD_MISREADINGS if source == "scores" else _MISREADINGS
