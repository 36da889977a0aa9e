"""Reads deck files, and the files that they include, into entries."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from trapprint import bundled, fields
from trapprint.loader.found import Found
from trapprint.loader.header import Header
from trapprint.loader.picking import pick
from trapprint.located import Items, Node, Pairs, Text, is_empty, plain_key
from trapprint.model import Reading, by_key, named_nodes
from trapprint.options import PrintOptions
from trapprint.piece import Design
from trapprint.problems import BUNDLED, DeckError, Invalid, Place, Problem, errors, suggestion
from trapprint.reading import read_file
from trapprint.registry import SYSTEMS
from trapprint.systems.contract import Section
from trapprint.typeset.preflight import SOFT_CODES

MOST_FILES = 500
SECTION_KEYS = list(dict.fromkeys(s.key for system in SYSTEMS.values() for s in system.sections))
ALLOWABLE = sorted(
    {code for system in SYSTEMS.values() for s in system.sections for code in s.codes} | SOFT_CODES
)

Keyed = Mapping[str, tuple[Text, Node]]


@dataclass(frozen=True)
class DeckFile:
    path: Path
    header: Header = field(default_factory=Header)
    options: PrintOptions = field(default_factory=PrintOptions)
    found: list[Found] = field(default_factory=list)


@dataclass
class Gathering:
    """The reading of one deck, which may take many files."""

    allowed_folders: tuple[Path, ...]
    problems: list[Problem] = field(default_factory=list)
    credits: list[str] = field(default_factory=list)
    included: list[Path] = field(default_factory=list)

    def file(self, path: Path, name: str) -> DeckFile:
        return self._file(path.resolve(), name, Design(folders=self.allowed_folders), (), ())

    def _file(
        self, path: Path, name: str, outer: Design, allow: tuple[str, ...], chain: tuple[Path, ...]
    ) -> DeckFile:
        reading = Reading(self.problems, path.parent, self.allowed_folders)
        keyed = _top_level(path, name, reading)
        start = Place(name, 1, 1)
        header = Header.from_keys(_only(keyed, Header.keys()), reading, start)
        options = PrintOptions.from_keys(_only(keyed, PrintOptions.keys()), reading, start)
        self.credits.append(header.credit)
        _check_allow(header.allow, header.place_of("allow"), reading)
        allow, design = (*allow, *header.allow), _design(header, outer)
        reading = replace(reading, own_icons={icon.name: icon.path for icon in design.icons})

        found: list[Found] = []
        system_is_known = "system" in header.model_fields_set or "system" not in keyed
        for key, (typed, node) in keyed.items():
            if key == "include":
                found += self._includes(header, name, reading, design, allow, (*chain, path))
            elif key in SECTION_KEYS and (system_is_known or is_empty(keyed["system"][1])):
                with reading.catching(typed.place):
                    section = _section(key, header.system)
                    found += _entries(section, node, reading, design, allow)
        if header.pick and "include" not in keyed:
            reading.error(
                header.place_of("pick"),
                "bad-value",
                "pick has nothing to pick from",
                "add `include`",
            )
        return DeckFile(path, header, options, found)

    def _includes(
        self,
        header: Header,
        name: str,
        reading: Reading,
        design: Design,
        allow: tuple[str, ...],
        chain: tuple[Path, ...],
    ) -> list[Found]:
        found: list[Found] = []
        for wanted in header.include:
            assert isinstance(wanted, Text)
            with reading.catching(wanted.place, "include"):
                if path := bundled.decks().get(wanted.lower()):
                    shown = BUNDLED + path.name
                else:
                    path = _included_file(wanted, reading)
                    shown = _beside(name, wanted)
                if path in chain:
                    hint = "a deck can't include itself, or a file that includes it"
                    raise Invalid(f'"{wanted}" leads back to this file', hint, "include-cycle")
                self.included.append(path)
                if len(self.included) > MOST_FILES or len(chain) > 20:
                    raise Invalid("brings in too many files", "include each file once", "too-big")
                found += self._file(path, shown, design, allow, chain).found
        if isinstance(header.pick, Text | Items | Pairs):
            return pick(header.pick, found, reading)
        return found


def _beside(name: str, included: str) -> str:
    """What problems call a file that the file `name` includes."""
    prefix = BUNDLED if name.startswith(BUNDLED) else ""
    return prefix + os.path.normpath(Path(name.removeprefix(prefix)).parent / included)


def _included_file(wanted: str, reading: Reading) -> Path:
    try:
        return fields.file(wanted, reading).path
    except Invalid as fault:
        if fault.code == "missing-file" and "." not in wanted:
            fault.hint = suggestion(wanted, bundled.decks(), fault.hint)
        raise


def _top_level(path: Path, name: str, reading: Reading) -> Keyed:
    try:
        root = read_file(path, name, reading.problems)
    except DeckError as error:
        reading.problems.extend(error.problems)
        return {}
    if isinstance(root, Pairs):
        known = [*Header.keys(), *SECTION_KEYS, *PrintOptions.keys()]
        return by_key(root.pairs, known, Header.SPELLINGS, reading)
    if not is_empty(root):
        hint = "start it with a section such as `traps:` or `cards:`; `trapprint new` writes one"
        reading.error(root.place, "bad-value", "this is not a deck file", hint)
    return {}


def _only(keyed: Keyed, keys: list[str]) -> Keyed:
    return {key: pair for key, pair in keyed.items() if key in keys}


def _design(header: Header, outer: Design) -> Design:
    """A file's design. It inherits from the file that includes it, whose stylesheet comes last."""
    return Design(
        template=header.template or outer.template,
        stylesheets=(*filter(None, [header.stylesheet]), *outer.stylesheets),
        fonts=(*header.fonts, *outer.fonts),
        icons=(*outer.icons, *header.icons),
        language=header.language or outer.language,
        folders=outer.folders,
    )


def _section(key: str, system: str) -> Section[Any]:
    for section in SYSTEMS[system].sections:
        if plain_key(section.key) == key:
            return section
    owner = next(s.name for s in SYSTEMS.values() if key in [part.key for part in s.sections])
    hint = f"move it to a file with `system: {owner}`, and `include` that file"
    raise Invalid(f'the {system} system has no "{key.replace("_", " ")}"', hint, "unknown-key")


def _entries(
    section: Section[Any], node: Node, reading: Reading, design: Design, allow: tuple[str, ...]
) -> Iterator[Found]:
    for name, body in named_nodes(node, reading, section.model.keys()):
        first_problem = len(reading.problems)
        entry = section.model.read(body, reading, name)
        damaged = bool(errors(reading.problems[first_problem:]))
        _check_allow(entry.allow, entry.place_of("allow"), reading.about(entry.name))
        for member in entry.family():
            yield Found(member, section, design, frozenset((*allow, *entry.allow)), damaged)


def _check_allow(codes: tuple[str, ...], place: Place, reading: Reading) -> None:
    for code in codes:
        if code not in ALLOWABLE:
            message = f'allow: "{code}" is not a rule that can be switched off'
            reading.error(place, "bad-value", message, suggestion(code, ALLOWABLE))
