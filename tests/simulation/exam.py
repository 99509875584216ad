"""An exam with everything that the built-in templates can ask."""

from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from support import ROOT, drawn

from simulation.next_lessons import WAYS_OF_WORKING

# `all` deals these only to those who ask for them.
BY_NAME = [
    {"template": "multiclass-averages", "variants": ["report"]},
    {"template": "fpr-vs-precision", "stories": ["rare"]},
]


def every_template(count, lang="en", seed="tests"):
    """A key of the exam `all`, with those exercises added."""
    exam = yaml.safe_load((ROOT / "exercise_templates/exams/all.yaml").read_text(encoding="utf-8"))
    with TemporaryDirectory() as folder:
        path = Path(folder, "everything.yaml")
        path.write_text(yaml.safe_dump(exam | {"exercises": exam["exercises"] + BY_NAME}))
        return drawn(str(path), count, lang, seed)


def next_lessons(count, lang="en", seed="tests"):
    """A key with the templates that are not in `all`."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "next.yaml")
        path.write_text(yaml.safe_dump({"exercises": list(WAYS_OF_WORKING)}))
        return drawn(str(path), count, lang, seed)
