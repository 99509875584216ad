"""The Markdown that a statement may hold, and its TeX as a drawing or as plain text."""

import re
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import tostring

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from certamen.errors import refusal

INLINE_TEX = "math_inline"
TEX_TOKENS = (INLINE_TEX, "math_inline_double", "math_block")

_TEX_SIZE = 24
_UNKNOWN_COMMAND = re.compile(r">\\[a-zA-Z]+<")


def markdown_parser() -> MarkdownIt:
    """With no HTML, links or images, a text can neither load anything nor run anything."""
    parser = MarkdownIt("zero").enable(["backticks", "emphasis", "escape", "list", "newline", "table"])
    # These settings leave "$5 and $10" as money.
    return parser.use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True)


class TexDrawing(NamedTuple):
    svg: str
    height: float
    depth: float
    """How far it hangs below the baseline. Both are in em."""


@lru_cache(maxsize=1024)
def tex_drawing(tex: str, *, inline: bool) -> TexDrawing:
    from latex2mathml.converter import convert
    from ziamath.config import config
    from ziamath.zmath import Latex

    # WeasyPrint misplaces the <symbol>s of SVG 2.
    config.svg2 = False
    try:
        # The converter would print a command that it does not know as a word.
        if _UNKNOWN_COMMAND.search(convert(tex)):
            raise ValueError(tex)
        drawn = Latex(tex, size=_TEX_SIZE, inline=inline).svgxml()
    # The two libraries have no error of their own for bad TeX: it surfaces as anything from AssertionError up.
    except Exception as error:
        raise refusal("sheet.bad-tex", tex=tex.strip()) from error
    _, top, _, height = map(float, drawn.attrib["viewBox"].split())
    return TexDrawing(tostring(drawn, "unicode"), height / _TEX_SIZE, (top + height) / _TEX_SIZE)


def tex_text(tex: str) -> str:
    r"""`\frac{a}{b + c} \le 1` as `(a)/(b + c) ≤ 1`."""
    from pylatexenc import latex2text

    known = latex2text.get_default_latex_context_db()
    # The library's own `a/b + c` would change the meaning.
    fractions = [latex2text.MacroTextSpec("frac", "(%s)/(%s)")]
    known.add_context_category("fractions", macros=fractions, prepend=True)
    written = latex2text.LatexNodes2Text(known, keep_braced_groups=True, strict_latex_spaces=True)
    text = written.latex_to_text(re.sub(r"\\[dt]frac\b", r"\\frac", tex).replace("{,}", ","))
    return re.sub(r"(?<!\w)\(([\w.,]+)\)(?=/)|(?<=/)\(([\w.,]+)\)", r"\1\2", " ".join(text.split()))
