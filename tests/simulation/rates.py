"""The rates of a two-class matrix, worked out rightly and in each wrong way."""

from simulation.work import total


def ratios(tp, fn, fp, tn):
    everything = tp + fn + fp + tn
    return {
        "accuracy": (tp + tn, everything),
        "precision": (tp, tp + fp),
        "recall": (tp, tp + fn),
        "specificity": (tn, tn + fp),
        "f1": (2 * tp, 2 * tp + fp + fn),
        "fpr": (fp, fp + tn),
        "fdr": (fp, tp + fp),
    }


def over(top, bottom):
    """A fraction as it is written: added up, unless it is a formula in letters."""
    return top / bottom if bottom.text[-1].isalpha() or top.text[-1].isalpha() else top.settled() / bottom.settled()


def rate(name, cells):
    return over(*ratios(*cells)[name])


_CONFUSED = {
    "precision-recall-swap": {"precision": "recall", "recall": "precision"},
    "fpr-vs-precision": {"fpr": "fdr", "fdr": "fpr"},
    "accuracy-vs-precision": {"accuracy": "precision", "precision": "accuracy"},
}


def wrong_f1s(precision, recall):
    return {
        "f1-arithmetic-mean": (precision + recall) / 2,
        "f1-missing-two": precision * recall / (precision + recall),
        "f1-product": precision * recall,
    }


def wrong_rates(name, cells):
    """What each misconception gives for this rate."""
    top, bottom = ratios(*cells)[name]
    ways = {cause: rate(given[name], cells) for cause, given in _CONFUSED.items() if name in given}
    ways |= {"complement": over(bottom - top, bottom), "inverted": over(bottom, top)}
    if name == "f1":
        return ways | wrong_f1s(rate("precision", cells), rate("recall", cells))
    if name == "accuracy":
        return ways | {"wrong-numerator": over(cells[0], bottom)}
    return ways | {"wrong-denominator": over(top, total(cells))}


def harmonic_mean(attempt, precision, recall):
    precision, recall = attempt.keep(precision), attempt.keep(recall)
    return attempt.jot(2 * precision * recall) / (precision + recall)


def write_rates(attempt, cells):
    """Answer every box that asks for a rate of these cells. F1 comes from the student's own precision and recall."""
    written = {}
    for name, ratio in ratios(*cells).items():
        step = written[name] = over(*ratio)
        if name not in attempt.fields:
            continue
        if name == "f1" and (attempt.student.keeps or written["precision"].inherited or written["recall"].inherited):
            step = harmonic_mean(attempt, written["precision"], written["recall"])
        written[name] = attempt.write(name, step, wrong_rates(name, cells) if attempt.student.misconception else None)
