"""`change`: edits to the entries that a deck includes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from trapprint.loader.known_keys import SECTION_KEYS
from trapprint.loader.merging import Fields, key_of, merged
from trapprint.loader.picking import loose_name
from trapprint.loader.sections import Found, read_entries
from trapprint.model.located import Items, Node, Null, Pairs, Text, plain_key, value_of
from trapprint.model.names import Names
from trapprint.model.problems import Invalid, first_few, suggestion
from trapprint.validation import fields
from trapprint.validation.base import Reading, named_nodes

_EXAMPLE = "write it as `change: {features: {Dead End: {copies: 2}}}`"


def change(
    wanted: Node, picked: Sequence[Found], included: Sequence[Found], reading: Reading
) -> list[Found]:
    """The `picked` entries, with the changes that are `wanted`, in the order that they had."""
    if not isinstance(wanted, Pairs):
        reading.error(wanted.place, "bad-value", "change needs a section for its names", _EXAMPLE)
        return list(picked)
    slots = [[found] for found in picked]  # a change of `values` puts more or fewer in a slot
    index = _Index(slots, included)
    for key, entries in wanted.pairs:
        with reading.catching(key.place, "change:"):
            section = index.section(key)
            for name, body in named_nodes(entries, reading, index.keys[section]):
                with reading.catching((body if name is None else name).place, "change:"):
                    name, body = _with_name(name, body)
                    _Change(name, body, reading).make(index.find(section, name))
    return [found for slot in slots for found in slot]


def _with_name(name: Text | None, body: Node) -> tuple[Text, Node]:
    """A change's name, and its other fields, whether or not it is listed as `- name: ...`."""
    pairs = body.pairs if isinstance(body, Pairs) else ()
    stated = value_of(pairs, "name")
    if name is None and stated is None:
        raise Invalid("this has no name", "name the included entry that it changes")
    if name is None and stated is not None:
        rest = tuple(pair for pair in pairs if pair[1] is not stated)
        return Text(fields.line(stated), stated.place), Pairs(rest, body.place)
    if stated is not None or name is None:
        hint = "give it `copies: 0`, and write an entry of your own with the new name"
        raise Invalid(f'"{name}" can\'t be renamed, as rules and tables find it by name', hint)
    return name, body


class _Index:
    """The slots of each section, by their entries' names and by names with values."""

    def __init__(self, slots: Sequence[list[Found]], included: Sequence[Found]) -> None:
        self.keys = {each.section.key: each.section.model.keys() for each in included}
        self._included = included
        self._slots: dict[tuple[str, str], list[list[Found]]] = defaultdict(list)
        self._names: dict[str, Names] = {}
        for slot in slots:
            for name in _names(slot[0]):
                self._slots[slot[0].section.key, name].append(slot)

    def section(self, typed: Text) -> str:
        if (key := plain_key(typed)) in self.keys:
            return key
        if not self.keys:
            raise Invalid("nothing is included to be changed", "add `include`")
        hint = suggestion(typed, self.keys)
        if key not in SECTION_KEYS and (homes := self._homes(typed)):
            hint = f"put it under `{homes[0]}:`, indented two spaces further"
        raise Invalid(f'nothing is included under "{typed}"', hint)

    def find(self, section: str, name: Text) -> list[list[Found]]:
        if slots := self._slots.get((section, loose_name(name))):
            return slots
        homes = self._homes(name)
        if section in homes:
            raise Invalid(f'"{name}" is left out by `pick`', "pick it too, or delete this change")
        if homes:
            raise Invalid(f'"{name}" is not among the {section}', f"move it under `{homes[0]}:`")
        if section not in self._names:
            entries = [each.entry for each in self._included if each.section.key == section]
            self._names[section] = Names(n for each in entries for n in (each.name, each.label))
        otherwise = "`trapprint list` shows a deck's names; a new entry goes outside `change`"
        hint = self._names[section].suggestion(name, otherwise)
        raise Invalid(f'no included entry is named "{name}"', hint)

    def _homes(self, name: str) -> list[str]:
        return self._sections_by_name.get(loose_name(name), [])

    @cached_property
    def _sections_by_name(self) -> dict[str, list[str]]:
        sections = defaultdict(list)
        for found in self._included:
            for name in _names(found):
                sections[name].append(found.section.key)
        return sections


@dataclass(frozen=True)
class _Change:
    name: Text
    body: Node
    reading: Reading

    def make(self, slots: Sequence[list[Found]]) -> None:
        family = [found for slot in slots for found in slot]
        if not family:
            raise Invalid(f'an earlier change left "{self.name}" out', "keep one of the two")
        model = family[0].section.model
        new = model.pairs_of(self.body, self.reading.about(self.name))
        keyed = {key_of(typed, model): node for typed, node in new}
        if not new and not isinstance(self.body, Items):
            message = f'change: "{self.name}" has no fields to change'
            hint = "put them below it, indented two spaces further, as in `copies: 2`"
            self.reading.problems.append(self.name.place.error("missing-key", message, hint))
        elif "values" in keyed and "values" in model.model_fields:
            rest = [pair for pair in new if pair[1] is not keyed["values"]]
            remade = list(self._with_values(family, keyed["values"], rest))
            for slot in slots:
                slot[:] = remade if slot is slots[0] else []
        elif "value" in keyed and len(family) > 1:
            hint = f'name one, as in "{family[0].entry.label}", or list the new `values`'
            raise Invalid(f'"{self.name}" is {len(family)} cards, which can\'t share a value', hint)
        else:
            for slot in slots:
                slot[:] = [each for found in slot for each in self._read(found, new)]
            self._note_several(family)

    def _note_several(self, family: Sequence[Found]) -> None:
        if len(family) > 1 and "changes-several" not in family[0].allow:
            labels = list(dict.fromkeys(found.entry.label for found in family))
            message = f"this changes each of {len(family)} entries: {first_few(labels)}"
            hint = "`allow: changes-several` at the top of the file hides this note"
            if len(labels) > 1:
                hint = f'to change just one, name it as in "{labels[0]}"; {hint}'
            self.reading.problems.append(self.name.place.note("changes-several", message, hint))

    def _with_values(self, family: Sequence[Found], values: Node, new: Fields) -> Iterator[Found]:
        """A list is all the values that are wanted. A mapping changes or adds those it names."""
        had = {loose_name(getattr(found.entry, "value", "")): found for found in family}
        wanted = {loose_name(fields.line(value)): (value, own) for value, own in _variants(values)}
        for key in (had | wanted) if isinstance(values, Pairs) else wanted:
            value, own = wanted.get(key, (None, Text("")))
            if isinstance(own, Null):
                continue
            model = family[0].section.model
            both = merged(new, model.pairs_of(own, self.reading.about(self.name)), model)
            if value is None or key in had:
                yield from self._read(had[key], both)
            else:  # a new card, worded as the others of its sign are
                alike = (each for k, each in had.items() if (k[:1] == "-") == (key[:1] == "-"))
                like = replace(next(alike, family[0]), member=None)
                yield from self._read(like, [(Text("value", value.place), value), *both])

    def _read(self, found: Found, new: Fields) -> Iterator[Found]:
        """An entry read again, with `new` over its fields. It now stands at the change's line."""
        place, source = self.name.place, found.source
        body = Pairs(tuple(merged(_fields_of(found), new, found.section.model)), place)
        folders = {**source.reading.other_folders, place.file: self.reading.folder}
        reading = replace(source.reading, other_folders=folders, guesses=set())
        return read_entries(
            found.section, Items((body,), place), reading, found.design, tuple(found.allow)
        )


def _fields_of(found: Found) -> Fields:
    """Its fields as they would be written for it alone, without the rest of its family."""
    model, source = found.section.model, found.source
    pairs: Fields = model.written(source.body, source.name)
    values = value_of(pairs, "values")
    own: Fields = []
    if values is not None and (variants := _variants(values)):
        pairs = [pair for pair in pairs if pair[1] is not values]
        if found.member is not None:
            value, variant = variants[found.member]
            own = [(Text("value", value.place), value), *model.pairs_of(variant, Reading())]
    if found.member is not None:  # as `pick` has left them
        copies = Text(str(found.entry.copies), found.entry.place_of("copies"))
        pairs = merged(merged(pairs, own, model), [(Text("copies", copies.place), copies)], model)
    return pairs


def _variants(values: Node) -> Sequence[tuple[Node, Node]]:
    if isinstance(values, Pairs):
        return values.pairs
    return [(value, Text("")) for value in fields.items(values)]


def _names(found: Found) -> set[str]:
    return {loose_name(found.entry.name), loose_name(found.entry.label)}
