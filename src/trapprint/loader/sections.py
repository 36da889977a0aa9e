"""A section of a deck file, such as `traps`, read into entries."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from trapprint.loader.key_hints import entry_advice, homes, keys_of_other_kinds, other_kind_advice
from trapprint.loader.known_keys import WhenAsked, every_section
from trapprint.model.located import Node, Pairs, Text, is_empty, plain_key
from trapprint.model.piece import Design
from trapprint.model.problems import Invalid, Place, Problem, errors, suggestion
from trapprint.render.preflight import SOFT_CODES
from trapprint.systems.contract import Section
from trapprint.systems.registry import SYSTEMS
from trapprint.validation.base import Reading, named_nodes
from trapprint.validation.deck import Entry

_READING_CODES = (
    *("encoding", "unknown-column", "no-header", "hidden-rows", "margin-notes", "totals"),
    *("same-name", "changes-several"),
)


@dataclass(frozen=True)
class Source:
    """An entry as it was written, so that a change can read it again."""

    name: Text | None
    body: Node
    reading: Reading


@dataclass(frozen=True)
class Found:
    """An entry, with what its file says about it."""

    entry: Entry
    section: Section[Any]
    design: Design
    allow: frozenset[str]
    damaged: bool  # part of it could not be read, and stand-ins took that part's place
    source: Source
    member: int | None  # its place among its source's values; None for the wording they share


def section_of(key: str, system: str) -> Section[Any]:
    for section in SYSTEMS[system].sections:
        if section.key == key:
            return section
    owner = next(s.name for s in SYSTEMS.values() if key in [part.key for part in s.sections])
    hint = f"move it to a file with `system: {owner}`, and `include` that file"
    raise Invalid(f'the {system} system has no "{key.replace("_", " ")}"', hint, "unknown-key")


def read_entries(
    section: Section[Any], node: Node, reading: Reading, design: Design, allow: tuple[str, ...]
) -> Iterator[Found]:
    advised = replace(reading, advice=partial(entry_advice, section), never_slips=WhenAsked(homes))
    for name, body in named_nodes(node, reading, section.model.keys()):
        if name is not None and _is_stray_key(name, body, node, section):
            message = f'"{name}" is a key of an entry, but is indented as if it were a new one'
            hint = "indent it two spaces further, under its entry; or as a name, give it a capital"
            reading.error(name.place, "bad-indent", message, hint)
            continue
        first_problem = len(reading.problems)
        allowed = allow
        if isinstance(body, Pairs) and (strange := keys_of_other_kinds(section, body)):
            entry = _read_misplaced(section, body, strange, advised, name)
            allowed = section.codes  # they would be the rules of the wrong kind
        else:
            entry = section.model.read(body, advised, name)
        damaged = bool(errors(reading.problems[first_problem:]))
        if entry.allow:
            check_allow(entry.allow, entry.place_of("allow"), reading.about(entry.name))
        codes, source = frozenset((*allowed, *entry.allow)), Source(name, body, reading)
        for at, member in enumerate(entry.family()):
            yield Found(member, section, design, codes, damaged, source, at)


def _read_misplaced(
    section: Section[Any], body: Pairs, strange: list[Text], reading: Reading, name: Text | None
) -> Entry:
    """An entry with keys of another kind is one error. What it then lacks is no second one."""
    found: list[Problem] = []
    rest = Pairs(tuple(pair for pair in body.pairs if pair[0] not in strange), body.place)
    entry: Entry = section.model.read(rest, replace(reading, problems=found), name)
    message, hint = other_kind_advice(section, strange, body)
    reading.about(entry.name).error(strange[0].place, "unknown-key", message, hint)
    reading.problems.extend(problem for problem in found if problem.code != "missing-key")
    return entry


def _is_stray_key(name: Text, body: Node, entries: Node, section: Section[Any]) -> bool:
    keys = section.model.keys()
    return (
        isinstance(entries, Pairs)
        and name.islower()
        and plain_key(name) in keys
        and not is_empty(body)
    )


def check_allow(codes: tuple[str, ...], place: Place, reading: Reading) -> None:
    for code in codes:
        if code not in _allowable():
            message = f'allow: "{code}" is not a rule that can be switched off'
            reading.error(place, "bad-value", message, suggestion(code, sorted({*_allowable()})))


def _allowable() -> Iterator[str]:
    yield from (*_READING_CODES, *SOFT_CODES)
    yield from (code for section in every_section() for code in section.codes)
