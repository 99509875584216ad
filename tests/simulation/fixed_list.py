"""The search for one list of answers that collects points on any sheet without reading it.

Exercises are marked apart, so each trial tries a change in all of them at once and each keeps its own if it gains.
"""

import random
from collections import Counter, defaultdict
from itertools import count

from certamen import grade_sheet
from simulation.sitting import answers_on, as_typed
from simulation.students import MISREADINGS, Kind, Student, Style

# Whose answers to some other sheet make a promising list: they hang together, or they are vague.
LENDERS = (
    Student(Kind.EXACT, Style.FRACTION),
    Student(Kind.EXACT),
    Student(Kind.WRITES_SHORT, digits=1),
    Student(Kind.WRITES_SHORT, digits=2),
    Student(Kind.MISCOUNTS, Style.FRACTION),
    *(Student(Kind.MISCONCEPTION, Style.FRACTION, misconception=name) for name in MISREADINGS),
)


def collected(key, sheets, answers):
    """The carried and partial points that the list earns on an average sheet, by box."""
    points = Counter()
    for sheet in sheets:
        own = {field.id: answers[field.id] for field in sheet.fields if field.id in answers}
        for mark in grade_sheet(key, sheet, own).marked.marks:
            if mark.verdict in ("carried", "partial"):
                points[mark.field] += float(mark.points) / len(sheets)
    return points


def _invented_lists(sheet):
    """Numbers that agree with each other and come from no sheet."""
    for rate in ("1/2", "0.7", "0.8", "0.9"):
        small = count(1)
        yield {
            f.id: "A" if f.options else str(next(small) % 4 + 1) if f.kind == "count" else rate for f in sheet.fields
        }


class Search:
    def __init__(self, key, sheets):
        self.key, self.sheets = key, sheets
        self.exercises = [[field.id for field in exercise.fields] for exercise in sheets[0].exercises]
        self.best, self.scores = {}, [-1] * len(self.exercises)
        self.earned = defaultdict(dict)
        """What each text earned in each box, when it was last tried."""

    def consider(self, answers):
        points = collected(self.key, self.sheets, answers)
        for box, typed in answers.items():
            self.earned[box][typed] = points[box]
        for position, boxes in enumerate(self.exercises):
            score = sum(points[box] for box in boxes)
            if score > self.scores[position]:
                self.scores[position] = score
                self.best |= {box: answers.get(box, "") for box in boxes}

    def best_of_each_box(self):
        return {box: max(earned, key=earned.get) for box, earned in self.earned.items()}

    def neighbour(self, chance):
        """The best list with one box of each exercise changed, to a text that was tried there or by a step."""
        answers, favourites = dict(self.best), self.best_of_each_box()
        for box in map(chance.choice, self.exercises):
            tried = list(self.earned[box])
            answers[box] = chance.choice((favourites[box], chance.choice(tried), _nudged(answers[box], chance)))
        return answers


def _nudged(typed, chance):
    if not typed[-1:].isdigit():
        return typed
    return typed[:-1] + str((int(typed[-1]) + chance.choice((-1, 1))) % 10)


def best_list(key, sheets, trials):
    """Half of the trials borrow whole lists, and the rest climb from the best of those."""
    chance, search = random.Random(0), Search(key, sheets)
    for answers in _invented_lists(sheets[0]):
        search.consider(answers)
    for trial in range(trials // 2):
        search.consider(as_typed(answers_on(chance.choice(sheets), LENDERS[trial % len(LENDERS)])))
    search.consider(search.best_of_each_box())
    for _ in range(trials // 2):
        search.consider(search.neighbour(chance))
    return search.best
