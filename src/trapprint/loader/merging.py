"""Lays the fields of a change over those that an entry was written with."""

from collections.abc import Sequence
from dataclasses import replace

from trapprint.model.located import Items, Node, Null, Pairs, Text, plain_key
from trapprint.model.names import plain_name
from trapprint.validation import fields
from trapprint.validation.base import Model, Reading, is_one_named_entry, named_nodes
from trapprint.validation.shapes import shape_of

Fields = Sequence[tuple[Text, Node]]


def merged(old: Fields, new: Fields, model: type[Model]) -> Fields:
    """Text and lists replace the old ones. A mapping changes only the keys that it has."""
    old = [(typed, _handed_down(new, node, model, key_of(typed, model))) for typed, node in old]
    before = {key_of(typed, model): node for typed, node in old}
    changed = {key_of(typed, model) for typed, _ in new}
    kept = [pair for pair in old if key_of(pair[0], model) not in changed]
    for typed, node in new:
        key = key_of(typed, model)
        is_row_removed = isinstance(node, Null) and key in before and key[:1].isdigit()
        if not is_row_removed:
            kept.append((typed, _value(before.get(key), node, _part(model, key))))
    return kept


def key_of(typed: str, model: type[Model]) -> str:
    key = plain_key(typed)
    if key[:1].isdigit():  # a table's row, in which 1-2 is not 12
        return key.replace("–", "_")
    return model.SPELLINGS.get(key, key).replace("_", "")


def _part(model: type[Model], key: str) -> type[Model] | None:
    """The model of the named parts that a key holds, such as a trap's Types."""
    field = model.model_fields.get(key)
    shapes = map(shape_of, field.metadata) if field else ()
    return next((shape for shape in shapes if isinstance(shape, type)), None)


def _value(old: Node | None, new: Node, part: type[Model] | None) -> Node:
    if old is None or not isinstance(new, Pairs):
        return new
    changes = {plain_name(name): (name, node) for name, node in new.pairs}
    had = _named(old, part)
    names = {plain_name(name) for name, _ in had}
    pairs = []
    for name, node in had:
        if plain_name(name) in changes:
            typed, change = changes[plain_name(name)]
            name, node = Text(name, typed.place), _inner(node, change, part)
        pairs.append((name, node))
    pairs += (pair for pair in new.pairs if plain_name(pair[0]) not in names)
    removed = {id(node) for _, node in new.pairs if isinstance(node, Null)}
    pairs = [pair for pair in pairs if id(pair[1]) not in removed]
    if part:  # as a list, in which a name may stand twice
        return Items(tuple(Pairs((pair,), pair[0].place) for pair in pairs), new.place)
    return Pairs(tuple(pairs), new.place)


def _inner(old: Node, new: Node, part: type[Model] | None) -> Node:
    if part is None or isinstance(new, Null | Items):
        return _value(old, new, None)
    before, after = (part.pairs_of(each, Reading()) for each in (old, new))
    return Pairs(tuple(merged(before, after, part)), new.place)


def _named(node: Node, part: type[Model] | None) -> Fields:
    """A mapping's pairs, or a list's items under their names."""
    if isinstance(node, Text):
        node = Items(() if fields.means_none(node) else fields.items(node), node.place)
    named: list[tuple[Text, Node]] = []
    for name, body in named_nodes(node, Reading(), part.keys() if part else ()):
        if name is None and isinstance(body, Pairs) and part:
            own = {key_of(typed, part): value for typed, value in body.pairs}
            title = own.get("name") or own.get(part.SHORT_FORM_KEY)
            name = title if isinstance(title, Text) else None
            body = replace(body, pairs=tuple(p for p in body.pairs if p[1] is not title))
        named += [(name, body)] if name is not None else getattr(body, "pairs", [])
    return named


def _handed_down(new: Fields, node: Node, model: type[Model], key: str) -> Node:
    """A Type's key that is changed on the trap counts for all its Types, over their own."""
    part = _part(model, key)
    if part is None or part not in model.PARTS or isinstance(node, Text):
        return node

    def changed(body: Node) -> Node:
        own = part.pairs_of(body, Reading())
        keys = {key_of(typed, part) for typed, _ in own} - {"name"}
        shared = [pair for pair in new if key_of(pair[0], part) in keys]
        return Pairs(tuple(merged(own, shared, part)), body.place) if shared else body

    def each(item: Node) -> Node:
        is_named = isinstance(item, Pairs) and is_one_named_entry(item, part.keys())
        return _handed_down(new, item, model, key) if is_named else changed(item)

    if isinstance(node, Items):
        return replace(node, values=tuple(map(each, node.values)))
    return replace(node, pairs=tuple((name, changed(body)) for name, body in node.pairs))
