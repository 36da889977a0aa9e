"""Invented traps, as a Deck or as a deck file."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Self

from trapprint import fields
from trapprint.deck import Deck
from trapprint.located import Text, from_plain
from trapprint.model import Reading
from trapprint.problems import DeckError, Place, errors
from trapprint.registry import SYSTEMS
from trapprint.systems.card_game.generate import MOST_TRAPS, invent_traps, read_difficulty
from trapprint.systems.card_game.terms import read_kind
from trapprint.systems.card_game.trap import Trap
from trapprint.yaml_writer import Inline, to_yaml

NAME = "generated"
TITLE = "Generated Traps"
_SEEDS = 1_000_000  # few enough digits to type again


@dataclass(frozen=True)
class Order:
    """What was asked for. The same order always gives the same traps."""

    difficulty: int
    kind: str | None
    seed: int
    count: int

    @classmethod
    def of(cls, difficulty: int | str, kind: str | None, seed: int | None, count: int) -> Self:
        """Raises DeckError, with everything that is wrong with it."""
        reading, place = Reading([], Path(), ()), Place("generate")
        with reading.catching(place):
            number = read_difficulty(difficulty)
        with reading.catching(place, "type"):
            kind = None if kind is None else read_kind(Text(str(kind)))
        with reading.catching(place, "count"):
            count = fields.within(1, MOST_TRAPS)(Text(str(count)))
        if not isinstance(seed, int | None):
            reading.error(place, "bad-value", f'seed "{seed}" is not a whole number', "use one")
        if errors(reading.problems):
            raise DeckError(reading.problems)
        return cls(number, kind, secrets.randbelow(_SEEDS) if seed is None else seed, count)

    def traps(self) -> list[dict[str, Any]]:
        return invent_traps(Random(self.seed), self.difficulty, self.kind, self.count)

    def command(self) -> str:
        kind = f" --type {self.kind}" if self.kind else ""
        options = f"--difficulty {self.difficulty}{kind} --seed {self.seed} --count {self.count}"
        return f"trapprint generate {options}"


def generate(
    difficulty: int | str, *, type: str | None = None, seed: int | None = None, count: int = 1
) -> Deck:
    """A deck of `count` new traps. `difficulty` is a number, or a grade such as "very hard".

    Raises DeckError if an argument is not one that it can use.
    """
    section = next(each for each in SYSTEMS[Trap.system].sections if each.model is Trap)
    reading = Reading([], Path(), ())
    entries = [
        section.model.read(from_plain(trap, Place(NAME)), reading, None)
        for trap in Order.of(difficulty, type, seed, count).traps()
    ]
    found = [problem for entry in entries for problem in section.checks(entry, entries)]
    pieces = [piece for entry in entries for piece in section.pieces(entry, entries)]
    return Deck(NAME, TITLE, Path(NAME), NAME, entries, pieces, [*reading.problems, *found])


def deck_file(order: Order) -> str:
    """The order's traps as YAML, under the command that makes them again."""
    traps = {trap.pop("name"): _as_typed(trap) for trap in order.traps()}
    return to_yaml({"title": TITLE, "traps": traps}, f"Made by: {order.command()}")


def _as_typed(entry: Mapping[str, Any]) -> dict[str, Any]:
    """With its short lists on one line each."""
    typed = dict(entry)
    for key, value in entry.items():
        if key in ("spells", "modifiers", "paths"):
            typed[key] = Inline(value)
        elif key == "types":
            typed[key] = {name: _as_typed(kind) for name, kind in value.items()}
    return typed
