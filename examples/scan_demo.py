"""Fills the example exam in with made-up handwriting, and "scans" it: python -m examples.scan_demo KEY FOLDER

The answers are those of answers.csv. The last student's pages are photos, and the others' are one shuffled PDF.
"""

import csv
import sys
from pathlib import Path

import numpy as np

from examples.cameras import jpeg, photographed, save_pdf, scanned
from examples.paper import PrintedSheets
from examples.pen import Pen


def main(key_path, folder):
    rng, printed = np.random.default_rng(0), PrintedSheets(key_path)
    with Path(__file__).with_name("answers.csv").open(encoding="utf-8-sig", newline="") as table:
        *scans, photos = (printed.filled(row["sheet"], row, Pen(n)) for n, row in enumerate(csv.DictReader(table)))
    folder.mkdir(parents=True, exist_ok=True)
    pages = [jpeg(scanned(page, rng)) for sheet in scans for page in sheet]
    save_pdf((pages[n] for n in rng.permutation(len(pages))), folder / "scans.pdf")
    for number, page in enumerate(photos, 1):
        (folder / f"photo-{number}.jpg").write_bytes(jpeg(photographed(page, rng)))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
