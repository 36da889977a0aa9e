"""The 2d10 system: a target number to detect, one to disarm, and an attack."""

from trapprint.systems.common.cards import CARDS
from trapprint.systems.common.trap_section import trap_section
from trapprint.systems.contract import System
from trapprint.systems.tables.section import TABLES
from trapprint.systems.two_d10 import pieces
from trapprint.systems.two_d10.trap import Rules, TwoD10Trap

_TRAPS = trap_section(
    TwoD10Trap, pieces.outline, pieces.page, identifying_columns=("detect", "notation")
)
TWO_D10 = System(TwoD10Trap.system, (_TRAPS, TABLES, CARDS), Rules, pieces.reference)
