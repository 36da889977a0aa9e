"""Turn YAML into print-ready card decks and trap sheets.

deck = trapprint.load("traps.yaml")
result = trapprint.build(deck, "out", paper="letter")
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trapprint.builder import BuildResult, build
    from trapprint.deck import Deck
    from trapprint.generating import generate
    from trapprint.loader import load
    from trapprint.problems import DeckError, Problem
    from trapprint.simulating import simulate

__all__ = ["BuildResult", "Deck", "DeckError", "Problem", "build", "generate", "load", "simulate"]

_HOMES = {
    "BuildResult": "builder",
    "Deck": "deck",
    "DeckError": "problems",
    "Problem": "problems",
    "build": "builder",
    "generate": "generating",
    "load": "loader",
    "simulate": "simulating",
}


def __getattr__(name: str) -> object:
    """Each name is imported when first used, so that `--help` starts quickly."""
    if name not in _HOMES:
        raise AttributeError(f"module 'trapprint' has no attribute '{name}'")
    return getattr(import_module(f"trapprint.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
