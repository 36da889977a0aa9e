"""The rulebook and the reference sheets, as decks of pages. A deck lends its rules and its look."""

from collections.abc import Sequence
from dataclasses import replace

from trapprint.files import bundled
from trapprint.loader.dressing import dressed
from trapprint.loader.loading import load_form
from trapprint.model.phrases import phrase
from trapprint.model.piece import Design, Piece
from trapprint.model.problems import BUNDLED, Place
from trapprint.render.preflight import preflight
from trapprint.systems.card_game.kit import kit
from trapprint.systems.card_game.rulebook import TITLE, rulebook, rulebook_text
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.registry import DEFAULT_SYSTEM, SYSTEMS, bundled_rules
from trapprint.validation.deck import Deck

_STARTER, _TRAPS = BUNDLED + "starter", BUNDLED + "traps"
_GROUPS_TO_PLAY = {"path", "type", "method", "feature", "option"}


def load_reference(system: str | None = None, deck: Deck | None = None) -> Deck:
    system = system or (deck and deck.system) or DEFAULT_SYSTEM.name
    deck = deck or _plain_deck()
    pages = SYSTEMS[system].reference((deck.rules or bundled_rules())[system])
    return _beside(deck, "reference", phrase("Reference Sheets"), pages)


def load_rulebook(deck: Deck | None = None, booklet: bool = False) -> Deck:
    """It pictures the deck's own cards if they make a whole game, and else the starter deck's."""
    deck, game = deck or _plain_deck(), DEFAULT_SYSTEM.name
    rules, usual = deck.rules or bundled_rules(), bundled_rules()

    def in_its_design(pieces: Sequence[Piece]) -> list[Piece]:
        return [dressed(piece, deck.design) for piece in pieces]

    starter = in_its_design(load_form(None, _STARTER).pieces)
    if {piece.group for piece in deck.pieces if piece.copies} >= _GROUPS_TO_PLAY:
        own = deck.pieces
    elif rules[game] is usual[game]:
        own = starter
    else:
        own = in_its_design(load_form(None, _STARTER, usual=rules).pieces)
    library = load_form(None, _TRAPS)
    trap = next(each for each in library.entries if each.name == rulebook_text().example.trap)
    assert isinstance(trap, Trap)
    pictured = [*starter, *in_its_design([*library.pieces, *kit(trap, library.entries)])]
    book = rulebook(rules[game], usual[game], own, pictured, booklet)
    return _beside(deck, "rulebook", TITLE, [book])


def _plain_deck() -> Deck:
    """Designed as a bundled deck is, so that one engine's fonts and styles serve both."""
    design = Design(folders=(bundled.DECKS,))
    return Deck("", "", bundled.DECKS, "", rules=bundled_rules(), design=design)


def _beside(deck: Deck, name: str, title: str, pages: Sequence[Piece]) -> Deck:
    """Pages of trapprint's own, to be printed as `deck` is."""
    origin = Place(BUNDLED + name)
    pieces = [dressed(replace(page, origin=origin), deck.design) for page in pages]
    problems = deck.problems if deck.errors else [*deck.problems, *preflight(pieces)]
    own = replace(deck, name=name, title=title, file=deck.file or name, pages_suffix="", credit="")
    return replace(own, entries=[], pieces=pieces, problems=problems)
