"""A trap's kit: every card that lays it on the table, filled in."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from string import ascii_uppercase
from typing import Any, TypeVar

from trapprint.files import bundled
from trapprint.model.located import Text, from_plain
from trapprint.model.piece import Icon, Piece, Prose
from trapprint.systems.card_game.card_faces import game_piece
from trapprint.systems.card_game.cards import GameCard, PathCard, TypeCard
from trapprint.systems.card_game.rules import rules
from trapprint.systems.card_game.stat_card import stat_cards, type_row
from trapprint.systems.card_game.terms import METHOD_OF_PATH, SLOTS
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.card_game.trap_type import TrapType
from trapprint.systems.common.backs import PLAIN, back_piece
from trapprint.validation.base import Reading
from trapprint.validation.deck import Entry

C = TypeVar("C", bound=GameCard)

_NOTHING_TO_READ = "Something here may not be what it seems."


def kit(trap: Trap, deck: Sequence[Entry]) -> Iterable[Piece]:
    """A trap's name would give it away, so its cards are told from other kits by a mark."""
    mark = f"Kit {_mark(trap.name)}"
    (stat_card,) = stat_cards(trap, deck)
    pieces = [_slot_card("Concealment", trap.concealment, mark)]
    for number, kind in enumerate(trap.types, 1):
        pieces += _type_cards(trap, kind, f"{mark} / {number}" if len(trap.types) > 1 else mark)
    pieces += [replace(stat_card, data={**stat_card.data, "mark": mark}), _players_card(trap, mark)]
    for piece in pieces:
        yield replace(piece, copies=trap.copies, origin=trap.place, part_of=trap.name)


def _mark(name: str) -> str:
    rest, digits = divmod(zlib.crc32(name.encode()), 100)
    letters = ascii_uppercase.replace("I", "").replace("O", "")
    return f"{letters[rest % len(letters)]}{digits:02d}"


@cache
def _layout() -> dict[str, dict[str, Any]]:
    layout: dict[str, dict[str, Any]] = bundled.read_data(bundled.DECKS / "card-game/layout.yaml")
    return layout


def _from_the_deck(model: type[C], name: str) -> C:
    """A card of the game's own deck, so that a kit's wording and backs are the deck's."""
    fields = _layout()[f"{model.group}s"][name]
    return model.read(from_plain(fields), Reading(), Text(name)).family()[0]


def _slot_card(name: str, dc: int | None, mark: str) -> Piece:
    value = {"value": str(dc), "caption": "DC"} if dc is not None else {}
    return game_piece(_from_the_deck(PathCard, name), "write-in", {**value, "mark": mark})


def _type_cards(trap: Trap, kind: TrapType, mark: str) -> Iterator[Piece]:
    card, row = _from_the_deck(TypeCard, kind.type.title()), type_row(trap, kind)
    facts = {"Trigger rating": row["trigger"], **row["facts"]}
    data = {
        "name": kind.title,
        "subtitle": f"{row['kind']} Type" if kind.name else "Type",
        "facts": facts | ({"Spells": ", ".join(kind.spells)} if kind.spells else {}),
        "mark": mark,
    }
    yield game_piece(card, "filled-type", data, looks=rules().kinds[kind.type])
    dcs = kind.path_dcs(trap.difficulty)
    for slot in SLOTS:
        yield _slot_card(slot.title() if slot in dcs else "Vacant", dcs.get(slot), mark)


def _players_card(trap: Trap, mark: str) -> Piece:
    """Nothing on it depends on the trap but what the GM would read aloud anyway."""
    methods = [(name, rules().methods[name]) for name in METHOD_OF_PATH.values()]
    data = {
        "name": "What You See",
        "subtitle": "For the player",
        "icon": Icon("torch"),
        "color": rules().groups["option"].color,
        "footer": "Roll Spot, then Search",
        "methods": [{"name": name.title(), "icon": Icon(each.icon)} for name, each in methods],
        "mark": mark,
    }
    flow = [Prose(trap.read_aloud or _NOTHING_TO_READ, "aloud")]
    return Piece("card-game/players-card.html", data, flow, back=back_piece(PLAIN), group="card")
