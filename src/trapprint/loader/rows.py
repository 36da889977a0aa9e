"""A spreadsheet's rows as deck data. Its columns tell a trap from a card, and name the system."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from trapprint.formats.spreadsheet import Worksheet, read_worksheets
from trapprint.loader.columns import (
    PLAIN_CARD,
    Kind,
    all_kinds,
    is_column,
    missing_columns,
    other_columns,
    own_columns,
    plain_column,
    repeated_columns,
    stray_cells,
    trap_kind_of,
    variable,
)
from trapprint.loader.table_columns import TableHeader, is_table_column, table_header
from trapprint.model.located import Items, Node, Pairs, Text, plain_key
from trapprint.model.problems import DeckError, Problem, listed
from trapprint.systems.registry import DEFAULT_SYSTEM, SYSTEMS
from trapprint.validation import fields
from trapprint.validation.base import Reading

_CHOOSERS = ("system", "group")  # columns that say outright what a row is
_ROWS_ABOVE_THE_HEADER = 30


def read_rows(path: Path, name: str, problems: list[Problem]) -> list[Node]:
    """A document for each run of rows of one kind. Raises DeckError."""
    sheets = [
        sheet for sheet in read_worksheets(path, name, _column_weight, problems) if sheet.rows
    ]
    documents: list[Node] = []
    others: dict[str, Text] = {}
    headers = [_header(sheet) for sheet in sheets]
    tables = [_table_header(sheet, start) for sheet, start in zip(sheets, headers, strict=True)]
    has_cards = any(s is not None and not t for s, t in zip(headers, tables, strict=True))
    for sheet, start, table in zip(sheets, headers, tables, strict=True):
        if table and has_cards and "table" not in table.keys:
            # Beside cards it may be the GM's jottings, whose faults must not stop the build.
            hint = 'to print it, add a column "table" with its name'
            message = "this looks like a roll table, but has no name, so nothing here was read"
            problems.append(sheet.place.warning("no-header", message, hint))
        elif table:
            from trapprint.loader.table_rows import read_tables

            start = sheet.rows.index(table.cells)
            problems += _hidden_rows(sheet, start)
            documents += read_tables(sheet, start, problems)
        elif start is None:
            hint = "put column names in a row above the cards: name, then text, copies and so on"
            hint += "; or above a roll table: d6 and result"
            report = sheet.place.warning if has_cards or any(tables) else sheet.place.error
            message = 'there is no column called "name" or "title", so nothing here was read'
            problems.append(report("no-header", message, hint))
        else:
            problems += [*_skipped_rows(sheet, start), *_hidden_rows(sheet, start)]
            documents += _documents(sheet, start, others, Reading(problems))
    if others:
        problems.append(other_columns(list(others.values())))
    return documents


def _column_weight(cell: str) -> float:
    """For finding the separator. Dice only break a tie, since any text may list them."""
    return 1 if is_column(cell) else 0.0001 * is_table_column(cell)


def _table_header(sheet: Worksheet, cards: int | None) -> TableHeader | None:
    """`cards` is the row that would head cards. It wins, unless it is a result such as "Title"."""
    for index in range(min(len(sheet.rows), _ROWS_ABOVE_THE_HEADER) if cards is None else cards):
        if header := table_header(sheet.rows, index):
            return header if cards is None or header.has_range(sheet.rows[cards]) else None
    return None


def _header(sheet: Worksheet) -> int | None:
    """The row that names the most known columns, one of them the name."""
    scores = {
        index: len({plain_column(cell) for cell in row if is_column(cell)})
        for index, row in enumerate(sheet.rows[:_ROWS_ABOVE_THE_HEADER])
        if any(map(_is_name_column, row))
    }
    start = max(scores, key=scores.__getitem__, default=None)
    if start is None or scores[start] > 1:
        return start
    # Below rows like it, a lone "Trap" or "Card" is more likely the name of a card.
    row = sheet.rows[start]
    is_vague = any(plain_column(cell) in ("trap", "card") for cell in row)
    width = min(2, _filled(row))
    return None if is_vague and any(_filled(r) >= width for r in sheet.rows[:start]) else start


def _is_name_column(cell: str) -> bool:
    return PLAIN_CARD.key_of(cell) == "name" or plain_column(cell) == "notation"


def _filled(row: Sequence[Text]) -> int:
    return sum(map(bool, row))


def _skipped_rows(sheet: Worksheet, start: int) -> Iterator[Problem]:
    """Rows above the header that hold more than a title does."""
    header, above = sheet.rows[start], sheet.rows[:start]
    at = next(index for index, cell in enumerate(header) if _is_name_column(cell))
    is_table = any(sum(map(is_column, row)) > 1 and any(map(_is_name_column, row)) for row in above)
    least = 2 if is_table else max(2, _filled(header) // 2 + 1)
    if skipped := [r for r in above if _filled(r) >= least and (is_table or any(r[at : at + 1]))]:
        yield skipped[0][0].place.warning(
            "no-header",
            f"the column names are in row {header[0].place.line}, "
            f"so nothing was read from {_row_numbers(skipped)}",
            "put the column names above all the cards, and a second table on a sheet of its own",
        )


def _hidden_rows(sheet: Worksheet, start: int) -> Iterator[Problem]:
    hidden = [row for row in sheet.rows[start + 1 :] if row[0].place.line in sheet.hidden_rows]
    if sheet.is_hidden:
        message = "this sheet is hidden, but its rows are in the deck"
        yield sheet.place.warning("hidden-rows", message, "unhide it, or delete it")
    elif hidden:
        message = f"the deck includes {_row_numbers(hidden)}, which the spreadsheet hides"
        hint = 'unhide the rows or clear the filter; to leave a row out, put 0 under "copies"'
        yield hidden[0][0].place.warning("hidden-rows", message, hint)


def _row_numbers(rows: Sequence[Sequence[Text]]) -> str:
    more = [f"{len(rows) - 8} more"] if len(rows) > 8 else []
    return f"row{'s' * (len(rows) > 1)} {listed([*(row[0].place.line for row in rows[:8]), *more])}"


def _documents(
    sheet: Worksheet, start: int, others: dict[str, Text], reading: Reading
) -> Iterator[Node]:
    header = sheet.rows[start]
    trap_kind = trap_kind_of(header)
    lacking = trap_kind and missing_columns(header, trap_kind)
    columns: dict[Kind, list[Text]] = {}
    rows: list[tuple[Kind, Pairs]] = []
    for row in sheet.rows[start + 1 :]:
        if list(row) == list(header):
            continue
        reading.problems.extend(sheet.faults[c.place] for c in row if c.place in sheet.faults)
        reading.problems.extend(stray_cells(row, header))
        cells = [
            (column, cell) for column, cell in zip(header, row, strict=False) if column and cell
        ]
        kind = _kind_of(cells, trap_kind, reading) if cells else None
        if lacking and kind is trap_kind:
            _report_once(lacking, reading)
        elif kind:
            if kind not in columns:
                columns[kind] = _distinct_columns(header, kind, reading)
            rows.append((kind, _entry(columns[kind], cells, kind, trap_kind, others)))
    for kind, run in groupby(rows, key=lambda row: row[0]):
        try:
            entries = kind.section.from_rows([entry for _, entry in run])
        except DeckError as error:
            reading.problems.extend(error.problems)
            continue
        place = entries[0].place
        section = (Text(kind.section.key, place), Items(tuple(entries), place))
        yield Pairs(((Text("system", place), Text(kind.system, place)), section), place)


def _distinct_columns(header: Sequence[Text], kind: Kind, reading: Reading) -> list[Text]:
    repeated = set()
    for column, problem in repeated_columns(header, kind):
        repeated.add(column.place)
        _report_once(problem, reading)
    return [column for column in header if column.place not in repeated]


def _report_once(problem: Problem, reading: Reading) -> None:
    if problem not in reading.problems:
        reading.problems.append(problem)


def _kind_of(
    cells: Sequence[tuple[Text, Text]], trap_kind: Kind | None, reading: Reading
) -> Kind | None:
    stated = {
        plain_column(column): cell for column, cell in cells if plain_column(column) in _CHOOSERS
    }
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
    cells: Sequence[tuple[Text, Text]],
    kind: Kind,
    trap_kind: Kind | None,
    others: dict[str, Text],
) -> Pairs:
    filled = {column.place: cell for column, cell in cells}
    pairs: list[tuple[Text, Node]] = []
    extra: list[tuple[Text, Node]] = []
    for column in filter(None, header):
        cell = filled.get(column.place)
        if key := kind.key_of(column):
            pairs += [(Text(key, cell.place), cell)] if cell else []
        elif not (
            _is_chooser(column, cell, kind) or (trap_kind and trap_kind.key_of(column) and not cell)
        ):
            others.setdefault(plain_column(column), column)
            name = column if plain_key(column) == variable(column) else variable(column)
            extra.append((Text(name, column.place), cell or Text("", column.place)))
    place = next((cell.place for key, cell in pairs if key == "name"), cells[0][1].place)
    if extra and "extra" in kind.section.model.keys():  # noqa: SIM118
        pairs.append((Text("extra", place), Pairs(tuple(extra), place)))
    return Pairs(tuple(pairs), place)


def _is_chooser(column: str, cell: Text | None, kind: Kind) -> bool:
    """A `group` column that names no group of ours is the GM's own."""
    names_a_group = plain_key(cell or kind.section.key).rstrip("s") == kind.section.key.rstrip("s")
    return plain_column(column) == "system" or (plain_column(column) == "group" and names_a_group)
