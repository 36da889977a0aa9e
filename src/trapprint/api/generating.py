"""Invented traps, as a Deck or as a deck file."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Self

from trapprint.formats.yaml_writer import Inline, to_yaml
from trapprint.model.dice import read_seed
from trapprint.model.located import Text, from_plain
from trapprint.model.problems import DeckError, Place, errors
from trapprint.systems.card_game import CARD_GAME, TRAPS
from trapprint.systems.card_game.generator.inventing import (
    MOST_TRAPS,
    invent_traps,
    read_difficulty,
)
from trapprint.systems.card_game.rules import Rules
from trapprint.systems.card_game.terms import read_kind
from trapprint.systems.contract import Entries
from trapprint.systems.registry import bundled_rules
from trapprint.validation import fields
from trapprint.validation.base import Reading
from trapprint.validation.deck import Deck

NAME = "generated"
TITLE = "Generated Traps"


@dataclass(frozen=True)
class Request:
    """What was asked for. The same request always gives the same traps."""

    rules: Rules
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
        rules: Rules | None = None,
    ) -> Self:
        """Check the arguments. Raises DeckError with every one that is wrong."""
        reading, place = Reading(), Place("generate")
        rules = rules or bundled_rules()[CARD_GAME.name]
        with reading.catching(place):
            number = read_difficulty(difficulty, rules)
        with reading.catching(place, "type"):
            kind = None if kind is None else read_kind(Text(str(kind)))
        with reading.catching(place, "count"):
            count = fields.within(1, MOST_TRAPS)(Text(str(count)))
        with reading.catching(place, "seed"):
            chosen_seed = read_seed(seed)
        if errors(reading.problems):
            raise DeckError(reading.problems)
        return cls(rules, number, kind, chosen_seed, count)

    def traps(self) -> list[dict[str, Any]]:
        return invent_traps(Random(self.seed), self.rules, self.difficulty, self.kind, self.count)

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
    request = Request.of(difficulty, type, seed, count)
    reading = Reading(rules=request.rules)
    traps = [
        TRAPS.model.read(from_plain(trap, Place(NAME)), reading, None) for trap in request.traps()
    ]
    entries = Entries(traps)
    found = [problem for trap in traps for problem in TRAPS.checks(trap, entries)]
    pieces = [piece for trap in traps for piece in TRAPS.pieces(trap, entries)]
    problems = [*reading.problems, *found]
    return Deck(NAME, TITLE, Path(NAME), NAME, [*entries], pieces, problems, rules=bundled_rules())


def deck_file(request: Request) -> str:
    """The request's traps as YAML, under the command that makes them again."""
    traps = {trap.pop("name"): _as_typed(trap) for trap in request.traps()}
    return to_yaml({"title": TITLE, "traps": traps}, f"Made by: {request.command()}")


def _as_typed(entry: Mapping[str, Any]) -> dict[str, Any]:
    """A trap's fields, with its short lists marked to be written on one line."""
    typed = dict(entry)
    for key, value in entry.items():
        if key in ("spells", "modifiers", "paths"):
            typed[key] = Inline(value)
        elif key == "types":
            typed[key] = {name: _as_typed(kind) for name, kind in value.items()}
    return typed
