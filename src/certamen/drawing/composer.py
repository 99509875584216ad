"""Writing out an exercise whose numbers have been accepted: its statement, options and answers."""

from collections.abc import Iterator
from string import ascii_uppercase

from msgspec.structs import replace

from certamen.drawing.exercise_plan import ExercisePlan
from certamen.drawing.scatter import scatter
from certamen.locales import Lang
from certamen.marking.answer_types import Box, answer_type
from certamen.maths.expression import parse
from certamen.maths.functions import flat
from certamen.maths.notation import source_text, symbol
from certamen.maths.numbers import FormulaError, Value
from certamen.model.blocks import Block, Curve, Formula, Layout, Matrix, Plot, Table, Text
from certamen.model.exercise import Exercise, Field, Mistake, Option, Words
from certamen.templates.prose import ProseWriter
from certamen.templates.schema import BlockSpec, FieldSpec, MatrixSpec, RowSpec, in_language
from certamen.templates.seeded_random import SeededRandom
from certamen.topics import ask
from certamen.topics.phrasebook import Phrasebook, capitalised
from certamen.topics.scope import Scope


class _Composer:
    def __init__(
        self, plan: ExercisePlan, scope: Scope, phrasebook: Phrasebook, layout: Layout, rng: SeededRandom
    ) -> None:
        self.plan, self.scope, self.phrasebook, self.layout, self.rng = plan, scope, phrasebook, layout, rng
        self.writer = ProseWriter(scope, phrasebook)
        self.write = self.writer.write

    def value(self, formula: str) -> Value:
        return parse(formula).evaluate(self.scope)

    def matrix(self, spec: MatrixSpec) -> Matrix:
        return self.scope.topic.matrix(
            self.scope,
            self.phrasebook,
            prefix=f"{spec.of}." if spec.of else "",
            layout=self.layout,
            margins=spec.margins,
            caption=self.write(spec.caption),
            blanks={field.quantity: field.id for field in self.plan.fields if answer_type(field).is_count},
        )

    def row(self, spec: RowSpec) -> tuple[str, ...]:
        values = flat(self.value(spec.values)) if spec.values else []
        numbers = (
            self.writer.shown(n) if spec.decimals is None else self.writer.decimals(n, spec.decimals) for n in values
        )
        return (self.write(spec.label), *map(self.write, spec.cells), *numbers)

    def points(self, x: str, y: str) -> tuple[tuple[float, float], ...]:
        across, up = flat(self.value(x)), flat(self.value(y))
        if len(across) != len(up) or not all(0 <= value <= 1 for value in across + up):
            raise FormulaError("plot")
        return tuple((round(float(x), 4), round(float(y), 4)) for x, y in zip(across, up, strict=True))

    def blocks(self, specs: tuple[BlockSpec, ...]) -> Iterator[Block]:
        for spec in specs:
            if text := self.write(spec.text):
                yield Text(text)
            if spec.formula:
                usual = self.scope.topic.usual_formula(spec.formula)
                yield Formula(self.write(spec.label), (source_text(usual) if usual else spec.formula,))
            if spec.matrix:
                yield self.matrix(spec.matrix)
            if spec.table:
                yield Table(tuple(map(self.row, spec.table)))
            if spec.figure:
                yield scatter(self.value(spec.figure.circles), self.value(spec.figure.triangles), self.rng)
            if spec.plot:
                curves = (Curve(self.write(curve.name), self.points(curve.x, curve.y)) for curve in spec.plot.curves)
                yield Plot(self.write(spec.plot.x), self.write(spec.plot.y), tuple(curves))

    def options(self, spec: FieldSpec) -> tuple[tuple[Option, ...], str]:
        specs = self.rng.shuffle(spec.options) if spec.shuffle and not spec.declares else spec.options
        options, right = [], []
        for letter, option in zip(ascii_uppercase, specs, strict=False):
            if spec.declares:
                chosen = option.value == self.scope[spec.quantity]
            else:
                chosen = self.value(option.when) if option.when else option.right
            right += [letter] if chosen else []
            # Where the numbers decide, an option's feedback is written for when it is wrong.
            feedback = "" if chosen and option.when else self.write(option.feedback)
            text = capitalised(self.write(option.text))
            options.append(Option(letter, text, feedback, option.cause, option.when, option.value))
        if not right:
            raise FormulaError("undeclarable", spec.quantity)
        return tuple(options), ", ".join(right)

    def field(self, field: Field, spec: FieldSpec) -> Field:
        options, answer = self.options(spec) if spec.options else ((), self.write(spec.answer))
        question = ask(replace(field, answer=answer), self.scope)
        answer = answer_type(field).key_answer(question)
        # Follow-through would give marks for a step that is wrong.
        if answer_type(field).is_number and (astray := [s for s in field.steps if self.value(s) != question.right]):
            raise FormulaError("wrong-step", astray[0])
        return replace(
            field,
            answer=answer,
            label=self.write(spec.label) or capitalised(symbol(spec.quantity, self.phrasebook.lang)),
            blocks=tuple(self.blocks(spec.show)),
            options=options,
            mistakes=tuple(Mistake(m.cause, m.formula, self.write(m.message)) for m in spec.mistakes),
            hint=self.write(spec.hint),
            explanation=self.write(spec.explanation),
        )

    def reminders(self) -> Iterator[Block]:
        """The formulas of the rates that are asked, unless a formula is itself a question."""
        fields = self.plan.fields
        if self.plan.slot.formulas and all(answer_type(field).box is not Box.LINE for field in fields):
            questions = (ask(field, self.scope) for field in fields if answer_type(field).box is Box.FRACTION)
            for term, formula in {question.term: question.reminder() for question in questions}.items():
                if formula:
                    yield Formula(symbol(term, self.phrasebook.lang), (source_text(formula),))


def compose(plan: ExercisePlan, scope: Scope, lang: Lang, layout: Layout, rng: SeededRandom) -> Exercise:
    template, story = plan.slot.template, plan.story
    told = (story.words.get(lang) or next(iter(story.words.values()), {})) if story else {}
    words = Words(told | {name: in_language(text, lang) for name, text in template.words.items()})
    composer = _Composer(plan, scope, Phrasebook(words, lang), layout, rng)
    blocks = (*composer.blocks(tuple(spec for part in plan.parts for spec in part.show)), *composer.reminders())
    fields = tuple(map(composer.field, plan.fields, plan.specs))
    shown = (*blocks, *(block for field in fields for block in field.blocks))
    return Exercise(
        template=template.id,
        topic=template.topic,
        values=plan.values(scope),
        fields=fields,
        title=in_language(template.title, lang),
        blocks=blocks,
        variant="+".join(variant.id for variant in plan.variants),
        story=story.id if story else "",
        layout=layout if any(isinstance(block, Matrix) for block in shown) else None,
        words=words,
        definitions=plan.definitions,
        given=plan.given,
    )
