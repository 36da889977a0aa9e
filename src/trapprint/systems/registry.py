"""The one list of systems. Nothing else may switch on a system's name."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from trapprint.systems.card_game import CARD_GAME
from trapprint.systems.contract import System
from trapprint.systems.d12 import D12
from trapprint.systems.stat_block import STAT_BLOCK
from trapprint.systems.two_d10 import TWO_D10

SYSTEMS: dict[str, System] = {
    system.name: system for system in (CARD_GAME, TWO_D10, D12, STAT_BLOCK)
}
DEFAULT_SYSTEM = CARD_GAME
CATCH_ALL_SYSTEM = STAT_BLOCK  # for a game that has none of its own


class _BundledRules(Mapping[str, Any]):
    """Reads a system's rules when they are first asked for, since most decks need only one."""

    def __getitem__(self, name: str) -> Any:
        return _rules_of(name)

    def __iter__(self) -> Iterator[str]:
        return iter(SYSTEMS)

    def __len__(self) -> int:
        return len(SYSTEMS)


def bundled_rules() -> Mapping[str, Any]:
    """Each system's rules as they come. A deck starts from these, and hands its own down."""
    return _BundledRules()


@cache
def _rules_of(name: str) -> Any:
    return SYSTEMS[name].rules.bundled(name)
