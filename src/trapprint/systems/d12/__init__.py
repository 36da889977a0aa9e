"""The d12 system: traps for a dungeon crawl, found on roll tables."""

from trapprint.systems.common.cards import CARDS
from trapprint.systems.common.trap_section import trap_section
from trapprint.systems.contract import System
from trapprint.systems.d12 import pieces
from trapprint.systems.d12.reference import reference_pages
from trapprint.systems.d12.trap import D12Trap, Rules
from trapprint.systems.tables.section import TABLES

_TRAPS = trap_section(D12Trap, pieces.outline, pieces.page, identifying_columns=("spot",))
D12 = System(D12Trap.system, (_TRAPS, TABLES, CARDS), Rules, reference_pages)
