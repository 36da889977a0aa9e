"""The game's tables and its few formulas. decks/rules/card-game.yaml has the bundled ones."""

from typing import Annotated, Literal

from pydantic import Field

from trapprint.systems.card_game.terms import METHODS, SLOTS
from trapprint.systems.common.cards import NAME
from trapprint.systems.common.rules import Looks, RulesPart, Words, words_in
from trapprint.validation.base import Model

CardName = Annotated[str, words_in(NAME)]


class Method(Looks):
    path: str
    covers: Words
    earns: tuple[CardName, ...]
    risks: tuple[CardName, ...] | Literal["any"]


class Group(Looks):
    title: Words
    pile: str
    lasts: Words


class Plays(RulesPart):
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


class Outcome(RulesPart):
    """A row of the skill-roll table."""

    least_margin: int = Field(alias="from")
    result: Words
    by: str
    color: str
    gm: Words
    player: Words
    plays: Plays = Field(exclude=True)


class Rules(RulesPart):
    """The reference pages are given every field but those that are excluded."""

    grades: dict[int, Words]
    difficulty_per_path: int = Field(exclude=True)
    difficulty_per_card: int = Field(exclude=True)
    names: dict[str, Words] = Field(exclude=True)
    choices: dict[str, Words] = Field(exclude=True)
    colors: dict[str, str] = Field(exclude=True)
    methods: dict[str, Method]
    kinds: dict[str, Looks]
    groups: dict[str, Group]
    skill_roll: tuple[Outcome, ...]
    skill_roll_note: Words
    most_in_hand: int
    most_in_total: int
    actions: dict[Words, Words]
    order_of_play: dict[Words, Words]
    gm_reminders: dict[Words, Words]
    player_turn: dict[Words, Words]
    player_note: Words
    tracks: dict[Words, tuple[str, ...]]
    mods_and_options: tuple[dict[str, Words], ...]

    def path_limit(self, difficulty: int) -> int:
        """The most Paths that one Type may have, Concealment aside (ruling R1)."""
        return min(len(SLOTS), 1 + difficulty // self.difficulty_per_path)

    def least_difficulty_for(self, paths: int) -> int:
        return max(1, self.difficulty_per_path * (paths - 1))

    def opening_hand(self, difficulty: int) -> int:
        """The GM's, which keeps to the hand limit (ruling R16)."""
        return min(difficulty // self.difficulty_per_card, self.most_in_hand)

    def grade(self, difficulty: int) -> str:
        """Between two grades it takes the lower, and under the first it takes the first."""
        reached = (least for least in self.grades if least <= difficulty)
        return self.grades[max(reached, default=min(self.grades))]

    def outcome(self, margin: int) -> Outcome:
        """The row of the skill-roll table for a total minus its DC."""
        for row in reversed(self.skill_roll):
            if margin >= row.least_margin:
                return row
        return self.skill_roll[0]

    def rolls_naming(self, card: str, column: Literal["earns", "risks"]) -> tuple[str, ...] | None:
        """The rolls that a card may follow, by the skill-roll effects. None if no row names it."""
        rows = {name: getattr(self.methods[name], column) for name in METHODS}
        if not any(row != "any" and card in row for row in rows.values()):
            return None
        return tuple(name for name, row in rows.items() if row == "any" or card in row)


class UnderRules(Model):
    """A card, a trap or a Type, which follows the rules of the deck that it was read from."""

    @property
    def rules(self) -> Rules:
        rules: Rules = self._rules
        return rules
