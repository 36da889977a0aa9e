"""A d12 trap's page, which is enough to run it without the reference sheet."""

import re
from collections.abc import Sequence
from fractions import Fraction

from trapprint.files import bundled
from trapprint.model.dice import percent
from trapprint.model.piece import Piece, Prose, Row
from trapprint.systems.common import page_rows
from trapprint.systems.common.page_rows import Check
from trapprint.systems.d12.found import rows_naming, totals
from trapprint.systems.d12.trap import COLOR, D12_DIE, D12Trap
from trapprint.validation.deck import Entry

_LOG = {
    "Hero": 22,
    "Spot": 10,
    "Disarm": 10,
    "Wounds": 11,
    "Lasting effects, and when they end": 47,
}


def trap_sheet(card: Piece, trap: D12Trap, deck: Sequence[Entry]) -> Piece:
    checks = [
        Check("Spot", trap.spot, "", "sunken-eye", COLOR),
        Check("Disarm", trap.disarm, "", "lockpicks", COLOR),
    ]
    boxes = {"Spotted": trap.spot, "Disarmed": trap.disarm, "Sprung": True}
    found = _where_found(trap, deck)
    rows: list[Prose | Row] = [
        *([page_rows.heading("Where it is found"), page_rows.facts(found)] if found else []),
        page_rows.heading("Running it"),
        *page_rows.steps(_steps(trap)),
        page_rows.odds(D12_DIE, checks, None, ("Roll", "Needs")),
        page_rows.tracks({name: [""] for name, can in boxes.items() if can} | {"Turns": [""] * 6}),
    ]
    foot = " ".join([*_terms_explained(trap), "† marks a house rule."])
    return page_rows.sheet_of(card, trap, rows, foot, log=_LOG)


def _steps(trap: D12Trap) -> dict[str, str]:
    def roll(least: int | None, done: str) -> str:
        return f"Roll a d12.† It is {done} on **{least}+**." if least else f"It can’t be {done}."

    steps = {"Spot it": roll(trap.spot, "spotted"), "Disarm it": roll(trap.disarm, "disarmed")}
    if trap.text or trap.table:
        steps["Spring it"] = "Apply the effect above. A roll with no die named is on a d12.†"
    return steps


def _where_found(trap: D12Trap, deck: Sequence[Entry]) -> dict[str, str]:
    found = {"Found": trap.where} if trap.where else {}
    for entry, rows in rows_naming(trap, deck):
        if dice := entry.table.dice:
            chance = Fraction(sum(dice.ways(row.low, row.high) for row in rows), dice.outcomes)
            found[entry.name] = f"{totals(entry, rows)} on {dice} ({percent(chance)})"
    return found


def _terms_explained(trap: D12Trap) -> list[str]:
    used = set(re.findall(r"[A-Za-z]+", " ".join(part.source for part in trap.prose())))
    terms = bundled.read_rules("d12")["terms"]
    return [f"{term} is {meaning}." for term, meaning in terms.items() if term in used]
