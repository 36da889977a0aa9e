"""A trap's page for the GM's binder."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from trapprint.model.dice import D20
from trapprint.model.piece import Piece, Prose, Row
from trapprint.systems.card_game.rules import rules
from trapprint.systems.card_game.stat_card import stat_cards, type_row
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.card_game.trap_type import TrapType
from trapprint.systems.common import page_rows
from trapprint.systems.common.page_rows import Check
from trapprint.validation.deck import Entry

_MOST_CHARGE_BOXES = 20
_LOG = {"Method": 18, "Total": 9, "DC": 9, "Cards played, and what happened": 64}


def trap_sheet(trap: Trap, deck: Sequence[Entry]) -> Iterable[Piece]:
    dcs = [dc for kind in trap.types for dc in kind.path_dcs(trap.difficulty).values()]
    bonuses = page_rows.bonus_range(D20, [trap.concealment, trap.bypass, *dcs])
    rows: list[Prose | Row] = [
        page_rows.heading("Finding it", "the chance to pass, by skill bonus"),
        page_rows.odds(D20, _finding_checks(trap), bonuses),
    ]
    if trap.bypass_guard:
        rows.append(Prose(f"guarded by {trap.bypass_guard}", lead="Bypass"))
    for kind in trap.types:
        rows += _type_rows(trap, kind, bonuses)
    rows.append(page_rows.tracks({**rules().tracks, "Springs": [""] * 5}))
    (card,) = stat_cards(trap, deck)
    foot = "Exact chances for d20 + bonus before any card, bold from 50%. † marks a house rule."
    # Two Types just fill a page. More go on to a second, which has room again.
    log = {} if len(trap.types) == 2 else _LOG
    yield page_rows.sheet_of(card, trap, rows, foot, roomy=False, log=log)


def with_chart(sheet: Piece, rows: Sequence[Prose | Row]) -> Piece:
    """A trap's page with simulated figures after its tracks, and a foot that tells them apart."""
    foot = (
        "Chances to pass are exact for d20 + bonus, before any card is played; "
        "the chart is simulated. † marks a house rule."
    )
    data = {**sheet.data, "footer": foot, "notes": {}}  # the chart takes the log's room
    return replace(sheet, data=data, flow=[*sheet.flow, *rows])


def _finding_checks(trap: Trap) -> list[Check]:
    spot, search = rules().methods["spot"], rules().methods["search"]
    checks = [Check("Concealment", trap.concealment, "Spot, Search", spot.icon, spot.color)]
    if trap.bypass:
        checks.append(Check("Bypass", trap.bypass, "Search", search.icon, search.color))
    return checks


def _type_rows(trap: Trap, kind: TrapType, bonuses: Sequence[int]) -> Iterable[Prose | Row]:
    row = type_row(trap, kind)
    spells = {"Spells": ", ".join(kind.spells)} if kind.spells else {}
    slots = [
        Check(
            slot["path"],
            slot["dc"],
            f"{slot['method']} {slot['modifier']}",
            slot["icon"].name,
            slot["color"],
        )
        for slot in row["slots"]
    ]
    yield page_rows.heading(kind.title, row["kind"] if kind.name else "", row["icon"])
    yield page_rows.facts({"Trigger": row["trigger"], **row["facts"], **spells})
    yield page_rows.odds(D20, slots, bonuses, ("Slot", "DC"), ("Turned", "Beaten"), "vacant")
    if kind.charges and kind.charges <= _MOST_CHARGE_BOXES:
        yield page_rows.tracks({"Charges": [str(n) for n in range(kind.charges, 0, -1)]})
