"""What the Moodle and Canvas exports share: a question's HTML, with styles inline and figures as files."""

import hashlib
import re
from collections.abc import Iterator
from functools import cache
from html import escape
from typing import NamedTuple

from certamen.feedback.lms_blanks import Blank, adapted
from certamen.feedback.solution import WorkedSolution
from certamen.locales import Lang, say
from certamen.marking.answer_types import answer_type
from certamen.model.blocks import Plot, Scatter
from certamen.model.exercise import ROUNDED_KINDS, Exercise, blank_fields
from certamen.model.key import Key
from certamen.output.figures import drawing, png
from certamen.output.html.blocks import Html, stylesheet

_PIXELS_PER_UNIT = 4
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Moodle finds its blanks by braces, and Canvas by square brackets.
_AS_ENTITIES = str.maketrans({sign: f"&#{ord(sign)};" for sign in "{}[]~\\"})


class Variant(NamedTuple):
    code: str
    exercise: Exercise
    """As it was drawn, which is what its solution works."""
    online: Exercise


def xml_text(text: str) -> str:
    return _NOT_IN_XML.sub("", text)


def variants(key: Key) -> Iterator[tuple[str, list[Variant]]]:
    """Each exercise's title and variants. An exercise with nothing that an LMS can mark is left out."""
    for position, first in enumerate(key.sheets[0].exercises):
        drawn = [(sheet.code, sheet.exercises[position]) for sheet in key.sheets]
        found = [Variant(code, exercise, adapted(exercise, key.lang, sum(code.encode()))) for code, exercise in drawn]
        if found[0].online.fields:
            yield xml_text(f"{position + 1}. {first.title}"), found


@cache
def _styles() -> dict[str, str]:
    return dict(re.findall(r"^\.([\w-]+) \{ (.*) \}$", stylesheet("blocks"), re.MULTILINE))


class LmsHtml(Html):
    """A subclass says how a blank is written. `images` collects the figures, by file name."""

    image_folder: str
    instructions: str

    def __init__(self, lang: Lang) -> None:
        super().__init__(lang)
        self.images: dict[str, bytes] = {}
        self._blanks: dict[str, Blank] = {}

    def answer_box(self, blank: Blank) -> str:
        raise NotImplementedError

    def text(self, text: str) -> str:
        return super().text(xml_text(text)).translate(_AS_ENTITIES)

    def styled(self, classes: str) -> str:
        style = " ".join(filter(None, map(_styles().get, classes.split())))
        return f' style="{style}"' if style else ""

    def blank(self, field_id: str) -> str:
        return self.tag("td", "cell", self.answer_box(self._blanks[field_id]))

    def figure(self, figure: Scatter | Plot) -> str:
        picture = drawing(figure, self.lang)
        data = png(picture, _PIXELS_PER_UNIT)
        name = f"{hashlib.sha256(data).hexdigest()[:12]}.png"
        self.images[name] = data
        description = escape(say(f"sheet.{type(figure).__name__.lower()}", self.lang))
        width = picture.width * (2 if isinstance(figure, Scatter) else 3)
        return f'<img src="{self.image_folder}/{name}" alt="{description}" width="{width}" style="max-width: 100%;">'

    def question(self, exercise: Exercise) -> str:
        self._blanks = {
            field.id: Blank(exercise, position, self.lang) for position, field in enumerate(exercise.fields)
        }
        parts: list[str] = [self.blocks(exercise.blocks)]
        in_matrix = blank_fields(exercise)
        for field in exercise.fields:
            parts.append(self.blocks(field.blocks))
            if field.id not in in_matrix:
                label = f"<b>{self.text(field.id)}</b> {self.text(answer_type(field).prompt(field, self.lang))}"
                parts.append(f"<div>{label} {self.answer_box(self._blanks[field.id])}</div><br>")
        if any(field.kind in ROUNDED_KINDS for field in exercise.fields):
            parts.append(f"<p><i>{self.text(say(self.instructions, self.lang))}</i></p>")
        return "".join(parts)

    def worked(self, exercise: Exercise) -> str:
        return str(self.solution(WorkedSolution(exercise, self.lang).solution()))
