"""The game's tables and its few formulas. decks/rules/card-game.yaml has the bundled ones."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import PlainValidator

from trapprint.model.dice import Dice
from trapprint.model.located import plain_key
from trapprint.model.phrases import phrase
from trapprint.systems.card_game.skill_roll import Outcome
from trapprint.systems.card_game.terms import CONCEALMENT, METHODS, SLOTS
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


class Rules(RulesPart):
    """All that a deck's house rules may change, with the looks of the cards."""

    roll: Annotated[Dice, PlainValidator(Dice.read)]
    grades: dict[int, Words]
    difficulty_per_path: int
    difficulty_per_card: int
    difficulty_per_die: int
    most_paths: int
    most_in_hand: int
    most_in_total: int
    names: dict[str, Words]
    choices: dict[str, Words]
    reach: dict[str, Words]
    skills: dict[Words, dict[str, Words]]  # by game, and then by Method
    colors: dict[str, str]
    methods: dict[str, Method]
    kinds: dict[str, Looks]
    groups: dict[str, Group]
    skill_roll: tuple[Outcome, ...]

    @property
    def usual_trigger(self) -> int:
        """The Trigger rating that springs half the time: 11 on a d20 (ruling R11)."""
        return (self.roll.totals[0] + self.roll.totals[-1] + 1) // 2

    @cached_property
    def variables(self) -> Mapping[str, str]:
        """What each `$name` stands for, in the text of a card, a sheet or the rulebook."""
        minuses = {row.plays.next_roll for row in self.skill_roll if row.plays.next_roll < 0}
        numbers = {
            "rating": self.usual_trigger,
            "limit": self.most_in_total,
            "hand": self.most_in_hand,
            "perpath": self.difficulty_per_path,
            "percard": self.difficulty_per_card,
            "perdie": self.difficulty_per_die,
            "mostpaths": self.most_paths,
        }
        return {
            **{key: self.names[key] for key in (*METHODS, CONCEALMENT, *SLOTS)},
            "dice": str(self.roll),
            **{name: str(number) for name, number in numbers.items()},
            "shaken": "/".join(f"−{-each}" for each in sorted(minuses, reverse=True)) or "0",
        }

    def worded(self, words: str, /, **values: object) -> str:
        """Some of the game's own text, with these rules' names and numbers in it."""
        return phrase(words, **self.variables, **values)

    def usual_name(self, typed: str) -> str:
        """The id of the Path or Method that these rules call `typed`, or else `typed`."""
        return self._ids_by_name.get(plain_key(typed), typed)

    @cached_property
    def _ids_by_name(self) -> Mapping[str, str]:
        keys = (*METHODS, CONCEALMENT, *SLOTS)
        return {plain_key(self.names[key]): key for key in reversed(keys)}

    def path_limit(self, difficulty: int) -> int:
        """The most Paths that one Type may have, Concealment aside (ruling R1)."""
        return min(self.most_paths, 1 + difficulty // self.difficulty_per_path)

    def least_difficulty_for(self, paths: int) -> int:
        return max(1, self.difficulty_per_path * (paths - 1))

    def opening_hand(self, difficulty: int) -> int:
        """The GM's, which keeps to the hand limit (ruling R16)."""
        return min(difficulty // self.difficulty_per_card, self.most_in_hand)

    def usual_damage(self, difficulty: int) -> str:
        """Of a Type that states none (ruling R30)."""
        return f"{max(1, difficulty // self.difficulty_per_die)}d6"

    def grade(self, difficulty: int) -> str:
        """Between two grades it takes the lower, and under the first it takes the first."""
        reached = (least for least in self.grades if least <= difficulty)
        return self.grades[max(reached, default=min(self.grades))]

    def outcome(self, margin: int) -> Outcome:
        """The row of the skill-roll table for a total minus its DC."""
        return _row_for(self.skill_roll, margin)

    def outcome_of_a_look(self, margin: int) -> Outcome:
        """Spot and Search take the row before one that defeats the trap (ruling R10)."""
        rows = [row for row in self.skill_roll if not row.plays.defeats_trap]
        return _row_for(rows or self.skill_roll, margin)

    @property
    def allows_a_reroll(self) -> bool:
        return any(row.plays.may_reroll for row in self.skill_roll)

    @property
    def a_roll_can_defeat(self) -> bool:
        return any(row.plays.defeats_trap for row in self.skill_roll)

    def rolls_naming(self, card: str, column: Literal["earns", "risks"]) -> tuple[str, ...] | None:
        """The rolls that a card may follow, by the skill-roll effects. None if no row names it."""
        rows = {name: getattr(self.methods[name], column) for name in METHODS}
        naming = [name for name, row in rows.items() if card.lower() in map(str.lower, row)]
        if not naming:
            return None
        return tuple(name for name, row in rows.items() if row == "any" or name in naming)


def _row_for(rows: Sequence[Outcome], margin: int) -> Outcome:
    for row in reversed(rows):
        if margin >= row.least_margin:
            return row
    return rows[0]


class UnderRules(Model):
    """A card, a trap or a Type, which follows the rules of the deck that it was read from."""

    @property
    def rules(self) -> Rules:
        rules: Rules = self._rules
        return rules

    def under(self, rules: Rules) -> Self:
        copy = self.model_copy()
        copy._rules = rules
        return copy
