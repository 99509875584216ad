"""A PDF whose form was filled in."""

import io
from collections.abc import Mapping
from typing import Any, NamedTuple

from certamen.errors import Problem, problem, refusal
from certamen.intake.submission import Submission, add_answer
from certamen.model.key import ATTACHMENT, STAMP
from certamen.storage import decode

MAX_ATTACHMENT = 5_000_000


class FilledPdf(NamedTuple):
    answers: dict[str, str]
    stamp: dict[str, str]
    """The `use`, `code` and `lang` that certamen recorded in it, if they survived."""
    key: bytes | None


def is_pdf(data: bytes, name: str) -> bool:
    return name.lower().endswith(".pdf") or data.startswith(b"%PDF-")


def open_pdf(data: bytes, name: str) -> FilledPdf:
    import pikepdf

    answers: dict[str, str] = {}
    try:
        with pikepdf.open(io.BytesIO(data)) as pdf:
            notes = [str(pdf.docinfo.get("/Keywords", ""))]
            # Some viewers update only the form's list of fields, and others only the pages' widgets.
            form: Any = pdf.Root.get("/AcroForm", {})
            widgets: list[Any] = list(form.get("/Fields", []))
            for page in pdf.pages:
                annotations: Any = page.get("/Annots", [])
                widgets.extend(annotations)
            for widget in widgets:
                field = widget if "/T" in widget else widget.get("/Parent", widget)
                if field.get("/FT") == "/Tx" or widget.get("/FT") == "/Tx":
                    value = widget.get("/V", field.get("/V", ""))
                    typed = decode(value.read_bytes()) if isinstance(value, pikepdf.Stream) else str(value)
                    add_answer(answers, str(field.get("/T", "")), typed.strip())
                    notes.append(str(field.get("/TU", "")))
            attached = pdf.attachments[ATTACHMENT].get_file() if ATTACHMENT in pdf.attachments else None
            key = attached.read_bytes()[:MAX_ATTACHMENT] if attached is not None else None
    except pikepdf.PasswordError as error:
        raise refusal("classroom.locked", name) from error
    except (pikepdf.PikepdfError, AttributeError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise refusal("classroom.bad-pdf", name) from error
    stamp = STAMP.search(" ".join(notes))
    return FilledPdf(answers, stamp.groupdict() if stamp else {}, key)


def read_answer_pdf(data: bytes, name: str, kinds: Mapping[str, str], file_name: str) -> list[Submission | Problem]:
    filled = open_pdf(data, name)
    answers = {field: typed for field, typed in filled.answers.items() if field in kinds}
    empty = not any(answers.values())
    submission = Submission(
        name, {} if empty else answers, filled.stamp.get("code", ""), file_name=file_name, unusable=empty
    )
    return [problem("classroom.empty-pdf", name), submission] if empty else [submission]
