"""The pieces that a trap of any system prints as: its card, its handout and its entries."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from trapprint.model.phrases import joined, phrase, plural
from trapprint.model.piece import Derived, Icon, Piece, Prose, Row
from trapprint.systems.common.backs import HANDOUT, back_piece
from trapprint.systems.common.outline import UNRANKED, Outline
from trapprint.systems.common.rules import common
from trapprint.systems.common.traps import AnyTrap


def trap_card(trap: AnyTrap, outline: Outline) -> Piece:
    story = [*trap.opening(), *outline.story, *trap.closing()]
    said = [outline.note, *(each.source for each in in_words([*outline.play, *story]))]
    data: dict[str, Any] = {
        "subtitle": joined([trap.subtitle, outline.subtitle]),
        "corner": outline.corner,
        "stats": outline.stats,
        "note": outline.note,
        "room": trap.shown_room,
        "mark": trap.mark,
        "house_rule": "†" in "".join(said),
        "fields": Derived(trap.as_json()),
    }
    looks = outline.looks
    card = trap.piece("trap/trap.html", data, outline.play, icon=looks.icon, color=looks.color)
    return replace(card, story=story, takes_own_template=True)


def as_page(trap: AnyTrap, outline: Outline, template: str, flow: Sequence[Prose | Row]) -> Piece:
    """The trap's head and numbers over all its text and then `flow`, once."""
    card = trap_card(trap, outline)
    return Piece(
        template,
        {**card.data, "subtitle": joined([card.data["subtitle"], outline.corner_in_words])},
        [*trap.opening(), *outline.play, *outline.story, *trap.closing(), *flow],
        "page",
        copies=min(1, card.copies),
        group=card.group,
        kind=card.kind,
        origin=card.origin,
    )


def key_entry(trap: AnyTrap, outline: Outline) -> Piece:
    page = as_page(trap, outline, "trap/key.html", ())
    return replace(page, flow=in_words(page.flow), size="column", shares_page=True)


def book_entry(trap: AnyTrap, outline: Outline) -> Piece:
    """Not printed by itself: systems/book.py binds it in."""
    first = (joined(stat, " ") for stat in outline.stats.items() if stat[1])
    page = as_page(trap, outline, "book/trap.html", ())
    data = {key: value for key, value in page.data.items() if key not in ("fields", "extra")}
    data["rank"] = outline.rank or next(first, UNRANKED)
    return replace(page, data=data)


def handout(trap: AnyTrap) -> Piece:
    """Nothing on it depends on the trap but what is read aloud, and the mark that pairs them."""
    looks = common().piles[HANDOUT]
    data = {
        "name": phrase("You See"),
        "icon": Icon(looks.icon),
        "color": looks.color,
        "mark": trap.mark,
    }
    return Piece(
        "trap/handout.html",
        data,
        [Prose(trap.read_aloud or phrase("Nothing here seems out of place."))],
        back=back_piece(HANDOUT),
        copies=trap.copies,
        group="handout",
        kind=plural("Handout", "Handouts"),
        part_of=trap.name,
        origin=trap.place,
    )


def in_words(flow: Iterable[Prose | Row]) -> list[Prose]:
    return [
        each
        if isinstance(each, Prose)
        else Prose(
            each["words"], f"in-words {each['is']}-words", keep_with_next=each["keep_with_next"]
        )
        for each in flow
    ]
