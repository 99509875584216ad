"""Worked solutions and hints, derived from the formulas that mark the answers."""

from certamen.locales import Lang
from certamen.marking.answer_types.options import right_options
from certamen.marking.exercise_judge import Answers, declared_scopes, judge_exercise
from certamen.maths.notation import symbol
from certamen.model.blocks import Block, Formula, Text
from certamen.model.exercise import NUMERIC_KINDS, Exercise
from certamen.model.marks import Mark
from certamen.topics import ask, scope_of
from certamen.topics.phrasebook import Phrasebook
from certamen.topics.question import Question
from certamen.topics.working import Step


class WorkedSolution:
    def __init__(self, exercise: Exercise, lang: Lang, answers: Answers | None = None) -> None:
        """With a student's `answers`, the solution follows the positive class that they took."""
        self.exercise = exercise
        self.phrasebook = Phrasebook(exercise.words, lang)
        if answers and any(field.declares for field in exercise.fields):
            self.scope = judge_exercise(exercise, answers)[0].question.scope
        else:
            self.scope = next(declared_scopes(exercise.fields, scope_of(exercise), {}))
        self.questions = {field.id: ask(field, self.scope) for field in exercise.fields}

        self.working = self.scope.topic.working(exercise, self.scope, self.phrasebook)

    def solution(self) -> list[Step]:
        return self.working.solution([(question, self.step(name)) for name, question in self.questions.items()])

    def step(self, field_id: str) -> Step:
        question = self.questions[field_id]
        field = question.field
        blocks: list[Block] = [Text(text)] if (text := self.working.in_plain_words(question)) else []
        if field.kind in NUMERIC_KINDS:
            blocks += self.working.number(question)
        elif field.kind == "formula":
            blocks.append(Formula(symbol(question.local, self.phrasebook.lang), (field.answer,)))
        elif field.kind == "open":
            blocks.append(self.working.sentence("model-answer", text=field.answer))
        elif field.declares:
            taken = next(option for option in field.options if option.value == self.scope[field.quantity])
            blocks.append(self.working.sentence("declared", text=taken.text))
        else:
            right = right_options(field, self.scope)
            blocks += (
                Text(f"{o.letter}) {o.text.rstrip('.')}. {o.feedback}".strip()) for o in field.options if o in right
            )
        if field.explanation:
            blocks.append(Text(field.explanation))
        return Step(field.id, field.label, tuple(blocks))

    def _first_hint(self, question: Question) -> Text:
        text = question.field.hint or self.working.in_plain_words(question)
        return Text(text) if text else self.working.first_hint(question)

    def _second_hint(self, question: Question) -> tuple[Block, ...]:
        field = question.field
        hint: tuple[Block, ...] = ()
        if field.options and not field.declares:
            wrong = [option for option in field.options if option not in right_options(field, self.scope)]
            if len(wrong) > 1:
                hint = (self.working.sentence("rule-out", letter=wrong[0].letter, feedback=wrong[0].feedback),)
        elif field.kind in NUMERIC_KINDS:
            hint = self.working.number_hint(question)
        else:
            hint = self.working.formula_hint(question)
        return hint or (self.working.sentence("hint-last"),)

    def hints(self, field_id: str) -> list[tuple[Block, ...]]:
        """From the gentlest to the whole step: the question in plain words, the population, the working."""
        question = self.questions[field_id]
        return [(self._first_hint(question),), self._second_hint(question), self.step(field_id).blocks]

    def denominators(self, mark: Mark) -> tuple[Block, ...]:
        """For a denominator error, what the student divided by beside what was asked."""
        return self.working.denominators(self.questions[mark.field], mark) if mark.denominator_error else ()
