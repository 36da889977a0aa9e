"""A deck's `rules`: the changes that one table makes to the game."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import Field

from trapprint.model.dice import Dice
from trapprint.model.located import Node, Pairs, plain_key
from trapprint.model.phrases import phrase
from trapprint.model.problems import Invalid, closest
from trapprint.systems.card_game import terms
from trapprint.systems.card_game.house_table import read_table
from trapprint.systems.card_game.rules import Rules
from trapprint.systems.card_game.skill_roll import Outcome
from trapprint.systems.card_game.trap_type import read_dc
from trapprint.validation import fields
from trapprint.validation.base import Model, Reading
from trapprint.validation.fields import read_as, read_in_context, within

K = TypeVar("K")
T = TypeVar("T")

MOST_GRADES, LONGEST_NAME = 10, 20
Step = Annotated[int, read_as(within(1, 99))]


def _each(
    read_key: Callable[[Any], K], read_value: Callable[[Node, Reading], T], example: str
) -> Callable[[Node, Reading], dict[K, T]]:
    """A reader of a mapping, which reports each bad pair at its own line."""

    def read(node: Node, reading: Reading) -> dict[K, T]:
        if not isinstance(node, Pairs):
            raise Invalid("needs keys and values", f"write it as `{example}`")
        found: dict[K, T] = {}
        for typed, value in node.pairs:
            with reading.catching(typed.place):
                if (key := read_key(typed)) in found:
                    raise Invalid(f'"{typed}" is given twice', "keep one", "duplicate-key")
                found[key] = read_value(value, reading)
        return found

    return read


def _words(node: Node, reading: Reading) -> str:
    if not fields.line(node):
        raise Invalid("has nothing after its colon", "give it some words, or remove the line")
    return fields.line(node)


def _name(node: Node, reading: Reading) -> str:
    if len(name := _words(node, reading)) > LONGEST_NAME or re.search(r"[*$]", name):
        hint = f"use up to {LONGEST_NAME} characters, with no * or $"
        raise Invalid(f'"{name}" can\'t stand on every card as a name', hint)
    return name


def _read_grades(node: Node, reading: Reading) -> dict[int, str]:
    grades = _each(read_dc, _name, "grades: {8: simple, 12: tricky}")(node, reading)
    if isinstance(node, Pairs) and not 1 <= len(node.pairs) <= MOST_GRADES:
        raise Invalid(f"lists {len(node.pairs)} grades", f"list 1 to {MOST_GRADES}")
    return dict(sorted(grades.items()))


def _read_roll(node: object) -> Dice:
    return Dice.read(fields.line(node))


def _read_cards(node: Node, reading: Reading) -> tuple[str, ...]:
    """Names of cards. One that the usual table lacks may be the GM's own, or a slip."""
    methods = reading.rules.methods.values()
    rows = [row for each in methods for row in (each.earns, each.risks) if row != "any"]
    usual = {name.lower(): name for row in rows for name in row}
    names = []
    for item in () if fields.means_none(node) else fields.items(node):
        name = fields.line(item)
        if name.lower() not in usual and (likely := closest(name, usual.values())):
            message, hint = f'"{name}" is none of the usual cards', f'did you mean "{likely}"?'
            reading.problems.append(item.place.warning("unknown-card", message, hint))
        names.append(usual.get(name.lower(), name))
    return tuple(names)


class Effects(Model):
    """One Method's row of the skill-roll effects."""

    SPELLINGS = {"earns": "rewards", "options": "rewards", "risks": "features"}
    SHORT_FORM_KEY = "rewards"

    rewards: Annotated[tuple[str, ...], read_in_context(_read_cards)] = ()
    features: Annotated[tuple[str, ...], read_in_context(_read_cards)] = ()

    def changes(self) -> Iterator[tuple[str, object]]:
        if "rewards" in self.model_fields_set:
            yield "earns", self.rewards
        if "features" in self.model_fields_set:
            is_any = [plain_key(name) for name in self.features] == ["any"]
            yield "risks", "any" if is_any else self.features


_read_names = _each(
    fields.one_of((*terms.METHODS, terms.CONCEALMENT, *terms.SLOTS)), _name, "names: {power: Might}"
)
_read_skills = _each(terms.read_method, _words, "skills: {power: Athletics}")
_read_effects = _each(terms.read_method, Effects.read, "effects: {power: {rewards: [Force, Aid]}}")


class HouseRules(Model):
    SPELLINGS = {
        "dice": "roll",
        "hand_limit": "most_in_hand",
        "path_limit": "most_paths",
        "total_limit": "most_in_total",
        "skill_roll_table": "skill_roll",
        "skill_roll_effects": "effects",
    }
    SHORT_FORM_KEY = "roll"

    roll: Annotated[Dice | None, read_as(_read_roll)] = Field(
        None, description="The dice that stand in for the d20, such as 2d10."
    )
    grades: Annotated[Mapping[int, str], read_in_context(_read_grades)] = Field(
        {},
        description="A name for each grade, by the difficulty at which it starts. There may be up "
        "to 10.",
    )
    difficulty_per_path: Step = Field(
        0, description="How much difficulty allows a Type one more Path."
    )
    difficulty_per_card: Step = Field(
        0, description="How much difficulty deals the GM one more card."
    )
    difficulty_per_die: Step = Field(
        0, description="How much difficulty adds 1d6 to a Type that states no damage."
    )
    most_paths: Annotated[int, read_as(within(1, len(terms.SLOTS)))] = Field(
        0, description="The most Paths that a Type may have."
    )
    most_in_hand: Step = Field(0, description="The most cards that the GM may hold.")
    most_in_total: Step = Field(
        0, description="What bonuses, DC rises or Trigger Mods may add up to."
    )
    names: Annotated[Mapping[str, str], read_in_context(_read_names)] = Field(
        {},
        description="The name to print for a Path or a Method, of up to 20 letters. Your traps "
        "may use either name.",
    )
    skills: Annotated[Mapping[str, str], read_in_context(_read_skills)] = Field(
        {}, description="What each Method rolls in your game, in place of the three usual games."
    )
    skill_roll: Annotated[tuple[Outcome, ...], read_in_context(read_table)] = Field(
        (), description="The whole skill-roll table, in 2 to 12 rows such as `failed by 1-4`."
    )
    effects: Annotated[Mapping[str, Effects], read_in_context(_read_effects)] = Field(
        {},
        description="The cards that may follow a Method's roll, as in {power: {rewards: [Force, "
        "Aid], features: any}}.",
    )


def with_house_rules(node: Node, reading: Reading) -> Rules:
    """`reading.rules` with a deck's changes. What can't be read is reported and left as it was."""
    usual: Rules = reading.rules
    house = HouseRules.read(node, reading)
    changes = {key: value for key in house.model_fields_set if (value := getattr(house, key))}
    changes["names"] = {**usual.names, **house.names}
    changes["methods"] = {
        key: method.model_copy(update=dict(house.effects[key].changes()))
        if key in house.effects
        else method
        for key, method in usual.methods.items()
    }
    changes.pop("effects", None)
    if house.skills:
        own = {key: house.skills.get(key, "–") for key in terms.METHODS}
        changes["skills"] = {phrase("Your game"): own}
    _check_names(changes["names"], house, reading)
    # Not model_copy, which would bring along what the usual rules have cached.
    return Rules.model_construct(
        **{key: getattr(usual, key) for key in Rules.model_fields} | changes
    )


def _check_names(names: Mapping[str, str], house: HouseRules, reading: Reading) -> None:
    for keys in (terms.METHODS, (terms.CONCEALMENT, terms.VACANT, *terms.SLOTS)):
        shown = [plain_key(names[key]) for key in keys]
        if twice := next((names[k] for k in keys if shown.count(plain_key(names[k])) > 1), None):
            message = f'two would be called "{twice}", and could not be told apart'
            reading.error(house.place_of("names"), "bad-value", message, "rename one of them")
