"""The check of a roll table: every total has exactly one row, and every name is known."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from trapprint.model.dice import Dice
from trapprint.model.names import Names, plain_name
from trapprint.model.problems import Problem, listed
from trapprint.systems.contract import Entries
from trapprint.systems.tables.ranges import gaps, overlaps
from trapprint.systems.tables.roll_table import RollTable, TableRow
from trapprint.validation.deck import Entry

TABLE_CODES = ("table-gap", "table-overlap", "unrollable", "unknown-trap", "repeated-result")


def named_by(row: TableRow, deck: Entries) -> Entry | None:
    """The trap or table that a row names."""
    return None if row.is_text else deck.once(_by_name).get(plain_name(row.result))


def _by_name(deck: Entries) -> dict[str, Entry]:
    """The first trap or table of each name."""
    return {plain_name(each.name): each for each in deck[::-1] if each.group in ("trap", "table")}


def _names(deck: Entries) -> Names:
    return Names(each.name for group in ("trap", "table") for each in deck if each.group == group)


def _has_traps(deck: Entries) -> bool:
    return any(each.group == "trap" for each in deck)


def tables_that_end(deck: Entries) -> set[int]:
    """The `id` of each table from which some run of rolls comes to an end."""
    led_from: dict[int, list[int]] = defaultdict(list)
    waiting = []
    for outer in filter(None, (getattr(entry, "table", None) for entry in deck)):
        for table in outer.with_sub_tables():
            onward = [
                row.table or getattr(named_by(row, deck), "table", None) for row in table.rows
            ]
            if not (onward and all(onward)):
                waiting.append(id(table))
            for each in filter(None, onward):
                led_from[id(each)].append(id(table))
    ending = set()
    while waiting:
        ending.add(last := waiting.pop())
        waiting += led_from.pop(last, ())
    return ending


def check_table(name: str, outer: RollTable, deck: Entries) -> Iterator[Problem]:
    for table in outer.with_sub_tables():
        forward = [row for row in table.rows if row.low <= row.high]
        for row in table.rows:
            if row.low > row.high:
                yield row.place.error(
                    "bad-range",
                    f'"{name}" has the range {row.low}-{row.high}, which runs backwards',
                    "put the lower number first, and check both for a slip",
                )
        if table.dice:
            yield from _check_totals(name, table, table.dice, forward)
        yield from _check_results(name, table, deck)


def _check_totals(
    name: str, table: RollTable, dice: Dice, rows: Sequence[TableRow]
) -> Iterator[Problem]:
    least, most = dice.totals[0], dice.totals[-1]
    for row in sorted(rows, key=lambda row: row.low):
        if row.low < least or row.high > most:
            low, high = max(row.low, least), min(row.high, most)
            yield row.place.warning(
                "unrollable",
                f'"{name}" has a row for {table.span(row.low, row.high)}, '
                f"but {dice} rolls {least} to {most}",
                f"change it to {table.span(low, high)}" if low <= high else "remove the row",
            )
    for first, second, shared in overlaps(rows):
        yield second.place.error(
            "table-overlap",
            f'"{name}" has two rows for {table.span(*shared)}: '
            f"this one, and {table.span(first.low, first.high)} on line {first.place.line}",
            "give each total to one row",
        )
    if missing := [table.span(*gap) for gap in gaps(rows, least, most)]:
        yield table.place.error(
            "table-gap",
            f'"{name}" has no row for {listed(missing)} on {dice}',
            f"add a row such as `{missing[0].replace('–', '-')}: Nothing.`, or widen one",
        )


def _check_results(name: str, table: RollTable, deck: Entries) -> Iterator[Problem]:
    seen: dict[str, TableRow] = {}
    for row in table.rows:
        if deck.once(_has_traps) and not row.is_text and not named_by(row, deck):
            otherwise = "add that trap, or end the row with a full stop"
            yield row.place.error(
                "unknown-trap",
                f'"{name}" names "{row.result}", which is no trap in this deck',
                deck.once(_names).suggestion(row.result, otherwise),
            )
        elif row.result and (first := seen.setdefault(row.result, row)).place != row.place:
            yield row.place.note(
                "repeated-result",
                f'"{name}" has "{row.result}" on {table.span(first.low, first.high)} too',
                "if you mean it, `allow: [repeated-result]` silences this",
            )
