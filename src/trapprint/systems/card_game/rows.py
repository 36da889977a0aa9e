"""Traps in a spreadsheet: a column for each Path and each modifier, and a row for each Type."""

from collections.abc import Iterator, Sequence

from trapprint.model.located import Items, Node, Pairs, Text, plain_key
from trapprint.model.problems import DeckError, Problem, listed
from trapprint.systems.card_game.terms import METHOD_OF_PATH, PATH_OF_METHOD, PATH_SPELLINGS, SLOTS
from trapprint.systems.card_game.trap_type import TYPE_KEYS

_PATH_NAMES = [*SLOTS, *(name for name, path in PATH_SPELLINGS.items() if path in SLOTS)]
_PATH_COLUMNS = {f"{name}{ending}": name for name in _PATH_NAMES for ending in ("", "_dc")}
_MODIFIER_COLUMNS = {
    f"{name}_{ending}": name
    for name in (*SLOTS, *METHOD_OF_PATH.values())
    for ending in ("mod", "modifier")
}
COLUMNS = ("type_name", *_PATH_COLUMNS, *_MODIFIER_COLUMNS)
_USUAL_MODIFIER, _LARGE_MODIFIER = 5, 10

Pair = tuple[Text, Node]


def traps_from_rows(rows: Sequence[Pairs]) -> list[Pairs]:
    """A row with a Type and no name, or the name and nothing new of the row above, adds a Type.

    Raises DeckError if a cell has two readings, or belongs to nothing.
    """
    problems: list[Problem] = []
    traps: list[tuple[Pairs, list[Pairs]]] = []
    for row in rows:
        own = [pair for pair in row.pairs if pair[0] not in (*TYPE_KEYS, *COLUMNS)]
        kind = _type_of(row)
        news = _new_cells(own, traps[-1][0]) if traps else own
        if traps and kind.pairs and not (news and "name" in dict(own)):
            traps[-1][1].append(kind)
            # A Type's `save` and `ways` are in `extra` as well.
            news = [cell for cell in news if plain_key(cell[0]) not in TYPE_KEYS]
            problems += [_not_of_a_type(news, traps[-1][0])] if news else []
        else:
            traps.append((Pairs(tuple(own), row.place), [kind] if kind.pairs else []))
        problems += _unsigned_modifiers(row, traps[-1][0])
    if problems:
        raise DeckError(problems)
    return [
        Pairs(
            (*trap.pairs, (Text("types", trap.place), Items(tuple(kinds), trap.place))), trap.place
        )
        for trap, kinds in traps
    ]


def _cells(pairs: Sequence[Pair]) -> Iterator[Pair]:
    """The filled cells of a row, with those of the GM's own columns."""
    for key, value in pairs:
        if isinstance(value, Pairs):
            yield from _cells(value.pairs)
        elif value:
            yield key, value


def _new_cells(own: Sequence[Pair], trap: Pairs) -> list[Pair]:
    known = list(_cells(trap.pairs))
    return [cell for cell in _cells(own) if cell not in known]


def _not_of_a_type(cells: Sequence[Pair], trap: Pairs) -> Problem:
    columns = listed(dict.fromkeys(f'"{plain_key(key)}"' for key, _ in cells)).replace("_", " ")
    return cells[0][1].place.error(
        "bad-cell",
        f"this row has no name, so it adds a Type to the trap in row {trap.place.line}, "
        f"but a Type has no {columns} of its own",
        f"fill in {columns} in row {trap.place.line} alone, or name this row to make it a new trap",
    )


def _unsigned_modifiers(row: Pairs, trap: Pairs) -> Iterator[Problem]:
    """Excel drops a typed +, so a small number under a Method's name may be a modifier."""
    difficulty = str(dict(trap.pairs).get(Text("difficulty")))
    half = int(difficulty[:6]) // 2 if difficulty.isdecimal() else 0
    most = max(_USUAL_MODIFIER, min(_LARGE_MODIFIER, half))
    for key, cell in row.pairs:
        is_number = isinstance(cell, Text) and cell.isdecimal() and len(cell) < 4
        if key in PATH_OF_METHOD and is_number and 0 < int(str(cell)) <= most:
            yield cell.place.error(
                "two-readings",
                f'{cell} under "{key}" may be a DC, or a modifier whose + the spreadsheet dropped',
                f'call the column "{key} mod" for modifiers, or "{PATH_OF_METHOD[key]}" for DCs',
            )


def _type_of(row: Pairs) -> Pairs:
    pairs: list[Pair] = [pair for pair in row.pairs if pair[0] in TYPE_KEYS]
    pairs += [(Text("name", key.place), name) for key, name in row.pairs if key == "type_name"]
    # A signed number under a Method's name is its modifier; a DC has no sign and is never 0.
    signed = {
        key: _PATH_COLUMNS[key]
        for key, cell in row.pairs
        if key in METHOD_OF_PATH.values()
        and isinstance(cell, Text)
        and (cell == "0" or cell[0] in "+-−–")
        and cell[-1].isdigit()
    }
    paths = {column: name for column, name in _PATH_COLUMNS.items() if column not in signed}
    for field, columns in (("paths", paths), ("modifiers", _MODIFIER_COLUMNS | signed)):
        if cells := [
            (Text(columns[key], key.place), cell) for key, cell in row.pairs if key in columns
        ]:
            place = cells[0][0].place
            pairs.append((Text(field, place), Pairs(tuple(cells), place)))
    return Pairs(tuple(pairs), row.place)
