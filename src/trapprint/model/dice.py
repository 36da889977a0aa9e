"""Dice as GMs write them."""

import random
import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import floor

from trapprint.model.phrases import as_percent, joined
from trapprint.model.problems import Invalid

MOST_DICE, MOST_SIDES = 100, 1000
_SEEDS = 1_000_000  # few enough digits to type again

# German writes W, for Würfel. In text, a lone "W7" is sooner a room than a die that nobody owns.
_DIE = r"(?:d|(?<=\d)w|(?<=\d )w|w(?=(?:[23468]|10|12|20|100)\b))"
_DICE_IN_TEXT = re.compile(
    rf"(?<![\w.])(?:(\d+) ?)?{_DIE} ?(\d+)(?: ?([+\-−–]) ?(\d+)(?!\d| ?[dw] ?\d))?(?!\w)",
    re.IGNORECASE,
)
# The letter of a roll as it is printed. A lone "d7" is sooner a name than a die.
_LETTER = re.compile(r"(?<![\w#.])(\d+(?=d\d)|(?=d(?:[23468]|10|12|20|100|%)(?!\d)))d(?=\d+\b|%)")
_DIE_WITHOUT_SIDES = re.compile(r"(?<!\w)\d+d(?! ?[\d%])(?![a-z])", re.IGNORECASE)


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    bonus: int = 0

    @classmethod
    def read(cls, text: str) -> "Dice":
        """One roll, such as `d12`, `2d12`, `3d6+1`, `d%` or `2W6`. Raises Invalid."""
        typed = re.sub("^[wW]", "d", text.strip().replace("%", "100"))
        match = _DICE_IN_TEXT.fullmatch(tidy_dice(typed))
        if not match:
            raise Invalid(f'"{text}" is not a roll', "write dice as d12, 2d6 or d100")
        count, sides, sign, bonus = match.groups()
        return cls(int(count or 1), int(sides), int(f"{sign}{bonus}") if sign else 0)

    @property
    def totals(self) -> range:
        return range(self.count + self.bonus, self.count * self.sides + self.bonus + 1)

    @property
    def outcomes(self) -> int:
        outcomes: int = self.sides**self.count
        return outcomes

    @cached_property
    def _ways_below(self) -> list[int]:
        """For each total, and one past the last, the ways to roll less than it."""
        below = [0, 1]
        for _ in range(self.count):
            totals = len(below) - 1
            ways = [
                below[min(total + 1, totals)] - below[max(0, total + 1 - self.sides)]
                for total in range(totals + self.sides - 1)
            ]
            below = list(accumulate(ways, initial=0))
        return below

    def ways(self, low: int, high: int) -> int:
        """How many of the outcomes total from `low` to `high`."""
        first, last = max(low, self.totals[0]), min(high, self.totals[-1])
        below, start = self._ways_below, self.totals.start
        return below[last + 1 - start] - below[first - start] if first <= last else 0

    def chance_of_at_least(self, total: int) -> Fraction:
        return Fraction(self.ways(total, self.totals[-1]), self.outcomes)

    def roll(self, dice_cup: random.Random) -> int:
        return sum(dice_cup.randint(1, self.sides) for _ in range(self.count)) + self.bonus

    def __str__(self) -> str:
        count = self.count if self.count > 1 else ""
        return f"{count}d{self.sides}{f'{self.bonus:+d}' if self.bonus else ''}"


D20 = Dice(1, 20)


def percent(chance: Fraction) -> str:
    """Whole where it is exact, and never rounded to certain or impossible."""
    share = chance * 100
    if share.denominator == 1:
        return as_percent(int(share))
    if share < 0.1:
        return joined(["<", as_percent(0.1)], "")
    if share > 99.9:
        return joined([">", as_percent(99.9)], "")
    return as_percent(floor(share * 10 + Fraction(1, 2)) / 10)


def read_seed(seed: object) -> int:
    """The seed that was given, or for None a new one. Raises Invalid."""
    if seed is None:
        return random.SystemRandom().randrange(_SEEDS)
    if not isinstance(seed, int):
        raise Invalid(f'"{seed}" is not a whole number', "use one")
    return seed


def tidy_dice(text: str) -> str:
    """`text` with each roll in it spelt one way: "5 D6 + 1 fire" becomes "5d6+1 fire"."""
    if _DIE_WITHOUT_SIDES.search(text):
        raise Invalid(f'"{text}" has a die with no number of sides', "write dice as 2d6 or 1d4+1")
    return _DICE_IN_TEXT.sub(_tidy_roll, text)


def _tidy_roll(match: re.Match[str]) -> str:
    count, sides, sign, bonus = match.groups()
    too_long = len(match[0]) > 20
    if too_long or not (1 <= int(count or 1) <= MOST_DICE and 2 <= int(sides) <= MOST_SIDES):
        raise Invalid(
            f'"{match[0]}" can\'t be rolled',
            f"use 1 to {MOST_DICE} dice of 2 to {MOST_SIDES} sides, as in 2d6",
        )
    added = f"{'+' if sign == '+' else '-'}{bonus}" if sign else ""
    return f"{count or ''}d{sides}{added}"


def added_rolls(damage: str) -> list[str]:
    """The first roll and those added to it, as in `2d6 piercing plus 1d6 poison`."""
    parts = re.split(r"\b(?:plus|and)\b|\+ ?(?=\d*d\d)", re.split(r"\bor\b|;", damage)[0])
    return [roll[0].replace(" ", "") for part in parts if (roll := _DICE_IN_TEXT.search(part))]


def with_letter(text: str, letter: str) -> str:
    """`text` with its dice as another language writes them: "2d6" becomes "2W6"."""
    return text if letter == "d" else _LETTER.sub(lambda roll: roll[1] + letter, text)


def with_real_minus(text: str) -> str:
    """Text as it is printed: "1d4-1" becomes "1d4−1", and "10-ft" is left alone."""
    return re.sub(r"(d\d+)-(?=\d)", r"\1−", text)
