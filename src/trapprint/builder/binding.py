"""Decks to books."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from trapprint.builder.building import build
from trapprint.builder.result import BuildResult
from trapprint.builder.selection import selected, unmatched
from trapprint.model.piece import Piece
from trapprint.model.problems import DeckError, Place
from trapprint.systems.book import bound
from trapprint.validation.deck import Deck

# A book is laid out whole, so these keep it within a small computer's memory.
MOST_TRAPS, MOST_ROWS = 2000, 10_000


def build_books(
    decks: Sequence[Deck],
    out: Path,
    booklet: bool = False,
    only: Sequence[str] = (),
    **options: Any,
) -> BuildResult:
    """Write a book of each deck, which was loaded in its "book" form. `options` are `build`'s."""
    pieces = [piece for deck in decks for piece in deck.pieces]
    if not any(deck.errors for deck in decks) and (problems := unmatched(pieces, only)):
        raise DeckError(problems)

    def as_book(deck: Deck) -> Deck:
        chosen = [] if deck.errors else selected(deck.pieces, only)
        _refuse_if_too_long(deck, chosen)
        book = [bound(deck, chosen, booklet)] if chosen else []
        return replace(deck, pieces=book, credit=deck.about.author or deck.credit)

    return build([as_book(deck) for deck in decks], out, **options)


def _refuse_if_too_long(deck: Deck, pieces: Sequence[Piece]) -> None:
    traps = sum(piece.group == "trap" for piece in pieces)
    rows = sum(len(piece.flow) for piece in pieces if piece.group == "table")
    for count, most, what in ((traps, MOST_TRAPS, "traps"), (rows, MOST_ROWS, "rows of tables")):
        if count > most:
            message = f"a book takes up to {most:,} {what}, and this would have {count:,}"
            hint = "make it several books, each from a file of its own or with --only"
            raise DeckError([Place(deck.file).error("too-big", message, hint)])
