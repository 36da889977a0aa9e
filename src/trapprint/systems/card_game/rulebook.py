"""The rulebook: the rules in words, pictures of the real cards, and a whole game as an example."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from trapprint.model.phrases import as_percent, phrase
from trapprint.model.piece import Icon, Piece
from trapprint.systems.card_game.rules import Rules
from trapprint.systems.card_game.terms import CONCEALMENT, SLOTS
from trapprint.systems.card_game.words import filled, tables
from trapprint.systems.common.rules import RulesPart, Words

TITLE = phrase("The Trap Card Game")


class ExampleRoll(RulesPart):
    method: str
    total: int
    dc: int
    text: Words
    shows: tuple[str, ...] = ()


class Example(RulesPart):
    trap: str
    skill: int
    armor_class: int
    hit_points: int
    won: dict[str, int]
    opening: Words
    gm_hand: tuple[str, ...]
    player_hand: tuple[str, ...]
    rolls: tuple[ExampleRoll, ...]
    ending: Words


class RulebookText(RulesPart):
    in_short: Words
    you_need: Words
    reading_cards: Words
    components: dict[str, Words]
    example: Example
    questions: dict[Words, Words]
    building: dict[Words, Words]
    house_rules_note: Words
    house_rules: dict[Words, Words]


@cache
def rulebook_text() -> RulebookText:
    return RulebookText.bundled("card-game-rulebook")


def rulebook(
    rules: Rules, usual: Rules, own: Sequence[Piece], usual_cards: Sequence[Piece], booklet: bool
) -> Piece:
    """`own` are a table's cards and `rules` its rules. The example keeps to the `usual` ones."""
    text, example = rulebook_text(), rulebook_text().example
    numbers = {"skill": example.skill, "armor": example.armor_class, "health": example.hit_points}
    by_label = {f"{card.group} {card.label}": card for card in reversed(usual_cards)}
    data = {
        **tables(rules),
        **filled({key: words for key, words in text if key != "example"}, rules),
        "name": TITLE,
        "icon": Icon(rules.groups["type"].icon),
        "color": rules.groups["feature"].color,
        "you_need": rules.worded(text.you_need, **numbers),
        "has_own_rules": _as_played(rules) != _as_played(usual),
        "slots": [rules.names[slot] for slot in SLOTS],
        "concealment": rules.names[CONCEALMENT],
        "example": _example(example, usual, by_label),
        **_components(text, rules, own, by_label[f"trap {example.trap}"]),
    }
    if not rules.allows_a_reroll:
        del data["house_rules"]["Rerolls"]
    return Piece("card-game/rulebook.html", data, size="booklet" if booklet else "half book")


def _as_played(rules: Rules) -> list[object]:
    return [getattr(rules, key) for key in Rules.model_fields if key not in ("grades", "skills")]


def _components(
    text: RulebookText, rules: Rules, cards: Sequence[Piece], trap: Piece
) -> dict[str, Any]:
    counts = Counter[str]()
    for card in cards:
        counts[card.group] += card.copies
    first = {card.group: card for card in reversed(cards) if card.copies} | {"trap": trap}
    concealment = next((card for card in cards if card.name == rules.names[CONCEALMENT]), None)
    listed = [
        {
            "card": first[group],
            "name": first[group].kind.times(1 if group == "trap" else counts[group]),
            "count": "" if group == "trap" else counts[group],
            "text": rules.worded(words),
        }
        for group, words in text.components.items()
        if group in first
    ]
    return {"components": listed, "one": first | {CONCEALMENT: concealment}}


def _example(example: Example, rules: Rules, cards: Mapping[str, Piece]) -> dict[str, Any]:
    rolls = [
        {
            "name": rules.names[roll.method],
            "icon": Icon(rules.methods[roll.method].icon),
            "color": rules.methods[roll.method].color,
            "total": roll.total,
            "dc": roll.dc,
            "result_color": rules.outcome(roll.total - roll.dc).color,
            "text": roll.text,
            "cards": [cards[label] for label in roll.shows],
        }
        for roll in example.rolls
    ]
    return {
        "trap": example.trap,
        "skill": example.skill,
        "won": {game: as_percent(share) for game, share in example.won.items()},
        "opening": example.opening,
        "gm_hand": [cards[label] for label in example.gm_hand],
        "player_hand": [cards[label] for label in example.player_hand],
        "trap_card": cards[f"trap {example.trap}"],
        "rolls": rolls,
        "ending": example.ending,
    }
