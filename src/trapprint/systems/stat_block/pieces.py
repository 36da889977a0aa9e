"""A stat block's page, and a page of blank ones to fill in."""

from collections.abc import Iterable, Iterator, Sequence

from trapprint.model.dice import D20
from trapprint.model.phrases import phrase
from trapprint.model.piece import Icon, Piece, Prose, Row
from trapprint.systems.common import page_rows
from trapprint.systems.stat_block.numbers import dc_of
from trapprint.systems.stat_block.outline import head_stat, outline
from trapprint.systems.stat_block.rules import Rules
from trapprint.systems.stat_block.trap import StatBlockTrap
from trapprint.validation.deck import Entry


def _checks(trap: StatBlockTrap) -> Iterator[page_rows.Check]:
    """Each d20 roll that a character can make against it."""
    color = trap.color or trap.looks.color
    for key, icon in (("detect", "magnifying-glass"), ("disarm", "lockpicks")):
        if (dc := dc_of(getattr(trap, key))) is not None:
            name = trap.labels.rolls.get(key) or head_stat(trap, key)[0]
            yield page_rows.Check(name, dc, "", icon, color)
    saves = (dc_of(harm.save) for harm in trap.harms())
    for dc in dict.fromkeys(saves):
        if dc is not None:
            yield page_rows.Check(trap.labels.labels["save"], dc, "", "dodging", color)


def page(trap: StatBlockTrap, deck: Sequence[Entry]) -> Iterable[Piece]:
    rows: list[Prose | Row] = []
    checks = list(_checks(trap)) if trap.labels.is_d20 else []
    if checks:
        bonuses = page_rows.bonus_range(D20, (check.target for check in checks))
        aside = phrase("on a d20, by bonus, with no rule for a natural 1 or 20")
        rows.append(page_rows.heading(phrase("The chance to pass"), aside))
        rows.append(page_rows.odds(D20, checks, bonuses))
    boxes = {phrase("Found"): [""], phrase("Disarmed"): [""], phrase("Sprung"): [""] * 5}
    foot = phrase("$game trap", game=trap.labels.name) if trap.game else ""
    yield page_rows.trap_page(trap, outline(trap, deck), [*rows, page_rows.tracks(boxes)], foot)


def blank_forms(rules: Rules) -> Sequence[Piece]:
    data = {
        "name": phrase("Trap Worksheet"),
        "subtitle": phrase("Stat blocks for any game"),
        "icon": Icon("quill-ink"),
        "color": rules.mechanical.color,
    }
    return [Piece("stat-block/worksheet.html", data, size="page")]
