"""How a deck's traps play, by simulating the card game."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeAlias

from trapprint.builder.selection import selected, unmatched
from trapprint.files import bundled
from trapprint.loader.loading import load
from trapprint.model.dice import read_seed
from trapprint.model.problems import DeckError, Invalid, Place, Problem, errors, in_order
from trapprint.systems.card_game.cards import EffectCard
from trapprint.systems.card_game.simulator import chart
from trapprint.systems.card_game.simulator.figures import Figures, measure
from trapprint.systems.card_game.simulator.piles import Piles, piles_of
from trapprint.systems.card_game.simulator.story import story
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.card_game.trap_page import with_chart
from trapprint.systems.registry import DEFAULT_SYSTEM
from trapprint.validation import fields
from trapprint.validation.base import Reading
from trapprint.validation.deck import Deck

GAMES = ("quick", "full")
RUNS, MOST_RUNS, MOST_SKILLS = 1000, 1_000_000, 101
_read_skill = fields.within(-99, 999)

AnyDeck: TypeAlias = Deck | str | os.PathLike[str]
Skills: TypeAlias = int | str | Iterable[int]


def simulate(
    deck: AnyDeck,
    skill: Skills,
    *,
    runs: int = RUNS,
    seed: int | None = None,
    game: str = "quick",
    cards: AnyDeck | None = None,
    only: str | Iterable[str] = (),
) -> list[Figures]:
    """Play each card-game trap of `deck` `runs` times at each skill bonus.

    `skill` is a bonus, several, or text such as "0-20". `cards` is the deck to play with, by
    default the starter. Raises DeckError if a deck has errors or an argument can't be used.
    """
    skills = read_skills(skill)
    simulator = Simulator.of(runs, seed, game, cards)
    traps, _ = traps_to_play([_loaded(deck)], [only] if isinstance(only, str) else list(only))
    return [simulator.figures(trap, each) for trap in traps for each in skills]


@dataclass(frozen=True)
class Simulator:
    """How to play. The same simulator always gives the same figures."""

    runs: int
    seed: int
    game: str
    cards: Deck
    piles: Piles

    @classmethod
    def of(cls, runs: int, seed: int | None, game: str, cards: AnyDeck | None) -> Self:
        """Check the arguments and load the cards. Raises DeckError with all that is wrong."""
        reading, place = Reading(), Place("simulate")
        with reading.catching(place, "runs"):
            runs = read_runs(runs)
        with reading.catching(place, "game"):
            game = fields.one_of(GAMES)(str(game))
        with reading.catching(place, "seed"):
            chosen_seed = read_seed(seed)
        deck = _loaded(bundled.decks()["starter"] if cards is None else cards)
        if problems := errors([*reading.problems, *deck.problems]):
            raise DeckError(problems)
        piles = piles_of(deck.entries)
        for pile, lacking in (piles.gm, "Features or GM Mods"), (piles.player, "Options"):
            if not pile:
                hint = "add `include: starter` to it, or leave out --cards"
                message = f"this deck has no {lacking} to play with"
                raise DeckError([Place(deck.file).error("no-cards", message, hint)])
        return cls(runs, chosen_seed, game, deck, piles)

    def figures(self, trap: Trap, skill: int) -> Figures:
        return measure(trap, self._piles_for(trap), skill, self.game, self.runs, self.seed)

    def story(self, trap: Trap, skill: int) -> list[list[str]]:
        return story(trap, self._piles_for(trap), skill, self.game, self.seed)

    def _piles_for(self, trap: Trap) -> Piles:
        """The cards, under the house rules of the trap's deck."""
        if trap.rules == self.cards.rules[DEFAULT_SYSTEM.name]:
            return self.piles
        if self.cards.house_rules is not None:
            message = f'these cards have house rules that "{trap.name}" does not share'
            hint = "`include` the traps in this deck, and simulate that"
            raise DeckError([self.cards.house_rules.place.error("conflict", message, hint)])
        cards = (each for each in self.cards.entries if isinstance(each, EffectCard))
        return piles_of(card.under(trap.rules) for card in cards)


def read_runs(runs: object) -> int:
    if not isinstance(runs, int) or not 1 <= runs <= MOST_RUNS:
        raise Invalid(f'"{runs}" is not a number of games', f"use 1 to {MOST_RUNS:,}")
    return runs


def read_skills(skill: Skills) -> list[int]:
    """Bonuses from `5`, `0, 5, 10` or `0-20`, or from numbers. Raises DeckError."""
    if isinstance(skill, Iterable) and not isinstance(skill, str):
        skill = ",".join(map(str, skill))
    try:
        return typed_skills(str(skill))
    except Invalid as fault:
        problem = Place("simulate").error("bad-value", f"skill {fault.message}", fault.hint)
        raise DeckError([problem]) from None


def typed_skills(typed: str) -> list[int]:
    skills = dict.fromkeys(each for part in typed.split(",") for each in _skill_range(part))
    if len(skills) > MOST_SKILLS:
        raise Invalid(f"lists {len(skills):,} bonuses", f"list {MOST_SKILLS} at most")
    return list(skills)


def _skill_range(typed: str) -> range:
    number = r"([-+−]?\d{1,6})"
    match = re.fullmatch(rf"{number}(?:\s*(?:-|–|\.\.|to)\s*{number})?", typed.strip())
    if not match:
        raise Invalid(f'"{typed.strip()}" is not a bonus', "write it as in 5, or 0,5,10, or 0-20")
    low, high = _read_skill(match[1]), _read_skill(match[2] or match[1])
    if low > high:
        raise Invalid(f'"{typed.strip()}" runs backwards', f"write it as {high}-{low}")
    return range(low, high + 1)


def traps_to_play(
    decks: Sequence[Deck], only: Sequence[str] = ()
) -> tuple[list[Trap], list[Problem]]:
    """The card-game traps that `only` picks, and the warnings and notes to go with them."""
    problems = [problem for deck in decks for problem in deck.problems]
    if not errors(problems):
        pieces = [replace(piece, copies=1) for deck in decks for piece in deck.pieces]
        problems += unmatched(pieces, only)
    if errors(problems):
        raise DeckError(in_order(problems))

    traps = []
    for deck in decks:
        pieces = [replace(piece, copies=1) for piece in deck.pieces if piece.group == "trap"]
        names = {piece.name for piece in selected(pieces, only)}
        for entry in deck.entries:
            if isinstance(entry, Trap) and entry.name in names:
                traps.append(entry)
            elif entry.group == "trap" and entry.name in names:
                message = f'"{entry.name}" is not simulated: it is not a card-game trap'
                hint = "`trapprint sheet` prints its exact chances"
                problems.append(entry.place.warning("not-simulated", message, hint))
    if not traps:
        hint = "give a deck with card-game traps, such as `traps`; --cards picks the cards to play"
        message = f"there is no card-game trap to simulate{' among those picked' if only else ''}"
        raise DeckError([Place(decks[0].file).error("no-traps", message, hint)])
    return traps, in_order(problems)


def with_charts(
    decks: Sequence[Deck],
    simulator: Simulator,
    skills: Sequence[int] | None = None,
    only: Sequence[str] = (),
    progress: Callable[[Sequence[Trap]], Iterable[Trap]] = iter,
) -> list[Deck]:
    """Decks of trap sheets, with a chart on the page of each card-game trap that `only` picks."""
    traps, problems = traps_to_play(decks, only)
    charts = {}
    for trap in progress(traps):
        columns = skills or chart.telling_skills(trap.difficulty)
        figures = [simulator.figures(trap, skill) for skill in columns]
        charts[trap.name, trap.place] = chart.chart_rows(figures, simulator.cards.title, trap.rules)
    return [
        replace(
            deck,
            problems=problems,
            pieces=[
                with_chart(piece, rows)
                if (rows := charts.get((piece.name, piece.origin)))
                else piece
                for piece in deck.pieces
            ],
        )
        for deck in decks
    ]


def _loaded(deck: AnyDeck) -> Deck:
    return deck if isinstance(deck, Deck) else load(deck)
