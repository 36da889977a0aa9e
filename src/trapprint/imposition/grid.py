"""Where cards lie on the paper."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import floor
from typing import Literal

from trapprint.model.piece import Piece
from trapprint.model.problems import DeckError, Problem
from trapprint.model.sizes import CARDS, PAPERS, Rect, Sides, Size, size_name
from trapprint.validation.options import PrintOptions

# How a sheet is turned over: like a page of a book, or like a page of a wall calendar.
Flip = Literal["book", "calendar"]

_ROUNDING = 1e-6


@dataclass(frozen=True)
class Grid:
    page: Size
    cell: Size  # a card, or a front and its back side by side
    columns: int
    rows: int
    gap: float
    room: Rect  # the page within its margins
    flip: Flip | None  # None if nothing is printed on the other side

    @property
    def places(self) -> int:
        return self.columns * self.rows

    def place(self, index: int) -> Rect:
        """The cell at `index`, counted row by row. The whole grid is centred in its room."""
        row, column = divmod(index, self.columns)
        across, down = self.cell.width + self.gap, self.cell.height + self.gap
        left = self.room.left + (self.room.width - self.columns * across + self.gap) / 2
        top = self.room.top + (self.room.height - self.rows * down + self.gap) / 2
        return Rect(0, 0, *self.cell).moved(left + column * across, top + row * down)


def behind(rect: Rect, page: Size, flip: Flip) -> Rect:
    """The rectangle on the other side of the sheet that lies behind `rect`."""
    if flip == "book":
        return rect._replace(left=page.width - rect.right, right=page.width - rect.left)
    return rect._replace(top=page.height - rect.bottom, bottom=page.height - rect.top)


def flip_of(page: Size, backs: str) -> Flip | None:
    if backs in ("fold", "none"):
        return None
    long_edge_is_upright = page.height >= page.width
    return "book" if long_edge_is_upright == (backs != "short-edge") else "calendar"


def plan_grid(options: PrintOptions) -> Grid:
    """The grid with the most places. Raises DeckError if not even one card fits."""
    as_given = _grid(options.paper, options.margin, options)
    turned = _grid(options.paper.turned, options.margin.when_turned, options)
    best = turned if turned.places > as_given.places else as_given
    if not best.places:
        raise DeckError([_too_big(as_given, options)])
    return best


def options_for(cards: Iterable[Piece], options: PrintOptions) -> PrintOptions:
    """Cards that have no backs need no room and no pages for them."""
    has_backs = any(card.back or options.prints_two_sides(card) for card in cards)
    return options if has_backs else options.model_copy(update={"backs": "none"})


def lack_of_room(pieces: Iterable[Piece], options: PrintOptions) -> list[Problem]:
    """What a build would say, if the cards among `pieces` are too big for the paper."""
    cards = [piece for piece in pieces if piece.size == "card" and piece.copies]
    try:
        if cards:
            plan_grid(options_for(cards, options))
    except DeckError as error:
        return error.problems
    return []


def _grid(page: Size, margin: Sides, options: PrintOptions) -> Grid:
    flip = flip_of(page, options.backs)
    top, right, bottom, left = margin
    # The backs are a mirror image, and must keep to the margins too.
    if flip == "book":
        left = right = max(left, right)
    elif flip == "calendar":
        top = bottom = max(top, bottom)
    room = Rect(left, top, page.width - right, page.height - bottom)
    cell = Size(options.card.width * (2 if options.backs == "fold" else 1), options.card.height)
    columns, rows = (
        max(0, floor((length + options.gap) / (each + options.gap) + _ROUNDING))
        for length, each in zip((room.width, room.height), cell, strict=True)
    )
    return Grid(page, cell, columns, rows, options.gap, room, flip)


def _too_big(grid: Grid, options: PrintOptions) -> Problem:
    room = Size(max(0, grid.room.width), max(0, grid.room.height))
    folded = " with its back beside it" if options.backs == "fold" else ""
    paper = size_name(options.paper, PAPERS)
    paper += f" paper ({options.paper})" if paper != str(options.paper) else " paper"
    stated = (options.place_of(key) for key in ("card", "paper", "margin"))
    return next((place for place in stated if place.file), options.place).error(
        "no-room",
        f"one {size_name(options.card, CARDS)} card{folded} needs {grid.cell}, "
        f"but {paper} leaves {room} within its margins",
        "choose a larger --paper, or a smaller --card or --margin",
    )
