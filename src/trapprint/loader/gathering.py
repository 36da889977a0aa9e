"""Reads deck files, and the files that they include, into entries."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from trapprint import bundled, fields
from trapprint.loader.found import Found
from trapprint.loader.header import Header
from trapprint.loader.key_hints import rehint_entry, rehint_top
from trapprint.loader.known_keys import deck_keys
from trapprint.loader.picking import pick
from trapprint.loader.rows import read_rows
from trapprint.located import Items, Node, Pairs, Text, is_empty, plain_key
from trapprint.model import Reading, by_key, named_nodes
from trapprint.options import PrintOptions
from trapprint.piece import Design
from trapprint.problems import (
    BUNDLED,
    DeckError,
    Invalid,
    Place,
    Problem,
    closest,
    errors,
    suggestion,
)
from trapprint.reading.spreadsheet import SPREADSHEET_SUFFIXES, UNREAD_SUFFIXES
from trapprint.reading.yaml_file import read_yaml
from trapprint.registry import SYSTEMS
from trapprint.systems.contract import Section
from trapprint.typeset.preflight import SOFT_CODES

MOST_FILES, MOST_ENTRIES = 500, 10_000
_LASTING_KEYS = ["system", "language", "template", "stylesheet", "fonts", "icons", "allow"]
SECTION_KEYS = list(dict.fromkeys(s.key for system in SYSTEMS.values() for s in system.sections))
ALLOWABLE = sorted(
    {code for system in SYSTEMS.values() for s in system.sections for code in s.codes}
    | SOFT_CODES
    | {"unknown-column", "no-header", "hidden-rows"}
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
    entries: int = 0

    def file(self, path: Path, name: str) -> list[DeckFile]:
        return self._file(path.resolve(), name, Design(folders=self.allowed_folders), (), ())

    def _file(
        self, path: Path, name: str, outer: Design, allow: tuple[str, ...], chain: tuple[Path, ...]
    ) -> list[DeckFile]:
        """A part for each of its documents. One goes on with the system and design of the last."""
        reading = Reading(self.problems, path.parent, self.allowed_folders)
        parts: list[DeckFile] = []
        lasting: Keyed = {}
        for keyed in _documents(path, name, reading, allow):
            keyed = {**lasting, **keyed}
            lasting = _only(keyed, _LASTING_KEYS)
            parts.append(self._document(keyed, name, reading, outer, allow, (*chain, path)))
        return parts

    def _document(
        self,
        keyed: Keyed,
        name: str,
        reading: Reading,
        outer: Design,
        allow: tuple[str, ...],
        chain: tuple[Path, ...],
    ) -> DeckFile:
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
                found += self._includes(header, name, reading, design, allow, chain)
            elif key in SECTION_KEYS and (system_is_known or is_empty(keyed["system"][1])):
                with reading.catching(typed.place):
                    section = _section(key, header.system)
                    for each in _entries(section, node, reading, design, allow):
                        self._count(each)
                        found.append(each)
        if header.pick and "include" not in keyed:
            reading.error(
                header.place_of("pick"),
                "bad-value",
                "pick has nothing to pick from",
                "add `include`",
            )
        return DeckFile(chain[-1], header, options, found)

    def _count(self, found: Found) -> None:
        self.entries += 1
        if self.entries > MOST_ENTRIES:
            message = f"the deck has over {MOST_ENTRIES:,} entries"
            raise DeckError([found.entry.place.error("too-big", message, "split it into several")])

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
                    message = f"the deck includes over {MOST_FILES} files, or over 20 deep"
                    raise DeckError([wanted.place.error("too-big", message, "include each once")])
                for part in self._file(path, shown, design, allow, chain):
                    found += part.found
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


def read_documents(path: Path, name: str, problems: list[Problem]) -> list[Node]:
    """What a YAML file or a spreadsheet holds. Raises DeckError if it can't be parsed."""
    if path.suffix.lower() in UNREAD_SUFFIXES:
        message = f"{path.suffix} files can't be read"
        raise DeckError([Place(name).error("bad-spreadsheet", message, "save it as .xlsx or CSV")])
    if path.suffix.lower() in SPREADSHEET_SUFFIXES:
        return read_rows(path, name, problems)
    return read_yaml(path, name, problems, deck_keys())


def _documents(path: Path, name: str, reading: Reading, allow: tuple[str, ...]) -> Iterator[Keyed]:
    found: list[Problem] = []
    try:
        documents = read_documents(path, name, found)
    except DeckError as error:
        documents, found = [], [*found, *error.problems]
    reading.problems.extend(p for p in found if p.severity == "error" or p.code not in allow)
    known = [*Header.keys(), *SECTION_KEYS, *PrintOptions.keys()]
    for root in documents:
        if isinstance(root, Pairs):
            # Fields under a key that we don't know make it an entry that has lost its section.
            entries = [
                key
                for key, value in root.pairs
                if isinstance(value, Pairs) and not closest(plain_key(key), known)
            ]
            homes = dict.fromkeys(map(plain_key, entries), "traps:` or `cards")
            first_problem = len(reading.problems)
            keyed = by_key(root.pairs, known, Header.SPELLINGS, reading, homes)
            rehint_top(reading.problems, first_problem, root)
            yield keyed
        else:
            hint = (
                "start it with a section such as `traps:` or `cards:`; `trapprint new` writes one"
            )
            reading.error(root.place, "bad-value", "this is not a deck file", hint)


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
        if name is not None and _is_stray_key(name, body, node, section):
            message = f'"{name}" is a key of an entry, but is indented as if it were a new one'
            hint = "indent it two spaces further, under its entry; or as a name, give it a capital"
            reading.error(name.place, "bad-indent", message, hint)
            continue
        first_problem = len(reading.problems)
        entry = section.model.read(body, reading, name)
        rehint_entry(reading.problems, first_problem, body, section)
        damaged = bool(errors(reading.problems[first_problem:]))
        _check_allow(entry.allow, entry.place_of("allow"), reading.about(entry.name))
        for member in entry.family():
            yield Found(member, section, design, frozenset((*allow, *entry.allow)), damaged)


def _is_stray_key(name: Text, body: Node, entries: Node, section: Section[Any]) -> bool:
    keys = section.model.keys()
    return (
        isinstance(entries, Pairs)
        and name.islower()
        and plain_key(name) in keys
        and not is_empty(body)
    )


def _check_allow(codes: tuple[str, ...], place: Place, reading: Reading) -> None:
    for code in codes:
        if code not in ALLOWABLE:
            message = f'allow: "{code}" is not a rule that can be switched off'
            reading.error(place, "bad-value", message, suggestion(code, ALLOWABLE))
