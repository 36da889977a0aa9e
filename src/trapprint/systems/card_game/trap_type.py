"""One Type of a trap: what it does, and its Paths."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from trapprint.model.dice import tidy_dice
from trapprint.model.located import Node, Null, Pairs, Text, is_empty
from trapprint.model.problems import Invalid, Place
from trapprint.systems.card_game import terms
from trapprint.systems.card_game.rules import UnderRules
from trapprint.systems.card_game.terms import METHOD_OF_PATH, SLOTS, VACANT
from trapprint.validation import fields
from trapprint.validation.base import Reading
from trapprint.validation.fields import one_of, or_none, read_as, read_in_context
from trapprint.validation.shapes import shape_of, shaped

read_dc = fields.within(1, 999)
_SEVERAL = {"type": ["array", "object", "string"], "pattern": ","}
_bonus = fields.within(-99, 99)
_read_attack_kind = one_of(terms.ATTACKS, {"once": "one time", "onetime": "one time"})


@dataclass(frozen=True)
class StatedPath:
    """An item of `paths`. Its `dc` is None if it is to be worked out."""

    path: str
    dc: int | None
    vacant: bool
    place: Place


def named_numbers(node: Node) -> list[tuple[Node, Node]]:
    """Names with their numbers, from `{force: 12}`, `[force, reason: 10]` or `force 12, will`."""
    if isinstance(node, Pairs):
        # To YAML, `{force 12}` is a key with no value.
        return [
            pair
            for name, number in node.pairs
            for pair in (
                named_numbers(name)
                if is_empty(number) and not isinstance(number, Null)
                else [(name, number)]
            )
        ]
    pairs: list[tuple[Node, Node]] = []
    for item in fields.items(node):
        if isinstance(item, Text):
            name, number = re.split(r"[:\s]+(?=[-+−\d]|(?i:dc|vacant))|$", item, maxsplit=1)
            pairs.append((Text(name, item.place), Text(number, item.place)))
        else:
            pairs += named_numbers(item)
    return pairs


def _read_paths(node: Node, reading: Reading) -> tuple[StatedPath, ...] | None:
    stated, all_named = [], True
    for name, number in [] if fields.means_none(node) else named_numbers(node):
        path, dc = None, None
        with reading.catching(name.place, "Path"):
            path = terms.read_path(reading.rules.usual_name(name))
        vacant = fields.means_none(number) or str(number).strip().lower() == VACANT
        if not (vacant or is_empty(number)):
            with reading.catching(number.place, "DC"):
                if fields.line(number)[0] in "+-−":
                    hint = "give the whole DC, as in 18, or put it under `modifiers`"
                    raise Invalid(f'"{number}" has a sign, as a modifier does', hint)
                dc = read_dc(number)
        if path is None:
            all_named = False
        else:
            stated.append(StatedPath(path, dc, vacant or path == VACANT, name.place))
    # A list of nothing but misspelt Paths should not also be blamed for being empty.
    return tuple(stated) if all_named or any(path.path in SLOTS for path in stated) else None


def _read_modifiers(node: Node, reading: Reading) -> dict[str, int]:
    modifiers: dict[str, int] = {}
    for name, number in [] if fields.means_none(node) else named_numbers(node):
        with reading.catching(name.place, "modifier"):
            method = terms.read_slot_method(reading.rules.usual_name(name))
            if method in modifiers:
                raise Invalid(f"{method} is given twice", "keep one of the two", "duplicate-key")
            modifiers[method] = or_none(_bonus)(number) or 0
    return modifiers


def _read_ways(node: Node, reading: Reading) -> dict[str, str]:
    if not isinstance(node, Pairs):
        raise Invalid("needs a Path for each", "write it as `ways: {force: Jam the lid}`")
    ways: dict[str, str] = {}
    for name, words in node.pairs:
        with reading.catching(name.place, "ways:"):
            path = terms.PATH_OF_METHOD[terms.read_slot_method(reading.rules.usual_name(name))]
            if path in ways:
                raise Invalid(f"{path} is given twice", "keep one of the two", "duplicate-key")
            ways[path] = fields.line(words)
    return {path: words for path, words in ways.items() if words}


def _read_save(node: object) -> str:
    return re.sub(r"(?i)^(?:dc ?)?(\d+)\b", r"DC \1", fields.line(node))


def _read_attacks(node: object) -> str:
    typed = fields.line(node)
    if count := re.fullmatch(
        r"(?i)charged-?[^\w−-]*(?:[-−] )?x? ?([-−]?\d+)\)?|([-−]?\d+) charges?", typed
    ):
        return f"charged {fields.within(1, 99)(count[1] or count[2])}"
    if _read_attack_kind(typed) == "charged":
        raise Invalid(f'"{typed}" needs a count', "write it as in `attacks: charged 3`")
    return _read_attack_kind(typed)


def _read_damage(node: object) -> str:
    return "none" if fields.means_none(node) else tidy_dice(fields.line(node))


def _read_to_hit(node: object) -> int | Literal["none"]:
    return "none" if fields.means_none(node) else _bonus(node)


def _read_trigger(node: object, reading: Reading) -> int | None:
    if fields.means_none(node):
        return None
    dice, usual = reading.rules.roll, reading.rules.usual_trigger
    try:
        # A Trigger card may lower it by up to 10.
        return fields.within(1, dice.totals[-1] + 10)(fields.line(node).removesuffix("+"))
    except Invalid as fault:
        fault.hint = (
            f"give the {dice} roll on which it springs, as in {usual}; "
            "what sets it off goes in `text`"
        )
        raise


# A trap's `type` may list several, which _read_types takes apart.
@shaped({"anyOf": [*shape_of(terms.read_kind)["anyOf"], _SEVERAL]})
def _read_kind(node: object) -> str:
    return terms.read_kind(node)


class TrapType(UnderRules):
    """One thing that a trap does, and the ways to stop it."""

    NULL_IS_NONE = ("to_hit", "damage")
    SPELLINGS = {
        "aoe": "area",
        "area_of_effect": "area",
        "attack": "attacks",
        "kind": "type",
        "method_modifiers": "modifiers",
        "path": "paths",
        "spell": "spells",
        "trigger_rating": "trigger",
    }
    STAND_INS = {"type": "pit"}
    SHORT_FORM_KEY = "type"

    name: Annotated[str | None, read_as(fields.line)] = Field(
        None, description="A name of its own, such as Spear."
    )
    type: Annotated[str, read_as(_read_kind)] = Field(description="ranged, melee, pit or magical.")
    range: Annotated[
        str | None, read_as(or_none(one_of(terms.RANGES, {"los": "line of sight"})))
    ] = Field(
        None,
        description="How far it reaches: short, medium, long, extended or line of sight. Left "
        "out, it is short.",
    )
    area: Annotated[str | None, read_as(or_none(one_of(terms.AREAS)))] = Field(
        None, description="Whom it strikes: single, some or many. Left out, it is single."
    )
    attacks: Annotated[str | None, read_as(or_none(_read_attacks))] = Field(
        None,
        description="How often it can spring: one time, repeated, or a count such as charged 3. "
        "Left out, it is one time.",
    )
    to_hit: Annotated[int | Literal["none"] | None, read_as(_read_to_hit)] = Field(
        None, description="Its attack bonus, such as +8, or NA. With none, its targets save."
    )
    save: Annotated[str | None, read_as(or_none(_read_save))] = Field(
        None,
        description="A DC, or words such as DC 20 Reflex half. With no save and no To hit, the DC "
        "is the difficulty.",
    )
    damage: Annotated[str | None, read_as(_read_damage)] = Field(
        None,
        description="Such as 2d6 fire, or none. Left out, it is 1d6 for each full 5 of difficulty.",
    )
    trigger: Annotated[int | None, read_in_context(_read_trigger)] = Field(
        None, description="The least d20 roll on which it springs. Left out, it is 11."
    )
    modifiers: Annotated[Mapping[str, int], read_in_context(_read_modifiers)] = Field(
        {},
        description="How much harder or easier a Method is, as in {will: +3}. The Methods are "
        "power, complexity, disable, reflex and will.",
    )
    spells: Annotated[tuple[str, ...], fields.list_of(fields.line)] = Field(
        (), description="The spells that it casts."
    )
    paths: Annotated[tuple[StatedPath, ...] | None, read_in_context(_read_paths)] = Field(
        None,
        exclude=True,
        description="The ways to beat it: force, reason, manipulative, agility or secrets, each "
        "with a DC if you like. Left out, they are chosen for you.",
    )
    ways: Annotated[Mapping[str, str], read_in_context(_read_ways)] = Field(
        {},
        description="For each Path, a few words on what beating it looks like, as in {force: Jam "
        "the lid}.",
    )

    @property
    def title(self) -> str:
        return self.name or self.rules.names[self.type]

    @property
    def rating(self) -> int:
        return self.trigger or self.rules.usual_trigger

    @property
    def charges(self) -> int | None:
        kind, _, count = (self.attacks or "").partition(" ")
        return int(count) if kind == "charged" else None

    def modifier(self, path: str) -> int:
        return self.modifiers.get(METHOD_OF_PATH[path], 0)

    def path_dcs(self, difficulty: int) -> dict[str, int]:
        """Its Paths in slot order, without Concealment and Vacants (rulings R3 and R4)."""
        stated: dict[str, int | None]
        if self.paths is None:
            stated = dict.fromkeys(
                sorted(SLOTS, key=self.modifier)[: self.rules.path_limit(difficulty)]
            )
        else:
            stated = {path.path: path.dc for path in self.paths if not path.vacant}
        return {
            slot: stated[slot] or difficulty + self.modifier(slot)
            for slot in SLOTS
            if slot in stated
        }

    def paths_in_words(self, difficulty: int) -> list[str]:
        return [f"{self.rules.names[path]} {dc}" for path, dc in self.path_dcs(difficulty).items()]


TYPE_KEYS = [key for key in TrapType.keys() if key != "name"]  # noqa: SIM118
