"""The play mat. A Type and its five slots are wider than a page, so that row is in two pieces."""

from typing import Any

from trapprint.model.phrases import phrase
from trapprint.model.piece import Icon, Piece
from trapprint.systems.card_game.rules import Rules
from trapprint.systems.card_game.terms import METHOD_OF_PATH
from trapprint.systems.common.rules import Looks


def _place(name: str, looks: Looks, *texts: str, icon: str = "", aside: str = "") -> dict[str, Any]:
    return {
        "name": name,
        "aside": aside,
        "icon": Icon(icon or looks.icon),
        "color": looks.color,
        "texts": texts,
    }


def mat_pieces(rules: Rules) -> list[Piece]:
    groups, methods = rules.groups, rules.methods
    gm, player, kind = groups["feature"], groups["option"], groups["type"]
    slots = [
        _place(
            rules.names[path],
            methods[method],
            *[phrase("$path or a Vacant, face\u00a0down", path=rules.names[path])] * 2,
            aside=rules.choices[method],
        )
        for path, method in METHOD_OF_PATH.items()
    ]
    concealment = _place(
        rules.names["concealment"], methods["spot"], phrase("Face up"), icon="hidden"
    )
    types = _place(
        phrase("Type"),
        kind,
        phrase("The first Type, face\u00a0down"),
        phrase("The second Type, face\u00a0down"),
    )
    tracks = {**rules.tracks, phrase("Charges left"): ["1", "2", "3", "4", "5"]}
    pieces: dict[str, list[list[dict[str, Any]]]] = {
        phrase("Play Mat, left"): [[concealment | {"title_below": True}, types, *slots[:2]]],
        phrase("Play Mat, right"): [
            [*slots[2:], _place(phrase("Tracks"), kind, icon="cog") | {"tracks": tracks}]
        ],
        phrase("Play Mat, piles"): [
            [
                _place(phrase("GM’s deck"), gm, phrase("Features and GM Mods")),
                _place(
                    phrase("GM’s discards"),
                    gm,
                    phrase("Reshuffle when the deck runs out†"),
                    icon="card-discard",
                ),
                _place(phrase("Surprises"), groups["surprise"], phrase("Drawn only by Surprise!")),
                _place(
                    phrase("In play"),
                    gm,
                    phrase("The GM’s face-up cards, and waiting Triggers"),
                    icon="card-play",
                ),
            ],
            [
                _place(phrase("Player’s deck"), player, phrase("Options and player Mods")),
                _place(
                    phrase("Player’s discards"),
                    player,
                    phrase("Reshuffle when the deck runs out†"),
                    icon="card-discard",
                ),
                _place(phrase("Method"), groups["method"], phrase("The one in use")),
                _place(
                    phrase("Played cards"),
                    player,
                    phrase("Discard them on a change of Method"),
                    icon="card-play",
                ),
            ],
        ],
    }
    return [
        Piece("card-game/mat.html", {"name": name, "bands": bands}, size="wide page")
        for name, bands in pieces.items()
    ]
