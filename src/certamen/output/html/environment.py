"""The Jinja2 environment that every page comes from: sheets, feedback, the report and the LMS exports."""

import base64
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from certamen.locales import Lang, say
from certamen.maths.notation import points_text
from certamen.model.picture import Picture
from certamen.output.figures import drawing
from certamen.output.html.blocks import BlockWriter

PAGES = Path(__file__).with_name("pages")


@cache
def stylesheet(*names: str) -> str:
    return "".join((PAGES / f"{name}.css").read_text("utf-8") for name in names)


@cache
def macros(name: str, lang: Lang) -> Any:
    """The macros of a template, to call as functions."""
    return pages(lang).get_template(name).module


def points_phrase(points: Decimal, lang: Lang) -> str:
    return say("sheet.points", lang, count=points, points=points_text(points, lang))


def _svg_address(svg: str) -> Markup:
    return Markup("data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode())


@lru_cache(maxsize=64)
def _picture_address(picture: Picture) -> Markup:
    return Markup(f"data:image/{picture.format};base64,{base64.b64encode(picture.data).decode()}")


@cache
def _markdown_renderer(lang: Lang) -> Callable[[str], str]:
    from certamen.output.markdown import INLINE_TEX, TEX_TOKENS, markdown_parser, tex_drawing

    def tex(_renderer: object, tokens: Sequence[Any], index: int, *_: object) -> str:
        source, inline = tokens[index].content, tokens[index].type == INLINE_TEX
        return str(macros("blocks.html", lang).tex(source, tex_drawing(source, inline=inline), inline))

    def table_part(renderer: Any, tokens: Sequence[Any], index: int, *context: object) -> str:
        token = tokens[index]
        token.attrs = {"class": "data" if token.tag == "table" else "datum", **token.attrs}
        return str(renderer.renderToken(tokens, index, *context))

    parser = markdown_parser()
    for name in ("table_open", "th_open", "td_open"):
        parser.add_render_rule(name, table_part)
    for name in TEX_TOKENS:
        parser.add_render_rule(name, tex)
    return lru_cache(maxsize=1024)(parser.render)


@cache
def pages(lang: Lang) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(PAGES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {
        "lang": lang,
        "say": lambda key, **blanks: say(key, lang, **blanks),
        "css": lambda *names: Markup(stylesheet(*names)),
    }
    writer = BlockWriter(partial(macros, "blocks.html", lang), lang)
    environment.filters |= {
        "points": cache(partial(points_text, lang=lang)),
        "points_phrase": partial(points_phrase, lang=lang),
        "blocks": writer.blocks,
        "statement": writer.statement,
        "solution": writer.solution,
        "drawing": partial(drawing, lang=lang),
        "svg": lambda strokes: environment.get_template("figure.svg").render(drawing=strokes),
        "svg_address": _svg_address,
        "picture_address": _picture_address,
        "markdown": lambda text: Markup(_markdown_renderer(lang)(text)),
    }
    return environment
