"""The `tables` section."""

from collections.abc import Iterable

from trapprint.model.problems import Problem
from trapprint.systems.contract import Entries, Section
from trapprint.systems.tables import pieces
from trapprint.systems.tables.checks import TABLE_CODES, check_table, tables_that_end
from trapprint.systems.tables.entry import Table


def _check(entry: Table, deck: Entries) -> Iterable[Problem]:
    yield from check_table(entry.name, entry.table, deck)
    if id(entry.table) not in deck.once(tables_that_end):
        message = f'"{entry.name}" leads from table to table without end'
        yield entry.place.error("table-cycle", message, "give it a row that names no table")


TABLES = Section("tables", Table, pieces.page, _check, TABLE_CODES, {"book": pieces.book_entry})
