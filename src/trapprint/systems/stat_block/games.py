"""The games whose published stat blocks can be imported."""

from trapprint.systems.stat_block.rules import Game, Rules

__all__ = ["FIFTH_EDITION", "PATHFINDER", "SRD_35", "Game"]

SRD_35, PATHFINDER, FIFTH_EDITION = map(Rules.bundled("stat-block").game, ("3.5", "pf1", "5e"))
