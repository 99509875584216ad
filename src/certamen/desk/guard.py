"""The desk holds grades and answers, so it answers only its own pages, at the address that it printed."""

import hmac
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug import Request, Response

from certamen.locales import Lang, say

LOOPBACK = "127.0.0.1"


class Guard:
    """The token is the first part of every path. A cookie would also go to whatever listens on the other ports."""

    def __init__(self, application: WSGIApplication, token: str, lang: Lang) -> None:
        self._application, self._token = application, token
        self._refusal = Response(say("desk.refused", lang), 403, mimetype="text/plain")

    def _admits(self, request: Request, token: str) -> bool:
        # Another site's name can be made to point at this machine.
        is_local = request.headers.get("Host", "").partition(":")[0] in (LOOPBACK, "localhost")
        own_origin = f"http://{request.headers.get('Host')}"
        is_from_here = request.headers.get("Origin", own_origin) == own_origin
        is_from_here &= request.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")
        return is_local and is_from_here and hmac.compare_digest(token.encode(), self._token.encode())

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        token, _, rest = environ["PATH_INFO"].removeprefix("/").partition("/")
        if not self._admits(Request(environ), token):
            return self._refusal(environ, start_response)
        return self._application(environ | {"SCRIPT_NAME": f"/{token}", "PATH_INFO": f"/{rest}"}, start_response)
