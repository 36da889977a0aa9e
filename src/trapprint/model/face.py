"""Typeset pieces, ready to be placed on sheets or exported."""

from dataclasses import dataclass, field

from trapprint.model.piece import Piece
from trapprint.model.sizes import Rect, Size


@dataclass(frozen=True)
class Face:
    """One side of a card, or one page: a page of the PDF of its batch."""

    pdf: bytes = field(repr=False)
    page: int
    size: Size
    bleed: float
    text_area: Rect | None  # the least rectangle round all its text
    icon_authors: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Printed:
    """A piece with its faces: one, or several if it was continued."""

    piece: Piece
    fronts: tuple[Face, ...]
    back: Face | None
    stories: tuple[Face, ...] = ()  # of a two-sided trap, in place of `back`: one for each front

    @property
    def backs(self) -> tuple[Face | None, ...]:
        """What is behind each front."""
        return self.stories or (self.back,) * len(self.fronts)
