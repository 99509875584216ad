"""One student's feedback page. It is made from their own result alone."""

from functools import cache
from html import escape

from certamen.feedback.solution import WorkedSolution
from certamen.gradebook.results import Result
from certamen.locales import say
from certamen.maths.notation import points_text
from certamen.model.exercise import Exercise, Field
from certamen.model.key import Key
from certamen.model.marks import Mark, Verdict
from certamen.output.html.blocks import Html, stylesheet
from certamen.topics.phrasebook import cause_lesson, cause_title


class _Feedback(Html):
    def say(self, key: str, /, **blanks: object) -> str:
        return escape(say(key, self.lang, **blanks))

    def mark(self, mark: Mark, field: Field, worked: WorkedSolution | None) -> str:
        points = f"{points_text(mark.points, self.lang)} / {points_text(field.points, self.lang)}"
        verdict = self.say(f"marking.verdict-{mark.verdict}")
        if mark.denominator_error:
            verdict += f" · {self.say('marking.denominator-error')}"
        parts = [
            self.tag("span", "score", f"{verdict} · {points}"),
            f"<b>{escape(field.id)}</b> {escape(field.label)} <code>{escape(mark.typed) or '—'}</code>",
        ]
        if mark.verdict is not Verdict.CORRECT and field.options:
            parts.append(self.tag("p", "options", "<br>".join(f"{o.letter}) {escape(o.text)}" for o in field.options)))
        if mark.reason != say("marking.correct", self.lang):
            parts.append(f"<p>{escape(mark.message)}</p>")
        if worked and (compared := worked.denominators(mark)):
            parts.append(self.tag("div", "beside", self.blocks(compared)))
        return self.tag("div", f"mark {mark.verdict}", "".join(parts))

    def exercise(self, number: int, exercise: Exercise, marks: dict[str, Mark], declared: dict[str, str]) -> str:
        """An exercise that was all correct needs no solution."""
        fields = [field for field in exercise.fields if field.id in marks]
        faultless = all(marks[field.id].verdict is Verdict.CORRECT for field in fields)
        worked = None if faultless else WorkedSolution(exercise, self.lang, declared)
        parts = [f"<h2>{number}. {escape(exercise.title)}</h2>", self.statement(exercise)]
        parts += (self.mark(marks[field.id], field, worked) for field in fields)
        if worked:
            parts.append(f"<h3>{self.say('report.solution')}</h3>{self.solution(worked.solution())}")
        return f"<section>{''.join(parts)}</section>" if fields else ""

    def advice(self, result: Result, marks: dict[str, Mark]) -> str:
        patterns = {pattern.cause: pattern.message for pattern in result.marked.patterns}
        lessons = [
            patterns.get(cause) or f"{cause_title(cause, self.lang)}. {cause_lesson(cause, self.lang)}"
            for cause in result.marked.causes
        ]
        lost = (Verdict.WRONG, Verdict.PARTIAL, Verdict.BLANK)
        templates = dict.fromkeys(
            exercise.template
            for exercise in result.sheet.exercises
            if any(marks[field.id].verdict in lost for field in exercise.fields if field.id in marks)
        )
        if not templates:
            return ""
        items = "".join(f"<li>{escape(lesson)}</li>" for lesson in lessons)
        words = " ".join(f"<span>{escape(word)}</span>" for word in ("certamen practice", *templates))
        command = self.tag("code", "command", words)
        heading, how = self.say("report.practise"), self.say("report.practise-with")
        return f"<section><h2>{heading}</h2><ul>{items}</ul><p>{how} {command}</p></section>"

    def page(self, key: Key, result: Result) -> str:
        sheet, marked = result.sheet, result.marked
        marks = {mark.field: mark for mark in marked.marks}
        owner = " · ".join(filter(None, (sheet.name, sheet.student, say("sheet.code", self.lang, code=sheet.code))))
        total = escape(result.total_text(self.lang))
        exercises = (
            self.exercise(number, exercise, marks, marked.declared)
            for number, exercise in enumerate(sheet.exercises, 1)
        )
        return (
            f'<!doctype html><html lang="{self.lang}"><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{escape(key.header.title)}</title><style>{stylesheet('blocks', 'screen')}</style>"
            f'<h1>{escape(key.header.title)}</h1><p>{escape(owner)}</p><p class="total">{total}</p>'
            f"{self.advice(result, marks)}{''.join(exercises)}</html>"
        )


_writer = cache(_Feedback)


def feedback_html(key: Key, result: Result) -> str:
    return _writer(key.lang).page(key, result)
