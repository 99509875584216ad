"""Reading one aligned page of a sheet: every zone, the ink between them, and the pictures that a person may need."""

from collections import defaultdict
from collections.abc import Callable

from certamen.intake.scan import boxes, bubbles
from certamen.intake.scan.handwriting.reader import Reader
from certamen.intake.scan.ink import Ink
from certamen.intake.scan.ink_map import InkMap
from certamen.intake.scan.page_record import FieldRecord, Flaw, PageRecord
from certamen.intake.scan.raster import Image, Rect
from certamen.intake.scan.scanned_page import PageKind
from certamen.model.page_frame import Corner, PageFrame
from certamen.model.print_run import PrintRun
from certamen.model.zones import Part, SheetGeometry

Keep = Callable[[str, Image], str]
"""Saves a picture under a short name, and gives the name that finds it again."""

# In mm: what is beside an answer, what a crop shows around it, and how far above its first zone an exercise starts.
_BESIDE = (9, 4)
_CROP_MARGIN = (14, 6)
_OPTION_TEXT = 75
_STATEMENT = 30
_PARTS = frozenset(Part)


def _body(frame: PageFrame) -> Rect:
    first, last = frame.marks[Corner.TOP_LEFT], frame.marks[Corner.BOTTOM_RIGHT]
    return Rect(first.x, first.y + first.side + 3, last.x + last.side, last.y)


def _exercise_spans(fields: dict[str, Rect], body: Rect) -> dict[str, Rect]:
    """For each field, the part of the page where its exercise may have been worked."""
    tops: dict[str, float] = {}
    for field, rect in sorted(fields.items(), key=lambda pair: pair[1].top):
        tops.setdefault(field[:-1], rect.top)
    bottoms = dict(zip(tops, [*list(tops.values())[1:], body.bottom], strict=False))
    return {
        field: body._replace(top=tops[field[:-1]] - _STATEMENT, bottom=bottoms[field[:-1]] - 10) for field in fields
    }


def _owner(sheet: SheetGeometry, number: int, ink: Ink, reader: Reader, keep: Keep) -> tuple[str, str]:
    """The picture of what the student wrote of themselves, and our reading of their ID."""
    areas = [area for area in (sheet.name, sheet.student_id) if area and area.page == number]
    if not areas:
        return "", ""
    crop = keep("owner", ink.page[Rect.around(areas).grown(4).slices()])
    written = [Rect.around([sheet.student_id])] if sheet.student_id else []
    readings = reader.read([ink.page[rect.slices()] for rect in written if not ink.is_empty(rect)])
    return crop, "".join(reading.text for reading in readings)


def read_page(
    page: Image, blank: Image, run: PrintRun, sheet: SheetGeometry, number: int, *, reader: Reader, keep: Keep
) -> PageRecord | None:
    """None if the page is not really in register, since most of its zones are not where they should be."""
    zones = [zone for zone in sheet.zones if zone.page == number]
    ink = Ink(page, blank, _body(run.frame), (Rect.around([zone]) for zone in zones))
    by_field = defaultdict(list)
    for zone in zones:
        by_field[zone.field].append(zone)
    rects = {zone: boxes.box_of(zone, ink) for zone in zones if zone.part in _PARTS}
    records = boxes.read_boxes(rects, ink, reader)
    options = {field: own for field, own in by_field.items() if own[0] not in rects}
    for own in options.values():
        records |= bubbles.read_bubbles(own, ink)
    if 2 * sum(record.flaw is Flaw.HIDDEN for record in records.values()) > len(records):
        return None

    taken = [rect.grown(boxes.STRAY) for zone, rect in rects.items() if not records[zone].is_empty]
    taken += [Rect.around([zone]).grown(4) for zone in zones if records[zone].mark]
    owner = [Rect.around([area]).grown(3) for area in (sheet.name, sheet.student_id) if area and area.page == number]
    blots = ink.blots_outside(taken)
    loose = [blot for blot in blots if not any(rect.holds(blot.grown(-1)) for rect in owner)]
    places = {field: Rect.around(own) for field, own in by_field.items()}
    spans = _exercise_spans(places, _body(run.frame))

    def field_record(field: str) -> FieldRecord:
        shown = places[field].grown(*_CROP_MARGIN)
        shown = shown._replace(right=shown.right + _OPTION_TEXT * (field in options))
        return FieldRecord(
            zones={zone.part: records[zone] for zone in by_field[field]},
            crop=keep(field, page[shown.slices()]),
            ink_beside=any(blot.meets(places[field].grown(*_BESIDE)) for blot in loose),
            ink_in_exercise=any(blot.meets(spans[field]) for blot in loose),
        )

    written = [Rect.around([zone]).grown(1) for zone in zones if not records[zone].is_empty]
    owner_crop, id_reading = _owner(sheet, number, ink, reader, keep)
    return PageRecord(
        kind=PageKind.SHEET,
        picture=keep("page", page),
        run=run.id,
        sheet=sheet.code,
        number=number,
        fields={field: field_record(field) for field in by_field},
        ink=ink.map([*written, *blots]) if written or blots else InkMap(),
        owner_crop=owner_crop,
        id_reading=id_reading,
    )
