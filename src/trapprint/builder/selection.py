"""`--only`: choosing pieces by name or group."""

import re
from collections.abc import Iterable, Sequence

from trapprint.model.names import name_suggestion, plain_name
from trapprint.model.piece import Piece
from trapprint.model.problems import NOWHERE, DeckError, Place, Problem, counted, errors, in_order
from trapprint.validation.deck import Deck


def selected(pieces: Iterable[Piece], patterns: Sequence[str]) -> list[Piece]:
    wanted = [piece for piece in pieces if piece.copies]
    return [p for p in wanted if not patterns or any(_matches(p, each) for each in patterns)]


def unmatched(pieces: Sequence[Piece], patterns: Sequence[str]) -> list[Problem]:
    return [
        NOWHERE.error("no-match", f'--only "{pattern}" matches nothing', _hint(pieces, pattern))
        for pattern in patterns
        if not selected(pieces, [pattern])
    ]


def chosen_cards(
    decks: Sequence[Deck], only: Sequence[str]
) -> tuple[list[tuple[Deck, list[Piece]]], list[Problem]]:
    """Each deck with its cards that `only` names. Raises DeckError if a deck has an error."""
    problems = [problem for deck in decks for problem in deck.problems]
    if errors(problems):
        raise DeckError(in_order(problems))
    problems += unmatched([piece for deck in decks for piece in deck.pieces], only)
    chosen = []
    for deck in decks:
        pieces = selected(deck.pieces, only)
        if cards := [piece for piece in pieces if piece.size == "card"]:
            chosen.append((deck, cards))
        elif pieces or not only:
            hint = "add cards or traps; `trapprint build` prints pages such as roll tables"
            problems.append(Place(deck.file).error("no-cards", "there are no cards to take", hint))
        if cards and (pages := len(pieces) - len(cards)):
            message = f"only cards are taken, which leaves out {counted(pages, 'page-sized piece')}"
            hint = "`trapprint build` prints pages such as roll tables"
            problems.append(Place(deck.file).note("pages-left-out", message, hint))
    if errors(problems):
        raise DeckError(in_order(problems))
    return chosen, problems


def _hint(pieces: Sequence[Piece], pattern: str) -> str:
    if any(_matches(piece, pattern) for piece in pieces):
        return "set its `copies` above 0"
    names = (name for piece in pieces for name in (piece.name, piece.part_of, piece.group))
    otherwise = "`trapprint list` shows the names and groups; * stands for any letters"
    return name_suggestion(pattern, names, otherwise)


def _matches(piece: Piece, pattern: str) -> bool:
    wanted = re.compile(".*".join(map(re.escape, re.split(r"\*+", plain_name(pattern)))))
    names = (piece.name, piece.label, piece.part_of, piece.group, f"{piece.group}s")
    return any(wanted.fullmatch(plain_name(name)) for name in names)
