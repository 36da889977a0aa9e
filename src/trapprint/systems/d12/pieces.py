"""A d12 trap's card, and its page, which is enough to run it without the reference sheet."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction

from trapprint.model.dice import percent
from trapprint.model.names import plain_name
from trapprint.model.phrases import joined, phrase, phrase_in
from trapprint.model.piece import Piece, Prose, Row
from trapprint.systems.common import page_rows
from trapprint.systems.common.outline import Outline, labelled
from trapprint.systems.common.page_rows import ROLL, Check
from trapprint.systems.common.rules import Looks
from trapprint.systems.contract import Entries
from trapprint.systems.d12.trap import D12_DIE, D12Trap, shown
from trapprint.systems.tables.entry import Table
from trapprint.systems.tables.roll_table import TableRow

SPOT, DISARM, NEEDS = phrase_in("d12", "Spot"), phrase_in("d12", "Disarm"), phrase("Needs")
_LOG: dict[str, int] = {
    phrase("Hero"): 22,
    SPOT: 12,
    DISARM: 14,
    phrase("Wounds"): 11,
    phrase("Lasting effects, and when they end"): 41,
}


def outline(trap: D12Trap, deck: Entries, with_chances: bool = False) -> Outline:
    found = _where_found(trap, deck, with_chances)
    return Outline(
        Looks(icon="mantrap", color=trap.rules.color),
        subtitle=phrase("d12 trap"),
        stats={SPOT: shown(trap.spot), DISARM: shown(trap.disarm)},
        play=trap.effect(),
        story=labelled(phrase_in("where a trap is met", "Found"), joined(found)),
        note=phrase("Spot and disarm on a d12†"),
    )


def page(trap: D12Trap, deck: Entries) -> Iterable[Piece]:
    checks = [
        Check(SPOT, trap.spot, "", "sunken-eye", trap.rules.color),
        Check(DISARM, trap.disarm, "", "lockpicks", trap.rules.color),
    ]
    can_be = {phrase("Spotted"): trap.spot, phrase("Disarmed"): trap.disarm, phrase("Sprung"): True}
    boxes: dict[str, list[str]] = {name: [""] for name, can in can_be.items() if can}
    boxes[phrase_in("rounds of play", "Turns")] = [""] * 6
    rows: list[Prose | Row] = [
        page_rows.heading(phrase("Running it")),
        *page_rows.steps(_steps(trap)),
        page_rows.odds(D12_DIE, checks, None, (ROLL, NEEDS)),
        page_rows.tracks(boxes),
    ]
    foot = joined([*_terms_explained(trap), page_rows.HOUSE_RULE_KEY], " ")
    yield page_rows.trap_page(trap, outline(trap, deck, with_chances=True), rows, foot, log=_LOG)


def _where_found(trap: D12Trap, deck: Entries, with_chance: bool) -> Iterator[str]:
    """Its own `where`, then each table of the deck that names it, with the totals that do."""
    if trap.where:
        yield trap.where
    for entry, rows in deck.once(rows_naming).get(plain_name(trap.name), ()):
        table, dice = entry.table, entry.table.dice
        totals = ", ".join(table.span(row.low, row.high) for row in rows)
        if dice and with_chance:
            chance = Fraction(sum(dice.ways(row.low, row.high) for row in rows), dice.outcomes)
            totals = phrase(
                "$totals on $dice ($chance)", totals=totals, dice=dice, chance=percent(chance)
            )
        yield joined([entry.name, totals], " ")


def rows_naming(deck: Entries) -> dict[str, list[tuple[Table, list[TableRow]]]]:
    """For each name, the tables that have it as a result, with the rows that do."""
    found = defaultdict(list)
    for entry in (each for each in deck if isinstance(each, Table)):
        by_name = defaultdict(list)
        for row in (row for row in entry.table.rows if not row.is_text):
            by_name[plain_name(row.result)].append(row)
        for name, rows in by_name.items():
            found[name].append((entry, rows))
    return found


def _steps(trap: D12Trap) -> dict[str, str]:
    spot = phrase("Roll a d12.† It is spotted on **$least+**.", least=trap.spot)
    disarm = phrase("Roll a d12.† It is disarmed on **$least+**.", least=trap.disarm)
    steps: dict[str, str] = {
        phrase("Spot it"): spot if trap.spot else phrase("It can’t be spotted."),
        phrase("Disarm it"): disarm if trap.disarm else phrase("It can’t be disarmed."),
    }
    if trap.has_effect:
        steps[phrase("Spring it")] = phrase(
            "Apply the effect above. A roll with no die named is on a d12.†"
        )
    return steps


def _terms_explained(trap: D12Trap) -> Iterator[str]:
    said = " ".join(part.source for part in (*trap.opening(), *trap.effect()))
    used = set(re.findall(r"[A-Za-z]+", said))
    return (meaning for term, meaning in trap.rules.terms.items() if term in used)
