"""Turn YAML into print-ready card decks and trap sheets.

deck = trapprint.load("traps.yaml")
result = trapprint.build(deck, "out", paper="letter")
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trapprint.api.generating import generate
    from trapprint.api.simulating import simulate
    from trapprint.builder.building import build
    from trapprint.builder.result import BuildResult
    from trapprint.loader.loading import load
    from trapprint.model.problems import DeckError, Problem
    from trapprint.validation.deck import Deck

__all__ = ["BuildResult", "Deck", "DeckError", "Problem", "build", "generate", "load", "simulate"]

_HOMES = {
    "BuildResult": "builder.result",
    "Deck": "validation.deck",
    "DeckError": "model.problems",
    "Problem": "model.problems",
    "build": "builder.building",
    "generate": "api.generating",
    "load": "loader.loading",
    "simulate": "api.simulating",
}


def __getattr__(name: str) -> object:
    """Each name is imported when first used, so that `--help` starts quickly."""
    if name not in _HOMES:
        raise AttributeError(f"module 'trapprint' has no attribute '{name}'")
    return getattr(import_module(f"trapprint.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
