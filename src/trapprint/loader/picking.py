"""`pick`: choosing from the entries that a deck includes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from trapprint.loader.sections import Found
from trapprint.model.located import Node, Pairs, Text, is_empty, plain_key
from trapprint.model.names import Names, plain_name
from trapprint.model.problems import Invalid, listed, suggestion
from trapprint.validation import fields
from trapprint.validation.base import Reading


def pick(wanted: Node, included: Sequence[Found], reading: Reading) -> list[Found]:
    """The included entries that `wanted` names, in the order that they had."""
    if not isinstance(wanted, Pairs):
        hint = "write it as `pick: {traps: [Spear and Blade]}`"
        reading.error(wanted.place, "bad-value", "pick needs a section for its names", hint)
        return []
    picked: dict[int, int] = {}
    for key, names in wanted.pairs:
        with reading.catching(key.place, "pick:"):
            section = [found for found in included if found.section.key == plain_key(key)]
            if not section:
                keys = dict.fromkeys(found.section.key for found in included)
                hint = suggestion(key, keys) if keys else "add `include` to pick from"
                raise Invalid(f'nothing is included under "{key}"', hint)
            picked |= _from_section(names, section, reading)
    return [
        replace(found, entry=found.entry.model_copy(update={"copies": picked[id(found)]}))
        for found in included
        if id(found) in picked
    ]


def _from_section(names: Node, section: Sequence[Found], reading: Reading) -> dict[int, int]:
    if _is_all(names):
        return {id(found): found.entry.copies for found in section}
    choices: Sequence[tuple[Node, Node]]
    choices = (
        names.pairs if isinstance(names, Pairs) else [(n, Text("")) for n in fields.items(names)]
    )
    families: dict[str, list[Found]] = {}
    for found in section:
        families.setdefault(loose_name(found.entry.name), []).append(found)
    known = Names(found.entry.name for found in section)
    picked: dict[int, int] = {}
    for name, which in choices:
        with reading.catching(name.place, "pick:"):
            typed = fields.line(name)
            if not (family := families.get(loose_name(typed))):
                hint = known.suggestion(typed, "`trapprint list` shows a deck's names")
                raise Invalid(f'no included entry is named "{typed}"', hint)
            picked |= dict(_from_family(which, family))
    return picked


def _from_family(which: Node, family: Sequence[Found]) -> Iterator[tuple[int, int]]:
    """The cards and copies that `which` picks: `all`, some values, `2 copies`, or both."""
    terms = [] if _is_all(which) else [fields.line(item) for item in fields.items(which)]
    counts = {term: re.fullmatch(r"(?i)(\d+) cop(?:y|ies)", term) for term in terms}
    copies = [fields.within(0, fields.MOST_COPIES)(count[1]) for count in counts.values() if count]
    values = [loose_name(term) for term, count in counts.items() if not count]
    known = [loose_name(str(found.entry.as_json().get("value", ""))) for found in family]
    for value in values:
        if value not in known:
            hint = (
                f"use {listed(known, 'or')}" if any(known) else "write `all`, or as in `2 copies`"
            )
            raise Invalid(f'"{family[0].entry.name}" has no value "{value}"', hint)
    for found, value in zip(family, known, strict=True):
        if not values or value in values:
            yield id(found), copies[-1] if copies else found.entry.copies


def _is_all(node: Node) -> bool:
    return is_empty(node) or (isinstance(node, Text) and plain_key(node) == "all")


def loose_name(name: str) -> str:
    """A plus sign may be left out: "Tools 3" is "Tools +3"."""
    return plain_name(name).replace(" +", " ").removeprefix("+")
