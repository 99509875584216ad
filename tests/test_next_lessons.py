"""Regression, trees, naive Bayes and the further scores of a classifier, against scikit-learn."""

import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from sklearn import metrics
from sklearn.naive_bayes import BernoulliNB
from sklearn.tree import DecisionTreeClassifier
from support import ROOT

from certamen import CertamenError, diagnose

SEEDS = range(12)


def value(metric, **given):
    return pytest.approx(float(diagnose(metric, None, **given).expected), abs=1e-9)


@pytest.mark.parametrize("seed", SEEDS)
def test_regression_errors(seed):
    chance = random.Random(seed)
    actual, predicted = ([round(chance.uniform(-20, 90), 1) for _ in range(3 + seed)] for _ in range(2))
    theirs = {
        "mae": metrics.mean_absolute_error,
        "mse": metrics.mean_squared_error,
        "rmse": metrics.root_mean_squared_error,
        "r2": metrics.r2_score,
    }
    for name, function in theirs.items():
        assert function(actual, predicted) == value(name, actual=actual, predicted=predicted)


@pytest.mark.parametrize("seed", SEEDS)
def test_tree_splits(seed):
    chance = random.Random(seed)
    branches = [[chance.randint(1, 20), chance.randint(0, 3), chance.randint(0, 9)], [0, chance.randint(4, 20), 2]]
    cases = [(side, kind) for side, row in enumerate(branches) for kind, count in enumerate(row) for _ in range(count)]
    sides, kinds = zip(*cases, strict=True)
    for criterion, gain in (("gini", "gini_gain"), ("entropy", "information_gain")):
        tree = DecisionTreeClassifier(criterion=criterion).fit(np.array(sides)[:, None], kinds).tree_
        after = tree.impurity[1:] @ tree.n_node_samples[1:] / len(cases)
        assert tree.impurity[0] == value(criterion, branches=branches)
        assert tree.impurity[2] == value(criterion, counts=branches[1])
        assert after == value(f"split_{criterion}", branches=branches)
        assert tree.impurity[0] - after == value(gain, branches=branches)


@pytest.mark.parametrize("seed", SEEDS)
def test_naive_bayes(seed):
    features = np.random.default_rng(seed).integers(0, 2, (30, 4))
    labels = np.arange(30) < 8 + seed
    model, case = BernoulliNB().fit(features, labels), features[0]
    negative, positive = (np.where(case, row, 1 - row).tolist() for row in np.exp(model.feature_log_prob_))
    given = {"prior": f"{8 + seed}/30", "if_positive": positive, "if_negative": negative}
    assert model.predict_proba([case])[0, 1] == value("posterior", **given)


@pytest.mark.parametrize("seed", SEEDS)
def test_further_scores_of_a_classifier(seed):
    chance = random.Random(seed)
    labels = [0, 1, *(chance.randint(0, 1) for _ in range(12))]
    scores = [0.1, 0.9, *(chance.randint(1, 9) / 10 for _ in range(12))]
    flagged = [int(score >= 0.5) for score in scores]
    assert metrics.log_loss(labels, scores) == value("log-loss", labels=labels, scores=scores)
    assert metrics.average_precision_score(labels, scores) == value("average precision", labels=labels, scores=scores)
    actual, predicted = ([0, 1, 2, *(chance.randint(0, 2) for _ in range(30))] for _ in range(2))
    matrix = metrics.confusion_matrix(actual, predicted).tolist()
    for name, function in (("kappa", metrics.cohen_kappa_score), ("mcc", metrics.matthews_corrcoef)):
        assert function(labels, flagged) == value(name, labels=labels, scores=scores)
        assert function(actual, predicted) == value(name, matrix=matrix)


FORECAST = {"actual": "20 31 27 40", "predicted": "23 29 27 34"}


@pytest.mark.parametrize(
    ("metric", "typed", "given", "cause"),
    [
        ("mae", "1.25", FORECAST, "dropped-absolute-value"),
        ("mse", "49", FORECAST, "sum-for-mean"),
        ("mse", "7.56", FORECAST, "square-of-mean"),
        ("RMSE", "12.25", FORECAST, "dropped-root"),
        ("rmse", "1.75", FORECAST, "root-before-mean"),
        ("r2", "49/209", FORECAST, "complement"),
        ("entropía", "0,65", {"counts": "9 5"}, "log-base"),
        ("split_entropy", "0.65", {"branches": "2,3; 4,0; 3,2"}, "missing-weight"),
        ("posterior", "0.08", {"prior": 0.2, "if_positive": [0.8, 0.5], "if_negative": [0.1, 0.3]}, "not-normalised"),
        ("kappa", "0.40", {"tp": 20, "fn": 5, "fp": 25, "tn": 50}, "chance-as-half"),
        ("log_loss", "0.79", {"labels": "1 0 1", "scores": "0.9 0.15 0.7"}, "score-of-positive-class"),
    ],
)
def test_their_mistakes_are_named(metric, typed, given, cause):
    assert {diagnose(metric, typed, lang=lang, **given).cause for lang in ("en", "es")} == {cause}


@pytest.mark.parametrize(
    ("metric", "given", "said"),
    [
        ("mae", {"actual": [1, 2], "predicted": [1]}, "2 actual and 1 predicted"),
        ("mae", {"actual": [1, 2]}, "missing: predicted"),
        ("mae", {"tp": 1}, "actual, predicted"),
        ("information_gain", {"counts": [1, 2]}, "needs branches"),
        ("gini", {"branches": [[1, 2], [3]]}, "a count for every class"),
        ("log_loss", {"labels": [1, 0], "scores": [3, 0.5]}, "cannot be a rate"),
        ("kappa", {"tp": 1, "fp": 2, "fn": 3}, "missing: tn"),
    ],
)
def test_bad_givens_are_explained(metric, given, said):
    with pytest.raises(CertamenError, match=said):
        diagnose(metric, "1", **given)


def test_explain_takes_each_topics_options(run):
    shown = json.loads(run("explain", "information_gain", "0.25", "--branches", "2,3; 4,0; 3,2", "--json").stdout)
    assert shown["verdict"] == "correct" and "5/14" in shown["solution"]
    assert "0.87" in run("explain", "posterior", "--prior", "1/5", "--if-positive", ".8", "--if-negative", ".03").stdout
    assert "8/18" in run("explain", "precision", "--vp", 8, "--fp", 10, "--fn", 12).stdout


SPEED = """from certamen.topics.catalogue import Catalogue, CatalogueTopic

class Speed(CatalogueTopic):
    id = "speed"
    inputs = ("legs", "hours")
    metrics = ("pace",)
    textbook_forms = {"trip": inputs}
    catalogue = Catalogue(formulas={"pace": "sum(legs) / hours"})

    def textbook_problem(self, metric, given):
        return metric, {"legs": [int(leg) for leg in given["legs"].split()], "hours": int(given["hours"])}

TOPIC = Speed()
"""


def test_a_new_topic_is_only_a_folder(monkeypatch):
    shutil.copytree(ROOT / "src" / "certamen", "src/certamen")
    Path("exercise_templates").symlink_to(ROOT / "exercise_templates")
    folder = Path("src/certamen/topics/speed")
    (folder / "locales").mkdir(parents=True)
    (folder / "topic.py").write_text(SPEED)
    (folder / "locales/terms.yaml").write_text("pace.name: {en: the pace}")
    (folder / "locales/textbook.yaml").write_text("given-legs: {en: Legs.}\ngiven-hours: {en: Hours.}")
    monkeypatch.setenv("PYTHONPATH", "src")
    command = [sys.executable, "-m", "certamen", "explain", "pace", "70", "--legs", "30 40", "--hours", "4", "--json"]
    assert json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["cause"] == "sum-for-mean"
