"""A finished PDF of whole pages. Short pieces that allow it, such as roll tables, share one."""

from collections.abc import Iterator, Sequence
from math import inf

from trapprint.imposition.assembly import Assembled, margin_full
from trapprint.imposition.document import Bookmark, Document
from trapprint.imposition.imprint import Imprint, icon_credit
from trapprint.imposition.pen import Pen
from trapprint.imposition.placing import Placed
from trapprint.model.face import Printed
from trapprint.model.phrases import joined
from trapprint.model.sizes import Rect, Sides
from trapprint.validation.options import PrintOptions

_CREDIT_SIZE = 6  # points
_BETWEEN_PIECES = 9  # millimetres


def whole_pages(
    printed: Sequence[Printed], padding: Sides, options: PrintOptions, imprint: Imprint
) -> Assembled:
    """`padding` is the margin that the upright pages were set with."""
    pages: list[list[Placed]] = []
    bookmarks: dict[int, Bookmark] = {}
    for each, placed, starts_a_page in _stacked(printed, padding):
        if starts_a_page:
            pages.append([])
        pages[-1].append(placed)
        bookmarks.setdefault(id(each), Bookmark(each.piece.name, len(pages) - 1))

    document, left_out = Document(), False
    for page in pages:
        size = page[0].face.size
        pen, credit = (
            Pen(size, imprint),
            joined([imprint.credit, icon_credit(p.face for p in page)]),
        )
        with pen.new_page():
            if pen.width_of(credit, _CREDIT_SIZE) < size.width - 24 and pen.can_write(credit):
                foot, grey = (
                    size.height - max(8, options.margin.bottom - 3),
                    pen.colors["small print"],
                )
                pen.text(size.width / 2, foot, credit, _CREDIT_SIZE, "text", 0.5, grey)
            else:
                left_out = True
        document.add_page(size, page, (pen.finish(), 0))
    icons = icon_credit(face for each in printed for face in each.fronts)
    pdf = document.finish(imprint, icons, list(bookmarks.values()))
    return Assembled(pdf, len(pages), [margin_full(["credits"])] if left_out else [])


def _stacked(printed: Sequence[Printed], padding: Sides) -> Iterator[tuple[Printed, Placed, bool]]:
    """Each face in its place, and whether that is at the top of a new page."""
    used = inf  # how far down the last page is filled
    for each in printed:
        shares = each.piece.shares_page and each.piece.copies == 1  # copies are for handing out
        for face in each.fronts * each.piece.copies:
            bottom = face.text_area.bottom if shares and face.text_area else inf
            down = used + _BETWEEN_PIECES - padding.top
            follows = len(each.fronts) == 1 and down + bottom <= face.size.height - padding.bottom
            down = down if follows else 0
            # Its top margin is clipped, or a stylesheet's background would cover the piece above.
            clip = Sides(-padding.top / 2 if follows else 0, 0, 0, 0)
            trim = Rect(0, 0, *face.size).moved(0, down)
            yield each, Placed(face, trim, clip, upside_down=False), not follows
            used = down + bottom
