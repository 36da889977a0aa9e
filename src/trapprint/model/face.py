"""Typeset pieces, ready to be placed on sheets or exported."""

from dataclasses import dataclass, field
from typing import NamedTuple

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
    pictures: tuple[tuple[str, float], ...] = ()  # the name of each, and its dots per inch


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


class CardPlace(NamedTuple):
    """Where a book shows a card. As text it is the name of that place in the book's PDF."""

    card: int  # among those in the book's data
    side: str  # "front" or "back"
    width: float
    number: int  # makes the name unique

    @property
    def radius(self) -> float:
        """Of its corners."""
        return self.width / 20

    def __str__(self) -> str:
        return ":".join(map(str, ("card", *self)))

    @classmethod
    def named(cls, name: str) -> "CardPlace | None":
        match name.split(":"):
            case ["card", card, side, width, number]:
                return cls(int(card), side, float(width), int(number))
        return None
