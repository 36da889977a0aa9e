"""What is usual for a trap at each level of each game, from decks/rules/conversion/scales.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Literal

from trapprint.files.bundled import read_rules
from trapprint.model.dice import Dice
from trapprint.systems.common.rules import RulesPart
from trapprint.systems.registry import bundled_rules
from trapprint.systems.stat_block.numbers import average, span
from trapprint.systems.stat_block.rules import Guidance
from trapprint.systems.stat_block.trap import StatBlockTrap

Column = Literal["detect", "disarm", "save", "attack"]


class Scale(RulesPart):
    """scales.yaml says what each field is for."""

    key: str
    name: str
    games: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    levels: dict[str, tuple[float, ...]] = {}
    guidance: dict[str, str] = {}
    complex: dict[str, str] = {}
    point: float = 1
    limits: dict[str, tuple[float, float]] = {}
    party: str = ""  # the levels that it can be converted to
    same_numbers_as: str = ""
    is_terse: bool = False  # its effects are clauses, such as "Atk +9 melee (3d6)"
    credit: str = ""
    notice: str = ""

    @property
    def table(self) -> Guidance | None:
        rules = bundled_rules()[StatBlockTrap.system]
        return rules.game(self.games[0]).guidance if self.guidance else None

    def nearest_level(self, level: float) -> int:
        levels = span(self.party)
        return min(max(round(level), levels[0]), levels[-1])

    def rows(self, column: str) -> list[tuple[float, float]]:
        """Each level that has a row, with its number in `column`."""
        at = self.columns.index(column)
        return [
            (level, row[at])
            for levels, row in self.levels.items()
            for level in dict.fromkeys((span(levels)[0], span(levels)[-1]))
        ]

    def level_with(self, column: str, number: float) -> float:
        """The level at which `number` is the usual one."""
        if column in self.columns:
            return _between([(usual, level) for level, usual in self.rows(column)], number)
        return min(span(self.party), key=lambda at: abs(Gauge(self, at).usual(column) - number))


@dataclass(frozen=True)
class Gauge:
    """A scale at one level."""

    scale: Scale
    level: float
    is_complex: bool = False

    def cell(self, column: str) -> str:
        """From the table in the game's own file, or "" if that has no such column."""
        columns = self.scale.guidance | (self.scale.complex if self.is_complex else {})
        measure, _, grade = columns.get(column, "").partition(" ")
        return self.grades(measure).get(grade, "")

    def grades(self, measure: str) -> Mapping[str, str]:
        table = self.scale.table
        return table.at(self.scale.nearest_level(self.level), measure) if table else {}

    def usual(self, column: str) -> float:
        if column in self.scale.columns:
            return _between(self.scale.rows(column), self.level)
        if not (numbers := span(self.cell(column))):
            return average(self.cell(column)) or 0
        # A range that serves every level is climbed with the level.
        levels = span(self.scale.party)
        return round(_between([(levels[0], numbers[0]), (levels[-1], numbers[-1])], self.level))

    @property
    def dice(self) -> Dice:
        """The sort of roll that damage is made with."""
        return Dice.read(self.cell("damage") or "d6")

    def points(self, column: Column, number: int) -> float:
        return (number - self.usual(column)) / self.scale.point


def _between(rows: list[tuple[float, float]], at: float) -> float:
    """Reads between two rows. Beyond the first or the last, it keeps to that row."""
    for (low, first), (high, second) in pairwise(rows):
        if low <= at < high:
            return first + (second - first) * (at - low) / (high - low)
    return rows[0 if at < rows[0][0] else -1][1]


@cache
def scales() -> dict[str, Scale]:
    rows = read_rules("conversion/scales")
    return {key: Scale.model_validate({"key": key, **each}) for key, each in rows.items()}


def scale_of(game: str) -> Scale:
    """The scale of a system, or of a stat block's game."""
    return next((each for each in scales().values() if game in each.games), scales()["other"])
