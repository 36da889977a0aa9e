"""The command line."""

from trapprint.cli.program import COMMANDS, main, run

__all__ = ["COMMANDS", "main", "run"]
