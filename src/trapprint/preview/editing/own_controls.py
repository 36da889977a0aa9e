"""The values of the controls that are more than a box: roll tables, Types and Paths."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from trapprint.model.located import Items, Node, Pairs, Text, is_empty, plain_key
from trapprint.model.problems import NOWHERE, Invalid
from trapprint.preview.editing.deck_text import Named, named_in
from trapprint.preview.editing.nodes import children_of, pair_of
from trapprint.systems.card_game import terms
from trapprint.systems.card_game.trap_type import TrapType, named_numbers
from trapprint.systems.tables.roll_table import ROLL_KEYS, is_table_key
from trapprint.validation import fields
from trapprint.validation.base import Reading


class BadField(Exception):
    """A form's value that can't be written down at all."""

    def __init__(self, path: tuple[object, ...], message: str, hint: str) -> None:
        self.path, self.message, self.hint = path, message, hint


def as_words(node: Node) -> str:
    """Any value as the text of one box."""
    if isinstance(node, Text):
        return str(node).strip()
    try:
        return fields.paragraphs(node) if isinstance(node, Pairs) else _listed(node)
    except Invalid:
        return _listed(node)


def _listed(node: Node) -> str:
    parts = (f"{key or ''} {as_words(value)}".strip() for key, value in children_of(node))
    return ", ".join(parts)


def distinct(pairs: Sequence[tuple[Text, Node]]) -> Pairs:
    seen: set[str] = set()
    for key, value in pairs:
        if not key:
            raise BadField(
                (), f'"{as_words(value)}" has nothing in the box before it', "fill it in"
            )
        if key in seen:
            raise BadField((), f'"{key}" is there twice', "change one, or remove it")
        seen.add(key)
    return Pairs(tuple(pairs), NOWHERE)


def _rows(table: Node) -> list[tuple[Text, Node]]:
    """With those that lack a roll too, or a save would drop words that the form never showed."""
    rows = [(key, value) for key, value in children_of(table) if key and key.strip()[:1].isdigit()]
    under = (pair_of(table, "rows") or (None, Text("")))[1]
    for key, value in children_of(under) or ([] if is_empty(under) else [(None, under)]):
        if key is not None:
            rows.append((key, value))
        elif isinstance(value, Pairs) and (inside := _rows(value)) == list(value.pairs):
            rows += inside
        else:
            rows.append((Text(str(len(rows) + 1), value.place), value))
    return rows


def row_keys(table: Node) -> list[Text]:
    return [key for key, _ in _rows(table)]


def table_of(table: Node) -> dict[str, Any]:
    dice = next(filter(None, (pair_of(table, key) for key in ROLL_KEYS)), None)
    rows: list[dict[str, Any]] = []
    for key, value in _rows(table):
        rows.append({"range": str(key), "result": as_words(value)})
        if isinstance(value, Pairs):
            inner = pair_of(value, "table")
            rest = [v for k, v in value.pairs if not is_table_key(k) and plain_key(k) != "table"]
            rows[-1]["result"] = " ".join(map(as_words, rest))
            if inner or any(is_table_key(key) for key, _ in value.pairs):
                rows[-1]["table"] = table_of(inner[1] if inner else value)
    return {"roll": as_words(dice[1]) if dice else "", "rows": rows}


def table_from(table: Mapping[str, Any]) -> Pairs:
    dice = table.get("roll", "").strip()
    pairs: list[tuple[Text, Node]] = [(Text("roll"), Text(dice))] if dice else []
    for row in table.get("rows", ()):
        span, result = Text(row["range"].strip()), Text(row["result"].strip())
        if span and not span[0].isdigit():
            raise BadField((span,), f'"{span}" is not a roll', "give a number, or two as in 1-3")
        if inner := row.get("table"):
            text = [(Text("text"), result)] if result else []
            pairs.append((span, Pairs((*text, *table_from(inner).pairs), NOWHERE)))
        elif span or result:
            pairs.append((span, result))
    return distinct(pairs)


def paths_of(key: str, node: Node) -> list[list[str]]:
    """`paths`, `modifiers` or `ways` as a Path's name with each value. Raises Invalid."""
    rows = []
    for name, value in [] if fields.means_none(node) else named_numbers(node):
        spelt = plain_key(as_words(name))
        rows.append([terms.PATH_SPELLINGS.get(spelt, spelt), as_words(value)])
    return rows


def paths_from(key: str, rows: Sequence[Sequence[str]]) -> Node | None:
    names = terms.METHOD_OF_PATH if key == "modifiers" else {}
    pairs = [(Text(names.get(path, path)), Text(value.strip())) for path, value in rows]
    if key != "paths":
        filled = [pair for pair in pairs if pair[1]]
        return distinct(filled) if filled else None
    if not pairs:
        return Text("none")
    # A list takes `force 12`, but only a mapping can hold a mistake such as `force: soon`.
    is_listable = all(re.fullmatch(r"\d*", dc) for _, dc in pairs)
    if is_listable and not all(dc for _, dc in pairs):
        return Items(tuple(Text(f"{path} {dc}".strip()) for path, dc in pairs), NOWHERE)
    return distinct(pairs)


def types_of(
    listing: Node | None, shared: Sequence[tuple[Text, Node]], proper: Callable[[str], str]
) -> list[Named]:
    """A trap's Types, each with all its keys, whether they stand on it or on the trap."""
    kind = next((pair for pair in shared if proper(pair[0]) == "type"), None)
    if listing is None:
        if kind is None or (isinstance(kind[1], Text) and "," not in kind[1]):
            return [Named(None, Pairs(tuple(shared), NOWHERE))] if shared else []
        listing, shared, kind = kind[1], [pair for pair in shared if pair is not kind], None
    if isinstance(listing, Text):
        listing = Items(fields.items(listing), listing.place)
    types = []
    for each in named_in(listing, [*TrapType.keys(), *TrapType.SPELLINGS]):
        name, own = each.name, list(TrapType.pairs_of(each.body, Reading()))
        keys = {proper(key) for key, value in own if not is_empty(value)}
        is_kind = name and (plain_key(name) in terms.KINDS or (not kind and is_empty(each.body)))
        if name and is_kind and "type" not in keys:
            own.insert(0, (Text("type", name.place), name))
            name, keys = None, {*keys, "type"}
        own += [pair for pair in shared if proper(pair[0]) not in keys]
        is_as_typed = name is each.name and not shared
        types.append(each if is_as_typed else Named(name, Pairs(tuple(own), each.place)))
    return types


def named_by_kind(part: Named, listing: Node | None) -> Named:
    """A Type with no name goes back under its kind, as in `Melee:`, if it was written so."""
    kind = pair_of(part.body, "type")
    if part.title or not kind or not isinstance(listing, Pairs) or not isinstance(part.body, Pairs):
        return part
    if not isinstance(kind[1], Text) or plain_key(kind[1]) not in terms.KINDS:
        return part
    rest = tuple(pair for pair in part.body.pairs if pair is not kind)
    return Named(kind[1], Pairs(rest, part.body.place))
