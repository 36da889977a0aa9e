"""Converts one trap: a reader for its system, and a writer for the new game."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from trapprint.systems.card_game.trap import Trap
from trapprint.systems.common.traps import AnyTrap
from trapprint.systems.conversion.change import Change
from trapprint.systems.conversion.profile import Profile
from trapprint.systems.conversion.readers import card_game, levelless, stat_block
from trapprint.systems.conversion.scales import scales
from trapprint.systems.conversion.words import words
from trapprint.systems.conversion.writers import card_game as card_game_writer
from trapprint.systems.conversion.writers import fifth_edition, pathfinder_2e
from trapprint.systems.d12.trap import D12Trap
from trapprint.systems.stat_block.trap import StatBlockTrap
from trapprint.systems.two_d10.trap import TwoD10Trap


@dataclass(frozen=True)
class Target:
    system: str
    write: Callable[[Profile, Change], dict[str, Any]]


READERS: dict[str, Callable[[Any], Profile]] = {
    Trap.system: card_game.read,
    TwoD10Trap.system: levelless.read_2d10,
    D12Trap.system: levelless.read_d12,
    StatBlockTrap.system: stat_block.read,
}
# By the keys of their scales.
TARGETS = {
    "5e": Target(StatBlockTrap.system, fifth_edition.write),
    "pf2e": Target(StatBlockTrap.system, pathfinder_2e.write),
    "card-game": Target(Trap.system, card_game_writer.write),
}


def convert_trap(trap: AnyTrap, to: str, level: int | None) -> tuple[dict[str, Any], Change]:
    """The fields of its rules in the game `to`, and the change, for the rest of its prose."""
    profile = replace(READERS[trap.system](trap), has_table=bool(trap.table))
    change = Change.of(profile, scales()[to], level)
    if not change.keeps_numbers:
        _remark_on_falls(profile, change)
        if isinstance(trap, StatBlockTrap) and any(
            map(str.isdigit, "".join(trap.details.values()))
        ):
            change.of_the_deck.append("Prices and XP under `details` are as they were.")
    return TARGETS[to].write(profile, change), change


def _remark_on_falls(profile: Profile, change: Change) -> None:
    depth = words().sign("depth", f"{profile.story} {profile.effect}")
    falls = any(each.kind.value == "pit" and each.share for each in profile.strikes.value)
    if depth and falls and abs(change.damage_factor - 1) > 0.1:
        change.remarks.append(f'Its damage has changed, but not its depth, "{depth[0]}".')
