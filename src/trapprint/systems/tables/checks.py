"""The check of a roll table: every total has exactly one row, and every name is known."""

from collections.abc import Iterator, Sequence

from trapprint.model.dice import Dice
from trapprint.model.names import name_suggestion, plain_name
from trapprint.model.problems import Problem, listed
from trapprint.systems.tables.roll_table import RollTable, TableRow
from trapprint.validation.deck import Entry

TABLE_CODES = ("table-gap", "table-overlap", "unrollable", "unknown-trap", "repeated-result")


def named_by(row: TableRow, deck: Sequence[Entry]) -> Entry | None:
    """The trap or table that a row names."""
    wanted = "" if row.is_text else plain_name(row.result)
    named = (each for each in deck if each.group in ("trap", "table"))
    return next((each for each in named if plain_name(each.name) == wanted), None)


def check_table(name: str, outer: RollTable, deck: Sequence[Entry]) -> Iterator[Problem]:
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
    gaps, furthest = [], None
    for row in sorted(rows, key=lambda row: row.low):
        if row.low < least or row.high > most:
            low, high = max(row.low, least), min(row.high, most)
            yield row.place.warning(
                "unrollable",
                f'"{name}" has a row for {table.span(row.low, row.high)}, '
                f"but {dice} rolls {least} to {most}",
                f"change it to {table.span(low, high)}" if low <= high else "remove the row",
            )
        covered = furthest.high if furthest else least - 1
        if furthest and row.low <= covered:
            first, second = sorted((furthest, row), key=lambda each: each.place.line or 0)
            yield second.place.error(
                "table-overlap",
                f'"{name}" has two rows for {table.span(row.low, min(row.high, covered))}: '
                f"this one, and {table.span(first.low, first.high)} on line {first.place.line}",
                "give each total to one row",
            )
        gaps.append((max(covered + 1, least), min(row.low - 1, most)))
        furthest = row if not furthest or row.high > covered else furthest
    gaps.append((max(furthest.high + 1, least) if furthest else least, most))
    if missing := [table.span(low, high) for low, high in gaps if low <= high]:
        yield table.place.error(
            "table-gap",
            f'"{name}" has no row for {listed(missing)} on {dice}',
            f"add a row such as `{missing[0].replace('–', '-')}: Nothing.`, or widen one",
        )


def _check_results(name: str, table: RollTable, deck: Sequence[Entry]) -> Iterator[Problem]:
    traps = [entry.name for entry in deck if entry.group == "trap"]
    seen: dict[str, TableRow] = {}
    for row in table.rows:
        if traps and not row.is_text and not named_by(row, deck):
            known = [*traps, *(entry.name for entry in deck if entry.group == "table")]
            yield row.place.error(
                "unknown-trap",
                f'"{name}" names "{row.result}", which is no trap in this deck',
                name_suggestion(
                    row.result, known, "add that trap, or end the row with a full stop"
                ),
            )
        elif row.result and (first := seen.setdefault(row.result, row)).place != row.place:
            yield row.place.note(
                "repeated-result",
                f'"{name}" has "{row.result}" on {table.span(first.low, first.high)} too',
                "if you mean it, `allow: [repeated-result]` silences this",
            )
