"""Decks to books."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from trapprint.builder.building import build
from trapprint.builder.result import BuildResult
from trapprint.builder.selection import selected, unmatched
from trapprint.model.problems import DeckError
from trapprint.systems.book import bound
from trapprint.validation.deck import Deck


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
        book = [bound(deck, chosen, booklet)] if chosen else []
        return replace(deck, pieces=book, credit=deck.about.author or deck.credit)

    return build([as_book(deck) for deck in decks], out, **options)
