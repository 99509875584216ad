"""The mistakes of this subject, and the wrong methods that have a name of their own."""

from enum import StrEnum

from certamen.model.causes import Cause
from certamen.topics.classification.metrics import AVERAGED, Source, harmonic_mean


class Confusion(StrEnum):
    INVERSE_PROBABILITY = "inverse-probability"
    JOINT_PROBABILITY = "joint-probability"
    BASE_RATE_ONLY = "base-rate-only"
    EVIDENCE_ONLY = "evidence-only"
    RATE_DIFFERENCE = "rate-difference"
    PRECISION_RECALL_SWAP = "precision-recall-swap"
    FPR_VS_PRECISION = "fpr-vs-precision"
    ACCURACY_VS_PRECISION = "accuracy-vs-precision"
    F1_ARITHMETIC_MEAN = "f1-arithmetic-mean"
    F1_MISSING_TWO = "f1-missing-two"
    F1_PRODUCT = "f1-product"
    MACRO_VS_WEIGHTED = "macro-vs-weighted"
    F1_OF_AVERAGES = "f1-of-averages"
    ONE_VS_REST_ACCURACY = "one-vs-rest-accuracy"
    POSITIVE_CLASS_SWAP = "positive-class-swap"
    TRANSPOSED = "transposed"
    CORNER_SWAP = "corner-swap"
    MARGIN_AS_CELL = "margin-as-cell"
    THRESHOLD_SIDE = "threshold-side"
    THRESHOLD_TIE = "threshold-tie"
    AUC_ONE_THRESHOLD = "auc-one-threshold"
    AUC_EQUAL_WIDTHS = "auc-equal-widths"
    CHANCE_AS_HALF = "chance-as-half"
    KAPPA_UNSCALED = "kappa-unscaled"
    SCORE_OF_POSITIVE = "score-of-positive-class"
    POSITIVES_ONLY = "positives-only"
    EVERY_RANK = "precision-at-every-rank"


NAMED_CAUSES = tuple(Confusion)[: list(Confusion).index(Confusion.POSITIVE_CLASS_SWAP)]
"""Those that are one formula in place of another."""

_LIKELIEST_FIRST = (
    *NAMED_CAUSES,
    Cause.WRONG_DENOMINATOR,
    Cause.COMPLEMENT,
    Cause.INVERTED,
    Confusion.POSITIVE_CLASS_SWAP,
    Confusion.TRANSPOSED,
    Confusion.CORNER_SWAP,
    Cause.DECLARATION_NOT_FOLLOWED,
    Cause.OTHER_METRIC,
    Cause.WRONG_NUMERATOR,
)
CAUSES: tuple[str, ...] = tuple(dict.fromkeys((*_LIKELIEST_FIRST, *Confusion, *Cause)))

DENOMINATOR_ERRORS = frozenset(
    {
        Confusion.INVERSE_PROBABILITY,
        Confusion.JOINT_PROBABILITY,
        Confusion.PRECISION_RECALL_SWAP,
        Confusion.FPR_VS_PRECISION,
        Cause.WRONG_DENOMINATOR,
    }
)

_AVERAGINGS = (("macro_", "weighted_"), ("weighted_", "macro_"))
# A curve's two ends are no one's threshold, so only its inner points are tried.
_ONE_THRESHOLD = "(1 + {tpr} - {fpr}) / 2"

# Cause, the metric that was asked, and what the student works out instead.
_NAMED: list[tuple[str, str, str]] = [
    *(
        (Confusion.PRECISION_RECALL_SWAP, average + asked, average + given)
        for average in ("", "macro_", "weighted_")
        for asked, given in (("precision", "recall"), ("recall", "precision"))
    ),
    (Confusion.FPR_VS_PRECISION, "fpr", "fdr"),
    (Confusion.FPR_VS_PRECISION, "fdr", "fpr"),
    (Confusion.ACCURACY_VS_PRECISION, "precision", "accuracy"),
    (Confusion.F1_ARITHMETIC_MEAN, "f1", "(precision + recall) / 2"),
    (Confusion.F1_MISSING_TWO, "f1", "precision * recall / (precision + recall)"),
    (Confusion.F1_MISSING_TWO, "f1", "TP / (TP + FP + FN)"),
    (Confusion.F1_PRODUCT, "f1", "precision * recall"),
    *((Confusion.MACRO_VS_WEIGHTED, one + rate, other + rate) for one, other in _AVERAGINGS for rate in AVERAGED),
    *(
        (Confusion.F1_OF_AVERAGES, f"{one}f1", harmonic_mean(f"{one}precision", f"{one}recall"))
        for one, _ in _AVERAGINGS
    ),
    (Confusion.AUC_ONE_THRESHOLD, "auc", _ONE_THRESHOLD.format(tpr="inner(roc_tpr)", fpr="inner(roc_fpr)")),
    (Confusion.AUC_EQUAL_WIDTHS, "auc", "mean(midpoints(roc_tpr))"),
]

_NAMED_BY_SOURCE: dict[Source, list[tuple[str, str, str]]] = {
    Source.RATES: [
        (Confusion.INVERSE_PROBABILITY, "precision", "TP / actual_positives"),
        (Confusion.JOINT_PROBABILITY, "precision", "TP / total"),
        (Confusion.BASE_RATE_ONLY, "precision", "prevalence"),
        (Confusion.EVIDENCE_ONLY, "precision", "predicted_positives / total"),
        (Confusion.RATE_DIFFERENCE, "precision", "recall - fpr"),
    ],
    Source.SCORES: [(Confusion.AUC_ONE_THRESHOLD, "auc", _ONE_THRESHOLD.format(tpr="recall", fpr="fpr"))],
    Source.MATRIX: [
        (Confusion.ACCURACY_VS_PRECISION, "accuracy", "macro_precision"),
        *(
            (Confusion.ONE_VS_REST_ACCURACY, metric, "mean(classes.accuracy)")
            for metric in ("accuracy", *(f"micro_{rate}" for rate in AVERAGED))
        ),
    ],
}
_NAMED_FOR_TWO_CLASSES: list[tuple[str, str, str]] = [(Confusion.ACCURACY_VS_PRECISION, "accuracy", "precision")]

# Misreadings of the matrix: what the student takes each cell to be.
_MISREADINGS: dict[str, dict[str, str]] = {
    Confusion.POSITIVE_CLASS_SWAP: {"TP": "TN", "TN": "TP", "FP": "FN", "FN": "FP"},
    Confusion.TRANSPOSED: {"FP": "FN", "FN": "FP"},
    Confusion.CORNER_SWAP: {"TP": "TN", "TN": "TP"},
}
_OTHER_SIDE = {"TP": "FN", "FN": "TP", "FP": "TN", "TN": "FP"}
_OTHER_CLASS = {"TP": "FP", "FP": "TP", "FN": "TN", "TN": "FN"}
_THRESHOLD_MISREADINGS: dict[str, dict[str, str]] = {
    Confusion.THRESHOLD_SIDE: _OTHER_SIDE,
    Confusion.THRESHOLD_TIE: {
        "TP": "TP + tied_positives",
        "FN": "FN - tied_positives",
        "FP": "FP + tied_negatives",
        "TN": "TN - tied_negatives",
    },
}
MISREADING_CAUSES = frozenset((*_MISREADINGS, *_THRESHOLD_MISREADINGS, Cause.DECLARATION_NOT_FOLLOWED))


def named_methods(metric: str, source: Source) -> list[tuple[str, str]]:
    rows = _NAMED + _NAMED_BY_SOURCE.get(source, []) + (_NAMED_FOR_TWO_CLASSES if source is not Source.MATRIX else [])
    return [(cause, formula) for cause, asked, formula in rows if asked == metric]


def misreadings(source: Source, *, declared: bool) -> list[tuple[str, dict[str, str]]]:
    found = list((_MISREADINGS | _THRESHOLD_MISREADINGS if source is Source.SCORES else _MISREADINGS).items())
    if declared:
        found += ((Cause.DECLARATION_NOT_FOLLOWED, cells) for cells in (_OTHER_SIDE, _OTHER_CLASS))
    return found
