"""A made-up class that sat an exam on paper, with something of each kind for a person to settle."""

from pathlib import Path

import numpy as np
from support import STUDENTS, write_csv

import certamen
from certamen.feedback.likely_answers import likely_answers
from examples.cameras import jpeg, save_pdf, scanned
from examples.paper import PrintedSheets, rectangle
from examples.pen import Pen

KEY = Path("answer_keys/exam.json")
EXAM = """title: Midterm on classifier metrics
scale: percent
exercises:
  - compute-metrics
  - {template: explain-to-client, optional: true}
"""
ESSAY = "2d"


def as_the_key_has_it(sheet):
    likely = (likely_answers(exercise, {}, "en") for exercise in sheet.exercises)
    return {field: one.right for fields in likely for field, one in fields.items() if field != ESSAY}


def sit_on_paper(folder):
    """Prints the exam and scans three sheets, and something that is no sheet, into scans.pdf.

    The first student strikes out 1a, the first two write an essay, and the third answers 1b with 1/7.
    """
    (folder / "exam.yaml").write_text(EXAM)
    rows = ([student, name, f"user{n}@example.edu", "AB"[n % 2]] for n, (student, name) in enumerate(STUDENTS))
    roster = write_csv(folder / "roster.csv", [["rut", "name", "email", "section"], *rows])
    certamen.generate(folder / "exam.yaml", roster=roster, seed="desk", out=folder / "out", keys=folder / KEY.parent)
    key, printed, pages = certamen.load_key(folder / KEY), PrintedSheets(folder / KEY), []
    for number, sheet in enumerate(key.sheets[:3]):
        answers, pen = as_the_key_has_it(sheet) | [{ESSAY: "100"}, {ESSAY: "50"}, {"1b": "1/7 = 0.14"}][number], Pen(1)
        own = printed.filled(sheet.code, answers, pen)
        for zone in printed.geometry[sheet.code].zones:
            if (number, zone.field, zone.part) == (0, "1a", "numerator"):
                pen.strike_out(own[zone.page - 1], rectangle(zone))
        pages += own
    scrap = np.full_like(pages[0], 255)
    Pen(2).write(scrap, "3/4=0,75", (300, 300, 900, 200))
    rng = np.random.default_rng(0)
    save_pdf((jpeg(scanned(page, rng)) for page in (*pages, scrap)), folder / "scans.pdf")
    return key
