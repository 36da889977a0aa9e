"""The command line."""

from trapprint.cli.menu import COMMANDS
from trapprint.cli.program import main, run

__all__ = ["COMMANDS", "main", "run"]
