"""A stat block's card and page, and a page of blank ones to fill in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from trapprint.model.dice import D20
from trapprint.model.phrases import joined, phrase
from trapprint.model.piece import Icon, Piece, Prose, Row
from trapprint.model.text_tables import COLUMNS_ON_A_CARD, with_tables
from trapprint.systems.common import page_rows
from trapprint.systems.stat_block.rules import Rules
from trapprint.systems.stat_block.trap import StatBlockTrap
from trapprint.validation.deck import Entry

_LONGEST_STAT, _LONGEST_CORNER, _LONGEST_SUBTITLE = 7, 4, 28  # characters


def _labelled(values: Mapping[str, str], role: str) -> list[Prose]:
    return [Prose(words, role, lead=label) for label, words in values.items()]


def _body(trap: StatBlockTrap) -> Iterator[Prose | Row]:
    for part in trap.prose():
        is_effect = trap.labels.has_cr and part == Prose(trap.text) and part.source[:2] != "**"
        yield from with_tables(
            replace(part, lead=phrase("Effect")) if is_effect else part, COLUMNS_ON_A_CARD
        )


def _stats(trap: StatBlockTrap) -> dict[str, str]:
    return {label: each for label, each in trap.targets().items() if len(each) <= _LONGEST_STAT}


def cards(trap: StatBlockTrap, deck: Sequence[Entry]) -> Iterable[Piece]:
    stats = _stats(trap)
    facts = {label: each for label, each in trap.targets().items() if label not in stats}
    subtitle = joined([trap.shown_rating, trap.type])
    if len(subtitle) > _LONGEST_SUBTITLE:
        opening = {phrase("Rating"): trap.shown_rating, phrase("Type"): trap.type}
        facts = {**{label: words for label, words in opening.items() if words}, **facts}
        subtitle = ""
    corner = (trap.rating or "").removeprefix("CR").strip()
    data = {
        "subtitle": subtitle or phrase("Trap"),
        "corner": corner if len(corner) <= _LONGEST_CORNER else "",
        "stats": stats,
        "footer": phrase("$game trap", game=trap.labels.name) if trap.game else phrase("Trap"),
    }
    heading = _labelled(facts | trap.workings(), "block-fact")
    if heading:
        heading[-1] = replace(heading[-1], role="block-fact last-fact")
    flow = [*heading, *_body(trap), *_labelled(trap.details, "aside")]
    looks = trap.looks
    yield trap.piece("stat-block/trap.html", data, flow, icon=looks.icon, color=looks.color)


def page(trap: StatBlockTrap, deck: Sequence[Entry]) -> Iterable[Piece]:
    (card,) = cards(trap, deck)
    rows: list[Prose | Row] = []
    if facts := trap.facts():
        rows += [page_rows.heading(phrase("Stat block")), *_labelled(facts, "block-fact")]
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
    yield page_rows.trap_page(card, trap, rows, card.data["footer"])


def blank_forms(rules: Rules) -> Sequence[Piece]:
    data = {
        "name": phrase("Trap Worksheet"),
        "subtitle": phrase("Stat blocks for any game"),
        "icon": Icon("quill-ink"),
        "color": rules.mechanical.color,
    }
    return [Piece("stat-block/worksheet.html", data, size="page")]
