"""The quantities that a statement prints, from which a solution may start."""

from collections.abc import Iterator, Sequence

from certamen.maths.expression import names, parse
from certamen.templates.prose import names_in
from certamen.templates.schema import BlockSpec, Part, Wording, in_every_language


def _in_text(wording: Wording) -> Iterator[str]:
    for text in in_every_language(wording):
        yield from sorted(names_in(text))


def _in_block(block: BlockSpec) -> Iterator[str]:
    for wording in (block.text, block.markdown, *(text for row in block.table for text in (row.label, *row.cells))):
        yield from _in_text(wording)
    formulas = [row.values for row in block.table if row.values]
    formulas += (axis for series in (block.plot.series if block.plot else ()) for axis in (series.x, series.y))
    for formula in formulas:
        yield from names(parse(formula))


def printed_names(parts: Sequence[Part]) -> tuple[str, ...]:
    found = [name for part in parts for block in part.blocks for name in _in_block(block)]
    found += (name for part in parts for field in part.fields for name in _in_text(field.label))
    return tuple(dict.fromkeys(name for name in found if not name.startswith("story.")))
