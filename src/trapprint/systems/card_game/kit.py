"""A trap's kit: every card that lays it on the table, filled in."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from trapprint.files import bundled
from trapprint.model.located import Text, from_plain
from trapprint.model.phrases import joined, phrase
from trapprint.model.piece import Piece
from trapprint.model.problems import BUNDLED, Place
from trapprint.systems.card_game.card_faces import game_piece
from trapprint.systems.card_game.cards import GameCard, PathCard, TypeCard
from trapprint.systems.card_game.outline import (
    DAMAGE,
    SAVE,
    SPELLS,
    TO_HIT,
    outline,
    trigger_rating,
)
from trapprint.systems.card_game.springs import Spring
from trapprint.systems.card_game.terms import CONCEALMENT, SLOTS, VACANT
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.card_game.trap_type import TrapType
from trapprint.systems.common.trap_pieces import handout, trap_card
from trapprint.validation.base import Reading
from trapprint.validation.deck import Entry

C = TypeVar("C", bound=GameCard)

_LAYOUT = "card-game/layout.yaml"


def kit(trap: Trap, deck: Sequence[Entry]) -> Iterable[Piece]:
    """A trap's kit. Its cards share a mark such as "Kit S33", as its name would give it away."""
    mark = phrase("Kit $mark", mark=trap.mark)
    pieces = [_slot_card(trap, CONCEALMENT, trap.concealment, mark)]
    for number, kind in enumerate(trap.types, 1):
        pieces += _type_cards(
            trap, kind, joined([mark, str(number)], " / ") if len(trap.types) > 1 else mark
        )
    pieces += [trap_card(trap, outline(trap, deck)), handout(trap)]
    for piece in pieces:
        yield replace(piece, copies=trap.copies, origin=trap.place, part_of=trap.name)


@cache
def _layout() -> dict[str, dict[str, Any]]:
    layout: dict[str, dict[str, Any]] = bundled.read_data(bundled.DECKS / _LAYOUT)
    return layout


def _from_the_deck(trap: Trap, model: type[C], key: str) -> C:
    """A card of the game's own deck, so that a kit's wording and backs are the deck's."""
    name, fields = next(
        each for each in _layout()[f"{model.group}s"].items() if each[0].lower() == key
    )
    place, reading = Place(BUNDLED + _LAYOUT), Reading(rules=trap.rules)
    return model.read(from_plain(fields, place), reading, Text(name, place)).family()[0]


def _slot_card(trap: Trap, path: str, dc: int | None, mark: str) -> Piece:
    value = {"value": str(dc), "caption": phrase("DC")} if dc is not None else {}
    return game_piece(_from_the_deck(trap, PathCard, path), "write-in", {**value, "mark": mark})


def _type_cards(trap: Trap, kind: TrapType, mark: str) -> Iterator[Piece]:
    card, spring = _from_the_deck(trap, TypeCard, kind.type), Spring.of(kind, trap.difficulty)
    facts = {
        phrase("Trigger rating"): trigger_rating(kind) + ("" if kind.trigger else "†"),
        TO_HIT: spring.to_hit,
        SAVE: spring.save,
        DAMAGE: spring.damage,
        phrase("Range"): spring.range,
        phrase("Area"): spring.area,
        phrase("Attacks"): spring.attacks,
        SPELLS: ", ".join(kind.spells),
    }
    subtitle = (
        phrase("$kind Type", kind=trap.rules.names[kind.type]) if kind.name else phrase("Type")
    )
    stated = {label: fact for label, fact in facts.items() if fact}
    data = {"name": kind.title, "subtitle": subtitle, "facts": stated, "mark": mark}
    yield game_piece(card, "filled-type", data, looks=trap.rules.kinds[kind.type])
    dcs = kind.path_dcs(trap.difficulty)
    for slot in SLOTS:
        yield _slot_card(trap, slot if slot in dcs else VACANT, dcs.get(slot), mark)
