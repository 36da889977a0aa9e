"""What is typed into the form, and the same as a deck file's data."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import BaseModel

from trapprint.formats.yaml_writer import Inline
from trapprint.systems.card_game.terms import METHOD_OF_PATH, PATH_OF_METHOD


class TypeForm(BaseModel, extra="forbid"):
    name: str = ""
    type: str = ""
    range: str = ""
    area: str = ""
    attacks: str = ""
    charges: str = ""
    to_hit: str = ""
    save: str = ""
    damage: str = ""
    trigger: str = ""
    spells: str = ""
    modifiers: dict[str, str] = {}  # by Path
    paths: dict[str, str] | None = None  # each with its DC or ""; None to have them chosen
    ways: dict[str, str] = {}  # by Path

    def as_typed(self) -> dict[str, object]:
        typed = _filled(self.model_dump(exclude={"charges", "modifiers", "paths", "ways"}))
        if self.attacks == "charged":
            typed["attacks"] = f"charged {self.charges}".strip()
        modifiers = {METHOD_OF_PATH.get(path, path): by for path, by in self.modifiers.items()}
        if modifiers := _filled(modifiers):
            typed["modifiers"] = Inline(modifiers)
        if self.paths is not None:
            dcs = _filled(self.paths)
            listing = [f"{path} {dcs.get(path, '')}".strip() for path in self.paths]
            typed["paths"] = Inline(dcs if len(dcs) == len(listing) else listing)
        if ways := _filled(self.ways):
            typed["ways"] = ways
        return typed

    @classmethod
    def of(cls, fields: Mapping[str, Any], name: str = "") -> Self:
        attacks, _, charges = fields["attacks"].partition("charged ")
        return cls(
            **_texts(fields, "type", "range", "area", "to hit", "save", "damage", "trigger"),
            name=name,
            attacks=attacks or "charged",
            charges=charges,
            spells=", ".join(fields.get("spells", ())),
            modifiers={
                PATH_OF_METHOD[method]: str(by) for method, by in fields["modifiers"].items()
            },
            paths={path: str(dc) for path, dc in fields["paths"].items()},
            ways=fields.get("ways", {}),
        )


class TrapForm(BaseModel, extra="forbid"):
    name: str = ""
    icon: str = ""
    difficulty: str = ""
    conceal: str = ""
    bypass: str = ""
    bypass_guard: str = ""
    types: list[TypeForm] = []
    read_aloud: str = ""
    clues: str = ""  # one a line
    text: str = ""

    @property
    def title(self) -> str:
        return " ".join(self.name.split())

    def as_typed(self) -> dict[str, object]:
        """Its fields but for the name, with the blank ones left out."""
        values = self.model_dump()
        typed = _filled(values, "icon", "difficulty", "conceal", "bypass", "bypass_guard")
        types = [kind.as_typed() for kind in self.types]
        names = [str(kind.get("name", "")) for kind in types]
        if len(types) == 1 and not names[0]:
            typed |= types[0]
        elif types and all(names) and len(set(names)) == len(names):
            typed["types"] = {kind.pop("name"): kind for kind in types}
        elif types:
            typed["types"] = types
        typed |= _filled(values, "read_aloud")
        if clues := [line.strip() for line in self.clues.splitlines() if line.strip()]:
            typed["clues"] = clues
        return typed | _filled(values, "text")

    @classmethod
    def of(cls, trap: Mapping[str, Any]) -> Self:
        """The form for an invented trap."""
        keys = ("name", "icon", "difficulty", "conceal", "bypass", "read aloud", "text")
        types = [TypeForm.of(kind, name) for name, kind in trap.get("types", {"": trap}).items()]
        return cls(**_texts(trap, *keys), types=types, clues="\n".join(trap["clues"]))


def _filled(values: Mapping[str, str], *keys: str) -> dict[str, Any]:
    chosen = ((key, values[key].strip()) for key in keys or values)
    return {key.replace("_", " "): value for key, value in chosen if value}


def _texts(fields: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    return {key.replace(" ", "_"): str(fields.get(key, "")) for key in keys}
