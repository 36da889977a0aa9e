"""A trap's page for the GM's binder."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from trapprint.model.dice import D20
from trapprint.model.phrases import joined, phrase
from trapprint.model.piece import Piece, Prose, Row
from trapprint.systems.card_game.stat_card import BYPASS, SPELLS, stat_cards, type_row
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.card_game.trap_type import TrapType
from trapprint.systems.common import page_rows
from trapprint.systems.common.page_rows import DC, HOUSE_RULE_KEY, Check
from trapprint.validation.deck import Entry

_MOST_CHARGE_BOXES = 20
_LOG: dict[str, int] = {
    phrase("Method"): 18,
    phrase("Total"): 9,
    DC: 9,
    phrase("Cards played, and what happened"): 64,
}


def trap_page(trap: Trap, deck: Sequence[Entry]) -> Iterable[Piece]:
    dcs = [dc for kind in trap.types for dc in kind.path_dcs(trap.difficulty).values()]
    bonuses = page_rows.bonus_range(D20, [trap.concealment, trap.bypass, *dcs])
    rows: list[Prose | Row] = [
        page_rows.heading(phrase("Finding it"), phrase("the chance to pass, by skill bonus")),
        page_rows.odds(D20, _finding_checks(trap), bonuses),
    ]
    if trap.bypass_guard:
        rows.append(Prose(phrase("guarded by $trap", trap=trap.bypass_guard), lead=BYPASS))
    for kind in trap.types:
        rows += _type_rows(trap, kind, bonuses)
    rows.append(page_rows.tracks({**trap.rules.tracks, phrase("Springs"): [""] * 5}))
    (card,) = stat_cards(trap, deck)
    foot = phrase("Exact chances for d20 + bonus before any card, bold from 50%.")
    # Two Types just fill a page. More go on to a second, which has room again.
    log = {} if len(trap.types) == 2 else _LOG
    yield page_rows.trap_page(
        card, trap, rows, joined([foot, HOUSE_RULE_KEY], " "), roomy=False, log=log
    )


def with_chart(page: Piece, rows: Sequence[Prose | Row]) -> Piece:
    """A trap's page with simulated figures after its tracks, and a foot that tells them apart."""
    caution = phrase(
        "Chances to pass are exact for d20 + bonus, before any card is played; "
        "the chart is simulated."
    )
    foot = joined([caution, HOUSE_RULE_KEY], " ")
    data = {**page.data, "footer": foot, "notes": {}}  # the chart takes the log's room
    return replace(page, data=data, flow=[*page.flow, *rows])


def _finding_checks(trap: Trap) -> list[Check]:
    spot, search = trap.rules.methods["spot"], trap.rules.methods["search"]
    names = trap.rules.names
    both = joined([names["spot"], names["search"]], ", ")
    checks = [Check(names["concealment"], trap.concealment, both, spot.icon, spot.color)]
    if trap.bypass:
        checks.append(Check(BYPASS, trap.bypass, names["search"], search.icon, search.color))
    return checks


def _type_rows(trap: Trap, kind: TrapType, bonuses: Sequence[int]) -> Iterable[Prose | Row]:
    row = type_row(trap, kind)
    spells = {SPELLS: ", ".join(kind.spells)} if kind.spells else {}
    slots = [
        Check(
            slot["path"],
            slot["dc"],
            joined([slot["method"], slot["modifier"]], " "),
            slot["icon"].name,
            slot["color"],
        )
        for slot in row["slots"]
    ]
    yield page_rows.heading(kind.title, row["kind"] if kind.name else "", row["icon"])
    yield page_rows.facts({phrase("Trigger"): row["trigger"], **row["facts"], **spells})
    ticks = phrase("Turned"), phrase("Beaten")
    yield page_rows.odds(D20, slots, bonuses, (phrase("Slot"), DC), ticks, phrase("vacant"))
    if kind.charges and kind.charges <= _MOST_CHARGE_BOXES:
        yield page_rows.tracks({phrase("Charges"): [str(n) for n in range(kind.charges, 0, -1)]})
