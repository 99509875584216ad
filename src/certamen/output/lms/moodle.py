"""Moodle XML: a category per exercise, and a cloze question per variant."""

import base64
import math
from decimal import Decimal
from fractions import Fraction
from xml.etree.ElementTree import Element, SubElement, tostring

from certamen.feedback.lms_blanks import Blank, Span
from certamen.marking.answer_types import Box, answer_type
from certamen.model.key import Key
from certamen.output.lms.question_html import LmsHtml, variants, xml_text


def weight_factor(key: Key) -> int:
    """A blank's weight must be whole, so all the points are multiplied by this."""
    return math.lcm(*(Fraction(field.points).denominator for field in key.sheets[0].fields))


def _number(value: Decimal) -> str:
    return f"{value.normalize():f}"


class _Cloze(LmsHtml):
    image_folder = "@@PLUGINFILE@@"
    instructions = "export.moodle-instructions"

    def __init__(self, key: Key) -> None:
        super().__init__(key.lang)
        self.shares = key.shares
        self.factor = weight_factor(key)

    def inside(self, text: str) -> str:
        """Within a blank, Moodle decodes entities once and takes \\# for #; what remains is HTML."""
        return self.text(text).replace("&", "&amp;").replace("#", "\\#")

    def alternative(self, share: Decimal | int, answer: str, feedback: str) -> str:
        credit = "=" if share == 1 else f"%{int(share * 100)}%"
        return f"{credit}{answer}#{self.inside(feedback)}" if feedback else credit + answer

    def span(self, span: Span) -> str:
        answer = f"{_number((span.low + span.high) / 2)}:{_number((span.high - span.low) / 2)}"
        return self.alternative(span.share, answer, span.feedback)

    def answer_box(self, blank: Blank) -> str:
        field = blank.field
        if field.options:
            # In a select-all question, one wrong option cancels all the right ones.
            kind, wrong = ("MULTIRESPONSE", -1) if answer_type(field).box is Box.MANY_OF else ("MULTICHOICE_V", 0)
            right = field.right_letters
            alternatives = [
                self.alternative(1 if o.letter in right else wrong, self.inside(o.text), o.feedback)
                for o in field.options
            ]
        else:
            if blank.is_number:
                kind, alternatives = "NUMERICAL", list(map(self.span, blank.spans(self.shares)))
            else:
                kind, alternatives = "SHORTANSWER", [self.alternative(1, text, "") for text in blank.texts()]
            alternatives.append(self.alternative(0, "*", blank.remedy))
        return f"{{{int(field.points * self.factor)}:{kind}:{'~'.join(alternatives)}}}"


def _add_text(parent: Element, name: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, name, attributes)
    SubElement(element, "text").text = text
    return element


def moodle_xml(key: Key) -> bytes:
    quiz, cloze = Element("quiz"), _Cloze(key)
    for title, found in variants(key):
        path = "/".join(part.replace("/", "//") for part in ("$course$", "top", xml_text(key.exam), title))
        _add_text(SubElement(quiz, "question", type="category"), "category", path)
        for variant in found:
            question = SubElement(quiz, "question", type="cloze")
            _add_text(question, "name", f"{title} ({variant.code})")
            text = _add_text(question, "questiontext", cloze.question(variant), format="html")
            while cloze.images:
                name, data = cloze.images.popitem()
                SubElement(text, "file", name=name, path="/", encoding="base64").text = base64.b64encode(data).decode()
            _add_text(question, "generalfeedback", cloze.worked(variant.exercise), format="html")
    xml: bytes = tostring(quiz, encoding="UTF-8", xml_declaration=True)
    return xml
