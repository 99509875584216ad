"""What a person needs to mark by hand: each answer, and the likeliest wrong values with their cause."""

from typing import NamedTuple

from certamen.feedback.messages import answer_text
from certamen.locales import Lang, say
from certamen.marking.telltales import telltales
from certamen.maths.notation import localised, symbol
from certamen.maths.numbers import fixed
from certamen.maths.rounding import asked_places
from certamen.model.exercise import NUMERIC_KINDS, Exercise
from certamen.topics import ask, scope_of
from certamen.topics.phrasebook import Phrasebook, cause_title


class KeyEntry(NamedTuple):
    field: str
    answer: str
    wrong: dict[str, list[str]]
    """Wrong values by the title of their cause."""


def hand_key(exercise: Exercise, lang: Lang) -> list[KeyEntry]:
    phrasebook, scope = Phrasebook(exercise.words, lang), scope_of(exercise)
    entries = []
    for field in exercise.fields:
        question = ask(field, scope)
        answer = answer_text(question, phrasebook)
        wrong: dict[str, list[str]] = {}
        if field.declares:
            answer = say("sheet.any-option", lang, letter=answer)
        elif field.kind == "count" and question.has_populations:
            answer = f"{symbol(question.term, lang)} {answer}" if question.term in scope.topic.parts else answer
        elif field.kind in NUMERIC_KINDS:
            for telltale, method in telltales(question):
                if method.common and (field.kind != "rate" or telltale.value <= 1):
                    places = asked_places(telltale.value, field.decimals)
                    wrong.setdefault(cause_title(telltale.cause, lang), []).append(
                        localised(fixed(telltale.value, places), lang)
                    )
        entries.append(KeyEntry(field.id, answer, wrong))
    return entries
