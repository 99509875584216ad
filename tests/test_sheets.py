"""What the printed page shows."""

import itertools
import logging
import math
import os
import re
import sys
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from msgspec.structs import replace
from support import drawn, page_texts

import certamen
from certamen import sheets_pdf
from certamen.model.blocks import Markdown, Table, Text
from certamen.model.key import save_key
from certamen.model.settings import Header
from certamen.output.print.press import Press
from certamen.output.print.sheets import print_run
from certamen.output.print.typesetter import Typesetter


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
        assert own[0] % 2 == 0 and len(own) == len(pages) / 3
        for number, exercise in enumerate(sheet.exercises, 1):
            (page,) = (pages[index] for index in own if f"{number}. {exercise.title} " in pages[index])
            assert all(re.search(rf"\b{field.id}\b", page) for field in exercise.fields)


def test_the_whole_header_is_printed_with_its_line_breaks():
    header = Header(
        title="Midterm",
        institution="A University\nA Faculty",
        professor="Ana Soto",
        duration="90 min",
        instructions="No notes.\nNo phones.",
    )
    printed(replace(drawn("basics", 1), header=header))
    lines = page_texts("sheets.pdf")[0].splitlines()
    assert {"A Faculty", "No notes.", "No phones."} <= set(lines)
    assert any(re.fullmatch(r"Instructor: Ana Soto\W+Time: 90 min\W+20 points", line) for line in lines)


def with_blocks(key, blocks_of):
    """The key with its first exercise alone, showing the blocks made for each sheet's position."""
    exercises = ((replace(sheet.exercises[0], introduction=blocks_of(n)),) for n, sheet in enumerate(key.sheets))
    return replace(key, sheets=tuple(replace(s, exercises=own) for s, own in zip(key.sheets, exercises, strict=True)))


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        (lambda a, b: Text(f'It\'s "{a}" & <{b}>%s.'), 'It\'s "{}" & <{}>%s.'),
        (lambda a, b: Markdown(f"Take **{a}** and *{b}*."), "Take {} and {}."),
        (lambda a, b: Markdown(f"1. Take {a}\n2. Take {b}"), "Take {} .*Take {}"),
        (lambda a, b: Table((("x", a), ("y", b))), "x {} y {}"),
    ],
)
def test_sheets_that_share_a_layout_each_get_their_own_digits(block, expected):
    numbers = [("123", "45"), ("987", "60"), ("111", "11")]
    key = with_blocks(drawn("basics", 3), lambda n: (block(*numbers[n]),))
    for page, own in zip(printed(key)[::2], numbers, strict=True):
        assert re.search(expected.format(*own), page)


def test_the_built_in_certamen_takes_two_leaves_under_a_full_header():
    header = Header(
        "A course", "Certamen 1", "14 de mayo", "Sin apuntes.", "Universidad\nFacultad", "Ana Soto", "90 min"
    )
    assert len(printed(replace(drawn("certamen", 12, "es"), header=header))) == 12 * 4


def test_one_long_sheet_gives_every_sheet_its_number_of_pages():
    key = with_blocks(drawn("basics", 2), lambda position: (Text("A line."),) * 70 * position)
    pages = printed(key)
    assert [sum(sheet.code in page for page in pages) for sheet in key.sheets] == [4, 4]


def test_what_is_too_large_for_a_page_is_shrunk_and_not_cut():
    wide = Table((tuple(f"c{n}" for n in range(40)),))
    tall = Table(tuple((f"r{n}", "x") for n in range(70)))
    text = " ".join(printed(with_blocks(drawn("basics", 1), lambda _: (wide, tall))))
    assert "c39" in text and "r69" in text
    for page in pypdfium2.PdfDocument("sheets.pdf"):
        image = page.render(scale=1, grayscale=True).to_pil()
        left, top, right, bottom = image.point(lambda shade: 255 * (shade < 200)).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 28


@pytest.mark.parametrize("space", [70, 400])
def test_working_space_is_at_least_what_was_asked(space):
    key = drawn("basics", 1)
    sheet = replace(key.sheets[0], exercises=tuple(replace(e, space=space) for e in key.sheets[0].exercises))
    run, _ = print_run(replace(key, sheets=(sheet,)), Press("en"))
    assert sum(area.height for area in run.sheets[sheet.code].working if area.width > 170) >= 4 * (space - 8)


@pytest.mark.parametrize(
    ("students", "order"),
    [
        (["Ana Zapata|Zapata|2", "Zoe Abarca|Abarca|10", "||", "Luis Ávila|Ávila|2", "Eva de Soto|de Soto|2"], "34012"),
        (["Ana Soto Araya||", "José Luis Muñoz Vera||", "Begoña Ibáñez||"], "210"),
        (["Zapata, Ana||", "Abarca, Zoe||", "Muñoz, Luis||"], "120"),
        (["Ana Zapata||", "Eva Muñoz||", "Zoe Abarca||"], "210"),
        (["Araya Vera Zoe||", "Muñoz Soto José||", "Soto Abarca Ana||"], "012"),
    ],
)
def test_sheets_come_out_by_section_and_surname(students, order):
    key = drawn("basics", len(students), "es")
    owners = (dict(zip(("name", "surname", "section"), student.split("|"), strict=True)) for student in students)
    save_key(replace(key, sheets=tuple(replace(s, **o) for s, o in zip(key.sheets, owners, strict=True))), "exam.json")
    certamen.generate("exam.json")
    for path in ("out/exam/sheets.pdf", "exam.pdf"):
        text = " ".join(page_texts(path))
        assert "".join(sorted(order, key=lambda position: text.index(key.sheets[int(position)].code))) == order


def test_a_name_that_cannot_be_printed_is_reported(run):
    # No font has this unassigned character.
    Path("roster.csv").write_text("id,name\n1,Nguyễn Łukasz Ἀλέξης Жанна\n2,Li \u0378", "utf-8")
    (notice,) = (line for line in run("generate", "--roster", "roster.csv").output.splitlines() if "printed" in line)
    assert "(Li \u0378)" in notice
    assert any("Nguyễn Łukasz Ἀλέξης Жанна" in page for page in page_texts("out/basics/sheets.pdf"))


def test_the_marking_key_has_points_and_every_convention():
    Path("exam.yaml").write_text("exercises: [{template: count-figure, points: 20}]")
    (exercise,) = certamen.generate("exam.yaml", count=1, lang="en").key.sheets[0].exercises
    text = " ".join(page_texts("answer_keys/exam.pdf")[0].split())
    assert all(f"{field.id} {field.points.normalize():f} pt" in text for field in exercise.fields)
    _, *conventions = text.split("If the student declared")
    assert len(conventions) == 4
    for convention in conventions:
        shape, side = re.search(r"(circles|triangles).*?(left|right)", convention.lower()).groups()
        assert f"TP {exercise.values[shape][side == 'right']} " in convention


@pytest.mark.parametrize(
    ("system", "advice"), [("Darwin", r"brew\.sh.*brew install weasyprint"), ("Windows", r"msys2\.org.*UCRT64.*pacman")]
)
def test_each_system_is_told_the_whole_way_to_pango(system, advice, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/own")
    with pytest.raises(certamen.CertamenError, match=advice):
        Typesetter()
    assert os.environ["DYLD_FALLBACK_LIBRARY_PATH"].startswith("/own:/opt/homebrew/lib") == (system == "Darwin")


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
