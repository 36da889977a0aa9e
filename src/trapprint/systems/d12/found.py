"""Where a d12 trap is found: the rows of the deck's tables that name it."""

from collections.abc import Iterator, Sequence

from trapprint.systems.d12.trap import D12Trap
from trapprint.systems.tables.checks import named_by
from trapprint.systems.tables.roll_table import TableRow
from trapprint.systems.tables.section import Table
from trapprint.validation.deck import Entry


def rows_naming(trap: D12Trap, deck: Sequence[Entry]) -> Iterator[tuple[Table, list[TableRow]]]:
    for entry in deck:
        if isinstance(entry, Table):
            rows = [row for row in entry.table.rows if named_by(row, [trap])]
            if rows:
                yield entry, rows


def totals(entry: Table, rows: Sequence[TableRow]) -> str:
    return ", ".join(entry.table.span(row.low, row.high) for row in rows)
