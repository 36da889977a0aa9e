"""A trap in no game's numbers: how hidden, how hard to stop and how harmful it is for its level."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from trapprint.systems.conversion.scales import Column, Gauge
from trapprint.systems.conversion.words import words

T = TypeVar("T", covariant=True)


@dataclass(frozen=True)
class Fact(Generic[T]):
    value: T
    guess: str = ""  # why it was chosen, if the original does not state it


@dataclass(frozen=True)
class Edge:
    """How far a DC or a bonus is above the usual one for its level, in points on a d20."""

    column: Column
    points: float = 0
    stated: int | None = None  # the original's number
    origin: str = ""  # such as "its Search DC"
    guess: str = ""


def edge_of(gauge: Gauge, column: Column, stated: int, origin: str = "", guess: str = "") -> Edge:
    return Edge(column, gauge.points(column, stated), stated, origin, guess)


@dataclass(frozen=True)
class Roll:
    """A save against the trap, or a check that stops it."""

    check: str | None  # a key of `checks` in words.yaml
    edge: Edge
    words: str = ""  # what passing does: "half", or "Jam the lid"
    rank: str = ""  # of proficiency, as in " (trained)"


@dataclass(frozen=True)
class Strike:
    """One thing that a trap does. Its kind, range, area and attacks are the card game's words."""

    kind: Fact[str]
    range: Fact[str | None]
    area: Fact[str | None]
    attacks: Fact[str | None]
    name: str = ""
    attack: Edge | None = None
    weapon: str = ""
    saves: tuple[Roll, ...] = ()
    damage: Fact[str] = Fact("")
    share: float = 0  # its damage, as a share of the usual for its level
    spells: tuple[str, ...] = ()
    ways: tuple[Roll, ...] = ()
    trigger_rating: int | None = None
    modifiers: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Action:
    name: str
    cost: int | str | None = None
    traits: tuple[str, ...] = ()
    prose: Mapping[str, str] = field(default_factory=dict)  # trigger, effect, failure and so on
    details: Mapping[str, str] = field(default_factory=dict)
    strike: Strike | None = None  # which is one of the trap's


@dataclass(frozen=True)
class Profile:
    """Its prose and damage are still in the original's words, which `gauge` can measure."""

    name: str
    game: str
    gauge: Gauge
    level: Fact[str]  # what gave the gauge its level, such as "CR 3"
    hidden: Edge
    hard: Edge  # to stop
    strikes: Fact[tuple[Strike, ...]]
    found_by: str = "perception"  # a key of `checks` in words.yaml
    sighting: str = ""  # words that follow the DC to find it
    can_be_disarmed: bool = True
    is_magic: bool = False
    has_table: bool = False
    bypass: Edge | None = None
    bypass_guard: str = ""
    story: str = ""
    effect: str = ""  # empty if the strikes say it all
    prose: Mapping[str, str] = field(default_factory=dict)  # trigger, reset, bypass and so on
    actions: tuple[Action, ...] = ()
    traits: tuple[str, ...] = ()
    defenses: Mapping[str, str] = field(default_factory=dict)
    details: Mapping[str, str] = field(default_factory=dict)
    heading: Mapping[str, str] = field(default_factory=dict)  # its rating and type, as stated
    remarks: tuple[str, ...] = ()  # for the GM to check

    @property
    def rare_traits(self) -> list[str]:
        """Those that a new game does not say in its own way, such as "haunt"."""
        stated = filter(None, [self.heading.get("Type"), *self.traits])
        return [each for each in stated if each.lower() not in words().plain_traits]

    @property
    def share(self) -> float:
        """The damage of its hardest strike, as a share of the usual."""
        return max((strike.share for strike in self.strikes.value), default=0)
