"""Reading one aligned page of a sheet: every zone, the ink between them, and the pictures that a person may need."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from certamen.intake.scan.boxes import STRAY, box_of, read_boxes
from certamen.intake.scan.bubbles import read_bubbles
from certamen.intake.scan.handwriting.reader import Reader, read_name
from certamen.intake.scan.ink import Ink
from certamen.intake.scan.ink_map import InkMap
from certamen.intake.scan.page_record import FieldRecord, Flaw, PageRecord, ZoneRecord
from certamen.intake.scan.raster import Image, Rect
from certamen.intake.scan.scanned_page import PageKind
from certamen.model.page_frame import Corner, PageFrame
from certamen.model.print_run import PrintRun
from certamen.model.zones import Area, Part, SheetGeometry, Zone

Keep = Callable[[str, Image], str]
"""Saves a picture under a short name, and gives the name that finds it again."""

# In mm: what is beside an answer, what a crop shows around it, and how far above its first zone an exercise starts.
_BESIDE = (9, 4)
_CROP_MARGIN = (14, 6)
_OPTION_TEXT = 75
_STATEMENT = 30
# How far a tick, or the tail of a letter in a name, may reach.
_TICK = 4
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


class _Page:
    def __init__(self, page: Image, blank: Image, frame: PageFrame, sheet: SheetGeometry, number: int) -> None:
        self.zones = [zone for zone in sheet.zones if zone.page == number]
        self.by_field: dict[str, list[Zone]] = defaultdict(list)
        for zone in self.zones:
            self.by_field[zone.field].append(zone)
        self.owner_areas = [area for area in (sheet.name, sheet.student_id) if area and area.page == number]
        self.printed_owner = [area for area in sheet.printed_owner if area.page == number]
        self.body = _body(frame)
        self.ink = Ink(page, blank, self.body, (Rect.around([zone]) for zone in self.zones))
        self.boxes = {zone: box_of(zone, self.ink) for zone in self.zones if zone.part in _PARTS}

    def read_zones(self, reader: Reader) -> dict[Zone, ZoneRecord]:
        records = read_boxes(self.boxes, self.ink, reader)
        for options in (zones for zones in self.by_field.values() if zones[0] not in self.boxes):
            records |= read_bubbles(options, self.ink)
        return records

    def reach_of(self, zone: Zone) -> Rect:
        """How far what is written in a zone may spread, and still be its own."""
        return self.boxes[zone].grown(STRAY) if zone in self.boxes else Rect.around([zone]).grown(_TICK)

    def fields(
        self, records: dict[Zone, ZoneRecord], blots: list[Rect], keep: Keep
    ) -> Iterator[tuple[str, FieldRecord]]:
        owner = [Rect.around([area]).grown(_TICK) for area in (*self.owner_areas, *self.printed_owner)]
        loose = [blot for blot in blots if not any(rect.holds(blot) for rect in owner)]
        places = {field: Rect.around(zones) for field, zones in self.by_field.items()}
        spans = _exercise_spans(places, self.body)
        for field, zones in self.by_field.items():
            shown = places[field].grown(*_CROP_MARGIN)
            if zones[0] not in self.boxes:
                shown = shown._replace(right=shown.right + _OPTION_TEXT)
            record = FieldRecord(
                zones={zone.part: records[zone] for zone in zones},
                crop=keep(field, self.ink.page[shown.slices()]),
                ink_beside=any(blot.meets(places[field].grown(*_BESIDE)) for blot in loose),
                ink_in_exercise=any(blot.meets(spans[field]) for blot in loose),
            )
            yield field, record

    def is_renamed(self, blots: list[Rect]) -> bool:
        """Whether there is writing at the printed name or ID, as from someone who sat a classmate's sheet."""
        lines = [Rect.around([area]).grown(_TICK) for area in self.printed_owner]
        return any(blot.meets(line) for blot in blots for line in lines)

    def written_in(self, area: Area | None) -> Image | None:
        """The picture of a line for the student's name or ID, if it is on this page and not empty."""
        if area not in self.owner_areas or not area or self.ink.is_empty(rect := Rect.around([area])):
            return None
        return self.ink.page[rect.slices()]


def read_page(
    page: Image, blank: Image, run: PrintRun, sheet: SheetGeometry, number: int, *, reader: Reader, keep: Keep
) -> PageRecord | None:
    """None if the page is not really in register, since most of its zones are not where they should be."""
    seen = _Page(page, blank, run.frame, sheet, number)
    records = seen.read_zones(reader)
    hidden = [zone for zone, record in records.items() if record.flaw is Flaw.HIDDEN]
    if 2 * len(hidden) > len(records):
        return None
    written = [zone for zone, record in records.items() if not record.is_empty]
    blots = seen.ink.blots_outside(map(seen.reach_of, written))
    # What hides part of a page is no handwriting, and would not be on another scan of it.
    inked = [Rect.around([zone]).grown(1) for zone in written if zone not in hidden] + ([] if hidden else blots)
    name, student_id = seen.written_in(sheet.name), seen.written_in(sheet.student_id)
    is_renamed = seen.is_renamed(blots)
    head = [*seen.owner_areas, *(seen.printed_owner if is_renamed else ())]
    return PageRecord(
        kind=PageKind.SHEET,
        picture=keep("page", page),
        run=run.id,
        sheet=sheet.code,
        number=number,
        fields=dict(seen.fields(records, blots, keep)),
        ink=seen.ink.map(inked) if written or blots else InkMap(),
        owner_crop=keep("owner", page[Rect.around(head).grown(_TICK, 2 * _TICK).slices()]) if head else "",
        is_renamed=is_renamed,
        id_reading="" if student_id is None else reader.read([student_id])[0].text,
        name_reading="" if name is None else read_name(name),
    )
