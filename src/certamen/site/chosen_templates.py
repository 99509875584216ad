"""The templates that an instructor names for a site."""

from collections.abc import Sequence
from pathlib import Path

from certamen.practice.course import course_order
from certamen.templates.library import SUFFIXES, Library

WHOLE_COURSE = "all"


def chosen_templates(names: Sequence[str]) -> tuple[Library, list[str]]:
    """Each name is a template's id or file, or `all`. With none, nothing is taken from the current folder."""
    library, templates = Library(Path() if names else None), []
    for name in names or (WHOLE_COURSE,):
        if (path := Path(name)).suffix.lower() in SUFFIXES:
            library.paths["template"][path.stem] = path
            templates.append(path.stem)
        else:
            templates += course_order() if name == WHOLE_COURSE else [name]
    return library, templates
