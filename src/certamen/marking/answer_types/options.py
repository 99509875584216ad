"""Reading and judging the options that a student chose."""

from certamen.answers.options import read_options
from certamen.marking.finding import Finding
from certamen.marking.follow_through import EarlierAnswers
from certamen.maths.expression import parse
from certamen.model.exercise import Field, Option
from certamen.model.marks import Verdict
from certamen.topics.question import Question
from certamen.topics.scope import Scope


def right_options(field: Field, scope: Scope) -> set[Option]:
    letters = field.right_letters
    return {
        option
        for option in field.options
        if (parse(option.when).evaluate(scope) if option.when else option.letter in letters)
    }


def judge_options(question: Question, typed: str, earlier: EarlierAnswers) -> Finding:
    field = question.field
    chosen = read_options(typed, field)
    right = right_options(field, question.scope)
    if field.declares or chosen == right:
        return Finding(question, typed, Verdict.CORRECT)
    if chosen and any(chosen == right_options(field, scope) for scope in earlier.own_scopes(question.scope)):
        return Finding(question, typed, Verdict.CARRIED)
    wrong = [option for option in field.options if option in chosen - right]
    missed = [option for option in field.options if option in right - chosen and field.kind == "multi"]
    cause = next((option.cause for option in wrong if option.cause), "unknown")
    return Finding(question, typed, Verdict.WRONG, cause=cause, astray=(*wrong, *missed))
