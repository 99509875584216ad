"""What a scanner relies on: the marks, the codes, and zones that match the paper."""

import io
import itertools
import json
import shutil
from pathlib import Path

import pypdfium2
import pytest
import zxingcpp
from PIL import Image, ImageFilter
from support import ROOT, page_texts

import certamen
from certamen.model.page_frame import PageCode
from certamen.model.print_run import blank_pdf_path, load_run, run_ids

KEY = Path("answer_keys/exam.json")
SHEETS = Path("out/exam/sheets.pdf")
EXERCISES = """
- fill-matrix
- count-figure
- write-formula
- {template: concept-check, variants: [select-all]}
- {template: explain-to-client, optional: true}
"""


def generate(settings="", exercises=EXERCISES, **options):
    Path("exam.yaml").write_text(f"{settings}\nexercises: {exercises}", "utf-8")
    return certamen.generate("exam.yaml", **{"count": 2, "seed": "zones", "lang": "en"} | options).key


def pictures(dpi, path=SHEETS):
    return [page.render(scale=dpi / 72, grayscale=True).to_pil() for page in pypdfium2.PdfDocument(path.read_bytes())]


def crop(picture, dpi, x, y, width, height, grow=0.0):
    corners = (x - grow, y - grow, x + width + grow, y + height + grow)
    return picture.crop([round(length * dpi / 25.4) for length in corners])


def darkest(*where, grow=0.0):
    return crop(*where, grow).getextrema()[0]


def overlap(one, other):
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    return one.page == other.page and across > 0 and down > 0


@pytest.mark.parametrize("paper", ["letter", "a4", "oficio"])
def test_every_answer_has_blank_zones_inside_printed_boxes(paper):
    sheet = generate(f"paper: {paper}").sheets[1]
    zones = certamen.zones(KEY, sheet.code.lower())
    wanted = {"rate": ["numerator", "denominator", "value"]}
    for field in sheet.fields:
        parts = [option.letter for option in field.options] or wanted.get(field.kind, ["value"])
        assert [zone.part for zone in zones if zone.field == field.id] == parts

    pages = [picture for picture, text in zip(pictures(300), page_texts(SHEETS), strict=True) if sheet.code in text]
    for zone in zones:
        where = (pages[zone.page - 1], 300, zone.x, zone.y, zone.width, zone.height)
        if len(zone.part) == 1:
            assert darkest(*where) < 100
            around = crop(*where, grow=0.5)
            around.paste(255, (4, 4, around.width - 4, around.height - 4))
            assert around.getextrema()[0] == 255
        else:
            assert darkest(*where) == 255 and darkest(*where, grow=0.8) < 100
            assert zone.width >= 18 and zone.height >= 7.3

    geometry = load_run(KEY, run_ids(KEY)[0]).sheets[sheet.code]
    areas = [*zones, *geometry.working, geometry.name, geometry.student_id]
    assert not any(itertools.starmap(overlap, itertools.combinations(areas, 2)))


def photographed(picture):
    """Upside down, in perspective, blurred, dim and compressed."""
    width, height = picture.size
    corners = (-60, -20, 10, height + 70, width + 90, height + 10, width + 20, -80)
    tilted = picture.transform(picture.size, Image.Transform.QUAD, corners, Image.Resampling.BILINEAR, fillcolor=200)
    saved = io.BytesIO()
    tilted.rotate(180).filter(ImageFilter.GaussianBlur(0.8)).point(lambda shade: 50 + shade * 0.6).save(saved, "JPEG")
    return Image.open(saved)


@pytest.mark.parametrize(("dpi", "spoil"), [(150, lambda picture: picture), (200, photographed)])
def test_every_side_names_itself_three_times(dpi, spoil):
    key = generate()
    (run_id,) = run_ids(KEY)
    run = load_run(KEY, run_id)
    sides = [(sheet.code, page + 1) for sheet in key.sheets for page in range(run.sheets[sheet.code].pages)]
    for (code, page), picture, text in zip(sides, pictures(dpi), page_texts(SHEETS), strict=True):
        read = sorted(PageCode.read(found.text) for found in zxingcpp.read_barcodes(spoil(picture)))
        assert read == [(run.exam, run_id, page, corner, code) for corner in "BCD"]
        assert f"Print run {run_id}" in text


def test_marks_and_codes_are_where_the_run_says():
    generate("paper: a4")
    frame = load_run(KEY, run_ids(KEY)[0]).frame
    for picture in pictures(200):
        assert len(frame.marks) == 4
        for mark in frame.marks.values():
            where = (picture, 200, mark.x, mark.y, mark.side, mark.side)
            assert crop(*where, grow=-0.3).getextrema() == (0, 0)
            around = crop(*where, grow=2)
            around.paste(255, (13, 13, around.width - 13, around.height - 13))
            assert around.getextrema()[0] == 255
        for found in zxingcpp.read_barcodes(picture):
            square, corner = frame.codes[PageCode.read(found.text).corner], found.position.top_left
            assert (corner.x * 25.4 / 200, corner.y * 25.4 / 200) == pytest.approx((square.x, square.y), abs=0.3)


def test_a_reworded_exam_is_a_new_run_and_the_old_one_is_kept():
    code = generate().sheets[0].code
    before, first_pdf = certamen.zones(KEY, code), SHEETS.read_bytes()
    generate()
    (first,) = run_ids(KEY)

    generate('instructions: "One.\\nTwo.\\nThree."')
    assert run_ids(KEY)[1:] == [first]
    assert certamen.zones(KEY, code)[0].y > before[0].y + 8
    assert list(load_run(KEY, first).sheets[code].zones) == before
    assert blank_pdf_path(KEY, first).read_bytes() == first_pdf


def test_no_pdf_is_released_if_its_geometry_cannot_be_stored():
    KEY.parent.mkdir(exist_ok=True)
    KEY.with_suffix(".runs").write_text("a file in the way")
    with pytest.raises(certamen.CertamenError, match=r"exam\.runs"):
        generate()
    assert not SHEETS.exists()


def test_a_format_1_key_reprints_with_its_ids_and_answers():
    key_path = Path(shutil.copy(ROOT / "tests/frozen/format-1/exam.json", "exam.json"))
    stored = json.loads(key_path.read_text("utf-8"))["sheets"][0]
    with pytest.raises(certamen.CertamenError, match=r"certamen generate exam\.json"):
        certamen.zones(key_path, stored["code"])

    certamen.generate(key_path)
    answers = {field["id"]: field["answer"] for exercise in stored["exercises"] for field in exercise["fields"]}
    assert {zone.field for zone in certamen.zones(key_path, stored["code"])} == answers.keys()
    assert {field.id: field.answer for field in certamen.load_key(key_path).sheets[0].fields} == answers
