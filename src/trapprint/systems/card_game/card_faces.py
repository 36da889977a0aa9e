"""The pieces that the seven groups of cards print as."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from trapprint.model.piece import Icon, Piece, Prose, Row
from trapprint.systems.card_game import terms
from trapprint.systems.card_game.cards import (
    GameCard,
    HandCard,
    MethodCard,
    PathCard,
    SurpriseCard,
    TypeCard,
)
from trapprint.systems.card_game.rules import Looks, rules
from trapprint.validation.deck import Entry

CHOICES = {"range": terms.RANGES, "area": terms.AREAS, "attacks": terms.ATTACKS}


def game_piece(
    card: GameCard,
    template: str,
    data: Mapping[str, Any],
    flow: Sequence[Prose | Row] | None = None,
    looks: Looks | None = None,
) -> Piece:
    looks = looks or (rules().methods[card.method] if card.method else card.kin)
    lasts = card.lasts or card.kin.lasts
    printed = f"{card.subtitle} {card.text} {lasts} {data.get('when', '')}"
    shared = {
        "subtitle": card.subtitle or card.kin.title,
        "footer": lasts,
        "house_rule": "†" in printed,
    }
    return card.piece(
        f"card-game/{template}.html",
        {**card.face_data(), **shared, **data},
        card.prose() if flow is None else flow,
        icon=looks.icon,
        color=looks.color,
        pile=card.kin.pile,
    )


def path_pieces(card: PathCard, deck: Sequence[Entry]) -> Iterable[Piece]:
    box = None if card.name.lower() == terms.VACANT else "DC"
    yield game_piece(card, "write-in", {"box": box})


def method_pieces(card: MethodCard, deck: Sequence[Entry]) -> Iterable[Piece]:
    flow = card.prose()
    if card.method:
        effects = rules().methods[card.method]
        risks = "any Feature" if effects.risks == "any" else ", ".join(effects.risks)
        flow += [Prose(", ".join(effects.earns), "aside", "Earns"), Prose(risks, "aside", "Risks")]
    yield game_piece(card, "write-in", {"box": "Skill" if card.method else None}, flow)


def type_pieces(card: TypeCard, deck: Sequence[Entry]) -> Iterable[Piece]:
    choices = CHOICES if card.type else {"kind": terms.KINDS} | CHOICES
    looks = rules().kinds[card.type] if card.type else None
    yield game_piece(card, "type", {"choices": choices}, looks=looks)


def hand_pieces(card: HandCard, deck: Sequence[Entry]) -> Iterable[Piece]:
    allowed = terms.METHODS if card.rolls is None else card.rolls
    rolls = [
        {"name": name.title(), "icon": Icon(method.icon), "allowed": name in allowed}
        for name, method in rules().methods.items()
    ]
    when = card.when or ("Play after any roll†" if card.rolls is None else "Play after")
    yield game_piece(card, "hand", {"when": when, "rolls": rolls if allowed else []})


def surprise_pieces(card: SurpriseCard, deck: Sequence[Entry]) -> Iterable[Piece]:
    yield game_piece(card, "hand", {"when": "Play when drawn by Surprise!", "rolls": []})
