"""The pieces that the seven groups of cards print as."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from trapprint.model.phrases import joined, phrase
from trapprint.model.piece import Derived, Icon, Piece, Prose, Row
from trapprint.systems.card_game import terms
from trapprint.systems.card_game.cards import (
    GameCard,
    HandCard,
    MethodCard,
    PathCard,
    SurpriseCard,
    TypeCard,
)
from trapprint.systems.common.rules import Looks
from trapprint.validation.deck import Entry

CHOICES = {"range": terms.RANGES, "area": terms.AREAS, "attacks": terms.ATTACKS}


def game_piece(
    card: GameCard,
    template: str,
    data: Mapping[str, Any],
    flow: Sequence[Prose | Row] | None = None,
    looks: Looks | None = None,
) -> Piece:
    looks = looks or (card.rules.methods[card.method] if card.method else card.kin)
    face = card.face_data()
    lasts = card.worded(card.lasts, **card.variables()) if card.lasts else card.kin.lasts
    printed = f"{card.subtitle} {card.text} {lasts} {data.get('when', '')}"
    shared = {
        "subtitle": face["subtitle"] or card.kin.title,
        "footer": lasts,
        "house_rule": "†" in printed,
    }
    return card.piece(
        f"card-game/{template}.html",
        {**face, **shared, **data},
        card.prose() if flow is None else flow,
        icon=looks.icon,
        color=looks.color,
        pile=card.kin.pile,
    )


# Build records know a GM's own cards by their data, so what only helps a template is Derived.


def path_pieces(card: PathCard, deck: Sequence[Entry]) -> Iterable[Piece]:
    box = None if card.name.lower() == terms.VACANT else phrase("DC")
    yield game_piece(card, "write-in", {"box": box})


def method_pieces(card: MethodCard, deck: Sequence[Entry]) -> Iterable[Piece]:
    flow, data = card.prose(), {}
    if card.method:
        effects = card.rules.methods[card.method]
        risks = phrase("any Feature") if effects.risks == "any" else joined(effects.risks, ", ")
        flow.append(Prose(joined(effects.earns, ", "), "aside", phrase("Earns")))
        flow.append(Prose(risks, "aside", phrase("Risks")))
        skills = {game: each[card.method] for game, each in card.rules.skills.items()}
        data = {"box": phrase("Skill"), "skills": Derived(skills)}
    yield game_piece(card, "write-in", data, flow)


def type_pieces(card: TypeCard, deck: Sequence[Entry]) -> Iterable[Piece]:
    rules, offered = card.rules, CHOICES if card.type else {"kind": terms.KINDS} | CHOICES
    data = {
        "choices": {key: [rules.choices[each] for each in offered[key]] for key in offered},
        "labels": Derived({key: rules.names[key] for key in offered}),
        "reach": Derived({rules.choices[key]: far for key, far in rules.reach.items()}),
        "counted_choice": Derived(rules.choices["charged"]),
    }
    looks = card.rules.kinds[card.type] if card.type else None
    yield game_piece(card, "type", data, looks=looks)


def hand_pieces(card: HandCard, deck: Sequence[Entry]) -> Iterable[Piece]:
    names, allowed = card.rules.names, terms.METHODS if card.rolls is None else card.rolls
    rolls = [
        {"name": names[key], "icon": Icon(each.icon), "allowed": key in allowed}
        for key, each in card.rules.methods.items()
    ]
    usual = phrase("Play after any roll†") if card.rolls is None else phrase("Play after")
    data = {
        "when": card.worded(card.when, **card.variables()) if card.when else usual,
        "rolls": rolls if allowed else [],
        "timing": Derived(_timing(card, [names[key] for key in allowed])),
    }
    yield game_piece(card, "hand", data)


def _timing(card: HandCard, allowed: Sequence[str]) -> tuple[str, str]:
    """When it may be played: a heading, and the rolls that go under it."""
    is_any = len(allowed) == len(terms.METHODS)
    if card.when or not allowed:
        return card.worded(card.when, **card.variables()), "" if is_any else joined(allowed, " · ")
    is_players = card.kin.pile == card.rules.groups["option"].pile
    heading = phrase("Play free before,† or after") if is_players else phrase("Play after")
    any_roll = phrase("Any roll†") if card.rolls is None else phrase("Any roll")
    return heading, any_roll if is_any else joined(allowed, " · ")


def surprise_pieces(card: SurpriseCard, deck: Sequence[Entry]) -> Iterable[Piece]:
    when = phrase("Play when drawn by Surprise!")
    yield game_piece(card, "hand", {"when": when, "timing": Derived((when, ""))})
