"""Markdown, TeX and images, wherever a statement is shown."""

import base64
import io
import re
from pathlib import Path
from xml.etree import ElementTree

import pikepdf
import pypdfium2
import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace
from PIL import Image as Pillow
from support import drawn

from certamen import CertamenError, grade_sheet, sheets_pdf
from certamen.model.blocks import Image, Markdown, Text
from certamen.model.exercise import PartHeading
from certamen.model.key import decode_key, encode_key
from certamen.model.picture import read_picture
from certamen.output.html.feedback import feedback_html
from certamen.output.lms.moodle import moodle_xml
from certamen.output.terminal.views import Terminal

RICH = Markdown(
    "Use **the {1:NM:=2} rule** on $\\frac{a}{b + c}$, at $5 or $10.\n\n- first\n- second\n\n"
    "<script>x</script> [a link](file:///secret) ![an image](secret.png)"
)
PLAIN = Text("Keep **these** and $x$.")
INERT = "<script>x</script> [a link](file:///secret) ![an image](secret.png)"


def with_introduction(*blocks, count=1):
    Path("exam.yaml").write_text("exercises: [compute-metrics]")
    key = drawn("exam.yaml", count)
    part = PartHeading("Part one", (Text("Show your work."),))
    sheets = (replace(s, exercises=(replace(s.exercises[0], introduction=blocks, part=part),)) for s in key.sheets)
    return replace(key, sheets=tuple(sheets))


@pytest.fixture
def red():
    Pillow.new("RGB", (200, 100), "red").save("red.png")
    return Image(read_picture(Path("red.png")), "A red bar", width=40)


def test_on_paper(red):
    pdf = sheets_pdf(with_introduction(RICH, PLAIN, red, count=3))
    page = pypdfium2.PdfDocument(pdf)[0]
    text = " ".join(page.get_textpage().get_text_range().split())
    assert re.search(r"Part one Show your work\. 1\. .* Use the \{1:NM:=2\} rule on ?, at \$5 or \$10\.", text)
    assert INERT in text and PLAIN.text in text and text.count("•") == 2
    picture = page.render(scale=25.4 / 72 * 8).to_pil().convert("RGB")
    reds = dict(map(reversed, picture.getcolors(10**6)))[255, 0, 0]
    assert reds / (picture.width / 215.9) ** 2 == pytest.approx(40 * 20, rel=0.05)
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        assert (
            sum(isinstance(each, pikepdf.Stream) and each.get("/Subtype") == "/Image" for each in opened.objects) == 1
        )


def test_in_feedback(red):
    key = with_introduction(RICH, PLAIN, red)
    page = BeautifulSoup(feedback_html(key, grade_sheet(key, key.sheets[0], {"1a": "0.123"})), "html.parser")
    assert page.strong.text == "the {1:NM:=2} rule"
    assert [item.text for item in page.select(".markdown li")] == ["first", "second"]
    assert [image["alt"] for image in page("img")] == ["\\frac{a}{b + c}", "A red bar"]
    assert all(image["src"].startswith("data:") for image in page("img")) and not page(["script", "a"])
    assert INERT in page.text and PLAIN.text in page.text and "Part one" in page.text


def test_in_moodle(red):
    question = ElementTree.fromstring(moodle_xml(with_introduction(RICH, PLAIN, red))).find("question/questiontext")
    source = question.findtext("text")
    assert len(re.findall(r"\{\d+:", source)) == 4
    page = BeautifulSoup(source, "html.parser")
    assert page.strong.text == "the {1:NM:=2} rule" and "Show your work." in page.text and INERT in page.text
    files = {f"@@PLUGINFILE@@/{file.get('name')}": base64.b64decode(file.text) for file in question.iter("file")}
    formula, bar = (Pillow.open(io.BytesIO(files[image["src"]])) for image in page("img"))
    assert formula.format == "PNG" and formula.getbbox() and bar.getpixel((5, 5)) == (255, 0, 0)


def test_in_the_terminal(red, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    shown = Terminal("en").exercise("Title", with_introduction(RICH, PLAIN, red).sheets[0].exercises[0])
    for part in ("Use the {1:NM:=2} rule on a/(b + c), at $5 or $10.", "• second", INERT, PLAIN.text, "A red bar"):
        assert part in shown


@pytest.mark.parametrize("tex", [r"\frac{a}", r"\nosuch{x}", "x^"])
def test_bad_tex_is_named(tex):
    with pytest.raises(CertamenError, match=re.escape(tex)):
        sheets_pdf(with_introduction(Markdown(f"See ${tex}$.")))


def test_a_key_holds_an_image_once(red):
    key = with_introduction(red, count=5)
    stored = encode_key(key)
    assert stored.count(base64.b64encode(red.picture.data)) == 1 and decode_key(stored, "key") == key


def test_a_photo_is_turned_upright_and_shrunk():
    exif = Pillow.Exif()
    exif[0x0112] = 6
    Pillow.new("RGB", (4200, 1000)).save("photo.jpg", exif=exif)
    assert Pillow.open(io.BytesIO(read_picture(Path("photo.jpg")).data)).size == (500, 2100)


def test_what_is_no_image_is_refused():
    Path("logo.png").write_text("<svg/>")
    with pytest.raises(CertamenError, match=r"logo\.png: .*PNG or JPEG"):
        read_picture(Path("logo.png"))
