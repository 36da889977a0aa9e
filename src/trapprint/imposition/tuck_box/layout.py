"""Tuck boxes, laid out on the paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from trapprint.imposition.assembly import Assembled
from trapprint.imposition.document import Bookmark, Document
from trapprint.imposition.imprint import Imprint
from trapprint.imposition.margin import write_margin
from trapprint.imposition.pen import Pen
from trapprint.imposition.tuck_box.drawing import BLEED, draw_lines, placed_faces
from trapprint.imposition.tuck_box.net import Inside, Part, in_one_part, in_two_parts
from trapprint.model.face import Face
from trapprint.model.phrases import joined, phrase
from trapprint.model.problems import NOWHERE, Problem, listed
from trapprint.model.sizes import Rect, Size
from trapprint.validation.options import PrintOptions

_KEY = phrase(
    "Cut the solid lines, score and fold the dashed ones, and glue the hatched tabs inside."
)


@dataclass(frozen=True)
class BoxSheet:
    page: Size
    part: Part
    block: Rect  # where the part lies on the page


@dataclass(frozen=True)
class Box:
    inside: Inside
    title: str
    faces: Mapping[str, Face]  # by panel
    sheets: Sequence[BoxSheet]


def lay_out(inside: Inside, options: PrintOptions) -> list[BoxSheet]:
    """The box on one sheet, or else on two. None at all if it is too big even for that."""
    for parts in (in_one_part(inside), in_two_parts(inside)):
        sheets = [sheet for part in parts if (sheet := _sheet_for(part, options))]
        if len(sheets) == len(parts):
            return sheets
    return []


def _sheet_for(part: Part, options: PrintOptions) -> BoxSheet | None:
    """Of the two ways round that the page can lie, the one that leaves more room."""
    width, height = part.bounds.width, part.bounds.height
    ways = (options.paper, options.margin), (options.paper.turned, options.margin.when_turned)
    fits = []
    for page, (top, right, bottom, left) in ways:
        across, down = page.width - left - right - width, page.height - top - bottom - height
        if min(across, down) >= 0:
            block = Rect(0, 0, width, height).moved(left + across / 2, top + down / 2)
            fits.append((min(across, down), BoxSheet(page, part, block)))
    return max(fits, key=lambda fit: fit[0])[1] if fits else None


def box_pdf(boxes: Sequence[Box], imprint: Imprint, icons: str) -> Assembled:
    document, bookmarks = Document(), []
    problems: list[Problem] = []
    for box in boxes:
        bookmarks.append(Bookmark(box.title, len(document.pdf.pages)))
        for number, sheet in enumerate(box.sheets, 1):
            pen = Pen(sheet.page, imprint)
            block, bounds = sheet.block, sheet.part.bounds
            origin = block.left - bounds.left, block.top - bounds.top
            half = phrase("half $half of 2", half=number) if len(box.sheets) > 1 else ""
            with pen.new_page():
                with pen.at(*origin):
                    draw_lines(pen, sheet.part)
                caption = joined(
                    [phrase("Box of $size", size=box.inside), half, phrase("print at 100%")]
                )
                no_room = write_margin(pen, block, BLEED + 1, caption, _KEY, may_cover_bleed=True)
            faces = placed_faces(sheet.part, box.faces, origin)
            document.add_page(sheet.page, faces, (pen.finish(), 0))
            if no_room:
                parts = {"name": "size", "credits": "key to the lines"}
                lost = listed(parts.get(part, part) for part in no_room)
                message = f"the sheet's margin could not take its {lost}; the box is whole"
                problems.append(NOWHERE.note("margin-full", message, "use larger paper"))
    return Assembled(document.finish(imprint, icons, bookmarks), len(document.pdf.pages), problems)
