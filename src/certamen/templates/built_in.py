"""Where the built-in templates, stories and exams are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the folder inside the package; a checkout keeps it at the top.
BUILT_IN = next(
    folder / "exercise_templates"
    for folder in (_PACKAGE, _PACKAGE.parents[1])
    if (folder / "exercise_templates").is_dir()
)


def is_built_in(path: Path) -> bool:
    return path.absolute().is_relative_to(BUILT_IN)
