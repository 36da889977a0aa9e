"""A vector PDF with one card a page, for a copy shop to lay out itself."""

from pikepdf import Array

from trapprint.export.catalog import blank_backs
from trapprint.export.job import Exported, Job
from trapprint.imposition.document import Bookmark, Document
from trapprint.imposition.placing import Placed, deal
from trapprint.model.face import Face
from trapprint.model.problems import counted
from trapprint.model.sizes import POINTS_PER_MM, Rect, Sides, Size


def export(job: Job) -> Exported:
    cards, size, bleed = deal(job.printed), job.options.card, job.options.bleed
    fronts: list[Face | None] = [card.front for card in cards]
    backs = [card.back for card in cards]
    step, problems = 1, blank_backs(job)
    if job.options.backs == "none" or not any(backs):
        faces, order, problems = fronts, "fronts only", []
    elif job.options.backs == "separate":
        faces, order = fronts + backs, "all the fronts, then their backs"
    else:
        faces = [face for card in cards for face in (card.front, card.back)]
        step, order = 2, "each front followed by its back"

    document = Document()
    trim = Rect(0, 0, *size).moved(bleed, bleed)
    for face in faces:
        placed = [Placed(face, trim, Sides(*[bleed] * 4), upside_down=False)] if face else []
        page = document.add_page(Size(trim.right + bleed, trim.bottom + bleed), placed)
        page.BleedBox = page.MediaBox
        page.TrimBox = Array([round(edge * POINTS_PER_MM, 3) for edge in trim])
    bookmarks = [
        Bookmark(card.piece.label, index * step)
        for index, card in enumerate(cards)
        if index == 0 or card.piece is not cards[index - 1].piece
    ]
    flip = "short-edge" if size.width > size.height else "long-edge"  # like a page of a book
    pdf = document.finish(job.imprint, job.icon_credit, bookmarks, flip if step == 2 else "none")
    holds = f"{counted(len(cards), 'card')} on {counted(len(faces), 'page')}, {order}"
    advice = f"Tell the shop: cards of {size} with {bleed:g} mm of bleed, in RGB, printed at 100%."
    return Exported({job.target: pdf}, holds, advice, problems)
