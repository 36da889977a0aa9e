"""The generator's random choices."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Chance:
    """One run's dice, and how often it has used each lure, mechanism and sentence."""

    dice_cup: Random
    uses: Counter[object] = field(default_factory=Counter)

    def between(self, low: int, high: int) -> int:
        # Python keeps only random() the same from version to version, not choice() or randint().
        return low + int(self.dice_cup.random() * (high - low + 1))

    def happens(self, percent: int) -> bool:
        return self.between(1, 100) <= percent

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def fresh(self, choices: Sequence[T]) -> T:
        """One of the least used, so that a run repeats itself late."""
        least = min(self.uses[each] for each in choices)
        chosen = self.pick([each for each in choices if self.uses[each] == least])
        self.uses[chosen] += 1
        return chosen
