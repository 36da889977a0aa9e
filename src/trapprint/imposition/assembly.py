"""A finished PDF of sheets of cards."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from trapprint.imposition.document import Bookmark, Document
from trapprint.imposition.grid import Grid
from trapprint.imposition.imprint import Imprint, icon_credit
from trapprint.imposition.margin import write_margin
from trapprint.imposition.marks import block_of, draw_marks, mark_reach
from trapprint.imposition.pen import Pen
from trapprint.imposition.placing import Card, Side, impose
from trapprint.model.face import Face
from trapprint.model.phrases import Phrase, joined, phrase
from trapprint.model.problems import NOWHERE, Problem, listed
from trapprint.model.sizes import Size
from trapprint.validation.options import PrintOptions


@dataclass(frozen=True)
class Assembled:
    pdf: bytes = field(repr=False)
    pages: int
    problems: Sequence[Problem] = ()


def warm_up() -> None:
    """Read the margin's font ahead of time, since that is slow."""
    Pen(Size(1, 1), Imprint(""))


def card_sheets(
    cards: Sequence[Card], grid: Grid, options: PrintOptions, imprint: Imprint, edge: Face | None
) -> Assembled:
    sides = impose(cards, grid, options, edge)
    pen = Pen(grid.page, imprint)
    left_out: dict[str, None] = {}
    for side in sides:
        with pen.new_page():
            left_out |= dict.fromkeys(_label(pen, side, sides[-1].sheet, options, imprint))
            pen.stamp(("marks", side.is_back), partial(draw_marks, pen, side, options))
    overlays = pen.finish()

    document, faces = Document(), [placed.face for side in sides for placed in side.placed]
    document.take_in(faces)
    for number, side in enumerate(sides):
        document.add_page(grid.page, side.placed, (overlays, number))
    pdf = document.finish(imprint, icon_credit(faces), _bookmarks(sides), options.backs)
    return Assembled(pdf, len(sides), [margin_full(list(left_out))] if left_out else [])


def _label(pen: Pen, side: Side, sheets: int, options: PrintOptions, imprint: Imprint) -> list[str]:
    own = {"name": imprint.title, "credits": imprint.credit}
    written = {part: text if pen.can_write(text) else "" for part, text in own.items()}
    number = phrase("sheet $sheet of $sheets", sheet=side.sheet, sheets=sheets)
    if side.is_back:
        number = phrase("$sheet, back", sheet=number)
    fold = phrase("fold at the dashed marks") if options.backs == "fold" else ""
    icons = icon_credit(placed.face for placed in side.placed)
    left_out = write_margin(
        pen,
        block_of(side),
        mark_reach(options),
        caption=joined([written["name"], number, phrase("print at 100%"), fold]),
        credit=joined([written["credits"], icons]),
        may_cover_bleed=not side.is_back and options.backs != "fold",
    )
    return [] if side.is_back else left_out + [part for part in own if written[part] != own[part]]


def margin_full(parts: Sequence[str]) -> Problem:
    return NOWHERE.note(
        "margin-full",
        f"the sheet's margin could not take its {listed(parts)}; the cards are whole",
        "a wider --margin or a shorter title makes room; the PDF's properties have the credits",
    )


def _bookmarks(sides: Sequence[Side]) -> list[Bookmark]:
    groups: dict[Phrase, dict[str, int]] = {}
    for page, side in enumerate(sides):
        for card in () if side.is_back else side.cards:
            groups.setdefault(card.piece.kind, {}).setdefault(card.piece.name, page)
    return [
        Bookmark(
            group.times(2),
            min(pages.values()),
            [Bookmark(name, page) for name, page in pages.items() if name],
        )
        for group, pages in groups.items()
    ]
