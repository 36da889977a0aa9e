"""The stat-block system: a trap of any game, printed as that game states it."""

from trapprint.systems.common.cards import CARDS
from trapprint.systems.common.trap_section import trap_section
from trapprint.systems.contract import System
from trapprint.systems.stat_block import checks, pieces
from trapprint.systems.stat_block.outline import outline
from trapprint.systems.stat_block.rules import Rules
from trapprint.systems.stat_block.trap import StatBlockTrap
from trapprint.systems.tables.section import TABLES

_TRAPS = trap_section(
    StatBlockTrap,
    outline,
    pieces.page,
    checks.check,
    checks.CODES,
    identifying_columns=("detect", "reset"),
)

STAT_BLOCK = System(StatBlockTrap.system, (_TRAPS, TABLES, CARDS), Rules, pieces.blank_forms)
