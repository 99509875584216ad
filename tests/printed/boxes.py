"""From a solver's answers to what is written in each box."""

import re
from string import ascii_uppercase

from scipy import ndimage

from printed.page import BOX_ID, PIXELS_PER_MM, only


def box_ids(page):
    return sorted({box.text for box in page.find(BOX_ID)})


def _is_in_a_bubble(page, letter):
    """Whether an outline, round or square, encloses it with room to spare."""
    row, column, reach = (round(mm * PIXELS_PER_MM) for mm in (letter.y, letter.x, 3.5))
    enclosed = ndimage.binary_fill_holes(page.shades[row - reach : row + reach, column - reach : column + reach] < 200)
    return enclosed[reach // 2 : -reach // 2, reach // 2 : -reach // 2].mean() > 0.95


def options(page, box):
    """The text beside each bubble of a question, by the bubble's letter."""
    words = page.find(r"\S+")
    texts, bubble, last = {}, None, None
    for word in words[words.index(only(page.find(box))) + 1 :]:
        if word.text == ascii_uppercase[len(texts)] and _is_in_a_bubble(page, word):
            bubble, texts[word.text] = word, []
        elif bubble and word.left > bubble.right and word.y - last.y < 7 and not re.fullmatch(BOX_ID, word.text):
            texts[bubble.text].append(word.text)
        elif bubble:
            break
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
