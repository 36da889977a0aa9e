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
    lasts = card.worded(card.lasts) or card.kin.lasts
    printed = f"{card.subtitle} {card.text} {lasts} {data.get('when', '')}"
    shared = {
        "subtitle": card.worded(card.subtitle) or card.kin.title,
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
    box = None if card.name.lower() == terms.VACANT else phrase("DC")
    yield game_piece(card, "write-in", {"box": box})


def method_pieces(card: MethodCard, deck: Sequence[Entry]) -> Iterable[Piece]:
    flow = card.prose()
    if card.method:
        effects = card.rules.methods[card.method]
        risks = phrase("any Feature") if effects.risks == "any" else joined(effects.risks, ", ")
        flow.append(Prose(joined(effects.earns, ", "), "aside", phrase("Earns")))
        flow.append(Prose(risks, "aside", phrase("Risks")))
    yield game_piece(card, "write-in", {"box": phrase("Skill") if card.method else None}, flow)


def type_pieces(card: TypeCard, deck: Sequence[Entry]) -> Iterable[Piece]:
    rules, offered = card.rules, CHOICES if card.type else {"kind": terms.KINDS} | CHOICES
    data = {
        "choices": {key: [rules.choices[each] for each in offered[key]] for key in offered},
        "labels": Derived({key: rules.names[key] for key in offered}),
        "counted_choice": Derived(rules.choices["charged"]),
    }
    looks = card.rules.kinds[card.type] if card.type else None
    yield game_piece(card, "type", data, looks=looks)


def hand_pieces(card: HandCard, deck: Sequence[Entry]) -> Iterable[Piece]:
    names, allowed = card.rules.names, terms.METHODS if card.rolls is None else card.rolls
    rolls = [
        {"id": Derived(key), "name": names[key], "icon": Icon(each.icon), "allowed": key in allowed}
        for key, each in card.rules.methods.items()
    ]
    usual = phrase("Play after any roll†") if card.rolls is None else phrase("Play after")
    when = card.worded(card.when) or usual
    # A small card has no room for the strip of rolls, and goes on from `when` in words.
    words = joined((names[key] for key in allowed), ", ")
    if len(allowed) == len(rolls):
        words = (
            ""
            if "roll" in when
            else phrase("any roll")
            if when.endswith("after")
            else phrase("roll")
        )
    data = {"when": when, "rolls": rolls if allowed else [], "rolls_in_words": Derived(words)}
    yield game_piece(card, "hand", data)


def surprise_pieces(card: SurpriseCard, deck: Sequence[Entry]) -> Iterable[Piece]:
    yield game_piece(card, "hand", {"when": phrase("Play when drawn by Surprise!"), "rolls": []})
