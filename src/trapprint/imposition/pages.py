"""A finished PDF of whole pages. Short pieces that allow it, such as roll tables, share one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

from trapprint.imposition.assembly import Assembled, margin_full
from trapprint.imposition.document import Bookmark, Document
from trapprint.imposition.imprint import Imprint, icon_credit
from trapprint.imposition.pen import Pen
from trapprint.imposition.placing import Placed
from trapprint.model.face import Face, Printed
from trapprint.model.phrases import joined, phrase
from trapprint.model.sizes import Rect, Sides
from trapprint.validation.options import PrintOptions

_CREDIT_SIZE = 6  # points


@dataclass(frozen=True)
class PageLayout:
    padding: Sides  # inside each face
    gap: float = 9  # between two pieces that share a page
    columns: tuple[Rect, int] | None = None  # their room and number, if the faces are columns


def whole_pages(
    printed: Sequence[Printed], layout: PageLayout, options: PrintOptions, imprint: Imprint
) -> Assembled:
    room, count = layout.columns or (Rect(0, 0, 0, 0), 1)
    pages: dict[int, list[Placed]] = {}
    bookmarks: dict[int, Bookmark] = {}
    for each, face, stack, down in _stacked(printed, layout):
        page, column = divmod(stack, count)
        trim = Rect(0, 0, *face.size).moved(room.left + column * face.size.width, room.top + down)
        # Its top margin is clipped, or a stylesheet's background would cover the piece above.
        clip = Sides(-layout.padding.top / 2 if down else 0, 0, -down, 0)
        pages.setdefault(page, []).append(Placed(face, trim, clip, upside_down=False))
        bookmarks.setdefault(id(each), Bookmark(each.piece.name, page))

    document, left_out = Document(), set[str]()
    for number, placed in pages.items():
        pen = Pen(options.paper.upright if layout.columns else placed[0].face.size, imprint)
        with pen.new_page():
            if layout.columns:
                part = phrase("$part of $parts", part=number + 1, parts=len(pages))
                text = room.grown(Sides(*(-side for side in layout.padding)))
                left_out.update(_heading(pen, text, imprint.title, part if len(pages) > 1 else ""))
            left_out.update(_credit(pen, placed, options, imprint))
        document.add_page(pen.page, placed, (pen.finish(), 0))
    icons = icon_credit(face for each in printed for face in each.fronts)
    pdf = document.finish(imprint, icons, list(bookmarks.values()))
    return Assembled(pdf, len(pages), [margin_full(sorted(left_out))] if left_out else [])


def _stacked(
    printed: Sequence[Printed], layout: PageLayout
) -> Iterator[tuple[Printed, Face, int, float]]:
    """Each face, with the number of its page or column and how far down that it starts."""
    stack, used = -1, inf
    for each in printed:
        shares = each.piece.shares_page and each.piece.copies == 1  # copies are for handing out
        for face in each.fronts * each.piece.copies:
            bottom = face.text_area.bottom if shares and face.text_area else inf
            down = used + layout.gap - layout.padding.top
            if len(each.fronts) > 1 or down + bottom > face.size.height - layout.padding.bottom:
                stack, down = stack + 1, 0
            yield each, face, stack, down
            used = down + bottom


def _heading(pen: Pen, text: Rect, title: str, part: str) -> Iterator[str]:
    """Write a heading above the columns' `text`. Yields "name" if the title can't be written."""
    baseline, aside = text.top - 5, joined([phrase("Trap key"), part])
    pen.text(text.right, baseline, aside, 10, "bold", 1, pen.colors["small print"])
    room = text.width - pen.width_of(aside, 10, "bold") - 5
    points = min(20, 20 * room / max(1, pen.width_of(title, 20, "title")))
    if points >= 7 and pen.can_write(title):
        pen.text(text.left, baseline, title, points, "title")
    else:
        yield "name"


def _credit(
    pen: Pen, placed: Sequence[Placed], options: PrintOptions, imprint: Imprint
) -> Iterator[str]:
    """Write a page's credits. Yields "credits" if they can't be written."""
    credit, (width, height) = (
        joined([imprint.credit, icon_credit(each.face for each in placed)]),
        pen.page,
    )
    if pen.width_of(credit, _CREDIT_SIZE) < width - 24 and pen.can_write(credit):
        foot = height - max(8, options.margin.bottom - 3)
        pen.text(width / 2, foot, credit, _CREDIT_SIZE, "text", 0.5, pen.colors["small print"])
    else:
        yield "credits"
