"""Each sheet's worked solutions as PDF."""

from certamen.feedback.solution import WorkedSolution
from certamen.model.key import Key
from certamen.model.sheet import Sheet
from certamen.output.html.environment import pages
from certamen.output.print.typesetter import documents_pdf


def _html(key: Key, sheet: Sheet) -> str:
    solved = [(exercise, WorkedSolution(exercise, key.lang).solution()) for exercise in sheet.exercises]
    return pages(key.lang).get_template("solutions.html").render(exam=key.header.title, sheet=sheet, solved=solved)


def solutions_pdf(key: Key) -> bytes:
    return documents_pdf([_html(key, sheet) for sheet in key.sheets], key.paper, "blocks", "solutions")
