"""One trap's change of game or level: its new numbers, and what the GM should check."""

from dataclasses import dataclass, field
from math import floor
from typing import Self

from trapprint.formats.yaml_writer import Commented
from trapprint.model.dice import MOST_DICE, Dice
from trapprint.systems.conversion.profile import Edge, Fact, Profile
from trapprint.systems.conversion.scales import Gauge, Scale
from trapprint.systems.stat_block.numbers import average

_SIDES = (4, 6, 8, 10, 12)
_NEAR_ENOUGH = 0.15  # of the average, to keep the game's own die
_LOWEST = {"attack": -99}  # a DC is at least 1
_HIGHEST = {"attack": 99}


@dataclass
class Change:
    source: Gauge
    target: Gauge
    game: str  # the key of the scale that is converted to
    damage_factor: float = 1
    remarks: list[str] = field(default_factory=list)
    of_the_deck: list[str] = field(default_factory=list)  # remarks that are made only once
    unchanged: list[str] = field(default_factory=list)  # dice and numbers in its prose
    foreign: list[str] = field(default_factory=list)  # terms of the old game in its prose

    @classmethod
    def of(cls, profile: Profile, to: Scale, level: int | None) -> Self:
        source = profile.gauge
        if level is None and to.key in (source.scale.key, source.scale.same_numbers_as):
            return cls(source, source, to.key, remarks=list(profile.remarks))
        level = to.nearest_level(source.level) if level is None else level
        target = Gauge(to, level, source.is_complex)
        change = cls(source, target, to.key, remarks=list(profile.remarks))
        change.damage_factor = target.usual("damage") / source.usual("damage")
        if (worst := profile.share * target.usual("damage")) > 0:
            change.damage_factor *= change._held(worst, to.limits["damage"][0]) / worst
        return change

    @property
    def keeps_numbers(self) -> bool:
        return self.source is self.target

    @property
    def keeps_game(self) -> bool:
        return self.source.scale is self.target.scale

    def _held(self, damage: float, least_share: float = 0) -> float:
        """An average damage, within the limits of the new game and level."""
        if self.keeps_game:
            return damage
        usual = self.target.usual("damage")
        most = average(self.target.cell("most damage"))
        most = most or usual * self.target.scale.limits["damage"][1]
        held = min(max(damage, usual * least_share), most)
        if not 0.8 < held / damage < 1.25:
            way, limit = ("raised", "least") if held > damage else ("lowered", "most")
            self.remarks.append(f"Its damage was {way} to the {limit} that suits its level.")
        return held

    def number(self, edge: Edge) -> int:
        lowest, highest = _LOWEST.get(edge.column, 1), _HIGHEST.get(edge.column, 999)
        number = floor(self.target.usual(edge.column) + self._offset(edge) + 0.5)
        return min(max(number, lowest), highest)

    def _offset(self, edge: Edge) -> float:
        offset = edge.points * self.target.scale.point
        if self.keeps_game:
            return offset
        below, above = self.target.scale.limits[edge.column]
        return min(max(offset, below), above)

    def explained(self, value: object, edge: Edge) -> object:
        """`value`, with a comment on where its number comes from."""
        if edge.guess or not edge.origin:
            return guessed(Fact(value, edge.guess))
        if self.keeps_numbers:
            return Commented(value, edge.origin)
        is_held = abs(self._offset(edge) - edge.points * self.target.scale.point) >= 1
        held = ", held to the limit for its level" * is_held
        return Commented(value, f"from {edge.origin}, {edge.stated}{held}")

    def dice(self, old_average: float, is_a_fall: bool = False) -> Dice:
        """The new roll for some damage, in the sort of dice that the game's table has."""
        wanted, usual = self._held(old_average * self.damage_factor), self.target.dice
        if usual.bonus:
            count = round(usual.count * wanted / self.target.usual("damage"))
            for sides in (each for each in reversed(_SIDES) if each <= usual.sides):
                dice = Dice(min(max(count, 1), MOST_DICE), sides)
                if (bonus := round(wanted - mean(dice))) >= 0:
                    return Dice(dice.count, sides, min(bonus, 999))
        fits = [_nearest(wanted, each) for each in (6 if is_a_fall else usual.sides, 6, 8, 4, 12)]
        return min(fits, key=lambda dice: max(abs(mean(dice) / wanted - 1), _NEAR_ENOUGH))


def _nearest(wanted: float, sides: int) -> Dice:
    return Dice(min(max(round(2 * wanted / (sides + 1)), 1), MOST_DICE), sides)


def mean(dice: Dice) -> float:
    return dice.count * (dice.sides + 1) / 2 + dice.bonus


def guessed(fact: Fact[object]) -> object:
    has_comment = fact.guess and fact.value is not None
    return Commented(fact.value, f"guess: {fact.guess}") if has_comment else fact.value
