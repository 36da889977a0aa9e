"""The generator's tables, from decks/rules/generator*.yaml."""

from functools import cache

from pydantic import BaseModel, Field

from trapprint.files import bundled


class Strength(BaseModel, frozen=True):
    least_percent: int = Field(alias="from")
    bypass_chance: int
    second_type_chance: int
    charges: int


class Lure(BaseModel, frozen=True):
    """A scene, and the act in it that springs the trap."""

    name: str
    setting: str
    read_aloud: str
    act: str
    spot: str
    wall: str
    above: str
    floor: str
    bypass: str
    weak_path: str
    way: str


class Mechanism(BaseModel, frozen=True):
    """One Type. `areas`, `effects` and `spells` have an item for each strength."""

    name: str
    kind: str
    settings: tuple[str, ...]
    icon: str
    damage: str  # a die and a kind, as in "d6 fire"
    fall: int = 0
    aims: bool = False
    save: str
    range: str
    attacks: str
    clues: tuple[str, str]
    areas: tuple[str, ...]
    effects: tuple[tuple[str, str, str], ...]  # what it does, and two ways that it may end
    spells: tuple[str, ...] = ()
    ways: dict[str, tuple[int, str, str]]  # by Path: its modifier, and two ways to beat it

    @property
    def damage_kind(self) -> str:
        return self.damage.split()[1]

    def needs_a_floor(self, level: int) -> bool:
        return any("$floor" in words for words in self.effects[level])


class Tables(BaseModel, frozen=True):
    strengths: tuple[Strength, ...]
    damage_by_area: dict[str, int]
    sequels: tuple[str, ...]
    lures: tuple[Lure, ...]
    mechanisms: dict[str, Mechanism]


@cache
def tables() -> Tables:
    lures = [{"name": name, **lure} for name, lure in bundled.read_rules("generator-lures").items()]
    mechanisms = {
        name: {"name": name, "kind": kind, **mechanism}
        for kind, named in bundled.read_rules("generator-mechanisms").items()
        for name, mechanism in named.items()
    }
    return Tables(**bundled.read_rules("generator"), lures=lures, mechanisms=mechanisms)
