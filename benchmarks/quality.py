"""How well causes are named, copying is told from chance, and practice adapts: python -m benchmarks.quality"""

import random
from collections import Counter

from practice_simulation import exercises_to_meet
from simulation import honest_class, sit_with_every_habit
from support import drawn, marks_of, right_answers

from certamen.gradebook.book import grade_submissions
from certamen.gradebook.lookalikes import lookalikes
from certamen.intake.submission import Submission


def simulated_class(key):
    for style in ("fraction", "decimal"):
        tally = sit_with_every_habit(key.sheets[:500], style, lambda sheet, typed: marks_of(key, typed, sheet).values())
        print(f"{style}s: true cause first for {tally['named'] / tally['wrong']:.2%}; {dict(tally)}")


def random_numbers(key):
    chance, tally = random.Random(1), Counter()
    for sheet in key.sheets:
        for field in (field for field in sheet.fields if field.kind == "rate" and field.decimals == 2):
            mark = marks_of(key, right_answers(sheet) | {field.id: f"0.{chance.randint(1, 99):02}"}, sheet)[field.id]
            if mark.verdict == "wrong":
                tally.update({"wrong": 1, "cause": mark.cause != "unknown", "denominator": mark.denominator_error})
    shares = {name: f"{count / tally['wrong']:.0%}" for name, count in tally.items()}
    print(f"random two-decimal numbers, {tally['wrong']} wrong: {shares}")


def honest_students(key, classes=10):
    listed = 0
    for seed in range(classes):
        submissions = [Submission("", typed, code) for code, typed in honest_class(key.sheets, seed).items()]
        listed += len(lookalikes(grade_submissions(key, submissions)))
    print(f"listed for copying in {classes} honest classes of {len(key.sheets)}: {listed}")


def practice():
    needed = exercises_to_meet(students=30)
    for cause, (coached, at_random) in needed.items():
        print(f"  {cause}: {coached:.1f} exercises, against {at_random:.1f} at random")
    coached, at_random = (sum(column) / len(column) for column in zip(*needed.values(), strict=True))
    print(f"to meet a weakness three times: {coached:.1f} against {at_random:.1f} ({coached / at_random:.0%})")


if __name__ == "__main__":
    basics = drawn("basics", 1000, seed="quality")
    simulated_class(basics)
    random_numbers(basics)
    honest_students(basics)
    practice()
