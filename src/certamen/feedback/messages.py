"""What a mark says of what the student did, as surely as the evidence allows."""

from functools import lru_cache

from certamen.locales import Lang, listed, phrases, say
from certamen.marking.answer_types.options import right_options
from certamen.marking.finding import Finding
from certamen.marking.fits import Fit
from certamen.maths.expression import Name, Node, Number, as_ratio, split
from certamen.maths.notation import Notation, number_text, symbol
from certamen.maths.numbers import Value
from certamen.maths.rounding import asked_places
from certamen.model.causes import Cause
from certamen.model.marks import Verdict
from certamen.topics import TOTALS
from certamen.topics.methods import Method
from certamen.topics.phrasebook import Phrasebook, cause_lesson, cause_title, counted
from certamen.topics.question import Question, fraction_of
from certamen.topics.scope import Scope


def _is_division(cause: str, question: Question) -> bool:
    return cause in question.scope.topic.denominator_errors or cause == Cause.WRONG_NUMERATOR


def _side(phrasebook: Phrasebook, question: Question, population: str, formula: Node, value: Value) -> str:
    if not population:
        text = Notation(phrasebook.lang).write(formula)
        hidden = question.field.kind == "formula" or isinstance(formula, Number)
        return text if hidden else f"{text} ({number_text(value, phrasebook.lang)})"
    if question.field.kind == "formula":
        return question.word(phrasebook, population)
    return counted(question.word(phrasebook, population), value, phrasebook.lang)


@lru_cache(maxsize=1024)
def _written(method: Method, lang: Lang) -> str:
    return Notation(lang).write(method.formula)


def _action(phrasebook: Phrasebook, method: Method, cause: str) -> str:
    formula = method.formula
    written = _written(method, phrasebook.lang)
    phrase = f"{cause}.action" if f"{cause}.action" in phrases("causes") else "any.action"
    metric = phrasebook.say(f"terms.{method.metric}.name") if method.metric else written
    local = split(formula.name)[1] if isinstance(formula, Name) else ""
    return phrasebook.say(
        f"causes.{phrase}",
        metric=metric,
        formula=written,
        margin=phrasebook.word(local) if local in TOTALS else written,
    )


def method_message(
    phrasebook: Phrasebook, question: Question, method: Method, cause: str, scope: Scope, sure: bool
) -> str:
    """`sure` is for a typed fraction or formula. A bare number only happens to fit."""
    for mistake in question.field.mistakes:
        if mistake.cause == cause and mistake.message:
            return mistake.message if sure else phrasebook.say("marking.it-seems", message=mistake.message)
    tone = "sure" if sure else "unsure"
    sides, values = as_ratio(method.formula), fraction_of(method.formula, scope)
    if _is_division(cause, question) and sides and values and question.has_populations:
        top = _side(phrasebook, question, method.top, sides[0], values[0])
        bottom = _side(phrasebook, question, method.bottom, sides[1], values[1])
        text = phrasebook.say(f"marking.divided-{tone}", top=top, bottom=bottom)
    else:
        text = phrasebook.say(f"marking.did-{tone}", action=_action(phrasebook, method, cause))
    if method.metric and _is_division(cause, question) and question.has_populations:
        text += " " + phrasebook.say("marking.that-is", metric=phrasebook.say(f"terms.{method.metric}.name"))
    return text


def _without_method(phrasebook: Phrasebook, finding: Finding, cause: str) -> str:
    question, shown = finding.question, finding.shown
    if cause == "wrong-denominator" and shown and shown.ratio:
        return phrasebook.say("marking.other-denominator", number=number_text(shown.ratio[1], phrasebook.lang))
    if cause == "too-few-digits":
        return phrasebook.say("marking.too-few-digits", count=asked_places(question.right, question.field.decimals))
    return phrasebook.say(f"causes.{cause}.said")


def _about_options(phrasebook: Phrasebook, finding: Finding) -> str:
    """Which right options were left out waits for the remedy, so that a second try is not a copy."""
    right = right_options(finding.question.field, finding.question.scope)
    wrong = [option for option in finding.astray if option not in right]
    sentences = [
        f"{phrasebook.say('marking.option-wrong', letter=option.letter)} {option.feedback}".strip() for option in wrong
    ]
    return " ".join(sentences + [phrasebook.say("marking.option-missed")] * (len(wrong) < len(finding.astray)))


def _formula_names(question: Question, lang: Lang) -> str:
    parts = [symbol(part, lang) for part in question.scope.topic.parts]
    return listed(parts, lang) if question.term and parts else say("marking.statement-names", lang)


def reason(
    phrasebook: Phrasebook, finding: Finding, cause: str | None, fit: Fit | None, rival: Method | None, *, brief: bool
) -> str:
    """`brief` leaves the lesson to the pattern that this answer is part of."""
    if finding.verdict is Verdict.REVIEW:
        return phrasebook.say(
            f"marking.review-{finding.unreadable}", names=_formula_names(finding.question, phrasebook.lang)
        )
    if cause is None:
        return phrasebook.say(f"marking.{finding.verdict}")
    if finding.astray:
        return _about_options(phrasebook, finding)
    if fit is None:
        return _without_method(phrasebook, finding, cause)
    sentences = [method_message(phrasebook, finding.question, fit.method, cause, fit.scope, fit.numeral.worked)]
    if not brief and not _is_division(cause, finding.question) and cause != Cause.OTHER_METRIC:
        sentences.append(cause_lesson(cause, phrasebook.lang))
    if rival:
        other = rival.causes[0]
        title = (
            symbol(rival.metric, phrasebook.lang) if other == "other-metric" else cause_title(other, phrasebook.lang)
        )
        sentences.append(phrasebook.say(f"marking.or-{'metric' if other == 'other-metric' else 'else'}", cause=title))
    return " ".join(filter(None, sentences))
