"""Every built-in template, solved from the printed page alone, agrees with the key."""

from fractions import Fraction
from itertools import cycle, product
from pathlib import Path

import pypdfium2
import pytest
import sympy
from printed.boxes import answer_in, box_ids
from printed.library import facts, template_names
from printed.page import Page
from printed.solvers import SOLVERS
from support import drawn, marks_of

from certamen import sheets_pdf

SHEETS = 6


def printed_sheets(template, lang):
    """A key of one exercise, and each of its sheets with the page that the exercise is on."""
    Path("exam.yaml").write_text(f"exercises: [{template}]")
    key = drawn("exam.yaml", SHEETS, lang, seed=f"printed in {lang}")
    pages = [Page(page) for page in pypdfium2.PdfDocument(sheets_pdf(key))]
    return key, [(sheet, next(p for p in pages if sheet.code in p.text and box_ids(p))) for sheet in key.sheets]


def solved(page, template, lang, *declaration):
    answers = [*SOLVERS[template](page, *declaration).items(), *facts(template, lang)]
    return {box: answer_in(page, box, answers) for box in box_ids(page)}


def in_key(field):
    if field.kind in ("choice", "multi"):
        return field.answer
    if field.kind == "formula":
        return sympy.sympify(field.answer.replace("V", "T"))
    return None if field.answer.startswith(("undefined", "indefinid")) else Fraction(field.answer)


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("template", sorted(set(template_names()) - {"count-figure"}))
def test_the_page_leads_to_the_keys_answers(template, lang):
    _, sheets = printed_sheets(template, lang)
    for sheet, page in sheets:
        assert solved(page, template, lang) == {field.id: in_key(field) for field in sheet.fields}, page.text


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_figure_earns_full_marks_under_every_declaration(lang):
    key, sheets = printed_sheets("count-figure", lang)
    for (sheet, page), declaration in zip(sheets, cycle(product(("circle", "triangle"), ("left", "right")))):
        answers = {box: str(answer) for box, answer in solved(page, "count-figure", lang, *declaration).items()}
        assert {mark.verdict for mark in marks_of(key, answers, sheet).values()} == {"correct"}, answers
