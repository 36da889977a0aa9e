"""The generator's tables, from decks/rules/generator*.yaml."""

from functools import cache

from pydantic import BaseModel, Field

from trapprint.files import bundled


class Strength(BaseModel, frozen=True):
    least_difficulty: int = Field(alias="from")
    bypass_chance: int
    second_type_chance: int
    charges: int


class Lure(BaseModel, frozen=True):
    """A scene, and the act in it that springs the trap."""

    name: str
    setting: str
    read_aloud: str
    act: str
    wall: str
    above: str
    floor: str
    bypass: str
    weak_path: str


class Mechanism(BaseModel, frozen=True):
    """One Type. `areas`, `effects` and `spells` have an item for each strength."""

    name: str
    kind: str
    settings: tuple[str, ...]
    icon: str
    damage: str
    range: str
    attacks: str
    modifiers: tuple[int, int, int, int, int]
    clue: str
    areas: tuple[str, ...]
    effects: tuple[str, ...]
    spells: tuple[str, ...] = ()


class Tables(BaseModel, frozen=True):
    strengths: tuple[Strength, ...]
    sequels: tuple[str, ...]
    lures: tuple[Lure, ...]
    mechanisms: tuple[Mechanism, ...]


@cache
def tables() -> Tables:
    lures = [{"name": name, **lure} for name, lure in bundled.read_rules("generator-lures").items()]
    mechanisms = [
        {"name": name, "kind": kind, **mechanism}
        for kind, named in bundled.read_rules("generator-mechanisms").items()
        for name, mechanism in named.items()
    ]
    return Tables(**bundled.read_rules("generator"), lures=lures, mechanisms=mechanisms)
