"""From a solver's answers to what is written in each box."""

import re
from string import ascii_uppercase

from printed.page import BOX_ID


def box_ids(page):
    return sorted({box.text for box in page.find(BOX_ID)})


def options(page, box):
    """The text of each option of a question, by its letter."""
    start = min(page.find(box), key=lambda phrase: phrase.x)
    end = min((other.top for other in page.find(BOX_ID) if other.top > start.bottom + 2), default=None)
    words = [word for word in page.find(r"\S+") if word.y > start.bottom and (end is None or word.y < end)]
    texts, last = {}, start
    for word in words:
        if word.text == f"{ascii_uppercase[len(texts)]})":
            texts[word.text[0]] = []
        elif texts and -2 < word.y - last.y < 7:
            texts[max(texts)].append(word.text)
        else:
            continue
        last = word
    return {letter: " ".join(text) for letter, text in texts.items()}


def answer_in(page, box, answers):
    """The answer whose pattern fits the most of this box's label; for a choice, the letters of the right options."""
    if box in dict(answers):
        return dict(answers)[box]
    label = page.beside(box)
    fits = [(match.end(), answer) for pattern, answer in answers if (match := re.match(pattern, label))]
    assert fits, f"nothing that was worked out answers {box}: {label}"
    _, answer = max(fits, key=lambda fit: fit[0])
    if isinstance(answer, str):
        return ", ".join(letter for letter, text in options(page, box).items() if re.match(answer, text))
    return answer
