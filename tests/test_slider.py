"""The threshold that a student can move."""

from sklearn.metrics import confusion_matrix, roc_curve

from certamen.model.exercise import NO_WORDS
from certamen.topics import scope_of
from certamen.topics.phrasebook import Phrasebook
from certamen.workflows.diagnose import textbook_exercise

LABELS = [0, 1, 0, 0, 1, 1, 1]
SCORES = [0.1, 0.4, 0.4, 0.35, 0.8, 0.7, 0.2]


def slider_for(**given):
    scope = scope_of(textbook_exercise("recall", given))
    return scope.topic.slider(scope, Phrasebook(NO_WORDS, "en"))


def test_every_position_has_scikit_learns_matrix_and_roc_point():
    fprs, tprs, thresholds = roc_curve(LABELS, SCORES, drop_intermediate=False)
    stops = slider_for(labels=LABELS, scores=SCORES).stops[::-1]
    for stop, fpr, tpr, threshold in zip(stops, fprs, tprs, thresholds, strict=True):
        expected = confusion_matrix(LABELS, [score >= threshold for score in SCORES])
        assert [[int(cell.text) for cell in row] for row in stop.blocks[0].cells] == expected.tolist()
        assert stop.point == (fpr, tpr)


def test_counts_have_nothing_to_move():
    assert slider_for(tp=1, fp=2, fn=3, tn=4) is None
