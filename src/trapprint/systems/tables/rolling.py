"""Rolls a table, and follows its sub-tables."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from trapprint.systems.common.traps import AnyTrap
from trapprint.systems.contract import Entries
from trapprint.systems.tables.checks import named_by
from trapprint.systems.tables.entry import Table
from trapprint.systems.tables.roll_table import RollTable
from trapprint.validation.deck import Entry

MOST_DEPTH = 20


@dataclass(frozen=True)
class Rolled:
    depth: int
    title: str  # of the table, or empty for one that is written inside a row
    dice: str
    total: int
    result: str
    trap: AnyTrap | None


def table_of(entry: Entry | None) -> RollTable | None:
    return entry.table if isinstance(entry, Table | AnyTrap) else None


def roll(
    title: str, table: RollTable, deck: Entries, dice_cup: random.Random, depth: int = 0
) -> Iterator[Rolled]:
    """Roll a table and those that it leads to. Raises RecursionError if they never end."""
    if depth > MOST_DEPTH:
        raise RecursionError
    assert table.dice, "only a table that passed the check is rolled"
    total = table.dice.roll(dice_cup)
    row = table.row_for(total)  # none only where `allow` lets a gap stand
    named = row and named_by(row, deck)
    result = named.name if named else row.result if row else "No row has this total."
    trap = named if isinstance(named, AnyTrap) else None
    yield Rolled(depth, title, str(table.dice), total, result, trap)
    if row and row.table:
        yield from roll("", row.table, deck, dice_cup, depth + 1)
    if named and (inner := table_of(named)):
        yield from roll(named.name, inner, deck, dice_cup, depth + 1)
