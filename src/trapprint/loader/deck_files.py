"""Reads deck files, and the files that they include, into entries."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from trapprint.files import bundled
from trapprint.files.languages import find_language
from trapprint.loader.documents import keyed_documents
from trapprint.loader.header import Header
from trapprint.loader.house_rules import HouseRules
from trapprint.loader.known_keys import OPTION_KEYS, SECTION_KEYS
from trapprint.loader.picking import pick
from trapprint.loader.same_names import check_same_names
from trapprint.loader.sections import Found, check_allow, read_entries, section_of
from trapprint.model.located import Items, Pairs, Text, is_empty
from trapprint.model.piece import Design
from trapprint.model.problems import BUNDLED, DeckError, Invalid, Place, Problem, errors, suggestion
from trapprint.validation import fields
from trapprint.validation.base import Keyed, Reading
from trapprint.validation.options import PrintOptions

MOST_FILES, MOST_DEPTH, MOST_ENTRIES = 500, 20, 10_000
_LASTING_KEYS = ["system", "language", "template", "stylesheet", "fonts", "icons", "allow"]
_LASTING_KEYS += ["trap_template", "back", "logo", "numbering", "game"]


class DeckFile(NamedTuple):
    path: Path
    header: Header
    options: PrintOptions
    found: list[Found]
    design: Design


class _Scope(NamedTuple):
    """What holds in a file, and is handed down to the files that it includes."""

    design: Design
    allow: tuple[str, ...] = ()
    chain: tuple[Path, ...] = ()  # the files that led to it, and then itself
    game: Text = Text("")


@dataclass
class DeckReader:
    """The reading of one deck, which may take many files."""

    allowed_folders: tuple[Path, ...]
    rules: Mapping[str, Any]  # by system
    house: HouseRules
    problems: list[Problem] = field(default_factory=list)
    credits: list[str] = field(default_factory=list)
    included_headers: list[Header] = field(default_factory=list)
    included: list[Path] = field(default_factory=list)
    entry_count: int = 0
    _shown_folder: Path = Path()  # the deck's, as problems call it

    def read(self, path: Path, name: str) -> list[DeckFile]:
        """Read a deck file and all that it includes. `name` is what problems call it."""
        self._shown_folder = Path(name).parent
        return self._file(path.resolve(), name, _Scope(Design(folders=self.allowed_folders)))

    def _file(self, path: Path, name: str, outer: _Scope) -> list[DeckFile]:
        """Read each document of a file. Each keeps the system and design of the one before."""
        reading = Reading(self.problems, path.parent, self.allowed_folders)
        scope = outer._replace(chain=(*outer.chain, path))
        parts: list[DeckFile] = []
        lasting: Keyed = {}
        first = len(self.problems)
        documents, columns = keyed_documents(path, name, reading, scope.allow)
        for keyed in documents:
            keyed = {**lasting, **keyed}
            lasting = _only(keyed, _LASTING_KEYS)
            parts.append(self._document(keyed, name, reading, scope))
        if columns:
            from trapprint.loader.spreadsheets.column_errors import gathered

            self.problems[first:] = gathered(self.problems[first:], columns)
        return parts

    def _document(self, keyed: Keyed, name: str, reading: Reading, outer: _Scope) -> DeckFile:
        start = Place(name, 1, 1)
        header = Header.from_keys(_only(keyed, Header.keys()), reading, start)
        options = PrintOptions.from_keys(_only(keyed, OPTION_KEYS), reading, start)
        self.credits.append(header.credit)
        check_allow(header.allow, header.place_of("allow"), reading)
        if isinstance(header.rules, Text | Items | Pairs):
            self.house.read(header.rules, header.system, reading, _beside(name, str(header.rules)))
        design = _design(header, outer.design)
        if header.language:
            language = find_language(header.language, self.allowed_folders, self._shown_folder)
            design = replace(design, language=language)
        game = Text(header.game, header.place_of("game")) or outer.game
        scope = _Scope(design, (*outer.allow, *header.allow), outer.chain, game)
        own_icons = {icon.name: icon.path for icon in design.icons}
        reading = replace(
            reading, own_icons=own_icons, rules=self.rules[header.system], game=scope.game
        )

        found: list[Found] = []
        own: list[Found] = []
        included: list[Found] = []
        picked: list[Found] = []
        system_is_known = "system" in header.model_fields_set or "system" not in keyed
        for key, (typed, node) in keyed.items():
            if key == "include":
                first = len(self.problems)
                included = picked = self._includes(header, name, reading, scope)
                is_sound = not errors(self.problems[first:])  # or a change would fail in turn
                if isinstance(header.pick, Text | Items | Pairs):
                    picked = pick(header.pick, included, reading)
                if is_sound and isinstance(header.change, Text | Items | Pairs):
                    from trapprint.loader.changing import change

                    picked = change(header.change, picked, included, reading)
                found += picked
            elif key in SECTION_KEYS and (system_is_known or is_empty(keyed["system"][1])):
                with reading.catching(typed.place):
                    section = section_of(key, header.system)
                    for each in read_entries(section, node, reading, design, scope.allow):
                        self._count(each)
                        found.append(each)
                        own.append(each)
        self.problems += check_same_names(own, included, picked)
        for key, verb in (("pick", "pick from"), ("change", "change")):
            if getattr(header, key) and "include" not in keyed:
                message = f"{key} has nothing to {verb}"
                reading.error(header.place_of(key), "bad-value", message, "add `include`")
        return DeckFile(scope.chain[-1], header, options, found, design)

    def _count(self, found: Found) -> None:
        self.entry_count += 1
        if self.entry_count > MOST_ENTRIES:
            message = f"the deck has over {MOST_ENTRIES:,} entries"
            raise DeckError([found.entry.place.error("too-big", message, "split it into several")])

    def _includes(self, header: Header, name: str, reading: Reading, scope: _Scope) -> list[Found]:
        found: list[Found] = []
        for wanted in header.include:
            assert isinstance(wanted, Text)
            with reading.catching(wanted.place, "include"):
                if path := bundled.decks().get(wanted.lower()):
                    shown = BUNDLED + path.name
                else:
                    path = _included_file(wanted, reading)
                    shown = _beside(name, wanted)
                if path in scope.chain:
                    hint = "a deck can't include itself, or a file that includes it"
                    raise Invalid(f'"{wanted}" leads back to this file', hint, "include-cycle")
                self.included.append(path)
                if len(self.included) > MOST_FILES or len(scope.chain) > MOST_DEPTH:
                    message = (
                        f"the deck includes over {MOST_FILES} files, or over {MOST_DEPTH} deep"
                    )
                    raise DeckError([wanted.place.error("too-big", message, "include each once")])
                for part in self._file(path, shown, scope):
                    found += part.found
                    self.included_headers.append(part.header)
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


def _only(keyed: Keyed, keys: list[str]) -> Keyed:
    return {key: pair for key, pair in keyed.items() if key in keys}


def _design(header: Header, outer: Design) -> Design:
    """A file's design. It inherits from the file that includes it, whose stylesheet comes last."""
    return Design(
        template=header.template or outer.template,
        trap_template=header.trap_template or outer.trap_template,
        back=header.back or outer.back,
        logo=header.logo or outer.logo,
        numbering=header.numbering if "numbering" in header.model_fields_set else outer.numbering,
        stylesheets=(*filter(None, [header.stylesheet]), *outer.stylesheets),
        fonts=(*header.fonts, *outer.fonts),
        icons=(*outer.icons, *header.icons),
        language=outer.language,
        folders=outer.folders,
    )
