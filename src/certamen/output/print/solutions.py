"""Worked solutions on paper: their rows, and each sheet's as PDF."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from certamen.feedback.solution import WorkedSolution
from certamen.locales import Lang, say
from certamen.model.blocks import Block, Matrix, Text
from certamen.model.exercise import Exercise, told_blocks
from certamen.model.key import Key
from certamen.model.sheet import Sheet
from certamen.output.print.block_design import BlockDesign
from certamen.output.print.booklets import Booklet, owner_line, pages_of, pdf_of, press_for_part
from certamen.output.print.layout import Above, Item, Row, Shrunk
from certamen.output.print.pagination import Section
from certamen.output.print.pieces import Piece, piece
from certamen.topics.working import Step

_MATRIX_SCALE = 0.75


class SolutionDesign(BlockDesign):
    def statement(self, number: int, exercise: Exercise) -> Iterator[Row]:
        yield from self.opening(number, exercise)
        yield from self.rows(told_blocks(exercise))

    def small_matrices(self, blocks: Iterable[Block]) -> list[Item]:
        return [Shrunk(self.matrix(block), _MATRIX_SCALE) for block in blocks if isinstance(block, Matrix)]

    def _line(self, block: Block, style: str) -> Piece:
        return piece(style, block.text if isinstance(block, Text) else self.html_of((block,)))

    def _step(self, step: Step) -> Iterator[Row]:
        """A matrix stands beside the working."""
        matrices = self.small_matrices(step.blocks)
        style = "worked by-matrix" if matrices else "worked"
        lines = [self._line(block, style) for block in step.blocks if not isinstance(block, Matrix)]
        title = piece(f"{style} bold", f"{step.field} {step.title}".strip())
        if matrices:
            yield Row([Above([title, *lines], 0.8), *matrices], above=2.5)
        else:
            yield Row([title], above=2.5, keeps=bool(lines))
            yield from (Row([line], above=0.8, keeps=place < len(lines)) for place, line in enumerate(lines, 1))

    def steps(self, steps: Sequence[Step]) -> Iterator[Row]:
        return chain.from_iterable(map(self._step, steps))


def _booklet(design: SolutionDesign, title: str, sheet: Sheet, lang: Lang) -> Booklet:
    owner = owner_line(sheet, lang)
    rows = [Row([piece("booklet-title", title)]), Row([piece("booklet-line", owner)], above=0.5)]
    for number, exercise in enumerate(sheet.exercises, 1):
        rows += (*design.statement(number, exercise), *design.steps(WorkedSolution(exercise, lang).solution()))
    return Booklet(owner, [Section(rows, flows=True)])


def solutions_pdf(key: Key) -> bytes:
    design, press = SolutionDesign(key.lang), press_for_part(key.lang)
    title = say("sheet.solutions", key.lang, title=key.header.title)
    booklets = [_booklet(design, title, sheet, key.lang) for sheet in key.sheets]
    return pdf_of(list(chain.from_iterable(pages_of(booklets, key, press))), key, title, press)
