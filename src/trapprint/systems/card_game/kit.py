"""A trap's kit: every card that lays it on the table, filled in."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from string import ascii_uppercase
from typing import Any, TypeVar

from trapprint.files import bundled
from trapprint.model.located import Text, from_plain
from trapprint.model.phrases import joined, phrase
from trapprint.model.piece import Icon, Piece, Prose
from trapprint.model.problems import BUNDLED, Place
from trapprint.systems.card_game.card_faces import game_piece
from trapprint.systems.card_game.cards import GameCard, PathCard, TypeCard
from trapprint.systems.card_game.stat_card import stat_cards, type_row
from trapprint.systems.card_game.terms import CONCEALMENT, METHOD_OF_PATH, SLOTS, VACANT
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.card_game.trap_type import TrapType
from trapprint.systems.common.backs import PLAIN, back_piece
from trapprint.validation.base import Reading
from trapprint.validation.deck import Entry

C = TypeVar("C", bound=GameCard)

_LAYOUT = "card-game/layout.yaml"
_NOTHING_TO_READ = phrase("Something here may not be what it seems.")


def kit(trap: Trap, deck: Sequence[Entry]) -> Iterable[Piece]:
    """A trap's kit. Its cards share a mark such as "Kit S33", as its name would give it away."""
    mark = phrase("Kit $mark", mark=_mark(trap.name))
    (stat_card,) = stat_cards(trap, deck)
    pieces = [_slot_card(trap, CONCEALMENT, trap.concealment, mark)]
    for number, kind in enumerate(trap.types, 1):
        pieces += _type_cards(
            trap, kind, joined([mark, str(number)], " / ") if len(trap.types) > 1 else mark
        )
    pieces += [replace(stat_card, data={**stat_card.data, "mark": mark}), _players_card(trap, mark)]
    for piece in pieces:
        yield replace(piece, copies=trap.copies, origin=trap.place, part_of=trap.name)


def _mark(name: str) -> str:
    rest, digits = divmod(zlib.crc32(name.encode()), 100)
    letters = ascii_uppercase.replace("I", "").replace("O", "")
    return f"{letters[rest % len(letters)]}{digits:02d}"


@cache
def _layout() -> dict[str, dict[str, Any]]:
    layout: dict[str, dict[str, Any]] = bundled.read_data(bundled.DECKS / _LAYOUT)
    return layout


def _from_the_deck(trap: Trap, model: type[C], key: str) -> C:
    """A card of the game's own deck, so that a kit's wording and backs are the deck's."""
    name, fields = next(
        each for each in _layout()[f"{model.group}s"].items() if each[0].lower() == key
    )
    name = Text(name, Place(BUNDLED + _LAYOUT))
    return model.read(from_plain(fields), Reading(rules=trap.rules), name).family()[0]


def _slot_card(trap: Trap, path: str, dc: int | None, mark: str) -> Piece:
    value = {"value": str(dc), "caption": phrase("DC")} if dc is not None else {}
    return game_piece(_from_the_deck(trap, PathCard, path), "write-in", {**value, "mark": mark})


def _type_cards(trap: Trap, kind: TrapType, mark: str) -> Iterator[Piece]:
    card, row = _from_the_deck(trap, TypeCard, kind.type), type_row(trap, kind)
    facts = {phrase("Trigger rating"): row["trigger"], **row["facts"]}
    data = {
        "name": kind.title,
        "subtitle": phrase("$kind Type", kind=row["kind"]) if kind.name else phrase("Type"),
        "facts": facts | ({phrase("Spells"): ", ".join(kind.spells)} if kind.spells else {}),
        "mark": mark,
    }
    yield game_piece(card, "filled-type", data, looks=trap.rules.kinds[kind.type])
    dcs = kind.path_dcs(trap.difficulty)
    for slot in SLOTS:
        yield _slot_card(trap, slot if slot in dcs else VACANT, dcs.get(slot), mark)


def _players_card(trap: Trap, mark: str) -> Piece:
    """The player's card, which shows nothing of the trap but what is read aloud."""
    methods = [
        (trap.rules.names[name], trap.rules.methods[name]) for name in METHOD_OF_PATH.values()
    ]
    data = {
        "name": phrase("What You See"),
        "subtitle": phrase("For the player"),
        "icon": Icon("torch"),
        "color": trap.rules.groups["option"].color,
        "footer": phrase("Roll Spot, then Search"),
        "methods": [{"name": name, "icon": Icon(each.icon)} for name, each in methods],
        "mark": mark,
    }
    flow = [Prose(trap.read_aloud or _NOTHING_TO_READ, "aloud")]
    return Piece("card-game/players-card.html", data, flow, back=back_piece(PLAIN), group="card")
