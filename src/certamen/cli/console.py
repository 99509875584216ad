"""What the commands share: their language, help text, common options and the two output streams."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import click

from certamen.locales import LANGUAGES, Lang, say, system_language

PATH = click.Path(path_type=Path, readable=False)

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def helped(key: str) -> str:
    """Help text, which is shown before any file or option can choose a language."""
    return say(key, system_language())


def described(key: str) -> dict[str, Any]:
    """A command's help and example, from the phrases `key` and `key-example`."""
    example = say("cli.for-example", system_language(), lines=helped(f"{key}-example").replace("\n", "\n  "))
    return {"help": helped(key), "epilog": example}


def speak(lang: Lang | None) -> Lang:
    """Make `lang`, if there is one, the language of this command's messages and errors."""
    if lang:
        click.get_current_context().meta["certamen.lang"] = lang
    return spoken()


def spoken() -> Lang:
    lang: Lang = click.get_current_context().meta.get("certamen.lang") or system_language()
    return lang


def _choose_language(_context: click.Context, _option: click.Parameter, lang: Lang | None) -> Lang | None:
    speak(lang)
    return lang


lang_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    callback=_choose_language,
    help=helped("cli.lang"),
)


def show(text: str = "", **style: Any) -> None:
    """Print a result. Control characters in users' text never reach the terminal."""
    click.secho(_CONTROLS.sub("\ufffd", text), **style)


def tell(text: str = "", **style: Any) -> None:
    """Print a message about the work."""
    show(text, err=True, **style)


def show_json(data: object) -> None:
    import msgspec

    click.echo(msgspec.json.format(msgspec.json.Encoder(decimal_format="number").encode(data)))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields `report(done, total)`, which draws a bar on a terminal and nothing elsewhere."""
    with ExitStack() as stack:
        bar = None

        def report(done: int, total: int) -> None:
            nonlocal bar
            if sys.stderr.isatty():
                bar = bar or stack.enter_context(click.progressbar(length=total, label=label, file=sys.stderr))
                bar.update(done - bar.pos)

        yield report
