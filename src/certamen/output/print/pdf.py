"""Typesetting with WeasyPrint, and joining what the workers return."""

import contextlib
import io
import platform
import shutil
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from msgspec.structs import replace

from certamen.errors import refusal
from certamen.model.key import ATTACHMENT, Key, encode_key, sheet_stamp
from certamen.model.settings import Paper
from certamen.model.sheet import Sheet
from certamen.output.html.blocks import stylesheet
from certamen.output.print.sheets import PagePlan, Printer

_PAPER_SIZES: dict[Paper, str] = {"letter": "letter", "a4": "A4", "oficio": "8.5in 13in"}
_INSTALL_COMMANDS = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-liberation",
    "dnf": "sudo dnf install pango harfbuzz liberation-sans-fonts",
}
_PLATFORM_COMMANDS = {"Darwin": "brew install weasyprint", "Windows": "pacman -S mingw-w64-ucrt-x86_64-pango  (MSYS2)"}


def _install_command() -> str:
    found = (command for tool, command in _INSTALL_COMMANDS.items() if shutil.which(tool))
    return _PLATFORM_COMMANDS.get(platform.system()) or next(found, "conda install -c conda-forge pango")


class Typesetter:
    """One per process and paper: the parsed stylesheet and the fonts are reused from sheet to sheet."""

    def __init__(self, paper: Paper, styles: tuple[str, ...]) -> None:
        try:
            # Without Pango, the import prints a banner of its own.
            with contextlib.redirect_stdout(io.StringIO()):
                import weasyprint
        except (OSError, ImportError) as error:
            raise refusal("sheet.no-pango", command=_install_command()) from error
        self._weasyprint = weasyprint
        # Nothing in a page may read a file or reach the network.
        self._fetcher = weasyprint.urls.URLFetcher(allowed_protocols={"data"})
        self._fonts = weasyprint.text.fonts.FontConfiguration()
        css = f"{stylesheet(*styles)} @page {{ size: {_PAPER_SIZES[paper]} }}"
        self._css = weasyprint.CSS(string=css, font_config=self._fonts, url_fetcher=self._fetcher)

    def lay_out(self, html: str, *, forms: bool = False) -> Any:
        source = self._weasyprint.HTML(string=html, url_fetcher=self._fetcher)
        return source.render(self._fonts, stylesheets=[self._css], pdf_forms=forms)


@cache
def typesetter(paper: Paper, styles: tuple[str, ...] = ("blocks", "print")) -> Typesetter:
    return Typesetter(paper, styles)


def _written(documents: Sequence[Any]) -> bytes:
    """One file for several documents embeds each font once."""
    pdf: bytes = documents[0].copy([page for document in documents for page in document.pages]).write_pdf()
    return pdf


def _page_starts(document: Any) -> tuple[str, ...]:
    return tuple(min(page.anchors, key=int) for page in document.pages[1:] if page.anchors)


def sheets_pdf(key: Key) -> bytes:
    """The key's sheets, each with an even number of pages.

    Finding a page break means laying an exercise out twice, so each sheet first tries the last one's breaks.
    """
    printer, lay_out = Printer(key), typesetter(key.paper).lay_out
    documents: list[Any] = []
    plan = PagePlan()
    for sheet in key.sheets:
        document = lay_out(printer.sheet(sheet, plan)) if documents else None
        if document is None or len(document.pages) != len(documents[-1].pages):
            document = lay_out(printer.sheet(sheet))
            plan = PagePlan(_page_starts(document), spare=len(document.pages) % 2 == 1)
            document = lay_out(printer.sheet(sheet, plan._replace(starts=()))) if plan.spare else document
        documents.append(document)
    return _written(documents)


def marking_key_pdf(key: Key, *, first: bool = True) -> bytes:
    return _written([typesetter(key.paper).lay_out(Printer(key).marking_key(key.sheets, first=first))])


def solutions_pdf(key: Key) -> bytes:
    return _written([typesetter(key.paper).lay_out(Printer(key).solutions(sheet)) for sheet in key.sheets])


def page_pdf(html: str, paper: Paper) -> bytes:
    """A page that brings its own styles."""
    return _written([typesetter(paper, ()).lay_out(html)])


def fillable_pdf(key: Key, sheet: Sheet) -> bytes:
    """One sheet with a form field per answer. A practice sheet carries its own key; an exam never does."""
    import pikepdf

    document = typesetter(key.paper).lay_out(Printer(key, fillable=True).sheet(sheet), forms=True)
    stamp = sheet_stamp(key, sheet)
    with pikepdf.open(io.BytesIO(document.write_pdf(pdf_forms=True))) as pdf:
        # Viewers that drop a file's metadata on saving still keep its fields' descriptions.
        pdf.docinfo.Keywords = stamp
        for field in pdf.Root.AcroForm.Fields:
            field.TU = f"{field.T} · {stamp}"
        if key.practice:
            own_key = encode_key(replace(key, seed="", sheets=(sheet,)))
            pdf.attachments[ATTACHMENT] = pikepdf.AttachedFileSpec(pdf, own_key, mime_type="application/json")
        output = io.BytesIO()
        pdf.save(output)
    return output.getvalue()


def joined(parts: Iterable[bytes]) -> bytes:
    first, *rest = parts
    if not rest:
        return first
    import pikepdf

    with contextlib.ExitStack() as stack:
        whole, *others = (stack.enter_context(pikepdf.open(io.BytesIO(part))) for part in (first, *rest))
        for other in others:
            whole.pages.extend(other.pages)
        output = io.BytesIO()
        whole.save(output, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return output.getvalue()


def overflows(key: Key, sheet: Sheet) -> bool:
    """Whether an exercise is split across pages, or anything runs past the right margin."""
    sections = 0
    for page in typesetter(key.paper).lay_out(Printer(key).sheet(sheet)).pages:
        root = page._page_box
        edge = root.content_box_x() + root.width + 1
        for box in root.children[0].descendants():
            sections += box.element_tag == "section" and box.style["break_inside"] == "avoid"
            if isinstance(box.width, int | float) and box.position_x + box.width > edge:
                return True
    return sections > len(sheet.exercises)
