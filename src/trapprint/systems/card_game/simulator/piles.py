"""A deck's printed cards, as the piles that are played from."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from trapprint.model.problems import DeckError, Invalid, listed
from trapprint.systems.card_game.cards import (
    EffectCard,
    HandCard,
    ModCard,
    OptionCard,
    SurpriseCard,
)
from trapprint.systems.card_game.simulator import vocabulary
from trapprint.systems.card_game.terms import METHODS
from trapprint.validation.deck import Entry

_WHOSE = {"gm": "one of the GM's cards", "player": "a player's card", "surprise": "a Surprise"}


@dataclass(frozen=True, eq=False, slots=True)
class Card:
    """One physical card. Two copies of a card are two objects."""

    name: str
    pile: str  # gm, player or surprise
    effect: str | None
    amount: int  # its side says which way this counts (ruling R18), unless its effect is signed
    method: str | None
    after: frozenset[str]  # the rolls that it may follow
    helps: frozenset[str]  # the rolls that it is a bonus to
    stays: bool
    is_option: bool

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Piles:
    gm: tuple[Card, ...]
    player: tuple[Card, ...]
    surprises: tuple[Card, ...]
    not_modelled: tuple[str, ...]  # names of the cards that are dealt, but do nothing


def piles_of(entries: Iterable[Entry]) -> Piles:
    """Raises DeckError if a card names an effect that it can't have."""
    printed = [entry for entry in entries if isinstance(entry, EffectCard) and entry.copies]
    sides: dict[str, list[Card]] = {side: [] for side in _WHOSE}
    problems = []
    for entry in printed:
        try:
            card = _card(entry)
        except Invalid as fault:
            message = f'"{entry.name}" {fault.message}'
            problems.append(entry.place_of("effect").error("bad-effect", message, fault.hint))
        else:
            sides[_side(entry)] += [replace(card) for _ in range(entry.copies)]
    if problems:
        raise DeckError(dict.fromkeys(problems))
    blanks = tuple(dict.fromkeys(entry.name for entry in printed if not entry.effect))
    return Piles(tuple(sides["gm"]), tuple(sides["player"]), tuple(sides["surprise"]), blanks)


def _side(entry: EffectCard) -> str:
    """Features and GM Mods are one deck; Options and player Mods are another (ruling R17)."""
    if isinstance(entry, ModCard):
        return entry.owner
    if isinstance(entry, SurpriseCard):
        return "surprise"
    return "player" if isinstance(entry, OptionCard) else "gm"


def _card(entry: EffectCard) -> Card:
    effect, amount = _effect(entry) if entry.effect else (None, 0)
    rolls = entry.rolls if isinstance(entry, HandCard) else None
    after = frozenset(METHODS if rolls is None else rolls)
    helps: Iterable[str] = ()
    if effect == "company":
        helps = entry.rules.rolls_naming("Aid", "earns") or ()
    elif effect == "clarity":
        helps = METHODS[1:]  # Search, or one roll after it
    elif effect in vocabulary.BONUSES and entry.method:
        # It helps the rolls whose rewards name it too (ruling R25).
        helps = [entry.method, *(entry.rules.rolls_naming(entry.name, "earns") or ())]
    elif effect in vocabulary.BONUSES:
        helps = after
    stays = "at once" not in entry.lasts
    return Card(
        entry.label,
        _side(entry),
        effect,
        amount,
        entry.method,
        after,
        frozenset(helps),
        stays,
        isinstance(entry, OptionCard),
    )


def _effect(entry: EffectCard) -> tuple[str, int]:
    effect, stated = vocabulary.split_effect(entry.effect or "")
    side = _side(entry)
    if effect not in vocabulary.EFFECTS_OF[side]:
        hint = f"use {listed(vocabulary.EFFECTS_OF[side], 'or')}"
        raise Invalid(f'is {_WHOSE[side]}, which can\'t have the effect "{effect}"', hint)
    if effect not in vocabulary.NUMBERED:
        if stated is not None:
            raise Invalid(f'has a number that "{effect}" does not use', f"write `effect: {effect}`")
        return effect, 0
    number = entry.number if stated is None else stated
    if number is None:
        hint = f"give the card a `value`, or write the number as in `effect: {effect} 2`"
        raise Invalid(f'needs a number for its effect "{effect}"', hint)
    if side == "player" and effect in vocabulary.EFFECTS_OF["gm"]:
        return effect, abs(number)
    if number < 0 and effect not in vocabulary.SIGNED:
        hint = f"write its size, as in `effect: {effect} {-number}`"
        raise Invalid(f'has a minus number, which "{effect}" does not take', hint)
    return effect, number
