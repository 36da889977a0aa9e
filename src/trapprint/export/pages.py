"""A vector PDF with one card a page, for a copy shop to lay out itself."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pikepdf import Array

from trapprint.export.catalog import blank_backs
from trapprint.export.job import Exported, Job
from trapprint.export.press.inks import MOST_INK, Inks
from trapprint.export.press.pdfx import STANDARD, as_pdfx, profile_problems
from trapprint.export.press.proof import proof
from trapprint.export.press.separating import Separated, separate
from trapprint.export.shop_checks import SafeZone, before_paying
from trapprint.imposition.document import Bookmark, Document
from trapprint.imposition.placing import Placed, deal
from trapprint.model.face import Face
from trapprint.model.problems import Problem, counted, listed
from trapprint.model.sizes import POINTS_PER_MM, Rect, Sides, Size

_USUAL_ZONE = SafeZone("most shops", 3, 3)
_MOST_NAMED = 5


class Pages(NamedTuple):
    pdf: bytes
    colors: str  # as in "in RGB"
    problems: Sequence[Problem]
    proof: bytes | None = None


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
    settings = job.settings
    for_a_press = settings.cmyk or settings.proof or settings.profile is not None
    made = one_card_a_page(job, faces, step, bleed, _USUAL_ZONE, for_a_press)
    holds = f"{counted(len(cards), 'card')} on {counted(len(faces), 'page')}, {order}"
    advice = (
        f"Tell the shop: cards of {size} with {bleed:g} mm of bleed, {made.colors}, "
        "printed at 100%."
    )
    return Exported({job.target: made.pdf}, holds, advice, [*problems, *made.problems], made.proof)


def one_card_a_page(
    job: Job,
    faces: Sequence[Face | None],
    step: int,
    bleed: float,
    zone: SafeZone,
    for_a_press: bool,
) -> Pages:
    """`faces` in their order, in which each card begins `step` pages after the last."""
    problems = before_paying(job, zone)
    if not for_a_press:
        return Pages(_document(job, faces, step, bleed), "in RGB", problems)
    inks = Inks(job.settings.profile)
    separated = separate(job.faces, inks, job.settings.proof, job.progress)
    in_ink = [face and separated[face].face for face in faces]
    return Pages(
        as_pdfx(_document(job, in_ink, step, bleed), inks),
        f"as {STANDARD} in CMYK for {inks.name}, with at most {MOST_INK}% ink",
        [*problems, *profile_problems(inks), *_flattened(job, separated)],
        proof(job, separated, zone, bleed) if job.settings.proof else None,
    )


def _document(job: Job, faces: Sequence[Face | None], step: int, bleed: float) -> bytes:
    document, cards, size = Document(), deal(job.printed), job.options.card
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
    return document.finish(job.imprint, job.icon_credit, bookmarks, flip if step == 2 else "none")


def _flattened(job: Job, separated: Mapping[Face, Separated]) -> Iterator[Problem]:
    """One problem for each kind, since a stylesheet or a logo may touch every card."""
    for kind in ("art", "text"):
        faces = [each for face, each in job.faces.items() if separated[face].flattened == kind]
        if not faces:
            continue
        first, more = faces[0].piece.origin, len(faces) - _MOST_NAMED
        place = job.place if first.is_bundled else first  # or the note would only be counted
        names = [each.name for each in faces[:_MOST_NAMED]]
        named = listed([*names, counted(more, "more side")] if more > 0 else names)
        if kind == "art":
            yield place.note(
                "flattened",
                f"a press takes no gradient or transparency, so part of {named} became a picture",
                "the text is as sharp as before; --proof shows the result",
            )
        else:
            yield place.warning(
                "flattened-text",
                f"a press takes no gradient or transparency, so part of {named} became a picture, "
                "with text in it that may print blurred",
                "give the text a plain colour, as in `#222`, and lay nothing over it",
            )
