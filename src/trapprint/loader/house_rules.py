"""A deck's `rules`, which hold for all its files, whichever of them states them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from trapprint.formats.yaml_file import read_settings
from trapprint.model.located import Node, Pairs, Text, value_of
from trapprint.model.problems import DeckError, Invalid, Place, Problem
from trapprint.systems.registry import DEFAULT_SYSTEM, SYSTEMS
from trapprint.validation import fields
from trapprint.validation.base import Reading


@dataclass
class HouseRules:
    """What the files read so far have said of the rules."""

    usual: Mapping[str, Any]  # by system
    changed: dict[str, Any] = field(default_factory=dict)
    files: list[Path] = field(default_factory=list)  # those that hold nothing but rules
    first: Place | None = None
    as_typed: Node | None = None

    @property
    def in_force(self) -> Mapping[str, Any]:
        return {**self.usual, **self.changed} if self.changed else self.usual

    def read(self, stated: Node, system: str, reading: Reading, shown_as: str) -> None:
        """Take in the value of a `rules` key. `shown_as` is the name of a file that it gives."""
        with reading.catching(stated.place, "rules"):
            change = SYSTEMS[system].house_rules
            if not change:
                hint = f"remove them; only the {DEFAULT_SYSTEM.name} system has house rules"
                raise Invalid(f"can't change the {system} system", hint)
            node = self._file(stated, reading, shown_as) if isinstance(stated, Text) else stated
            rules = change(node, replace(reading, rules=self.usual[system]))
            if self.first and self.changed[system] != rules:
                where = f"{self.first.file}, line {self.first.line}"
                hint = "a deck has one set: keep them in one file, and name that in both"
                raise Invalid(f"differ from those in {where}", hint, "conflict")
            self.changed[system], self.first = rules, self.first or stated.place
            self.as_typed = node

    def _file(self, name: Text, reading: Reading, shown_as: str) -> Node:
        """The mapping in a file, where it may stand alone or under `rules`."""
        path, problems = fields.file(name, reading).path, list[Problem]()
        try:
            node = read_settings(path, shown_as, problems)
        except DeckError as error:
            node, problems = Pairs((), name.place), [*problems, *error.problems]
        reading.problems.extend(problems)
        if not isinstance(node, Pairs):
            raise Invalid(f'"{name}" holds no rules', "give it lines such as `roll: 2d10`")
        inner = value_of(node.pairs, "rules")
        if isinstance(inner, Pairs):
            return inner
        self.files.append(path)
        return node
