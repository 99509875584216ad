"""What a student gets back: their scanned pages marked up, and their feedback."""

import io
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import pikepdf

from certamen.gradebook.results import Result
from certamen.model.key import Key
from certamen.output.html.environment import pages
from certamen.output.html.feedback import Feedback, feedback_html
from certamen.output.html.scanned_sides import Side, picture_address
from certamen.output.print.typesetter import documents_pdf


class Paper(NamedTuple):
    result: Result
    sides: Sequence[Side]
    mixed_up: bool


def _marked_up(key_path: Path, key: Key, paper: Paper) -> str:
    page = Feedback(paper.result, key.lang, mixed_up=paper.mixed_up)
    on_side = [{outline.field for outline in side.outlines} for side in paper.sides]
    sides = [
        (side, picture_address(key_path, side.picture), [one for id_, one in page.answers.items() if id_ in fields])
        for side, fields in zip(paper.sides, on_side, strict=True)
    ]
    elsewhere = [one for field, one in page.answers.items() if not any(field in fields for fields in on_side)]
    template = pages(key.lang).get_template("handback.html")
    return template.render(title=key.header.title, page=page, sides=sides, elsewhere=elsewhere)


def returned_pdf(key_path: Path, key: Key, paper: Paper, *, with_solutions: bool) -> bytes:
    """A student with no scanned page gets the feedback page in any case."""
    documents = [_marked_up(key_path, key, paper)] if paper.sides else []
    if with_solutions or not documents:
        documents.append(feedback_html(key, paper.result, mixed_up=paper.mixed_up))
    return documents_pdf(documents, key.paper)


def write_pile(path: Path, papers: Iterable[bytes]) -> None:
    """Each starts on a front, so that printing on both sides never puts two students on one leaf."""
    with pikepdf.new() as pile:
        for data in papers:
            # The pile takes its own copy of the pages, so only one paper is open at a time.
            with pikepdf.open(io.BytesIO(data)) as paper:
                if len(paper.pages) % 2:
                    _, _, width, height = map(float, paper.pages[0].mediabox)
                    paper.add_blank_page(page_size=(width, height))
                pile.pages.extend(paper.pages)
        pile.save(path, deterministic_id=True)
