"""The play mats: one for each Type and its five slots, one for the GM and one for the player.

Cards are used again, so all that changes from trap to trap is written here.
"""

from typing import Any

from trapprint.model.phrases import phrase
from trapprint.model.piece import Icon, Piece
from trapprint.systems.card_game.rules import Rules
from trapprint.systems.card_game.terms import METHOD_OF_PATH
from trapprint.systems.common.rules import Looks

MOST_BOXES = 5  # beyond which a track is one box to write in

RISES, BONUS = phrase("DC rises"), phrase("Player’s bonus")
GM_MODS, PLAYER_MODS = phrase("GM’s Trigger Mods"), phrase("Player’s Trigger Mods")


def tracks_of(rules: Rules) -> dict[str, list[str]]:
    """Boxes to tick, up to the limit of each (ruling R16)."""
    steps = range(1, rules.most_in_total + 1)
    signs = {RISES: "+", BONUS: "+", GM_MODS: "+", PLAYER_MODS: "−"}
    return {
        name: [f"{sign}{step}" for step in steps] if len(steps) <= MOST_BOXES else [""]
        for name, sign in signs.items()
    }


def _place(name: str, looks: Looks, text: str, icon: str = "", **more: object) -> dict[str, Any]:
    """Where a card lies. `more` is what is written below it: `dc`, `track` and `tick`."""
    drawn = {"icon": Icon(icon or looks.icon), "color": looks.color}
    return {"name": name, "text": text, **drawn, **more}


def mat_pieces(rules: Rules) -> list[Piece]:
    groups, tracks = rules.groups, tracks_of(rules)
    gm, player = groups["feature"], groups["option"]
    reshuffle = phrase("Reshuffle when the deck runs out†")
    rises = RISES, tracks[RISES]
    gm_places = [
        _place(
            rules.names["concealment"],
            rules.methods["spot"],
            phrase("Face up"),
            "hidden",
            dc=True,
            track=rises,
        ),
        _place(
            phrase("In play"),
            gm,
            phrase("The GM’s face-up cards, and waiting Triggers"),
            "card-play",
            track=(GM_MODS, tracks[GM_MODS]),
        ),
        _place(
            phrase("Supply"),
            groups["path"],
            phrase("Unused Paths and Vacants, face down. Only the GM may look.†"),
        ),
        _place(phrase("GM’s deck"), gm, phrase("Features and GM Mods")),
        _place(phrase("GM’s discards"), gm, reshuffle, "card-discard"),
        _place(phrase("Surprises"), groups["surprise"], phrase("Drawn only by Surprise!")),
    ]
    player_places = [
        _place(
            phrase("Method"),
            groups["method"],
            phrase("The one in use"),
            track=(BONUS, tracks[BONUS]),
        ),
        _place(
            phrase("Played cards"),
            player,
            phrase("Discard them on a change of Method"),
            "card-play",
            track=(PLAYER_MODS, tracks[PLAYER_MODS]),
        ),
        _place(phrase("Skills"), player, "", "clover", skills=_skills(rules)),
        _place(phrase("Player’s deck"), player, phrase("Options and player Mods")),
        _place(phrase("Player’s discards"), player, reshuffle, "card-discard"),
        _place(
            phrase("Spare cards"),
            groups["method"],
            phrase("The other Methods and Shaken, face up"),
        ),
    ]
    type_mat = (
        phrase("Type Mat"),
        phrase("One for each Type. Write a DC only when its Path is turned."),
        _type_places(rules, rises),
    )
    mats = [
        type_mat,
        type_mat,
        (phrase("Game Master’s Mat"), phrase("Write on it in pencil."), gm_places),
        (phrase("Player’s Mat"), phrase("Write on it in pencil."), player_places),
    ]
    return [
        Piece("card-game/mat.html", {"name": name, "note": note, "places": places}, size="page")
        for name, note, places in mats
    ]


def _type_places(rules: Rules, rises: object) -> list[dict[str, Any]]:
    kind = _place(
        phrase("Type"),
        rules.groups["type"],
        phrase("Face down"),
        track=(phrase("Springs"), [str(number + 1) for number in range(MOST_BOXES)]),
        tick=phrase("Defeated or spent"),
    )
    slots = [
        _place(
            rules.names[path],
            rules.methods[method],
            phrase("$path or a Vacant, face\u00a0down", path=rules.names[path]),
            aside=rules.names[method],
            dc=True,
            track=rises,
            tick=phrase("Beaten"),
        )
        for path, method in METHOD_OF_PATH.items()
    ]
    return [kind, *slots]


def _skills(rules: Rules) -> list[dict[str, Any]]:
    return [
        {"name": rules.names[key], "icon": Icon(method.icon), "color": method.color}
        for key, method in rules.methods.items()
    ]
