"""The play mat. A Type and its five slots are wider than a page, so that row is in two pieces."""

from typing import Any

from trapprint.model.piece import Icon, Piece
from trapprint.systems.card_game.rules import Looks, rules
from trapprint.systems.card_game.terms import METHOD_OF_PATH


def _place(name: str, looks: Looks, *texts: str, icon: str = "", aside: str = "") -> dict[str, Any]:
    return {
        "name": name,
        "aside": aside,
        "icon": Icon(icon or looks.icon),
        "color": looks.color,
        "texts": texts,
    }


def mat_pieces() -> list[Piece]:
    groups, methods = rules().groups, rules().methods
    gm, player, kind = groups["feature"], groups["option"], groups["type"]
    slots = [
        _place(
            path.title(),
            methods[method],
            *[f"{path.title()} or a Vacant, face\N{NO-BREAK SPACE}down"] * 2,
            aside=method,
        )
        for path, method in METHOD_OF_PATH.items()
    ]
    concealment = _place("Concealment", methods["spot"], "Face up", icon="hidden")
    types = _place(
        "Type",
        kind,
        "The first Type, face\N{NO-BREAK SPACE}down",
        "The second Type, face\N{NO-BREAK SPACE}down",
    )
    tracks = {**rules().tracks, "Charges left": ["1", "2", "3", "4", "5"]}
    pieces: dict[str, list[list[dict[str, Any]]]] = {
        "Play Mat, left": [[concealment | {"title_below": True}, types, *slots[:2]]],
        "Play Mat, right": [[*slots[2:], _place("Tracks", kind, icon="cog") | {"tracks": tracks}]],
        "Play Mat, piles": [
            [
                _place("GM’s deck", gm, "Features and GM Mods"),
                _place(
                    "GM’s discards", gm, "Reshuffle when the deck runs out†", icon="card-discard"
                ),
                _place("Surprises", groups["surprise"], "Drawn only by Surprise!"),
                _place(
                    "In play", gm, "The GM’s face-up cards, and waiting Triggers", icon="card-play"
                ),
            ],
            [
                _place("Player’s deck", player, "Options and player Mods"),
                _place(
                    "Player’s discards",
                    player,
                    "Reshuffle when the deck runs out†",
                    icon="card-discard",
                ),
                _place("Method", groups["method"], "The one in use"),
                _place(
                    "Played cards", player, "Discard them on a change of Method", icon="card-play"
                ),
            ],
        ],
    }
    return [
        Piece("card-game/mat.html", {"name": name, "bands": bands}, size="wide page")
        for name, bands in pieces.items()
    ]
