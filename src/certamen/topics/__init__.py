"""What is known about each subject: its quantities, their names, its mistakes, solution steps and figures."""

from certamen.maths.numbers import FormulaError, restored
from certamen.model.exercise import Exercise, Field
from certamen.topics.classification.topic import Classification
from certamen.topics.question import Question
from certamen.topics.scope import Scope
from certamen.topics.topic import Topic

TOPICS: dict[str, Topic] = {topic.id: topic for topic in (Classification(), Topic())}

MISREADINGS = frozenset(cause for topic in TOPICS.values() for cause in topic.misreadings)
TOTALS = tuple(name for topic in TOPICS.values() for name in topic.totals)


def scope_of(exercise: Exercise) -> Scope:
    """A key's values also record what the definitions gave when it was drawn; those are worked out again."""
    if exercise.topic not in TOPICS:
        raise FormulaError("unknown-name", exercise.topic)
    definitions = exercise.definitions
    givens = {name: restored(value) for name, value in exercise.values.items() if name not in definitions}
    return Scope(TOPICS[exercise.topic], givens, definitions, tuple(f.quantity for f in exercise.fields))


def ask(field: Field, scope: Scope) -> Question:
    return scope.topic.question(field, scope)
