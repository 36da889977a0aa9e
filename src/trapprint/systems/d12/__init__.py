"""The d12 system: traps for a dungeon crawl, found on roll tables."""

from collections.abc import Iterable, Sequence

from trapprint.model.piece import Piece, Prose, Row
from trapprint.systems.common.cards import CARDS
from trapprint.systems.common.traps import check_effect, trap_section
from trapprint.systems.contract import System
from trapprint.systems.d12.found import rows_naming, totals
from trapprint.systems.d12.reference import reference_sheets
from trapprint.systems.d12.trap import COLOR, D12Trap, shown
from trapprint.systems.d12.trap_page import trap_sheet
from trapprint.systems.tables.section import TABLES
from trapprint.validation.deck import Entry


def _cards(trap: D12Trap, deck: Sequence[Entry]) -> Iterable[Piece]:
    data = {
        "subtitle": "d12 trap",
        "stats": {"Spot": shown(trap.spot), "Disarm": shown(trap.disarm)},
        "footer": "Spot and disarm on a d12†",
        "house_rule": True,
    }
    found = {"Found": trap.where} if trap.where else {}
    found |= {table.name: totals(table, rows) for table, rows in rows_naming(trap, deck)}
    flow: list[Prose | Row] = [*([{"facts": found}] if found else []), *trap.prose()]
    yield trap.piece("stat-card.html", data, flow, icon="mantrap", color=COLOR)


def _sheet(trap: D12Trap, deck: Sequence[Entry]) -> Iterable[Piece]:
    (card,) = _cards(trap, deck)
    yield trap_sheet(card, trap, deck)


D12 = System(
    name=D12Trap.system,
    sections=(
        trap_section(
            D12Trap, _cards, _sheet, check_effect, ("no-effect",), identifying_columns=("spot",)
        ),
        TABLES,
        CARDS,
    ),
    reference=reference_sheets,
)
