"""Turns a spreadsheet's rows into deck data. The columns decide trap or card, and the system."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from pathlib import Path

from trapprint.formats.spreadsheet import Worksheet, read_worksheets
from trapprint.loader.columns import (
    PLAIN_CARD,
    Kind,
    all_kinds,
    cells_read,
    is_column,
    is_set_aside,
    missing_columns,
    other_columns,
    own_columns,
    plain_column,
    repeated_columns,
    row_numbers,
    trap_kind_of,
    variable,
)
from trapprint.loader.contents import Column, Contents
from trapprint.loader.margins import check_margins
from trapprint.loader.newer_columns import newer_keys, newer_pairs
from trapprint.loader.table_columns import TableHeader, is_table_column, table_header
from trapprint.loader.totals import is_sheet_of_totals, rows_of_totals
from trapprint.model.located import Items, Node, Pairs, Text, plain_key
from trapprint.model.problems import DeckError, Place, Problem
from trapprint.systems.registry import DEFAULT_SYSTEM, SYSTEMS
from trapprint.validation import fields
from trapprint.validation.base import Reading

Cells = list[tuple[Text, Text]]  # a row's filled cells, each after its column's name

_KIND_COLUMNS = ("system", "group")  # columns that say outright what a row is
_ROWS_ABOVE_THE_HEADER = 30


def read_rows(path: Path, name: str, problems: list[Problem]) -> Contents:
    """A document for each run of rows of one kind. Raises DeckError."""
    worksheets = _to_read(read_worksheets(path, name, _column_weight, problems), problems)
    documents: list[Node] = []
    columns: list[Column] = []
    others: dict[str, Text] = {}
    headers = [_header(worksheet) for worksheet in worksheets]
    tables = list(map(_table_header, worksheets, headers))
    has_cards = any(s is not None and not t for s, t in zip(headers, tables, strict=True))
    for worksheet, start, table in zip(worksheets, headers, tables, strict=True):
        if table and has_cards and "table" not in table.keys:
            # Beside cards it may be the GM's jottings, whose faults must not stop the build.
            hint = 'to print it, add a column "table" with its name'
            message = "this looks like a roll table, but has no name, so nothing here was read"
            problems.append(worksheet.place.warning("no-header", message, hint))
        elif table:
            from trapprint.loader.table_rows import read_tables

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
            problems += [*_skipped_rows(worksheet, start), *_hidden_rows(worksheet, start)]
            header, rows = worksheet.rows[start], _rows_of_entries(worksheet, start, problems)
            documents += _documents(header, rows, others, Reading(problems))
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
        for each, start in zip(filled, map(_header, filled), strict=True)
        if not _table_header(each, start) and is_sheet_of_totals(each, start, repeated)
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


def _column_weight(cell: str) -> float:
    """How much a cell looks like a column name. Dice count for little: any text may list them."""
    return 1 if is_column(cell) else 0.0001 * is_table_column(cell)


def _table_header(worksheet: Worksheet, cards: int | None) -> TableHeader | None:
    """A roll table's header, if there is one above row `cards`, the likely header of cards.

    It counts only if that row has a range, and so is really a result such as "Title".
    """
    end = min(len(worksheet.rows), _ROWS_ABOVE_THE_HEADER) if cards is None else cards
    for index in range(end):
        if header := table_header(worksheet.rows, index):
            return header if cards is None or header.has_range(worksheet.rows[cards]) else None
    return None


def _header(worksheet: Worksheet) -> int | None:
    """The index of the row with the most known column names, which must include the name."""
    scores = {
        index: len({plain_column(cell) for cell in row if is_column(cell)})
        for index, row in enumerate(worksheet.rows[:_ROWS_ABOVE_THE_HEADER])
        if any(map(_is_name_column, row))
    }
    start = max(scores, key=scores.__getitem__, default=None)
    if start is None or scores[start] > 1:
        return start
    # Below rows like it, a lone "Trap" or "Card" is more likely the name of a card.
    row = worksheet.rows[start]
    is_vague = any(plain_column(cell) in ("trap", "card") for cell in row)
    width = min(2, _filled(row))
    return None if is_vague and any(_filled(r) >= width for r in worksheet.rows[:start]) else start


def _is_name_column(cell: str) -> bool:
    return PLAIN_CARD.key_of(cell) == "name" or plain_column(cell) == "notation"


def _filled(row: Sequence[Text]) -> int:
    return sum(map(bool, row))


def _skipped_rows(worksheet: Worksheet, start: int) -> Iterator[Problem]:
    """Warns of rows above the header that look like cards, not like a title."""
    header, above = worksheet.rows[start], worksheet.rows[:start]
    at = next(index for index, cell in enumerate(header) if _is_name_column(cell))
    is_table = any(sum(map(is_column, row)) > 1 and any(map(_is_name_column, row)) for row in above)
    least = 2 if is_table else max(2, _filled(header) // 2 + 1)
    if skipped := [r for r in above if _filled(r) >= least and (is_table or any(r[at : at + 1]))]:
        yield skipped[0][0].place.warning(
            "no-header",
            f"the column names are in row {header[0].place.line}, "
            f"so nothing was read from {row_numbers([row[0].place for row in skipped])}",
            "put the column names above all the cards, and a second table on a sheet of its own",
        )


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


def _documents(
    header: Sequence[Text], filled: Sequence[Cells], others: dict[str, Text], reading: Reading
) -> Iterator[Node]:
    header = [column for column, _ in cells_read(header, header)]
    trap_kind = trap_kind_of(header)
    lacking = trap_kind and missing_columns(header, trap_kind)
    columns: dict[Kind, list[Text]] = {}
    rows: list[tuple[Kind, Pairs]] = []
    in_header: dict[Problem, None] = {}  # each once
    for cells in filled:
        kind = _kind_of(cells, trap_kind, reading)
        if lacking and kind is trap_kind:
            in_header[lacking] = None
        elif kind:
            if kind not in columns:
                repeated = dict(repeated_columns(header, kind))
                in_header |= dict.fromkeys(repeated.values())
                columns[kind] = [column for column in header if column.place not in repeated]
            rows.append((kind, _entry(columns[kind], cells, kind, trap_kind, others, reading)))
    reading.problems.extend(in_header)
    for kind, run in groupby(rows, key=lambda row: row[0]):
        try:
            entries = kind.section.from_rows([entry for _, entry in run])
        except DeckError as error:
            reading.problems.extend(error.problems)
            continue
        place = entries[0].place
        section = (Text(kind.section.key, place), Items(tuple(entries), place))
        yield Pairs(((Text("system", place), Text(kind.system, place)), section), place)


def _kind_of(cells: Cells, trap_kind: Kind | None, reading: Reading) -> Kind | None:
    stated = {key: cell for column, cell in cells if (key := plain_column(column)) in _KIND_COLUMNS}
    is_trap = trap_kind and own_columns(trap_kind, [column for column, _ in cells])
    system: str | None = trap_kind.system if trap_kind else DEFAULT_SYSTEM.name
    if "system" in stated:
        system = None
        with reading.catching(stated["system"].place, "system"):
            system = fields.one_of(SYSTEMS)(stated["system"])
    if system is None:
        return None
    groups = {kind.section.key: kind for kind in all_kinds() if kind.system == system}
    group = plain_key(stated.get("group", ""))
    by_default = groups["traps" if is_trap or "system" in stated else "cards"]
    return groups.get(group) or groups.get(f"{group}s") or by_default


def _entry(
    header: Sequence[Text],
    cells: Cells,
    kind: Kind,
    trap_kind: Kind | None,
    others: dict[str, Text],
    reading: Reading,
) -> Pairs:
    filled = {column.place: cell for column, cell in cells}
    pairs: list[tuple[Text, Node]] = []
    extra: list[tuple[Text, Node]] = []
    for column in header:
        cell = filled.get(column.place)
        if key := kind.key_of(column):
            pairs += [(Text(key, cell.place), cell)] if cell else []
        elif not (
            _is_kind_column(column, cell, kind)
            or (trap_kind and trap_kind.key_of(column) and not cell)
        ):
            if plain_column(column) not in newer_keys(kind if cell else trap_kind or kind):
                others.setdefault(plain_column(column), column)
            name = column if plain_key(column) == variable(column) else variable(column)
            extra.append((Text(name, column.place), cell or Text("", column.place)))
    pairs += newer_pairs(kind, cells, reading.problems)
    place = next((cell.place for key, cell in pairs if key == "name"), cells[0][1].place)
    if extra and "extra" in kind.section.model.keys():  # noqa: SIM118
        pairs.append((Text("extra", place), Pairs(tuple(extra), place)))
    return Pairs(tuple(pairs), place)


def _is_kind_column(column: str, cell: Text | None, kind: Kind) -> bool:
    """Whether the column says what kind the row is. A `group` of the GM's own does not."""
    names_a_group = plain_key(cell or kind.section.key).rstrip("s") == kind.section.key.rstrip("s")
    return plain_column(column) == "system" or (plain_column(column) == "group" and names_a_group)
