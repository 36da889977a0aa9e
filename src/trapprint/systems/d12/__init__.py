"""The d12 system: traps for a dungeon crawl, found on roll tables."""

from collections.abc import Iterable, Sequence

from trapprint import bundled
from trapprint.deck import Entry
from trapprint.dice import Dice
from trapprint.piece import Piece, Prose, Row
from trapprint.problems import Problem
from trapprint.systems import sheet_rows
from trapprint.systems.cards import CARDS
from trapprint.systems.contract import System
from trapprint.systems.d12.trap import D12Trap, shown
from trapprint.systems.sheet_rows import Check
from trapprint.systems.tables.checks import named_by
from trapprint.systems.tables.section import TABLES, Table
from trapprint.systems.traps import no_effect, trap_section

D12_DIE = Dice(1, 12)
_COLOR = "#6b3a1e"


def _where_found(trap: D12Trap, deck: Sequence[Entry]) -> dict[str, str]:
    """Each table that names the trap, with the totals that give it."""
    found = {"Found": trap.where} if trap.where else {}
    for entry in deck:
        if isinstance(entry, Table):
            rows = [row for row in entry.table.rows if named_by(row, [trap])]
            if rows:
                found[entry.name] = ", ".join(entry.table.span(row.low, row.high) for row in rows)
    return found


def _cards(trap: D12Trap, deck: Sequence[Entry]) -> Iterable[Piece]:
    data = {
        "subtitle": "d12 trap",
        "stats": {"Spot": shown(trap.spot), "Disarm": shown(trap.disarm)},
        "footer": "Spot and disarm on a d12†",
        "house_rule": True,
    }
    found = _where_found(trap, deck)
    flow: list[Prose | Row] = [*([{"facts": found}] if found else []), *trap.prose()]
    yield trap.piece("stat-card.html", data, flow, icon="mantrap", color=_COLOR)


def _sheet(trap: D12Trap, deck: Sequence[Entry]) -> Iterable[Piece]:
    checks = [
        Check("Spot", trap.spot, "", "sunken-eye", _COLOR),
        Check("Disarm", trap.disarm, "", "lockpicks", _COLOR),
    ]
    found, disarmed = _where_found(trap, deck), {"Disarmed": [""]} if trap.disarm else {}
    rows = [
        *([sheet_rows.heading("Where it is found"), sheet_rows.facts(found)] if found else []),
        sheet_rows.heading("Spotting and disarming it", "the chance on a d12†"),
        sheet_rows.odds(D12_DIE, checks, None, ("Roll", "Needs")),
        sheet_rows.tracks({"Spotted": [""], **disarmed, "Sprung": [""], "Turns": [""] * 6}),
    ]
    (card,) = _cards(trap, deck)
    yield sheet_rows.sheet_of(card, trap, rows, "† marks a house rule.", roomy=not trap.table)


def _check(trap: D12Trap, deck: Sequence[Entry]) -> Iterable[Problem]:
    if not (trap.text or trap.table):
        yield no_effect(trap)


def _reference() -> Sequence[Piece]:
    rows = [
        sheet_rows.heading("The chance to pass", "on a d12†"),
        sheet_rows.odds(D12_DIE, [Check("", least) for least in range(3, 13)], None, ("", "Needs")),
    ]
    return [sheet_rows.rules_sheet(bundled.read_rules("d12") | {"color": _COLOR}, rows)]


D12 = System(
    name=D12Trap.system,
    sections=(
        trap_section(D12Trap, _cards, _sheet, _check, ("no-effect",), telltales=("spot",)),
        TABLES,
        CARDS,
    ),
    reference=_reference,
)
