"""Made-up names in handwriting fonts, for the model that suggests whose an unnamed sheet is."""

import string

import numpy as np
from faker import Faker
from PIL import Image, ImageDraw, ImageFont
from skimage.morphology import skeletonize

from certamen.folding import folded
from certamen.intake.scan.handwriting.labels import Content
from training import paper
from training.hands import Split
from training.samples import CAMERAS, Sample
from training.writer import pick

FONT_SIZE = 56
LOCALES = ("es_CL", "es_ES", "es_MX", "en_US", "pt_BR", "de_DE")
SPELLINGS = [str] * 6 + [str.upper] * 3 + [str.lower]


def name_fonts(folder, split):
    """Every seventh face is held out."""
    paths = [path for n, path in enumerate(sorted(folder.iterdir())) if (n % 7 == 3) == (split == Split.HELD_OUT)]
    return [ImageFont.truetype(path, FONT_SIZE) for path in paths]


def _pen_path(text, font):
    left, top, right, bottom = font.getbbox(text)
    page = Image.new("L", (right - left + 8, bottom - top + 8))
    ImageDraw.Draw(page).text((4 - left, 4 - top), text, fill=255, font=font)
    return np.argwhere(skeletonize(np.asarray(page) > 70))[:, ::-1] / page.height


def _unsteady(points, rng):
    """A font writes every letter alike and on the line, and nobody else does."""
    points = points @ [[np.exp(rng.normal(0.1, 0.2)), 0], [rng.normal(0, 0.2), 1]]
    for frequency, reach in ((0.7, 0.06), (3, 0.035), (7, 0.022), (14, 0.01)):
        points = points + reach * rng.normal(0, 1, 2) * np.sin(
            points @ rng.normal(0, frequency, (2, 2)) + rng.random(2) * 7
        )
    return points


def written_name(text, font, rng):
    """The line for a name, about 10 mm high, with this on it."""
    points = _unsteady(_pen_path(text, font), rng)
    height = rng.uniform(34, 64)
    shape = int(rng.integers(66, 90)), int(min(np.ptp(points[:, 0]) * height + 60, 760))
    room = np.array(shape[::-1]) - 8
    size = np.maximum(np.ptp(points, axis=0), 0.1)
    scales = np.minimum(height, room / size)
    pixels = (points - points.min(axis=0)) * scales + 4 + (room - size * scales) * rng.beta(3, 2, 2)
    cover = paper.inked(pixels, shape, rng.uniform(1.6, 3.8), paper.ink_flow(shape, rng))
    return pick(CAMERAS, rng)(paper.soiled(paper.pen_or_pencil(cover, rng), rng), rng)


def name_samples(fonts, rng):
    """Samples without end. Some words are random letters, so that a rare name is read as it is written."""
    fakers = [Faker(locale, use_weighting=False) for locale in LOCALES]

    def word():
        if rng.random() < 0.2:
            return "".join(pick(string.ascii_lowercase + "aeiou", rng) for _ in range(rng.integers(3, 8))).title()
        faker = pick(fakers, rng)
        return pick([faker.first_name, faker.last_name], rng)().split()[0]

    while True:
        text = pick(SPELLINGS, rng)(" ".join(word() for _ in range(pick([1, 1, 1, 1, 2, 2, 3], rng))))
        letters = "".join(letter for letter in folded(text) if letter in string.ascii_lowercase)
        yield Sample(written_name(text, pick(fonts, rng), rng), Content.NUMBER, letters)
