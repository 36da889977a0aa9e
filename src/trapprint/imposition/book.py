"""A finished book: its typeset pages, with each card that it shows put in its frame."""

from collections.abc import Sequence

import pikepdf

from trapprint.imposition.document import Document
from trapprint.imposition.imprint import Imprint, icon_credit
from trapprint.model.face import CardPlace, Face, Printed
from trapprint.model.sizes import POINTS_PER_MM

_ARC = 0.448  # of the radius: how far from a corner its curve's handles lie


def with_cards(book: Printed, cards: Sequence[Printed], imprint: Imprint) -> bytes:
    document, shown = Document(book.fronts[0].pdf), list(book.fronts[:1])
    drawn: dict[tuple[int, int], list[str]] = {}  # by page
    for name, (page, _, left, top, _) in places_in(document.pdf).items():
        if not (place := CardPlace.named(name)):
            continue
        card = cards[place.card]
        if face := (card.fronts if place.side == "front" else card.backs)[0]:
            form_name, form = document.form(face.pdf, face.page)
            page.Resources.XObject[form_name] = form
            placement = _placement(face, place, float(left), float(top))
            # Marked as a picture, so that a card's words are not read aloud out of turn.
            command = f"/Artifact BMC q {placement} {form_name} Do Q EMC"
            drawn.setdefault(page.objgen, []).append(command)
            shown.append(face)
    for number, commands in drawn.items():
        stream = document.pdf.get_object(number).Contents
        stream.write(b"q\n%b\nQ\n%b" % (stream.read_bytes(), "\n".join(commands).encode()))
    return document.finish(imprint, icon_credit(shown), (), "long-edge")


def places_in(pdf: pikepdf.Pdf) -> dict[str, list[pikepdf.Object]]:
    """Each `id` of the book's HTML, with its page, "XYZ", left, top and zoom."""
    tree = pikepdf.NameTree(pdf.Root.Names.Dests)
    return {str(name): list(place.as_list()) for name, place in tree.items()}


def _placement(face: Face, place: CardPlace, left: float, top: float) -> str:
    """The matrix and the round-cornered clip that put a face in its place."""
    scale = place.width / face.size.width
    w, h = (side * POINTS_PER_MM for side in face.size)
    r = place.radius / scale * POINTS_PER_MM
    a = r * _ARC
    steps: list[tuple[float | str, ...]] = [
        (scale, 0, 0, scale, left, top - h * scale, "cm"),
        (r, 0, "m", w - r, 0, "l", w - a, 0, w, a, w, r, "c"),
        (w, h - r, "l", w, h - a, w - a, h, w - r, h, "c"),
        (r, h, "l", a, h, 0, h - a, 0, h - r, "c"),
        (0, r, "l", 0, a, a, 0, r, 0, "c", "W n"),
    ]
    parts = (part for step in steps for part in step)
    return " ".join(part if isinstance(part, str) else f"{part:.4f}" for part in parts)
