"""The game's tables, from decks/rules/card-game.yaml, and its few formulas."""

from functools import cache
from typing import Literal

from pydantic import BaseModel, Field

from trapprint.files import bundled
from trapprint.systems.card_game.terms import METHODS, SLOTS


def path_limit(difficulty: int) -> int:
    """The most Paths that one Type may have, Concealment aside (ruling R1)."""
    return min(len(SLOTS), 1 + difficulty // 5)


def least_difficulty_for(paths: int) -> int:
    return max(1, 5 * (paths - 1))


def opening_hand(difficulty: int) -> int:
    """The GM's, which keeps to the hand limit (ruling R16)."""
    return min(difficulty // 5, rules().most_in_hand)


def grade(difficulty: int) -> str:
    """Between two grades it takes the lower, and under the first it takes the first."""
    grades = rules().grades
    return grades[max((least for least in grades if least <= difficulty), default=min(grades))]


def rolls_naming(card: str, column: Literal["earns", "risks"]) -> tuple[str, ...] | None:
    """The rolls that a card may follow, by the skill-roll effects. None if no row names it."""
    rows = {name: getattr(rules().methods[name], column) for name in METHODS}
    if not any(row != "any" and card in row for row in rows.values()):
        return None
    return tuple(name for name, row in rows.items() if row == "any" or card in row)


class Looks(BaseModel, frozen=True):
    icon: str
    color: str


class Method(Looks, frozen=True):
    path: str
    covers: str
    earns: tuple[str, ...]
    risks: tuple[str, ...] | Literal["any"]


class Group(Looks, frozen=True):
    title: str
    pile: str
    lasts: str


class Plays(BaseModel, frozen=True, extra="forbid"):
    """What a row of the skill-roll table allows, as numbers."""

    gm_may: tuple[Literal["take", "play"], ...] = ()
    gm_actions: int = 0
    may_spring: bool = False
    player_may: tuple[Literal["take", "expose", "play"], ...] = ()
    player_actions: int = 0
    player_answers: int = 0  # more to take or play, if the GM has played
    next_roll: int = 0
    reroll_costs: int = 0  # more for the GM to take or play; 0 if there is no reroll
    defeats_trap: bool = False


class Outcome(BaseModel, frozen=True):
    """A row of the skill-roll table."""

    least_margin: int = Field(alias="from")
    result: str
    by: str
    color: str
    gm: str
    player: str
    plays: Plays = Field(exclude=True)


class Rules(BaseModel, frozen=True):
    grades: dict[int, str]
    methods: dict[str, Method]
    kinds: dict[str, Looks]
    groups: dict[str, Group]
    skill_roll: tuple[Outcome, ...]
    skill_roll_note: str
    most_in_hand: int
    most_in_total: int
    actions: dict[str, str]
    order_of_play: dict[str, str]
    gm_reminders: dict[str, str]
    player_turn: dict[str, str]
    player_note: str
    tracks: dict[str, tuple[str, ...]]
    mods_and_options: tuple[dict[str, str], ...]


@cache
def rules() -> Rules:
    return Rules.model_validate(bundled.read_rules("card-game"))


@cache
def outcome(margin: int) -> Outcome:
    """The row of the skill-roll table for a total minus its DC."""
    worst, *others = rules().skill_roll
    return next((row for row in reversed(others) if margin >= row.least_margin), worst)
