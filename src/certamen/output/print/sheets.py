"""Sheets, the marking key and the solutions as HTML for the typesetter.

The typesetter's time follows the number of elements, so there are as few as the look allows.
"""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from textwrap import shorten
from typing import NamedTuple

from certamen.feedback.marking_key import hand_key
from certamen.feedback.solution import WorkedSolution
from certamen.locales import say
from certamen.maths.notation import points_text
from certamen.model.exercise import ROUNDED_KINDS, Exercise, Field, blank_fields
from certamen.model.key import Key
from certamen.model.sheet import Sheet
from certamen.output.html.blocks import Html, points_phrase

_LONGEST_NARROW_LABEL = 22
_FRACTION_BAR = "\n\n\n" + "─" * 9 + " ="


class PagePlan(NamedTuple):
    starts: tuple[str, ...] = ()
    """The numbers of the exercises that start a page."""
    spare: bool = False
    """A last page with no questions evens out the count, so that the next sheet starts on a front side."""


_NO_PLAN = PagePlan()


class Printer(Html):
    """`key` supplies the header and the language; its sheets are not read."""

    def __init__(self, key: Key, *, fillable: bool = False) -> None:
        super().__init__(key.lang)
        self.key = key
        self.fillable = fillable

    def say(self, key: str, /, **blanks: object) -> str:
        return escape(say(f"sheet.{key}", self.lang, **blanks))

    def _input(self, field_id: str, element: str = "input") -> str:
        closing = "" if element == "input" else f"</{element}>"
        return f'<{element} name="{escape(field_id)}">{closing}' if self.fillable else ""

    def blank(self, field_id: str) -> str:
        return self.tag("td", "cell blank", escape(field_id) + self._input(field_id))

    def _document(self, title: str, footer: str, body: str) -> str:
        running = f'data-footer="{escape(footer)} · {self.say("page")}" data-of="{self.say("of")}"'
        return f'<html lang="{self.lang}"><title>{escape(title)}</title><body {running}>{body}'

    def _worth(self, field: Field) -> str:
        return self.say("short-points", points=points_text(field.points, self.lang))

    def _box(self, field: Field, *, wide: bool, room: bool) -> str:
        label = f"<b>{escape(field.id)}</b> {escape(field.label)}\n{self._worth(field)}"
        if field.kind in ROUNDED_KINDS:
            label += f" · {self.say('decimals', count=field.decimals)}"
        inside = self._input(field.id, "textarea" if field.kind == "open" else "input")
        if field.kind == "rate" and not self.fillable:
            inside = _FRACTION_BAR
        return self.tag("div", f"box {field.kind}{' wide' * wide}{' room' * room}", label + inside)

    def _question(self, field: Field) -> str:
        box = self.tag("div", "letter", f"{escape(field.id)} {self.say(f'{field.kind}-box')}{self._input(field.id)}")
        advice = f" {self.say('select-all')}" if field.kind == "multi" else ""
        stem = f"<p><b>{escape(field.id)}</b> {escape(field.label)}{advice} ({self._worth(field)})</p>"
        options = [f"{option.letter})\xa0{option.text}" for option in field.options]
        between = "\u2003\u2003" if sum(map(len, options)) < 80 else "\n"
        return self.tag("div", "question", box + stem + self.tag("p", "options", escape(between.join(options))))

    def _fields(self, exercise: Exercise) -> Iterator[str]:
        in_matrix = blank_fields(exercise)
        for boxed, group in groupby(exercise.fields, lambda field: not field.options and field.id not in in_matrix):
            run = list(group)
            wide = any(len(field.label) > _LONGEST_NARROW_LABEL or field.kind == "formula" for field in run)
            # Beside a matrix there is room to work already.
            room = not exercise.layout or any(field.blocks for field in run)
            for field in run:
                yield self.blocks(field.blocks)
                if field.options:
                    yield self._question(field)
                elif boxed:
                    yield self._box(field, wide=wide, room=room and run.index(field) < (2 if wide else 4))

    def _heading(self, number: int, exercise: Exercise) -> str:
        worth = points_phrase(exercise.points, self.lang)
        return f"<h2>{number}. {escape(exercise.title)} <small>({worth})</small></h2>"

    def _exercise(self, number: int, exercise: Exercise, *, new_page: bool) -> str:
        parts = (self._heading(number, exercise), self.blocks(exercise.blocks), *self._fields(exercise))
        return self.tag("section", "new-page" * new_page, "".join(parts), f' id="{number}"')

    def _top(self, sheet: Sheet) -> str:
        header = self.key.header
        practice = say("sheet.practice", self.lang) if self.key.practice else ""
        details = (header.course, header.date, points_phrase(sheet.points, self.lang), practice)
        how = self.say("instructions-typed" if self.fillable else "instructions-written")
        instructions = f"{how} {self.say('rounding')} {escape(header.instructions)}"
        return "".join(
            (
                self.tag("div", "code", escape(sheet.code)),
                f"<h1>{escape(header.title)}</h1>",
                self.tag("p", "course", escape(" · ".join(filter(None, details)))),
                self.tag("div", "name", self.say("name", name=sheet.name or "")),
                self.tag("div", "id", self.say("id", id=sheet.student or "")),
                self.tag("p", "instructions", instructions),
            )
        )

    def sheet(self, sheet: Sheet, plan: PagePlan = _NO_PLAN) -> str:
        """Each exercise has its number as an anchor, which tells the page that it landed on."""
        exercises = (
            self._exercise(number, exercise, new_page=str(number) in plan.starts)
            for number, exercise in enumerate(sheet.exercises, 1)
        )
        spare = self.tag("p", "spare new-page", self.say("spare")) if plan.spare else ""
        header = self.key.header
        details = filter(None, (header.course, header.title, header.date, sheet.name, sheet.student))
        footer = " · ".join(
            (*(shorten(text, 60, placeholder="…") for text in details), say("sheet.code", self.lang, code=sheet.code))
        )
        return self._document(self.key.header.title, footer, self._top(sheet) + "".join(exercises) + spare)

    def _owner(self, sheet: Sheet) -> str:
        return " · ".join(filter(None, (say("sheet.code", self.lang, code=sheet.code), sheet.name, sheet.student)))

    def _key_lines(self, exercise: Exercise) -> Iterator[str]:
        """Answers with no tell-tale values share a line."""
        for has_telltales, entries in groupby(
            [e for c in hand_key(exercise, self.lang) for e in c.entries], lambda entry: bool(entry.wrong)
        ):
            texts = (
                (f"<b>{escape(line)}</b>" if has_telltales else escape(line))
                + escape("".join(f" | {cause}: {'; '.join(values)}" for cause, values in entry.wrong.items()))
                for entry in entries
                for line in [f"{entry.field}: {entry.answer}"]
            )
            yield ("\n" if has_telltales else "\u2003").join(texts)

    def marking_key(self, sheets: Sequence[Sheet], *, first: bool) -> str:
        title = say("sheet.marking-key", self.lang, title=self.key.header.title)
        body = f"<h1>{escape(title)}</h1><p>{self.say('key-legend')}</p>" if first else ""
        for sheet in sheets:
            lines = "\n".join(line for exercise in sheet.exercises for line in self._key_lines(exercise))
            body += self.tag("p", "key", f"<b>{escape(self._owner(sheet))}</b>\n{lines}")
        return self._document(title, f"{title} · {sheets[0].code}…{sheets[-1].code}", body)

    def solutions(self, sheet: Sheet) -> str:
        title = say("sheet.solutions", self.lang, title=self.key.header.title)
        body = f"<h1>{escape(title)}</h1><p>{escape(self._owner(sheet))}</p>"
        for number, exercise in enumerate(sheet.exercises, 1):
            worked = self.statement(exercise) + self.solution(WorkedSolution(exercise, self.lang).solution())
            body += self.tag("div", "solved", self._heading(number, exercise) + str(worked))
        return self._document(title, self._owner(sheet), body)
