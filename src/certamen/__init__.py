"""Individual exam sheets on classifier metrics, and a grader that names the mistake.

Each name is imported when it is first used, so that a command loads only what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from certamen.authoring.drawing import draw_sheets
    from certamen.authoring.exam import load_exam
    from certamen.classroom.gradebook import grade_sheet
    from certamen.errors import CertamenError
    from certamen.jobs.deciding import Review
    from certamen.jobs.exporting import export
    from certamen.jobs.generating import generate
    from certamen.jobs.grading import grade
    from certamen.key import load_key
    from certamen.marking.marks import Verdict
    from certamen.marking.textbook import diagnose
    from certamen.render.pdf import sheets_pdf

_MODULES = {
    "CertamenError": "errors",
    "Review": "jobs.deciding",
    "Verdict": "marking.marks",
    "diagnose": "marking.textbook",
    "draw_sheets": "authoring.drawing",
    "export": "jobs.exporting",
    "generate": "jobs.generating",
    "grade": "jobs.grading",
    "grade_sheet": "classroom.gradebook",
    "load_exam": "authoring.exam",
    "load_key": "key",
    "sheets_pdf": "render.pdf",
}
__all__ = [
    "CertamenError",
    "Review",
    "Verdict",
    "diagnose",
    "draw_sheets",
    "export",
    "generate",
    "grade",
    "grade_sheet",
    "load_exam",
    "load_key",
    "sheets_pdf",
]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'certamen' has no attribute {name!r}")
    globals()[name] = found = getattr(import_module(f"certamen.{_MODULES[name]}"), name)
    return found
