"""A book's pages two to a side, in the order in which a folded and stapled stack is read."""

from io import BytesIO

import pikepdf

from trapprint.imposition.assembly import Assembled
from trapprint.imposition.book import places_in
from trapprint.imposition.document import Document
from trapprint.imposition.imprint import Imprint
from trapprint.imposition.placing import Placed
from trapprint.model.face import Face
from trapprint.model.problems import NOWHERE
from trapprint.model.sizes import Rect, Sides, Size

MOST_SHEETS = 15  # that an office stapler goes through
BACK_COVER = "back-cover"  # the `id` that keeps a book's last page on the outside


def sides(pages: int, has_back_cover: bool) -> list[tuple[int | None, int | None]]:
    """The left and right page of each side of each sheet, from 0. None is a blank page."""
    order: list[int | None] = list(range(pages))
    end = pages - has_back_cover
    order[end:end] = [None] * (-pages % 4)
    pairs = [(order[-1 - side], order[side]) for side in range(len(order) // 2)]
    return [pair[::-1] if side % 2 else pair for side, pair in enumerate(pairs)]


def folded(book: bytes, page: Size, imprint: Imprint) -> Assembled:
    with pikepdf.open(BytesIO(book)) as pdf:
        pairs = sides(len(pdf.pages), BACK_COVER in places_in(pdf))
        icons = str(pdf.docinfo.get("/Subject", ""))
    document, no_bleed = Document(), Sides(0, 0, 0, 0)
    halves = [Rect(0, 0, *page).moved(left, 0) for left in (0, page.width)]
    for pair in pairs:
        placed = [
            Placed(Face(book, number, page, 0, None), half, no_bleed, upside_down=False)
            for number, half in zip(pair, halves, strict=True)
            if number is not None
        ]
        document.add_page(Size(2 * page.width, page.height), placed)
    message = f"{len(pairs) // 2} sheets are more than most staplers go through"
    hint = "use a long-arm stapler or sew it; or leave out --booklet, and use a binder"
    notes = [NOWHERE.note("thick-booklet", message, hint)] if len(pairs) > 2 * MOST_SHEETS else []
    return Assembled(document.finish(imprint, icons, (), "short-edge"), len(pairs), notes)
