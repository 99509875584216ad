"""Putting the records of pages into the form that the store keeps."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from certamen.intake.scan.page_record import Flaw, PageRecord
from certamen.intake.scan.readings import answer_in
from certamen.intake.scan.scanned_page import PageKind, ScannedPage
from certamen.intake.submission import Detail, Submission
from certamen.locales import say
from certamen.marking.answer_types import answer_type
from certamen.model.key import Key
from certamen.model.print_run import load_run
from certamen.model.sheet import Sheet

# A swapped digit looks clean. This doubt is enough to send a number to a person, unless it is the right one.
_NO_DIGIT_SWAPPED = 0.95


class PageSubmissions:
    def __init__(self, key_path: Path, key: Key) -> None:
        self._lang, self._sheets = key.lang, {sheet.code: sheet for sheet in key.sheets}
        self._run = cache(lambda run_id: load_run(key_path, run_id))

    def _say(self, phrase: str, **blanks: object) -> str:
        return say(f"scan.{phrase}", self._lang, **blanks)

    def of(self, record: PageRecord, start: Submission) -> Submission:
        """`start` says where the page was."""
        start, sheet = replace(start, picture=record.picture), self._sheets.get(record.sheet)
        if record.kind is PageKind.SHEET and sheet:
            return self._read(record, sheet, start)
        # A run that was printed from a key since replaced may still lie beside this one.
        kind = PageKind.OTHER_RUN if record.kind is PageKind.SHEET else record.kind
        return replace(
            start,
            code=record.sheet if sheet and kind is not PageKind.OTHER_EXAM else "",
            page=ScannedPage(kind=kind, number=record.number, run=record.run),
            unusable="" if kind is PageKind.BLANK else self._say(kind, code=record.sheet, run=record.run),
        )

    def _read(self, record: PageRecord, sheet: Sheet, start: Submission) -> Submission:
        geometry = self._run(record.run).sheets[sheet.code]
        elsewhere = {zone.field: zone.page for zone in geometry.zones if zone.page != record.number}
        answers, details = {}, {}
        for field in (field for field in sheet.fields if field.id in record.fields):
            seen = record.fields[field.id]
            answer = answer_in(seen.zones, answer_type(field))
            is_swappable = record.may_swap_digits and answer.text and answer_type(field).is_number
            flaw = answer.flaw or (Flaw.TWO_PAGES if field.id in elsewhere else None)
            answers[field.id] = answer.text
            details[field.id] = Detail(
                doubt=self._say(flaw) if flaw else "",
                confidence=answer.confidence * (_NO_DIGIT_SWAPPED if is_swappable else 1),
                crop=seen.crop,
                rivals=answer.rivals,
                ink_nearby=seen.ink_beside or (seen.ink_in_exercise and not answer.text),
            )
        page = ScannedPage(
            kind=PageKind.SHEET,
            number=record.number,
            out_of=geometry.pages,
            spare=tuple(sorted(set(range(1, geometry.pages + 1)) - {zone.page for zone in geometry.zones})),
            run=record.run,
            ink=record.ink,
            owner_crop=record.owner_crop,
            is_renamed=record.is_renamed,
            id_reading=record.id_reading,
            name_reading=record.name_reading,
        )
        missing = {field: self._say("missing", page=number, code=sheet.code) for field, number in elsewhere.items()}
        return replace(
            start,
            code=sheet.code,
            answers=answers,
            details=details,
            missing=missing,
            needs_owner=not sheet.student,
            page=page,
        )
