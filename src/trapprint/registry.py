"""The one list of systems. Nothing else may switch on a system's name."""

from trapprint.systems.card_game import CARD_GAME
from trapprint.systems.contract import System

SYSTEMS: dict[str, System] = {system.name: system for system in (CARD_GAME,)}
DEFAULT_SYSTEM = CARD_GAME
