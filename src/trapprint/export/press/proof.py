"""A PDF that shows each face twice: in its screen colours, and as the inks will print it."""

from collections.abc import Mapping

from trapprint.export.job import Job
from trapprint.export.press.separating import Separated
from trapprint.export.shop_checks import SafeZone
from trapprint.imposition.document import Bookmark, Document
from trapprint.imposition.pen import Pen
from trapprint.imposition.placing import Placed
from trapprint.model.face import Face
from trapprint.model.phrases import phrase
from trapprint.model.sizes import Rect, Sides, Size

_MARGIN, _HEADING = 4, 10  # millimetres


def proof(job: Job, separated: Mapping[Face, Separated], zone: SafeZone, bleed: float) -> bytes:
    card = job.options.card
    left = Rect(0, 0, *card).moved(_MARGIN + bleed, _HEADING + bleed)
    right = left.moved(card.width + 2 * bleed + _MARGIN, 0)
    page = Size(right.right + bleed + _MARGIN, right.bottom + bleed + _MARGIN)
    pen = Pen(page, job.imprint)
    with pen.new_page():
        for trim, words in ((left, phrase("On screen")), (right, phrase("In print"))):
            pen.text(trim.left + card.width / 2, _HEADING - 3, words, 10, "bold", 0.5)
        # On the left alone, so that nothing disturbs the colours on the right.
        safe = left.grown(Sides(-zone.down, -zone.across, -zone.down, -zone.across))
        for (x1, y1, x2, y2), color in ((left, "proof trim"), (safe, "proof safe zone")):
            corners = [(x1, y1), (x2, y1), (x2, y2), (x1, y2)]
            for at, corner in enumerate(corners):
                pen.line(corners[at - 1], corner, 0.15, pen.colors[color])
    overlay = pen.finish(), 0

    document, bookmarks = Document(), dict[str, Bookmark]()
    for number, (face, (_, piece)) in enumerate(job.faces.items()):
        pair = (face, left), (separated[face].proof or face, right)
        placed = [Placed(each, trim, Sides(*[bleed] * 4), False) for each, trim in pair]
        document.add_page(page, placed, overlay)
        bookmarks.setdefault(piece.label, Bookmark(piece.label, number))
    return document.finish(job.imprint, job.icon_credit, list(bookmarks.values()))
