"""Roll tables in a spreadsheet: a column of ranges and a column of results."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from trapprint.formats.spreadsheet import Worksheet
from trapprint.loader.spreadsheets.columns import how_to_set_aside
from trapprint.loader.spreadsheets.margins import check_margins
from trapprint.loader.spreadsheets.table_columns import OWN_KEYS, TableHeader, table_header
from trapprint.model.located import Items, Node, Pairs, Text
from trapprint.model.problems import Place, Problem, errors, listed
from trapprint.systems.registry import DEFAULT_SYSTEM

Row = Sequence[Text]


@dataclass
class _Table:
    name: Text
    own: dict[str, Text] = field(default_factory=dict)
    rows: list[tuple[Text, Node]] = field(default_factory=list)

    def as_entry(self) -> Pairs:
        rows = Pairs(tuple(self.rows), self.name.place)
        return _mapping({"name": self.name, **self.own, "rows": rows}, self.name.place)


def _mapping(nodes: Mapping[str, Node], place: Place) -> Pairs:
    return Pairs(tuple((Text(key, node.place), node) for key, node in nodes.items()), place)


def read_tables(worksheet: Worksheet, start: int, problems: list[Problem]) -> list[Node]:
    """The worksheet's tables as a document. `start` is its first row of column names."""
    found: list[Problem] = []
    tables: dict[str, _Table] = {}
    for title, header, rows in _blocks(worksheet, start):
        found += _check_columns(header)
        found += (fault for row in rows for fault in worksheet.faults_in(header.read(row).values()))
        if "result" in header.keys:
            name = title or Text(_default_name(worksheet), header.cells[0].place)
            found += check_margins(worksheet, header.cells, rows)
            found += _read_rows(name, header, rows, tables)
    for table in tables.values():
        if "roll" not in table.own:
            hint = 'name the column of ranges after them, as in "d6", or fill in a column "dice"'
            found.append(table.name.place.error("missing-key", f'"{table.name}" has no dice', hint))
    if skipped := [row for row in worksheet.rows[:start] if len([*filter(None, row)]) > 1]:
        message = "this row is above the column names, so it was not read"
        hint = "put the column names above all the rows, and anything else on a sheet of its own"
        found += (row[0].place.warning("no-header", message, hint) for row in skipped)
    problems += found
    if errors(found) or not tables:  # a partly read table would add false errors about gaps
        return []
    entries = Items(tuple(table.as_entry() for table in tables.values()), worksheet.place)
    system = Text(DEFAULT_SYSTEM.name, worksheet.place)
    return [_mapping({"system": system, "tables": entries}, worksheet.place)]


def _default_name(worksheet: Worksheet) -> str:
    named = worksheet.place.worksheet and not re.fullmatch(r"Sheet ?\d*", worksheet.place.worksheet)
    return str(worksheet.place.worksheet) if named else Path(worksheet.place.file or "").stem


def _blocks(worksheet: Worksheet, start: int) -> list[tuple[Text | None, TableHeader, list[Row]]]:
    """Each row of column names, with the title that stands alone above it and the rows below."""
    blocks: list[tuple[Text | None, TableHeader, list[Row]]] = []
    above, last = list(worksheet.rows[:start]), None
    for index in range(start, len(worksheet.rows)):
        row = worksheet.rows[index]
        # Under a column of dice, `Loot, d6` is a row and no header.
        is_data = last and (last.has_range(row) or ("dice" in last.keys and row != last.cells))
        if is_data or not (header := table_header(worksheet.rows, index)):
            above.append(row)
            continue
        lone = [*filter(None, above[-1])] if above else []
        is_title = len(lone) == 1 and not (last and last.has_range(above[-1]))
        title = lone[0] if is_title and "table" not in header.keys else None
        if title:
            above.pop()
        above, last = [], header
        blocks.append((title or (blocks[-1][0] if blocks else None), header, above))
    return blocks


def _check_columns(header: TableHeader) -> Iterator[Problem]:
    seen: dict[str, Text] = {}
    for key, column in zip(header.keys, header.cells, strict=True):
        if key and (first := seen.setdefault(key, column)) is not column:
            message = f'the columns "{first}" and "{column}" both give the {key}'
            yield column.place.error("duplicate-key", message, "delete one of the two")
    others = header.others
    names = listed((f'"{column}"' for column in others), "or")
    if "result" not in seen:
        hint = 'call that one "result"; for several tables, put each below the last'
        yield others[0].place.error("no-header", f"the table's results may be {names}", hint)
    elif others:
        hint = f'move what you want printed into "{seen["result"]}"; {how_to_set_aside(others[0])}'
        yield others[0].place.warning("unknown-column", f"a table does not print {names}", hint)


def _read_rows(
    name: Text, header: TableHeader, rows: Sequence[Row], tables: dict[str, _Table]
) -> Iterator[Problem]:
    """A row with nothing under "table" belongs to the table above."""
    for row in rows:
        cells = header.read(row)
        name = cells.get("table", name)
        table = tables.setdefault(name, _Table(name))
        own = [("roll", header.dice), ("roll", cells.get("dice"))]
        for key, cell in [*own, *((key, cells.get(key)) for key in OWN_KEYS)]:
            if cell and (first := table.own.setdefault(key, cell)).lower() != cell.lower():
                message = f'"{name}" already has the {key} "{first}", in row {first.place.line}'
                hint = 'give it once; or for a new table, fill in a column "table"'
                yield cell.place.error("bad-cell", message, hint)
        if "range" in cells and "result" in cells:
            table.rows.append((cells["range"], cells["result"]))
        elif "range" in cells:
            hint = "give it a trap's name, or text such as `Nothing.`"
            yield cells["range"].place.error("bad-cell", "this roll has no result", hint)
        elif "result" in cells:
            hint = "give it a range such as 1-3, or move it into the row above"
            yield cells["result"].place.error("bad-cell", "this result has no roll", hint)
