"""Invented traps, as a Deck or as a deck file."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Self

from trapprint.formats.yaml_file import read_settings
from trapprint.formats.yaml_writer import Inline, to_yaml
from trapprint.loader.loading import load
from trapprint.model.dice import read_seed
from trapprint.model.located import Node, Pairs, Text, from_plain, plain_key, to_plain
from trapprint.model.problems import DeckError, Place, errors
from trapprint.systems.card_game import CARD_GAME, TRAPS
from trapprint.systems.card_game.generator.inventing import (
    MOST_TRAPS,
    invent_traps,
    read_difficulty,
)
from trapprint.systems.card_game.house_rules import HouseRules, with_house_rules
from trapprint.systems.card_game.rules import Rules
from trapprint.systems.card_game.terms import read_kind
from trapprint.systems.contract import Entries
from trapprint.systems.registry import bundled_rules
from trapprint.validation import fields
from trapprint.validation.base import Reading
from trapprint.validation.deck import Deck

NAME = "generated"
TITLE = "Generated Traps"
_ON_ONE_LINE = ("spells", "modifiers", "paths")

Fields = Mapping[str, Any]


@dataclass(frozen=True)
class House:
    """The rules to follow, and the file that gave them."""

    rules: Rules
    as_typed: Node | None = None
    file: str = ""

    @classmethod
    def of(cls, source: Deck | str | os.PathLike[str], allow_folders: Iterable[str] = ()) -> Self:
        """From a deck, or a file of nothing but rules. Raises DeckError if that has errors."""
        deck = source if isinstance(source, Deck) else load(source, allow_folders=allow_folders)
        if not deck.errors:
            return cls(deck.rules[CARD_GAME.name], deck.house_rules, deck.file)
        if deck.path.suffix.lower() in (".yaml", ".yml") and deck.rules and not deck.entries:
            reading = Reading(rules=bundled_rules()[CARD_GAME.name])
            node = read_settings(deck.path, deck.file, reading.problems)
            keys = {plain_key(key) for key, _ in node.pairs} if isinstance(node, Pairs) else set()
            if "rules" not in keys and keys & {*HouseRules.keys(), *HouseRules.SPELLINGS}:
                rules = with_house_rules(node, reading)
                if errors(reading.problems):
                    raise DeckError(reading.problems)
                return cls(rules, node, deck.file)
        raise DeckError(deck.problems)


@dataclass(frozen=True)
class Request:
    """What was asked for. The same request always gives the same traps."""

    house: House
    difficulty: int
    kind: str | None
    seed: int
    count: int

    @classmethod
    def of(
        cls,
        difficulty: int | str,
        kind: str | None,
        seed: int | None,
        count: int,
        house: House | None = None,
    ) -> Self:
        """Check the arguments. Raises DeckError with every one that is wrong."""
        reading, place = Reading(), Place("generate")
        house = house or House(bundled_rules()[CARD_GAME.name])
        with reading.catching(place):
            number = read_difficulty(difficulty, house.rules)
        with reading.catching(place, "type"):
            kind = None if kind is None else read_kind(Text(str(kind)))
        with reading.catching(place, "count"):
            count = fields.within(1, MOST_TRAPS)(Text(str(count)))
        with reading.catching(place, "seed"):
            chosen_seed = read_seed(seed)
        if errors(reading.problems):
            raise DeckError(reading.problems)
        return cls(house, number, kind, chosen_seed, count)

    @property
    def rules(self) -> Rules:
        return self.house.rules

    def traps(self) -> list[dict[str, Any]]:
        traps = invent_traps(Random(self.seed), self.rules, self.difficulty, self.kind, self.count)
        return [_in_house_names(trap, self.rules) for trap in traps]

    def command(self) -> str:
        kind = f" --type {self.kind}" if self.kind else ""
        options = f"--difficulty {self.difficulty}{kind} --seed {self.seed} --count {self.count}"
        if file := self.house.file:
            options += f' --rules "{file}"' if " " in file else f" --rules {file}"
        return f"trapprint generate {options}"


def generate(
    difficulty: int | str,
    *,
    type: str | None = None,
    seed: int | None = None,
    count: int = 1,
    rules: Deck | str | os.PathLike[str] | None = None,
) -> Deck:
    """A deck of `count` new traps. `difficulty` is a number, or a grade such as "very hard".

    `rules` is a deck, or its file, whose house rules the traps follow. Raises DeckError if that
    has errors, or if an argument is not one that it can use.
    """
    request = Request.of(difficulty, type, seed, count, None if rules is None else House.of(rules))
    reading = Reading(rules=request.rules)
    traps = [
        TRAPS.model.read(from_plain(trap, Place(NAME)), reading, None) for trap in request.traps()
    ]
    entries = Entries(traps)
    found = [problem for trap in traps for problem in TRAPS.checks(trap, entries)]
    pieces = [piece for trap in traps for piece in TRAPS.pieces(trap, entries)]
    problems = [*reading.problems, *found]
    in_force = {**bundled_rules(), CARD_GAME.name: request.rules}
    return Deck(
        NAME,
        TITLE,
        Path(NAME),
        NAME,
        [*entries],
        pieces,
        problems,
        rules=in_force,
        house_rules=request.house.as_typed,
    )


def deck_file(request: Request) -> str:
    """The request's traps as YAML, under the command that makes them again."""
    traps = {trap.pop("name"): _changed(trap, _ON_ONE_LINE, Inline) for trap in request.traps()}
    # A copy of the rules, so that the file can be checked and printed wherever it is put.
    rules = request.house.as_typed and to_plain(request.house.as_typed)
    deck = {"title": TITLE, "rules": rules, "traps": traps}
    return to_yaml(deck, f"Made by: {request.command()}")


def _in_house_names(trap: Fields, rules: Rules) -> dict[str, Any]:
    """With each Path and Method called as its table calls it."""

    def renamed(by_name: Fields) -> Fields:
        return {rules.names[usual].lower(): each for usual, each in by_name.items()}

    return _changed(trap, ("modifiers", "paths", "ways"), renamed)


def _changed(trap: Fields, keys: Collection[str], change: Callable[[Any], Any]) -> dict[str, Any]:
    """With the value of each of `keys` changed, on the trap and in its Types."""
    new = {key: change(value) if key in keys else value for key, value in trap.items()}
    if "types" in new:
        new["types"] = {name: _changed(kind, keys, change) for name, kind in new["types"].items()}
    return new
