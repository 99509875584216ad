"""Every step that stands, from any tab or command, and taking one back."""

from itertools import islice

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from certamen.desk.page import opened, render

_STEPS_PER_PAGE = 100

views = Blueprint("history", __name__, url_prefix="/history")


@views.get("/")
def show() -> str:
    book = opened()
    before = request.args.get("before", book.last_step + 1, type=int)
    steps = list(islice((step for step in reversed(book.steps) if step < before), _STEPS_PER_PAGE))
    return render(
        "history.html",
        steps={step: book.steps[step] for step in steps if book.steps[step]},
        earlier=steps[-1] if steps and steps[-1] > min(book.steps) else None,
        results=book.results,
        kind=lambda decision: type(decision).__name__.lower(),
    )


@views.post("/undo")
def undo() -> Response:
    opened().review.retract(request.form.get("step", 0, type=int))
    # The script goes back to where the step was made by itself.
    return Response(status=204) if "quietly" in request.form else redirect(url_for(".show"), 303)
