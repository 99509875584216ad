"""What the printed page shows."""

import itertools
import logging
import math
import re
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from msgspec.structs import replace
from support import drawn, page_texts

from certamen import sheets_pdf
from certamen.model.settings import Header


def printed(key):
    Path("sheets.pdf").write_bytes(sheets_pdf(key))
    return [" ".join(text.split()) for text in page_texts("sheets.pdf")]


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("a4", (595, 842)), ("oficio", (612, 936))])
def test_basics_is_two_clean_pages(lang, paper, size, caplog):
    key = replace(drawn("basics", 8, lang), paper=paper)
    with caplog.at_level(logging.WARNING):
        pages = printed(key)
    assert not caplog.records
    assert len(pages) == 16
    for number, (text, page) in enumerate(zip(pages, pypdfium2.PdfDocument("sheets.pdf"), strict=True)):
        assert key.sheets[number // 2].code in text and re.search(rf"(Page|Página) {number % 2 + 1} (of|de) 2", text)
        assert tuple(map(round, page.get_size())) == size
        image = page.render(scale=1).to_pil().convert("RGB")
        left, top, right, bottom = image.convert("L").point(lambda shade: 255 * (shade < 200)).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 28
        assert right - left > 480
        assert all(max(colour) == min(colour) for _, colour in image.getcolors())


def test_header_and_spanish_conventions():
    key = drawn("basics", 1, "es")
    sheet = replace(key.sheets[0], name="José <b>Muñoz", student="12345678-5")
    first, second = printed(
        replace(key, header=Header("Curso", "Título", "14 de mayo", "Sin apuntes."), sheets=(sheet,))
    )
    for part in (
        "Curso",
        "Título",
        "14 de mayo",
        "Sin apuntes.",
        "José <b>Muñoz",
        "RUT 12345678-5",
        "1,5 pt",
        "Redondea",
    ):
        assert part in first
    assert "VN" in second and "TN" not in second


@pytest.mark.parametrize("exam", ["certamen", "all"])
def test_no_exercise_is_split_and_sheets_start_on_a_front_side(exam):
    key = drawn(exam, 3, "es")
    pages = printed(key)
    for sheet in key.sheets:
        own = [number for number, text in enumerate(pages) if sheet.code in text]
        assert own[0] % 2 == 0 and len(own) % 2 == 0
        for number, exercise in enumerate(sheet.exercises, 1):
            (page,) = (pages[index] for index in own if f"{number}. {exercise.title} " in pages[index])
            assert all(re.search(rf"\b{field.id}\b", page) for field in exercise.fields)


def test_a_fillable_sheet_has_a_field_per_answer(run):
    Path("exam.yaml").write_text("exercises: [count-figure, {template: explain-to-client, optional: true}]")
    run("generate", "exam.yaml", "--count", 1, "--split")
    with pikepdf.open(next(Path("out/exam/sheets").iterdir())) as pdf:
        names = sorted(str(field.T) for field in pdf.Root.AcroForm.Fields)
    assert names == [f"1{letter}" for letter in "abcdefghij"] + [f"2{letter}" for letter in "abcd"]


def test_shapes_keep_clear_of_each_other_and_the_line():
    Path("exam.yaml").write_text("exercises: [count-figure]")
    for (exercise,) in (sheet.exercises for sheet in drawn("exam.yaml", 60).sheets):
        figure = exercise.blocks[1]
        lean, sides = figure.bottom - figure.top, {"circle": [0, 0], "triangle": [0, 0]}
        for shape in figure.shapes:
            distance = ((shape.x - figure.top) * figure.height - lean * shape.y) / math.hypot(lean, figure.height)
            assert abs(distance) > figure.radius + 2
            sides[shape.kind][distance > 0] += 1
        assert sides == {"circle": exercise.values["circles"], "triangle": exercise.values["triangles"]}
        for one, other in itertools.combinations(figure.shapes, 2):
            assert math.dist((one.x, one.y), (other.x, other.y)) > 2 * figure.radius + 1
