"""The one list of systems. Nothing else may switch on a system's name."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pkgutil import resolve_name
from typing import Any, TypeVar

from trapprint.systems.card_game import CARD_GAME
from trapprint.systems.contract import System

T = TypeVar("T")

_HOMES = {
    "card-game": "card_game:CARD_GAME",
    "2d10": "two_d10:TWO_D10",
    "d12": "d12:D12",
    "stat-block": "stat_block:STAT_BLOCK",
}
DEFAULT_SYSTEM = CARD_GAME
CATCH_ALL = "stat-block"  # for a game that has no system of its own


class _BySystem(Mapping[str, T]):
    """Loads each system's value when it is first asked for, since most decks need only one."""

    def __init__(self, load: Callable[[str], T]) -> None:
        self._load = load

    def __getitem__(self, name: str) -> T:
        return self._load(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_HOMES)

    def __len__(self) -> int:
        return len(_HOMES)


@cache
def _system(name: str) -> System:
    system: System = resolve_name(f"trapprint.systems.{_HOMES[name]}")
    return system


@cache
def _rules_of(name: str) -> Any:
    return SYSTEMS[name].rules.bundled(name)


SYSTEMS: Mapping[str, System] = _BySystem(_system)


def bundled_rules() -> Mapping[str, Any]:
    """Each system's rules as they come. A deck starts from these, and hands its own down."""
    return _BySystem(_rules_of)
