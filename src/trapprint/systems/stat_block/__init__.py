"""The stat-block system: a trap of any game, printed as that game states it."""

from collections.abc import Iterable, Sequence

from trapprint.deck import Entry
from trapprint.problems import Problem
from trapprint.systems.cards import CARDS
from trapprint.systems.contract import System
from trapprint.systems.stat_block import pieces
from trapprint.systems.stat_block.trap import StatBlockTrap
from trapprint.systems.tables.section import TABLES
from trapprint.systems.traps import no_effect, trap_section


def _check(trap: StatBlockTrap, deck: Sequence[Entry]) -> Iterable[Problem]:
    if not (trap.text or trap.table):
        yield no_effect(trap)


_TRAPS = trap_section(
    StatBlockTrap, pieces.cards, pieces.sheet, _check, ("no-effect",), telltales=("detect", "reset")
)

STAT_BLOCK = System(StatBlockTrap.system, (_TRAPS, TABLES, CARDS), pieces.worksheet)
