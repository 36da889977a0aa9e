"""A stat block's card and page, and a page of blank ones to fill in."""

from collections.abc import Iterable, Sequence

from trapprint.model.dice import D20
from trapprint.model.phrases import joined, phrase
from trapprint.model.piece import Icon, Piece, Prose, Row
from trapprint.systems.common import page_rows
from trapprint.systems.common.outline import Outline, labelled
from trapprint.systems.stat_block.rules import Rules
from trapprint.systems.stat_block.trap import StatBlockTrap
from trapprint.validation.deck import Entry

_LONGEST_STAT, _LONGEST_CORNER, _LONGEST_SUBTITLE = 7, 4, 28  # characters


def outline(trap: StatBlockTrap, deck: Sequence[Entry]) -> Outline:
    targets = trap.targets()
    stats = {label: each for label, each in targets.items() if len(each) <= _LONGEST_STAT}
    facts = {label: each for label, each in targets.items() if label not in stats}
    subtitle = joined([trap.shown_rating, trap.type])
    if len(subtitle) > _LONGEST_SUBTITLE:
        facts = {phrase("Rating"): trap.shown_rating, phrase("Type"): trap.type or "", **facts}
        subtitle = ""
    corner = (trap.rating or "").removeprefix("CR").strip()
    lines = [line for pair in (facts | trap.workings()).items() for line in labelled(*pair)]
    return Outline(
        trap.looks,
        subtitle=subtitle or phrase("Trap"),
        stats=stats,
        play=[
            *lines,
            *trap.effect(phrase("Effect") if trap.labels.has_cr and trap.text[:2] != "**" else ""),
        ],
        story=[line for pair in trap.details.items() for line in labelled(*pair)],
        corner=corner if len(corner) <= _LONGEST_CORNER else "",
    )


def page(trap: StatBlockTrap, deck: Sequence[Entry]) -> Iterable[Piece]:
    rows: list[Prose | Row] = []
    checks = [
        page_rows.Check(label, target, "", icon, trap.looks.color)
        for label, target, icon in (
            (trap.labels.detect, trap.detect, "magnifying-glass"),
            (trap.labels.disarm, trap.disarm, "lockpicks"),
        )
        if trap.labels.is_d20 and isinstance(target, int)
    ]
    if checks:
        bonuses = page_rows.bonus_range(D20, (check.target for check in checks))
        rows.append(
            page_rows.heading(phrase("The chance to pass"), phrase("on a d20, by skill bonus"))
        )
        rows.append(page_rows.odds(D20, checks, bonuses))
    rows.append(
        page_rows.tracks(
            {phrase("Found"): [""], phrase("Disarmed"): [""], phrase("Sprung"): [""] * 5}
        )
    )
    yield page_rows.trap_page(
        trap,
        outline(trap, deck),
        rows,
        phrase("$game trap", game=trap.labels.name) if trap.game else "",
    )


def blank_forms(rules: Rules) -> Sequence[Piece]:
    data = {
        "name": phrase("Trap Worksheet"),
        "subtitle": phrase("Stat blocks for any game"),
        "icon": Icon("quill-ink"),
        "color": rules.mechanical.color,
    }
    return [Piece("stat-block/worksheet.html", data, size="page")]
