"""An entry as a form's values, and back. Only the fields that the GM changed are written again."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from trapprint.formats.yaml_file import parse_yaml
from trapprint.model.located import Items, Node, Null, Pairs, Text, from_plain, is_empty, plain_key
from trapprint.model.problems import NOWHERE, DeckError, Invalid, Place
from trapprint.preview.editing import own_controls
from trapprint.preview.editing.deck_text import Named, named_in, section_of
from trapprint.preview.editing.forms import Field, form_of
from trapprint.preview.editing.nodes import as_yaml, children_of, writable
from trapprint.preview.editing.own_controls import BadField, as_words, distinct
from trapprint.systems.tables.roll_table import is_table_key
from trapprint.validation import fields
from trapprint.validation.base import Model, Reading

Values: TypeAlias = dict[str, Any]
Keyed: TypeAlias = dict[str, tuple[Text, Node]]
WAS = "_was"  # in one of several Types or actions: its place in the list when the form was opened


def proper_key(model: type[Model], typed: str) -> str:
    """The key that `typed` spells, or itself if it spells none."""
    spellings = {key: key for key in model.keys()} | dict(model.SPELLINGS)  # noqa: SIM118
    letters = plain_key(typed).replace("_", "")
    return next((key for each, key in spellings.items() if each.replace("_", "") == letters), typed)


def keyed_of(model: type[Model], entry: Named) -> Keyed:
    """Each of an entry's values under its form's key, with the key as it was typed."""
    pairs = model.pairs_of(entry.body, Reading())
    keyed: Keyed = {} if entry.name is None else {"name": (entry.name, entry.name)}
    rows = tuple(pair for pair in pairs if model.OTHER_KEYS and is_table_key(pair[0]))
    for typed, value in pairs:
        if (typed, value) in rows:
            keyed.setdefault("table", (typed, Pairs(rows, typed.place)))
        else:
            keyed.setdefault(proper_key(model, typed), (typed, value))
    return keyed


def values_of(model: type[Model], entry: Named) -> Values:
    keyed, values = keyed_of(model, entry), Values()
    form = {each.key: each for each in form_of(model)}
    for key, (_, node) in keyed.items():
        if isinstance(node, Null) and key in model.NULL_IS_NONE:
            values[key] = "none"
        elif not is_empty(node) and key not in _part_keys(model):
            values[key] = _shown(form.get(key, Field(key, "yaml")), node)
    for each in form.values():
        if each.model and (parts := parts_of(model, each, keyed)):
            values[each.key] = [
                values_of(each.model, part) | {WAS: at} for at, part in enumerate(parts)
            ]
    return values


def _part_keys(model: type[Model]) -> set[str]:
    return {key for part in model.PARTS for key in part.model_fields} - model.model_fields.keys()


def parts_of(model: type[Model], field: Field, keyed: Keyed) -> list[Named]:
    """A trap's Types or actions, each with the keys that the trap states for them all."""
    assert field.model
    stated = keyed.get(field.key, (None, None))[1]
    if field.model in model.PARTS:
        shared = [pair for key, pair in keyed.items() if key in _part_keys(model)]
        return own_controls.types_of(stated, shared, lambda key: proper_key(model, key))
    keys = field.model.keys()
    if isinstance(stated, Pairs) and all(name in keys for name, _ in stated.pairs):
        return [Named(None, stated)]
    return [] if stated is None or fields.means_none(stated) else named_in(stated, keys)


def _shown(field: Field, node: Node) -> object:
    if field.inner and isinstance(node, Pairs):
        return values_of(field.inner, Named(None, node))
    with suppress(Invalid):
        if field.control == "paths":
            return own_controls.paths_of(field.key, node)
        if field.control == "table" and isinstance(node, Pairs):
            return own_controls.table_of(node)
        if field.control == "lines":
            return [as_words(item) for item in fields.items(node, commas=False)]
    if field.control == "pairs" and isinstance(node, Pairs):
        return [[str(key), as_words(value)] for key, value in node.pairs]
    if field.control in ("yaml", "words") and _is_nested(node, field):
        return {"yaml": as_yaml(writable(node)).rstrip()}
    return as_words(node)


def _is_nested(node: Node, field: Field) -> bool:
    return isinstance(node, Pairs) or (field.control == "yaml" and isinstance(node, Items))


def edited(model: type[Model], entry: Named, values: Mapping[str, Any]) -> Named:
    """The entry with these values. Raises BadField."""
    before, keyed = values_of(model, entry), keyed_of(model, entry)
    form = {each.key: each for each in form_of(model)}
    name, pairs = entry.name, list(model.pairs_of(entry.body, Reading()))
    order = [each for key in form for each in _with_part_keys(model, form[key])]

    def put(key: str, new: Sequence[tuple[Text, Node]]) -> None:
        """In place of the pairs that `key` stands for, or else where the form has it."""
        keys = [_form_key(model, typed) for typed, _ in pairs]
        earlier = order[: order.index(key)] if key in order else order
        after = max((n + 1 for n, each in enumerate(keys) if each in earlier), default=0)
        at = keys.index(key) if key in keys else after
        rest = (pair for pair, each in zip(pairs[at:], keys[at:], strict=True) if each != key)
        pairs[at:] = [*new, *rest]

    def put_value(key: str, node: Node | None) -> None:
        typed = keyed[key][0] if key in keyed else Text(key.replace("_", " "))
        put(key, [] if node is None else [(typed, node)])

    for key in dict.fromkeys([*form, *before, *values]):
        field, value = form.get(key, Field(key, "yaml")), values.get(key)
        is_same = without_blanks(value) == without_blanks(before.get(key))
        # No Paths at all is not the same as Paths that are left to the rules.
        is_handed_over = field.control == "paths" and (value is None) != (key not in before)
        if key == WAS or (is_same and not is_handed_over):
            continue
        try:
            if key == "name" and name is not None:
                name = Text(" ".join(str(value or "").split()), name.place) or None
            elif field.model:
                for each, node in _parts(model, field, keyed, value or []).items():
                    put_value(each, node)
            elif key == "table" and model.OTHER_KEYS:
                put(key, own_controls.table_from(value or {}).pairs)
            else:
                put_value(key, _typed(field, value, keyed.get(key, (None, None))[1]))
        except BadField as fault:
            raise BadField((key, *fault.path), fault.message, fault.hint) from None
    if name == entry.name and pairs == list(model.pairs_of(entry.body, Reading())):
        return entry
    is_short = isinstance(entry.body, Text) and [key for key, _ in pairs] == [model.SHORT_FORM_KEY]
    body = pairs[0][1] if is_short else Pairs(tuple(pairs), entry.body.place)
    return Named(name, body if pairs else Text(""))


def _form_key(model: type[Model], typed: str) -> str:
    return "table" if model.OTHER_KEYS and is_table_key(typed) else proper_key(model, typed)


def _with_part_keys(model: type[Model], field: Field) -> list[str]:
    inner = form_of(field.model) if field.model and field.model in model.PARTS else ()
    return [*(each.key for each in inner if each.key in _part_keys(model)), field.key]


def without_blanks(value: Any) -> Any:
    """A form's value without its empty boxes, for comparing; None if it has nothing else."""
    if isinstance(value, Mapping):
        filled = {key: without_blanks(each) for key, each in value.items() if key != WAS}
        return {key: each for key, each in filled.items() if each} or None
    if isinstance(value, list):
        return [each for each in map(without_blanks, value) if each] or None
    return None if value is None else str(value).strip() or None


def _parts(
    model: type[Model], field: Field, keyed: Keyed, values: Sequence[Mapping[str, Any]]
) -> dict[str, Node | None]:
    """The keys that say a trap's Types or actions. A lone Type's own may stand on the trap."""
    assert field.model
    old, parts = parts_of(model, field, keyed), []
    for number, each in enumerate(values):
        was = each.get(WAS)
        part = old[was] if isinstance(was, int) and 0 <= was < len(old) else Named(None, Text(""))
        try:
            parts += [edited(field.model, part, each)] if without_blanks(each) else []
        except BadField as fault:
            raise BadField((number, *fault.path), fault.message, fault.hint) from None
    listing = keyed.get(field.key, (None, None))[1]
    said: dict[str, Node | None] = {field.key: None}
    if field.model in model.PARTS:
        said = dict.fromkeys(_with_part_keys(model, field))
        if len(parts) == 1 and not parts[0].title and listing is None:
            return said | {key: node for key, (_, node) in keyed_of(field.model, parts[0]).items()}
        parts = [own_controls.named_by_kind(part, listing) for part in parts]
    return said | {field.key: section_of(parts, listing) if parts else None}


def _typed(field: Field, value: Any, old: Node | None) -> Node | None:
    if field.control == "paths" and isinstance(value, list):
        return own_controls.paths_from(field.key, value)
    if not (filled := without_blanks(value)):
        return None
    if field.inner and isinstance(value, Mapping):
        body = old if isinstance(old, Pairs) else Pairs((), NOWHERE)
        return edited(field.inner, Named(None, body), value).body
    if isinstance(filled, Mapping):
        is_yaml = "yaml" in filled
        return _from_yaml(filled["yaml"]) if is_yaml else own_controls.table_from(value)
    if field.control == "lines":
        is_lone = len(filled) == 1 and not isinstance(old, Items)
        return from_plain(filled[0] if is_lone else filled)
    if isinstance(filled, list):
        kept = {(key, as_words(node)): node for key, node in children_of(old or Text(""))}
        rows = [(Text(key.strip()), str(words).strip()) for key, words in value if key or words]
        return distinct([(key, kept.get((key, words), Text(words))) for key, words in rows])
    if field.control == "words" and isinstance(old, Items):
        return Items(fields.items(Text(filled)), NOWHERE)
    return Text(re.sub(r"[^\S\n]+\n", "\n", filled))


def _from_yaml(text: str) -> Node | None:
    try:
        return next(iter(parse_yaml(text, "form", [])), None)
    except DeckError as error:
        raise BadField((), error.problems[0].message, error.problems[0].hint) from None


def places_of(model: type[Model], entry: Named) -> Iterator[tuple[Place, tuple[object, ...]]]:
    """Where each field starts, with the keys and numbers that lead to it in the form."""
    keyed = keyed_of(model, entry)
    for key, (typed, node) in keyed.items():
        if key not in _part_keys(model):
            yield typed.place, (key,)
        if key == "table" and isinstance(node, Pairs):
            yield from ((row.place, (key, str(row))) for row in own_controls.row_keys(node))
    for each in form_of(model):
        if each.inner and isinstance(body := keyed.get(each.key, (None, None))[1], Pairs):
            inside = places_of(each.inner, Named(None, body))
            yield from ((place, (each.key, *path)) for place, path in inside)
        for number, part in enumerate(parts_of(model, each, keyed) if each.model else ()):
            assert each.model
            yield part.place, (each.key, number)
            for place, path in places_of(each.model, part):
                yield place, (each.key, number, *path)
