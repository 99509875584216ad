"""Speaking of a problem in its story's words and its own numbers."""

from collections.abc import Mapping

from certamen.locales import Lang, phrases, say
from certamen.marking.option_rules import right_options
from certamen.maths.expression import parse
from certamen.maths.notation import Notation, localised, number_text
from certamen.maths.numbers import UNDEFINED, Value, is_whole
from certamen.maths.rounding import approximately
from certamen.model.exercise import NUMERIC_KINDS, ROUNDED_KINDS, Field
from certamen.topics.question import Question
from certamen.topics.scope import class_of

_ARTICLES = ("the", "los", "las")
_LONGEST_FRACTION = 11


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def cause_title(cause: str, lang: Lang) -> str:
    """A template's own cause is called by its id."""
    entry = phrases("causes").get(f"{cause}.title")
    return entry[lang] if entry else capitalised(cause.replace("-", " "))


def cause_lesson(cause: str, lang: Lang) -> str:
    """What there is to learn from a cause."""
    entry = phrases("causes").get(f"{cause}.lesson")
    return entry[lang] if entry else ""


def prompt(field: Field, lang: Lang) -> str:
    """A field's label with what is asked of its answer: `Recall (2 decimals)`."""
    if field.kind in ROUNDED_KINDS:
        return f"{field.label} ({say('sheet.decimals', lang, count=field.decimals)})"
    return f"{field.label} {say('sheet.select-all', lang)}" if field.kind == "multi" else field.label


def counted(phrase: str, value: Value, lang: Lang) -> str:
    """`the 9 machines that were fine`; a number that would break the plural goes in brackets."""
    article, _, rest = phrase.partition(" ")
    if article in _ARTICLES and is_whole(value) and value > 1:
        return f"{article} {value} {rest}"
    return f"{phrase} ({number_text(value, lang)})"


class Phrasebook:
    def __init__(self, words: Mapping[str, str], lang: Lang) -> None:
        self.words = words
        self.lang = lang

    def say(self, key: str, /, **blanks: object) -> str:
        return say(key, self.lang, **blanks)

    def word(self, name: str, prefix: str = "") -> str:
        if one_class := class_of(prefix):
            if name in ("positive", "flagged"):
                return self.class_name(one_class[1])
            return self.say("solution.others" if name in ("negative", "cleared") else f"words.{name}")
        return self.words.get(prefix + name) or self.words.get(name) or self.say(f"words.{name}")

    def class_name(self, position: int) -> str:
        return self.words.get(f"c{position}") or self.say("solution.class", position=position)

    def counted(self, population: str, value: Value, prefix: str) -> str:
        return counted(self.word(population, prefix), value, self.lang)

    def name(self, question: Question) -> str:
        """A built-in rate as a sentence mentions it."""
        return self.say(f"terms.{question.local}.name")

    def rounded(self, value: Value, decimals: int) -> str:
        return localised(approximately(value, decimals), self.lang)

    def answer(self, question: Question) -> str:
        """`2/9 ≈ 0,22`, `15`, `B`."""
        field = question.field
        if field.kind in NUMERIC_KINDS:
            right = question.right
            if right is UNDEFINED or field.kind == "count":
                return number_text(right, self.lang)
            exact = localised(question.answer(), self.lang)
            rounded = self.rounded(right, field.decimals)
            if "/" in exact and len(exact) <= _LONGEST_FRACTION:
                return f"{exact} {rounded}"
            return exact if rounded[0] == "=" else rounded
        if field.kind == "formula":
            return Notation(self.lang).write(parse(field.answer))
        if field.options and not field.declares:
            return ", ".join(sorted(option.letter for option in right_options(field, question.scope)))
        return field.answer
