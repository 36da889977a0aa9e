"""Traps in a spreadsheet: a column for each Path and each modifier, and a row for each Type."""

from collections.abc import Sequence

from trapprint.located import Items, Node, Pairs, Text
from trapprint.systems.card_game.terms import METHOD_OF_PATH, PATH_SPELLINGS, SLOTS
from trapprint.systems.card_game.trap_type import TYPE_KEYS

_PATH_NAMES = [*SLOTS, *(name for name, path in PATH_SPELLINGS.items() if path in SLOTS)]
_PATH_COLUMNS = {f"{name}{ending}": name for name in _PATH_NAMES for ending in ("", "_dc")}
_MODIFIER_COLUMNS = {
    f"{name}_{ending}": name
    for name in (*SLOTS, *METHOD_OF_PATH.values())
    for ending in ("mod", "modifier")
}
COLUMNS = ("type_name", *_PATH_COLUMNS, *_MODIFIER_COLUMNS)

Pair = tuple[Text, Node]


def traps_from_rows(rows: Sequence[Pairs]) -> list[Pairs]:
    """A row with a Type and no name, or the name and nothing new of the row above, adds a Type."""
    traps: list[tuple[Pairs, list[Pairs]]] = []
    for row in rows:
        own = [pair for pair in row.pairs if pair[0] not in (*TYPE_KEYS, *COLUMNS)]
        kind = _type_of(row)
        if traps and kind.pairs and _adds_nothing(own, traps[-1][0]):
            traps[-1][1].append(kind)
        else:
            traps.append((Pairs(tuple(own), row.place), [kind] if kind.pairs else []))
    return [
        Pairs(
            (*trap.pairs, (Text("types", trap.place), Items(tuple(kinds), trap.place))), trap.place
        )
        for trap, kinds in traps
    ]


def _adds_nothing(own: Sequence[Pair], trap: Pairs) -> bool:
    known = dict(trap.pairs)

    def is_blank(node: Node) -> bool:
        return isinstance(node, Pairs) and not any(value for _, value in node.pairs)

    return all(is_blank(value) or _text(known.get(key)) == _text(value) for key, value in own)


def _text(node: Node | None) -> object:
    return [(key, _text(value)) for key, value in node.pairs] if isinstance(node, Pairs) else node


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
