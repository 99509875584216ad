"""The order in which skills are taught."""

from certamen.templates.built_in import is_built_in
from certamen.templates.library import Library


def course_order(library: Library | None = None) -> list[str]:
    """The built-in templates in the order that they are taught: that of the exam `all`, and then the other subjects."""
    library = library or Library()
    first = [entry.template for _, entry, _ in library.exam(library.path("exam", "all")).entries()]
    built_in = (name for name, path in library.paths["template"].items() if is_built_in(path))
    return list(dict.fromkeys((*first, *sorted(built_in))))
