"""A trap's page for the GM's binder."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from trapprint.model.phrases import joined, phrase, phrase_in
from trapprint.model.piece import Piece, Prose, Row
from trapprint.systems.card_game.mat import tracks_of
from trapprint.systems.card_game.outline import BYPASS, outline, slots
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.card_game.trap_type import TrapType
from trapprint.systems.card_game.words import words
from trapprint.systems.common import page_rows
from trapprint.systems.common.page_rows import DC, HOUSE_RULE_KEY, Check
from trapprint.validation.deck import Entry
from trapprint.validation.fields import signed

_MOST_CHARGE_BOXES = 20
_LOG: dict[str, int] = {
    phrase("Method"): 18,
    phrase("Total"): 9,
    DC: 9,
    phrase("Cards played, and what happened"): 64,
}


def trap_page(trap: Trap, deck: Sequence[Entry]) -> Iterable[Piece]:
    dice = trap.rules.roll
    dcs = [dc for kind in trap.types for dc in kind.path_dcs(trap.difficulty).values()]
    bonuses = page_rows.bonus_range(dice, [trap.concealment, trap.bypass, *dcs])
    rows: list[Prose | Row] = [
        Prose(trap.rules.worded(words().spring_in_short), "aside", phrase("A spring†")),
        page_rows.heading(
            phrase("The chance to pass"), phrase("on $dice, by skill bonus", dice=str(dice))
        ),
        page_rows.odds(dice, _finding_checks(trap), bonuses),
        *(_odds(trap, kind, bonuses) for kind in trap.types),
    ]
    tracks = {**tracks_of(trap.rules), phrase("Springs"): [""] * 5}
    for kind in trap.types:
        if kind.charges and kind.charges <= _MOST_CHARGE_BOXES:
            label = joined([kind.title if len(trap.types) > 1 else "", phrase("Charges")])
            tracks[label] = [str(number) for number in range(kind.charges, 0, -1)]
    rows.append(page_rows.tracks(tracks))
    foot = phrase("Exact chances for $dice + bonus before any card, bold from 50%.", dice=str(dice))
    # Two Types just fill a page. More go on to a second, which has room again.
    log = {} if len(trap.types) == 2 else _LOG
    yield page_rows.trap_page(
        trap, outline(trap, deck), rows, joined([foot, HOUSE_RULE_KEY], " "), log
    )


def with_chart(page: Piece, rows: Sequence[Prose | Row]) -> Piece:
    """A trap's page with simulated figures after its tracks, and a foot that tells them apart."""
    caution = phrase(
        "Chances to pass are exact, before any card is played; the chart is simulated."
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


def _odds(trap: Trap, kind: TrapType, bonuses: Sequence[int]) -> Row:
    checks = [
        Check(
            slot["path"],
            slot["dc"],
            joined([slot["method"], signed(slot["modifier"])], " "),
            slot["icon"].name,
            slot["color"],
        )
        for slot in slots(trap, kind)
    ]
    # Translators: of a Path, over a column that is six letters wide
    ticks = phrase_in("narrow", "Turned"), phrase_in("narrow", "Beaten")
    return page_rows.odds(
        trap.rules.roll, checks, bonuses, (kind.title, DC), ticks, phrase("vacant")
    )
