"""A table's page, and its entry in a book."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction

from trapprint.model.dice import percent
from trapprint.model.phrases import joined, phrase
from trapprint.model.piece import Derived, Icon, Piece, Prose, Row
from trapprint.systems.common.page_rows import in_ways
from trapprint.systems.common.rules import common
from trapprint.systems.common.traps import AnyTrap
from trapprint.systems.contract import Entries
from trapprint.systems.tables.checks import named_by
from trapprint.systems.tables.entry import Table
from trapprint.systems.tables.roll_table import RollTable

_MOST_ROWS_IN_LARGE_TYPE = 13
_MOST_DEPTH = 20  # of traps that set off the next
_LONGEST_HEADING = 50  # characters
_MOST_ROWS_KEPT_WHOLE = 20  # a longer sub-table may break, sooner than leave a page half empty
_MOST_OUTCOMES_TO_SHOW = 1000  # beyond it, "3 in 7776" says less than a percentage


def page(entry: Table, deck: Entries) -> Iterable[Piece]:
    rows = list(_rows(entry.table, deck, under=(), shown=set()))
    letters = sum(len(row["text"]) for row in rows)
    data = {
        "name": entry.name,
        "subtitle": phrase("Roll $dice", dice=entry.table.dice),
        "icon": entry.icon or Icon("rolling-dices"),
        "color": entry.color or common().color,
        "large": len(rows) <= _MOST_ROWS_IN_LARGE_TYPE and letters < 900,
        "house_rule": any("†" in text for text in (entry.text, *(row["text"] for row in rows))),
    }
    flow: list[Prose | Row] = [Prose(entry.text, "note"), *rows] if entry.text else [*rows]
    yield Piece(
        "table.html",
        data,
        flow,
        "page",
        copies=entry.copies,
        group=entry.group,
        origin=entry.place,
        shares_page=True,
    )


def _rows(
    table: RollTable, deck: Entries, under: tuple[Row, ...], shown: set[str]
) -> Iterator[Row]:
    """A row that names a trap brings the trap's effect and its sub-table with it.

    `under` has a heading for each row that led to `table`, to repeat on a further page.
    `shown` has the traps whose sub-tables stand under the same outermost row. They are only named
    after that, or traps that set each other off would multiply without end.
    """
    if not table.dice:
        return
    depth, last = len(under), len(table.rows) - 1
    for index, row in enumerate(table.rows):
        named = named_by(row, deck)
        trap = named if isinstance(named, AnyTrap) else None
        shown = shown if depth else set()
        if trap and trap.table:
            trap = None if trap.name in shown or depth > _MOST_DEPTH else trap
            shown.update([trap.name] if trap else [])
        inner = [each for each in (row.table, trap and trap.table) if each]
        ways, outcomes = table.dice.ways(row.low, row.high), table.dice.outcomes
        onward = phrase("Roll on that table.") if isinstance(named, Table) else ""
        text = _effect(trap) if trap else onward
        span = table.span(row.low, row.high)
        is_held = index < last and (last < _MOST_ROWS_KEPT_WHOLE or index in (0, last - 1))
        yield {
            "depth": depth,
            "under": under,
            "dice": str(table.dice) if depth and not index else "",
            "span": span,
            "name": named.name if named else "",
            "icon": trap and trap.icon,
            "brief": trap.brief() if trap else "",
            "text": text if named else row.result,
            # As prose, its icons are checked. A trap's are checked with its card.
            "result": Derived(None if named else Prose(row.result)),
            "chance": percent(Fraction(ways, outcomes)),
            "ways": in_ways(ways, outcomes) if 100 != outcomes <= _MOST_OUTCOMES_TO_SHOW else "",
            "keep_with_next": bool(inner) or (depth > 0 and is_held),
        }
        for each in inner:
            title = named.name if named else _opening(row.result)
            heading = {"span": span, "title": title, "dice": str(each.dice)}
            yield from _rows(each, deck, (*under, heading), shown)


def _opening(text: str) -> str:
    """Enough of a row's text to know it by. A cut could leave a mark of emphasis unpaired."""
    whole = " ".join(text.partition("\n|")[0].split())
    if len(whole) <= _LONGEST_HEADING:
        return whole
    cut = whole[:_LONGEST_HEADING].rsplit(" ", 1)[0]
    return re.sub(r"(?<![\d\\])\*|(?<!\\)\*(?!\d)", "", cut) + "…"


def _effect(trap: AnyTrap) -> str:
    """What a table's page says of a trap: its read-aloud words, its clues and its text."""
    aloud = phrase("“$words”", words=trap.read_aloud) if trap.read_aloud else ""
    clues = (phrase("**Clue** $clue", clue=clue) for clue in trap.clues)
    return joined([aloud, *clues, trap.text], "\n\n")


def book_entry(entry: Table, deck: Entries) -> Iterable[Piece]:
    """Its rows only name their traps, since the book gives the page of each."""

    def rows(table: RollTable, depth: int) -> Iterator[Row]:
        for row in table.rows:
            named = named_by(row, deck)
            yield {
                "depth": depth,
                "span": table.span(row.low, row.high),
                "name": named.name if named else "",
                "result": None if named else Prose(row.result),
                "again": phrase("Roll $dice:", dice=row.table.dice) if row.table else "",
            }
            yield from rows(row.table, depth + 1) if row.table else ()

    for whole in page(entry, deck):
        data = {**whole.data, "note": Prose(entry.text, "note")}
        yield replace(whole, template="book/table.html", data=data, flow=list(rows(entry.table, 0)))
