"""Gives pieces what their deck says of them all: its design, back, logo and numbering."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from trapprint.model.piece import Design, Piece
from trapprint.systems.common.backs import back_piece, plain_back

_LONGEST_TITLE = 32  # characters; a longer one would crowd a card's foot, and is in the margin


def dressed(piece: Piece, design: Design, allow: frozenset[str] = frozenset()) -> Piece:
    back = piece.back
    if design.back and not piece.names_its_back and back == plain_back():
        back = back_piece(design.back)
    back = back and replace(back, design=design, allow=allow, origin=piece.origin)
    if piece.story is not None:  # to printing, a piece's own template is always `template`
        design = replace(design, template=design.trap_template)
    return replace(piece, design=design, allow=allow, back=back)


def as_a_set(pieces: Sequence[Piece], title: str, is_whole_deck: bool) -> list[Piece]:
    """Traps are numbered among themselves, and so are the other cards of a whole deck."""

    def is_numbered(piece: Piece) -> bool:
        is_card = piece.size == "card" and piece.copies > 0
        return is_card and piece.design.numbering and (is_whole_deck or piece.story is not None)

    totals, seen = (
        Counter(each.story is None for each in pieces if is_numbered(each)),
        Counter[bool](),
    )
    marked = []
    for piece in pieces:
        in_set: dict[str, object] = {}
        if is_numbered(piece):
            seen[(kind := piece.story is None)] += 1
            in_set["number"] = f"{seen[kind]} / {totals[kind]}"
        if piece.design.logo and piece.size == "card":
            in_set["logo"] = piece.design.logo
        if piece.story is not None and 0 < len(title) <= _LONGEST_TITLE:
            in_set["title"] = title
        marked.append(replace(piece, in_set=in_set) if in_set else piece)
    return marked
