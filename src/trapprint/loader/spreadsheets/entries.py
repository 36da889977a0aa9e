"""Turns rows into entries. The columns decide trap or card, and the system."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from trapprint.loader.spreadsheets.columns import (
    Kind,
    all_kinds,
    cells_read,
    missing_columns,
    own_columns,
    plain_column,
    repeated_columns,
    trap_kind_of,
    variable,
)
from trapprint.loader.spreadsheets.newer_columns import newer_keys, newer_pairs
from trapprint.model.located import Items, Node, Pairs, Text, plain_key
from trapprint.model.problems import DeckError, Problem
from trapprint.systems.registry import DEFAULT_SYSTEM, SYSTEMS
from trapprint.validation import fields
from trapprint.validation.base import Reading

Cells = list[tuple[Text, Text]]  # a row's filled cells, each after its column's name

_KIND_COLUMNS = ("system", "group")  # columns that say outright what a row is


def as_documents(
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
