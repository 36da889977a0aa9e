"""A spreadsheet's rows as deck data. Its columns tell a trap from a card, and name the system."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from trapprint import fields
from trapprint.located import Items, Node, Pairs, Text, plain_key
from trapprint.model import Reading
from trapprint.problems import Problem, closest, listed
from trapprint.reading.spreadsheet import Sheet, read_sheets
from trapprint.registry import DEFAULT_SYSTEM, SYSTEMS
from trapprint.systems.cards import CARDS
from trapprint.systems.contract import Section

# What other card tools call their columns.
_SPELLINGS = {
    **dict.fromkeys(("title", "card", "card_name", "trap", "trap_name"), "name"),
    **dict.fromkeys(("count", "qty", "quantity", "copy"), "copies"),
    **dict.fromkeys(("description", "desc", "body", "contents", "rules_text"), "text"),
    **dict.fromkeys(("flavor_text", "flavour_text"), "flavor"),
}
_CHOOSERS = ("system", "group")  # columns that say outright what a row is
_ROWS_ABOVE_THE_HEADER = 30


@dataclass(frozen=True, eq=False)
class _Kind:
    """What a row may be."""

    system: str
    section: Section[Any]

    def key_of(self, column: str) -> str | None:
        return _keys(self).get(_plain(column))


_PLAIN_CARD = _Kind(DEFAULT_SYSTEM.name, CARDS)


@cache
def _kinds() -> list[_Kind]:
    return [_Kind(name, section) for name, system in SYSTEMS.items() for section in system.sections]


@cache
def _keys(kind: _Kind) -> dict[str, str]:
    model = kind.section.model
    known = [*model.keys(), *kind.section.columns]
    keys = {**_SPELLINGS, **model.SPELLINGS, **{key: key for key in known}}
    return {
        _plain(spelling): key for spelling, key in keys.items() if key in known and key != "extra"
    }


def _plain(column: str) -> str:
    return re.sub(r"[\s_@:*-]+", "", column.lower())


def _is_column(text: str) -> bool:
    return any(kind.key_of(text) for kind in _kinds())


def read_rows(path: Path, name: str, problems: list[Problem]) -> list[Node]:
    """A document for each run of rows of one kind. Raises DeckError."""
    sheets = [sheet for sheet in read_sheets(path, name, _is_column) if sheet.rows]
    documents: list[Node] = []
    others: dict[str, Text] = {}
    headers = [_header(sheet) for sheet in sheets]
    for sheet, start in zip(sheets, headers, strict=True):
        if start is None:
            hint = "put column names in a row above the cards: name, then text, copies and so on"
            report = sheet.place.error if set(headers) == {None} else sheet.place.warning
            message = 'there is no column called "name" or "title", so nothing here was read'
            problems.append(report("no-header", message, hint))
        else:
            documents += _documents(sheet, start, others, Reading(problems))
    if others:
        problems.append(_other_columns(list(others.values())))
    return documents


def _header(sheet: Sheet) -> int | None:
    """The row that names the most known columns, one of them the name."""
    scores = {
        index: len({_plain(cell) for cell in row if _is_column(cell)})
        for index, row in enumerate(sheet.rows[:_ROWS_ABOVE_THE_HEADER])
        if any(_PLAIN_CARD.key_of(cell) == "name" or _plain(cell) == "notation" for cell in row)
    }
    return max(scores, key=scores.__getitem__, default=None)


def _documents(
    sheet: Sheet, start: int, others: dict[str, Text], reading: Reading
) -> Iterator[Node]:
    header = sheet.rows[start]
    trap_kind = _trap_kind(header)
    rows: list[tuple[_Kind, Pairs]] = []
    for row in sheet.rows[start + 1 :]:
        if list(row) == list(header):
            continue
        reading.problems.extend(sheet.faults[c.place] for c in row if c.place in sheet.faults)
        _refuse_stray_cells(row, header, reading)
        cells = [
            (column, cell) for column, cell in zip(header, row, strict=False) if column and cell
        ]
        if cells:
            with reading.catching(row[0].place):
                kind = _kind_of(cells, trap_kind)
                rows.append((kind, _entry(header, cells, kind, trap_kind, others)))
    for kind, run in groupby(rows, key=lambda row: row[0]):
        entries = kind.section.from_rows([entry for _, entry in run])
        place = entries[0].place
        section = (Text(kind.section.key, place), Items(tuple(entries), place))
        yield Pairs(((Text("system", place), Text(kind.system, place)), section), place)


def _refuse_stray_cells(row: Sequence[Text], header: Sequence[Text], reading: Reading) -> None:
    stray = [cell for index, cell in enumerate(row) if cell and not any(header[index : index + 1])]
    # A first column with no name holds row numbers, as data tools write them.
    if stray := [cell for cell in stray if not (cell.place.column == 1 and cell.isdigit())]:
        hint = 'name its column; in a CSV, put text that has the separator in it in "quotes"'
        reading.error(
            stray[0].place, "bad-cell", f'"{stray[0][:40]}" is under no column name', hint
        )


def _own_columns(kind: _Kind, columns: Sequence[str]) -> set[str]:
    """The keys among `columns` that this kind has and a plain card has not."""
    return {
        key for column in columns if (key := kind.key_of(column)) and not _PLAIN_CARD.key_of(column)
    }


def _trap_kind(header: Sequence[str]) -> _Kind | None:
    found = {kind: _own_columns(kind, header) for kind in _kinds() if kind.section.telltales}
    likely = [
        kind
        for kind, keys in found.items()
        if keys & set(kind.section.telltales) and (len(keys) > 1 or keys == {"notation"})
    ]
    return max(likely, key=lambda kind: len(found[kind]), default=None)


def _kind_of(cells: Sequence[tuple[Text, Text]], trap_kind: _Kind | None) -> _Kind:
    stated = {_plain(column): cell for column, cell in cells if _plain(column) in _CHOOSERS}
    is_trap = trap_kind and _own_columns(trap_kind, [column for column, _ in cells])
    system = trap_kind.system if trap_kind else DEFAULT_SYSTEM.name
    if "system" in stated:
        system = fields.one_of(SYSTEMS)(stated["system"])
    kinds = {kind.section.key: kind for kind in _kinds() if kind.system == system}
    group = plain_key(stated.get("group", ""))
    by_default = kinds["traps" if is_trap or "system" in stated else "cards"]
    return kinds.get(group) or kinds.get(f"{group}s") or by_default


def _entry(
    header: Sequence[Text],
    cells: Sequence[tuple[Text, Text]],
    kind: _Kind,
    trap_kind: _Kind | None,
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
            others.setdefault(_plain(column), column)
            extra.append((column, cell or Text("", column.place)))
    place = next((cell.place for key, cell in pairs if key == "name"), cells[0][1].place)
    if extra and "extra" in kind.section.model.keys():  # noqa: SIM118
        pairs.append((Text("extra", place), Pairs(tuple(extra), place)))
    return Pairs(tuple(pairs), place)


def _is_chooser(column: str, cell: Text | None, kind: _Kind) -> bool:
    """A `group` column that names no group of ours is the GM's own."""
    names_a_group = plain_key(cell or kind.section.key).rstrip("s") == kind.section.key.rstrip("s")
    return _plain(column) == "system" or (_plain(column) == "group" and names_a_group)


def _other_columns(columns: Sequence[Text]) -> Problem:
    known = {key for kind in _kinds() for key in _keys(kind).values()}
    slips = [
        f'"{key}" for "{column}"'
        for column in columns
        if (key := closest(column, known)) and key != column.lower()
    ]
    names = listed(f'"{column}"' for column in columns)
    variable = f"card.{plain_key(columns[0])}"
    return columns[0].place.warning(
        "unknown-column",
        f"the bundled cards do not print the column{'s' * (len(columns) > 1)} {names}",
        f"did you mean {listed(slips)}?"
        if slips
        else f"your own template can print one as {{{{ {variable} }}}}",
    )
