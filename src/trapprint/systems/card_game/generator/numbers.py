"""An invented trap's numbers. They are set for the usual rules, and scaled to a table's own."""

from bisect import bisect
from dataclasses import dataclass
from math import sqrt

from trapprint.model.dice import D20, Dice
from trapprint.systems.card_game.generator.chance import Chance
from trapprint.systems.card_game.generator.tables import Mechanism, Strength, tables
from trapprint.systems.card_game.rules import Rules

HIGHEST_DC = 999
HIGHEST_BONUS = 99
MOST_DICE = 40
MOST_FALLING_DICE = 20
HANDFUL = 12
FEET_PER_DIE = 10


@dataclass(frozen=True)
class Numbers:
    chance: Chance
    rules: Rules
    difficulty: int

    @property
    def level(self) -> int:
        """The index of the trap's strength, by how far it is from the first grade to the last."""
        first, last = min(self.rules.grades), max(self.rules.grades)
        if first == last:  # a lone grade is the middle of the scale
            first, last = first // 2, first * 2
        percent = 100 * (self.difficulty - first) / (last - first)
        return sum(each.least_percent <= percent for each in tables().strengths[1:])

    @property
    def strength(self) -> Strength:
        return tables().strengths[self.level]

    def near(self, dc: int, steps: int) -> int:
        """A DC that is as much harder than `dc` on the table's dice as `steps` are on a d20."""
        scaled = round(steps * _spread(self.rules.roll) / _spread(D20))
        return min(HIGHEST_DC, max(1, dc + min(HIGHEST_BONUS, max(-HIGHEST_BONUS, scaled))))

    def to_hit(self) -> str:
        return f"{min(HIGHEST_BONUS, self.difficulty // 2 + self.chance.between(0, 2)):+}"

    def save(self) -> int:
        return self.near(self.difficulty, self.chance.between(-3, 1))

    def trigger(self) -> int:
        """The rating that springs about as often as 10 to 14 do on a d20, or more if strong."""
        wanted = D20.chance_of_at_least(self.chance.between(10, 14) - self.level)
        roll = self.rules.roll
        ratings = range(max(1, roll.totals[0]), max(1, roll.totals[-1]) + 1)
        rarer = bisect(ratings, -wanted, key=lambda rating: -roll.chance_of_at_least(rating))
        either_side = ratings[max(0, rarer - 1) : rarer + 1]
        return min(either_side, key=lambda rating: abs(roll.chance_of_at_least(rating) - wanted))

    def damage(self, mechanism: Mechanism) -> tuple[str, int]:
        """Its damage, and for a pit the depth in feet that goes with that."""
        # In d6s: one at 2 steps of the rules' difficulty per die, four at 4 and ten at 8.
        usual = min(MOST_DICE, max(1, 1.5 * self.difficulty / self.rules.difficulty_per_die - 2))
        for_area = tables().damage_by_area[mechanism.areas[self.level]] / 100
        sixes = usual * for_area * self.chance.between(80, 120) / 100
        die, kind = mechanism.damage.split()
        sides = Dice.read(die).sides
        if not mechanism.fall:
            while sides > 4 and sides / 2 > 3.5 * sixes + 0.5:  # even one would be too much
                sides -= 2
            return f"{_roll_of(3.5 * sixes, sides)} {kind}", 0
        falling = min(MOST_FALLING_DICE, max(1, round(sixes * mechanism.fall / 100)))
        rolls = [f"{falling}d6 falling"]
        if mechanism.fall < 100 or sixes > MOST_FALLING_DICE + 1:
            rolls.append(f"{_roll_of(3.5 * (sixes - falling), sides)} {kind}")
        return " + ".join(rolls), FEET_PER_DIE * falling


def _roll_of(average: float, sides: int) -> str:
    """At least one die, of these sides or larger ones, to come to about `average`."""
    while sides < 12 and average > HANDFUL * (sides + 1) / 2:
        sides += 2
    each = (sides + 1) / 2
    count = max(1, round(average / each - 0.25))
    bonus = int(average - count * each) if count <= 4 else 0  # beside more dice, it is mere fuss
    return f"{count}d{sides}" + (f"+{bonus}" if bonus > 0 else "")


def _spread(dice: Dice) -> float:
    """The standard deviation of a roll."""
    return sqrt(dice.count * (dice.sides**2 - 1) / 12)
