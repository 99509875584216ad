"""A practice site served on loopback, and a made-up student's phone that visits it."""

import gzip
import json
import mimetypes
import shutil
import threading
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

from certamen.marking.answer_types import Box, answer_type
from certamen.site.messages import decode_state
from certamen.site.screens import mock, practice

NODE_MODULES = Path(__file__).parents[1] / "node_modules"
RUNTIME = NODE_MODULES / "pyodide"
WIDTH = 360
PATIENCE_MILLISECONDS = 180_000
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@cache
def compressed(data):
    return gzip.compress(data, 6)


class Host(ThreadingHTTPServer):
    """Serves `folder` under /course/, and notes the size of all that it sends."""

    def __init__(self, folder, *, compress=False):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.compress, self.is_up, self.sent = folder, compress, True, []
        self.address = f"http://127.0.0.1:{self.server_port}/course/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if not self.server.is_up:
            return
        name = self.path.removeprefix("/course/") or "index.html"
        if not (path := self.server.folder / name).is_file():
            return self.send_error(404)
        data = compressed(path.read_bytes()) if self.server.compress else path.read_bytes()
        self.server.sent.append((name, len(data)))
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Cache-Control", "no-store" if not self.server.compress else "max-age=600")
        if self.server.compress:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)


class Phone:
    def __init__(self, browser, address, locale="en-US"):
        self.context = browser.new_context(viewport={"width": WIDTH, "height": 740}, locale=locale, has_touch=True)
        self.context.set_default_timeout(PATIENCE_MILLISECONDS)
        self.page = page = self.context.new_page()
        self.address, self.errors, self.requests = address, [], []
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.context.on("request", lambda request: self.requests.append(request.url))

    def wait(self):
        self.page.wait_for_function("!document.querySelector('#screen[aria-busy]')")
        assert self.page.text_content("#problem") == "", self.errors

    def go(self, place):
        """Waits for the page to have seen the new address."""
        self.page.evaluate(
            """place => location.hash === place || new Promise((seen) => {
                addEventListener("hashchange", () => seen(), { once: true });
                location.hash = place;
            })""",
            f"#{place}",
        )
        self.wait()

    def press(self, verb):
        self.page.click(f"button[value={verb}]")
        self.wait()

    def text(self, selector="#screen"):
        return " ".join(" ".join(self.page.locator(selector).all_inner_texts()).split())

    def _state(self, tab, kind):
        stored = self.page.evaluate(
            "tab => localStorage[`certamen/course/${document.documentElement.lang}/${tab}`]", tab
        )
        return decode_state(json.loads(stored)["state"], kind)

    @property
    def exercise(self):
        return self._state("practice", practice.State).drill.exercise

    @property
    def mock(self):
        return self._state("mock", mock.State).exam

    def history(self):
        return [json.loads(line) for line in self.page.evaluate("localStorage['certamen/history'] ?? ''").splitlines()]

    def is_asked(self, field):
        return self.page.locator(f"[name='{field.id}']").count() > 0

    def write(self, field, typed):
        if field.options:
            for letter in typed.split(", "):
                self.page.check(f"#box-{field.id}{letter}")
        elif typed == "undefined":
            self.page.check(f"#box-{field.id}-undefined")
        elif answer_type(field).box is Box.FRACTION:
            top, _, bottom = typed.partition("/")
            self.page.fill(f"#box-{field.id}", top)
            self.page.fill(f"#box-{field.id}-under", bottom)
        else:
            self.page.fill(f"#box-{field.id}", typed)

    def answer(self, field, typed):
        self.write(field, typed)
        self.press("check")

    def finish(self):
        """Answers rightly all that is left, a matrix at a time."""
        fields = self.exercise.fields
        while asked := [field for field in fields if self.is_asked(field)]:
            for field in asked:
                self.write(field, field.answer)
            self.press("check")
            assert not self.page.locator("[aria-invalid], .reply.wrong").count(), self.text()

    def overflow(self):
        """What a student would have to scroll sideways to see."""
        return self.page.evaluate(
            """() => [document.documentElement, ...document.querySelectorAll(".scrolls")]
                .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.innerText.slice(0, 80))"""
        )

    def violations(self, *schemes):
        if not self.page.evaluate("'axe' in window"):
            self.page.add_script_tag(path=NODE_MODULES / "axe-core" / "axe.min.js")
        found = []
        for scheme in schemes or ("light", "dark"):
            self.page.emulate_media(color_scheme=scheme)
            result = self.page.evaluate("axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)")
            found += [(scheme, one["id"], one["nodes"][0]["html"]) for one in result]
        return found
