"""WeasyPrint, with our fonts and no access to files or the network."""

import contextlib
import ctypes.util
import io
import os
import platform
import re
import shutil
from collections.abc import Iterator
from functools import cache
from multiprocessing.util import Finalize
from typing import Any

from certamen.errors import CertamenError, refusal
from certamen.output.fonts import FACES

_FOREIGN_LIBRARY = re.compile(r"^lib|-0$")
_INSTALL_COMMANDS = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango harfbuzz",
}
_SYSTEM_ADVICE = {"Darwin": "sheet.no-pango-macos", "Windows": "sheet.no-pango-windows"}
# Homebrew's folders on Apple silicon and on Intel. scripts/install-system-packages.sh looks in the same ones.
_MACOS_LIBRARIES = ("/opt/homebrew/lib", "/usr/local/lib", "/usr/lib")


def _how_to_install() -> CertamenError:
    found = (command for tool, command in _INSTALL_COMMANDS.items() if shutil.which(tool))
    advice = _SYSTEM_ADVICE.get(platform.system(), "sheet.no-pango")
    return refusal(advice, command=next(found, "conda install -c conda-forge pango"))


def _look_in_homebrew() -> None:
    """A Python from elsewhere does not, so Pango would seem to be missing however often it was installed."""
    if platform.system() == "Darwin":
        own = os.environ.get("DYLD_FALLBACK_LIBRARY_PATH", "").split(":")
        os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = ":".join(filter(None, dict.fromkeys((*own, *_MACOS_LIBRARIES))))


@contextlib.contextmanager
def _skipping_foreign_libraries() -> Iterator[None]:
    """WeasyPrint tries Windows' names for its libraries first. On Linux each miss runs the compiler and the linker."""
    find_library = ctypes.util.find_library
    if platform.system() == "Linux":
        ctypes.util.find_library = lambda name: None if _FOREIGN_LIBRARY.search(name) else find_library(name)
    try:
        yield
    finally:
        ctypes.util.find_library = find_library


class Typesetter:
    """One per process: the fonts and the parsed stylesheets are reused."""

    def __init__(self) -> None:
        _look_in_homebrew()
        try:
            # Without Pango, the import prints a banner of its own.
            with contextlib.redirect_stdout(io.StringIO()), _skipping_foreign_libraries():
                import weasyprint
        except (OSError, ImportError) as error:
            raise _how_to_install() from error
        self._weasyprint = weasyprint
        self._fetcher = weasyprint.urls.URLFetcher(allowed_protocols={"data"})
        self._fonts = weasyprint.text.fonts.FontConfiguration()
        # It removes its copies of the fonts only when it is collected, and a process can end without collecting.
        Finalize(self, self._fonts.__del__, exitpriority=0)
        self._parsed = cache(lambda css: weasyprint.CSS(string=css, url_fetcher=self._fetcher))
        # Parsing this stylesheet, the only one that may read files, is what loads the fonts.
        weasyprint.CSS(
            string=_font_faces(),
            font_config=self._fonts,
            url_fetcher=weasyprint.urls.URLFetcher(allowed_protocols={"file"}),
        )

    def lay_out(self, html: str, css: str) -> Any:
        source = self._weasyprint.HTML(string=html, url_fetcher=self._fetcher)
        return source.render(self._fonts, stylesheets=[self._parsed(css)])


def _font_faces() -> str:
    return "".join(
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; font-style: {face.style}; '
        f'src: url("{face.path.as_uri()}") }}'
        for face in FACES
    )


typesetter = cache(Typesetter)
