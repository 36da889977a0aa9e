"""Reads each worksheet as cards and traps, or as roll tables, and says what it leaves out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from trapprint.formats.spreadsheet import Worksheet, read_worksheets
from trapprint.loader.contents import Column, Contents
from trapprint.loader.spreadsheets.columns import (
    PLAIN_CARD,
    cells_read,
    is_set_aside,
    other_columns,
    row_numbers,
    trap_kind_of,
)
from trapprint.loader.spreadsheets.entries import Cells, as_documents
from trapprint.loader.spreadsheets.header_row import (
    check_rows_above,
    column_weight,
    header_of_cards,
    header_of_table,
)
from trapprint.loader.spreadsheets.margins import check_margins
from trapprint.loader.spreadsheets.table_rows import read_tables
from trapprint.loader.spreadsheets.totals import is_sheet_of_totals, rows_of_totals
from trapprint.model.located import Node, Text
from trapprint.model.problems import Place, Problem
from trapprint.validation.base import Reading


def read_rows(path: Path, name: str, problems: list[Problem]) -> Contents:
    """A document for each run of rows of one kind. Raises DeckError."""
    worksheets = _to_read(read_worksheets(path, name, column_weight, problems), problems)
    documents: list[Node] = []
    columns: list[Column] = []
    others: dict[str, Text] = {}
    headers = [header_of_cards(worksheet) for worksheet in worksheets]
    tables = list(map(header_of_table, worksheets, headers))
    has_cards = any(s is not None and not t for s, t in zip(headers, tables, strict=True))
    for worksheet, start, table in zip(worksheets, headers, tables, strict=True):
        if table and has_cards and "table" not in table.keys:
            # Beside cards it may be the GM's jottings, whose faults must not stop the build.
            hint = 'to print it, add a column "table" with its name'
            message = "this looks like a roll table, but has no name, so nothing here was read"
            problems.append(worksheet.place.warning("no-header", message, hint))
        elif table:
            start = worksheet.rows.index(table.cells)
            problems += _hidden_rows(worksheet, start)
            documents += read_tables(worksheet, start, problems)
        elif start is None:
            hint = "put column names in a row above the cards: name, then text, copies and so on"
            hint += "; or above a roll table: d6 and result"
            report = worksheet.place.warning if has_cards or any(tables) else worksheet.place.error
            message = 'there is no column called "name" or "title", so nothing here was read'
            problems.append(report("no-header", message, hint))
        else:
            problems += [*check_rows_above(worksheet, start), *_hidden_rows(worksheet, start)]
            header, rows = worksheet.rows[start], _rows_of_entries(worksheet, start, problems)
            documents += as_documents(header, rows, others, Reading(problems))
            columns += _columns(header, rows)
    if others:
        problems.append(other_columns(list(others.values())))
    return Contents(documents, columns)


def _to_read(worksheets: Sequence[Worksheet], problems: list[Problem]) -> list[Worksheet]:
    """Those that are not empty, set aside, or totals of the others."""
    filled = [w for w in worksheets if w.rows and not is_set_aside(w.place.worksheet or "")]
    if len(filled) < 2:
        return filled
    sheets_with = Counter(cell for w in filled for cell in {c for row in w.rows for c in row})
    repeated: set[str] = {cell for cell, count in sheets_with.items() if count > 1}
    totals = {
        each.place
        for each, start in zip(filled, map(header_of_cards, filled), strict=True)
        if not header_of_table(each, start) and is_sheet_of_totals(each, start, repeated)
    }
    if len(totals) == len(filled):
        return filled
    for place in (each.place for each in filled if each.place in totals):
        hint = (
            f'call it "{place.worksheet} (ignore)" to end this note; '
            'or if it holds cards, add a column "group" with "card" in each row'
        )
        problems.append(place.note("totals", "this is a sheet of totals, so it was left out", hint))
    return [each for each in filled if each.place not in totals]


def _hidden_rows(worksheet: Worksheet, start: int) -> Iterator[Problem]:
    rows = (row[0].place for row in worksheet.rows[start + 1 :])
    hidden = [place for place in rows if place.line in worksheet.hidden_rows]
    if worksheet.is_hidden:
        message = "this sheet is hidden, but its rows are in the deck"
        yield worksheet.place.warning("hidden-rows", message, "unhide it, or delete it")
    elif hidden:
        message = f"the deck includes {row_numbers(hidden)}, which the spreadsheet hides"
        hint = 'unhide the rows or clear the filter; to leave a row out, put 0 under "copies"'
        yield hidden[0].warning("hidden-rows", message, hint)


def _rows_of_entries(worksheet: Worksheet, start: int, problems: list[Problem]) -> list[Cells]:
    """The cells to read in each row below the header, but for totals and the header again."""
    header, below = worksheet.rows[start], worksheet.rows[start + 1 :]
    problems += check_margins(worksheet, header, below)
    names = cells_read(header, header)
    rows = [cells for row in below if (cells := cells_read(row, header)) and cells != names]
    totals = dict.fromkeys(row[0].place for row in rows_of_totals(worksheet, map(_values, rows)))
    if places := list(totals):
        message = f"left out, for adding up the rows above: {row_numbers(places)}"
        problems.append(places[0].note("totals", message, "if it is a card, give it some text"))
    rows = [cells for cells in rows if cells[0][1].place not in totals]
    problems += (fault for cells in rows for fault in worksheet.faults_in(_values(cells)))
    return rows


def _values(cells: Cells) -> list[Text]:
    return [cell for _, cell in cells]


def _columns(header: Sequence[Text], rows: Sequence[Cells]) -> Iterator[Column]:
    filled: dict[Place, list[Place]] = {column.place: [] for column in header}
    for column, cell in chain.from_iterable(rows):
        filled[column.place].append(cell.place)
    kind = trap_kind_of(header) or PLAIN_CARD
    for column in header:
        yield Column(column, filled[column.place], kind.key_of(column) or PLAIN_CARD.key_of(column))
