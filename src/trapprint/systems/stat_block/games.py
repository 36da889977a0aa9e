"""What each game calls the parts of a stat block."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Game:
    name: str  # as a deck file gives it
    detect: str = "Detect"
    disarm: str = "Disarm"
    is_d20: bool = False  # its checks are a d20 against a DC
    has_cr: bool = False


SRD_35 = Game("d20 3.5", "Search", "Disable Device", is_d20=True, has_cr=True)
PATHFINDER = Game("Pathfinder 1e", "Perception", "Disable Device", is_d20=True, has_cr=True)
FIFTH_EDITION = Game("5e", is_d20=True)

_SPELLINGS = {
    **dict.fromkeys(("35", "35e", "d2035", "dd35", "dnd35", "srd35"), SRD_35),
    **dict.fromkeys(("pathfinder", "pathfinder1", "pathfinder1e", "pf1", "pf1e"), PATHFINDER),
    **dict.fromkeys(("5e", "dd5e", "dnd5e", "srd52", "ddsrd52"), FIFTH_EDITION),
}


def game_named(name: str) -> Game:
    """Any other game keeps its own name, and gets plain labels."""
    return _SPELLINGS.get(re.sub(r"[\W_]", "", name.lower()), Game(name))
