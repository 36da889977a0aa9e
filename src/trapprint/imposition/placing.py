"""Which face goes where, on which side of which sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from trapprint.imposition.grid import Grid, behind
from trapprint.model.face import Face, Printed
from trapprint.model.piece import Piece
from trapprint.model.sizes import Rect, Sides
from trapprint.validation.options import PrintOptions


@dataclass(frozen=True)
class Card:
    piece: Piece
    front: Face
    back: Face | None
    has_story: bool = False  # its back is a trap's story side


@dataclass(frozen=True)
class Placed:
    face: Face
    trim: Rect
    bleed: Sides
    upside_down: bool
    on_its_side: bool = False  # turned clockwise, to fill `trim`


@dataclass(frozen=True)
class Side:
    """One page of the PDF."""

    sheet: int  # from 1
    is_back: bool
    cards: Sequence[Card]
    placed: Sequence[Placed]
    cells: Sequence[Rect]  # every place of the grid, filled or not, so a stack cuts as one


def deal(printed: Sequence[Printed]) -> list[Card]:
    """Every card to be cut out, in file order."""
    return [
        Card(each.piece, front, back, bool(each.stories))
        for each in printed
        for _ in range(each.piece.copies)
        for front, back in zip(each.fronts, each.backs, strict=True)
    ]


def impose(
    cards: Sequence[Card], grid: Grid, options: PrintOptions, edge: Face | None = None
) -> list[Side]:
    """`edge` goes under a story side that shares a sheet with other backs, to match them."""
    cells = [grid.place(index) for index in range(grid.places)]
    fronts, backs = [], []
    for number, start in enumerate(range(0, len(cards), grid.places), 1):
        own = cards[start : start + grid.places]
        faces: list[tuple[Face | None, Rect]] = []
        for card, cell in zip(own, cells, strict=False):
            fold = cell.left + options.card.width
            faces.append((card.front, cell._replace(right=fold)))
            if options.backs == "fold":
                faces.append((card.back, cell._replace(left=fold)))
        fronts.append(Side(number, False, own, _with_bleed(faces, options.bleed), cells))
        if grid.flip:
            mirrored = [behind(cell, grid.page, grid.flip).moved(*options.offset) for cell in cells]
            faces = [(card.back, cell) for card, cell in zip(own, mirrored, strict=False)]
            placed = _with_bleed(faces, options.bleed, upside_down=grid.flip == "calendar")
            if edge and any(card.back and not card.has_story for card in own):
                stories = {card.back for card in own if card.has_story}
                placed[:0] = [replace(each, face=edge) for each in placed if each.face in stories]
            backs.append(Side(number, True, own, placed, mirrored))
    if options.backs == "separate" or not backs:
        return fronts + backs
    return [side for sheet in zip(fronts, backs, strict=True) for side in sheet]


def _with_bleed(
    faces: Sequence[tuple[Face | None, Rect]], bleed: float, upside_down: bool = False
) -> list[Placed]:
    """Place faces with their bleed, which reaches only half way to a neighbouring place."""
    placed = []
    for face, trim in faces:
        row = [other for _, other in faces if other.top == trim.top]
        column = [other for _, other in faces if other.left == trim.left]
        distances = (
            [trim.top - other.bottom for other in column if other.top < trim.top],
            [other.left - trim.right for other in row if other.left > trim.left],
            [other.top - trim.bottom for other in column if other.top > trim.top],
            [trim.left - other.right for other in row if other.left < trim.left],
        )
        reach = Sides(*(max(0, min([bleed, *(gap / 2 for gap in gaps)])) for gaps in distances))
        if face:
            placed.append(Placed(face, trim, reach, upside_down))
    return placed
