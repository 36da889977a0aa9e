"""Many encounters, summed up with their margins of error."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from trapprint.systems.card_game.simulator import encounter
from trapprint.systems.card_game.simulator.piles import Piles
from trapprint.systems.card_game.simulator.table import Chance, Setup, Table
from trapprint.systems.card_game.trap import Trap

_Z = 1.96  # for 95% confidence
_DIGITS = 6


@dataclass(frozen=True)
class CardFigures:
    """The share of games in which any copy of one card was drawn, and played or exposed."""

    name: str
    pile: str  # gm, player or surprise
    drawn: float
    played: float


@dataclass(frozen=True)
class Figures:
    """How one trap plays at one skill bonus. Rates run from 0 to 1.

    `defeated`, `spent` and `withdrew` are the three endings, and add up to 1.
    """

    name: str
    skill: int
    game: str
    runs: int
    defeated: float
    sprung: float  # at least once
    withdrew: float
    median_rolls: int
    p90_rolls: int
    spent: float  # the trap is over, but a Type ran out of attacks rather than being defeated
    bypassed: float  # this is part of `defeated`
    margins: dict[str, float]  # plus or minus, at 95% confidence, for each figure above
    seed: int
    not_modelled: tuple[str, ...]
    option_played: float = 0  # at least one
    cards: tuple[CardFigures, ...] = ()

    def as_json(self) -> dict[str, Any]:
        cards = [vars(card) for card in self.cards]
        return vars(self) | {"not_modelled": list(self.not_modelled), "cards": cards}


def chance_for(trap: Trap, skill: int, seed: int) -> Chance:
    """Dice of its own, so that a trap's figures don't depend on what else is simulated."""
    return Chance(f"{seed}/{trap.name}/{skill}")


def measure(trap: Trap, piles: Piles, skill: int, game: str, runs: int, seed: int) -> Figures:
    setup, chance = Setup.of(trap, piles, skill, game), chance_for(trap, skill, seed)
    counts: Counter[str | None] = Counter()
    drawn: Counter[tuple[str, str]] = Counter()
    played: Counter[tuple[str, str]] = Counter()
    rolls = []
    for _ in range(runs):
        table = encounter.play(Table(setup, chance))
        counts[table.ending] += 1
        counts["sprung"] += table.springs > 0
        counts["option_played"] += any(card.is_option for card in table.used)
        drawn.update({(card.name, card.pile) for card in table.drawn})
        played.update({(card.name, card.pile) for card in table.used})
        rolls.append(table.rolls)
    counts["defeated"] += counts["bypassed"]
    rolls.sort()

    rated = ("defeated", "sprung", "withdrew", "spent", "bypassed", "option_played")
    rates = {key: counts[key] / runs for key in rated}
    margins = {key: round(rate_margin(rate, runs), _DIGITS) for key, rate in rates.items()}
    median, margins["median_rolls"] = percentile(rolls, 0.5)
    p90, margins["p90_rolls"] = percentile(rolls, 0.9)
    kinds = dict.fromkeys((c.name, c.pile) for c in (*piles.player, *piles.gm, *piles.surprises))
    return Figures(
        name=trap.name,
        skill=skill,
        game=game,
        runs=runs,
        median_rolls=median,
        p90_rolls=p90,
        margins=margins,
        seed=seed,
        not_modelled=piles.not_modelled,
        cards=tuple(CardFigures(*key, drawn[key] / runs, played[key] / runs) for key in kinds),
        **rates,
    )


def rate_margin(rate: float, runs: int) -> float:
    """A rate's margin of error: the farther end of Wilson's interval, which is never 0."""
    weight = _Z**2 / runs
    centre = (rate + weight / 2) / (1 + weight)
    half = _Z * math.sqrt(rate * (1 - rate) / runs + weight / (4 * runs)) / (1 + weight)
    return abs(centre - rate) + half


def percentile(ordered: Sequence[int], share: float) -> tuple[int, int]:
    """The least value that `share` of them don't exceed, and its margin by order statistics."""

    def at(rank: float) -> int:
        return ordered[min(max(math.ceil(rank), 1), len(ordered)) - 1]

    rank = share * len(ordered)
    spread = _Z * math.sqrt(rank * (1 - share))
    return at(rank), max(at(rank) - at(rank - spread), at(rank + spread + 1) - at(rank))
