"""A trap's stat block, and the values that follow from it."""

import re
from typing import Annotated, Any, Self

from pydantic import Field

from trapprint.model.located import Items, Node, Text, is_empty, plain_key
from trapprint.model.phrases import joined, phrase
from trapprint.model.problems import Invalid, Place
from trapprint.systems.card_game import terms
from trapprint.systems.card_game.rules import UnderRules
from trapprint.systems.card_game.terms import CONCEALMENT, METHOD_OF_PATH, SLOTS
from trapprint.systems.card_game.trap_type import TYPE_KEYS, StatedPath, TrapType, read_dc
from trapprint.systems.common.traps import AnyTrap
from trapprint.validation import fields
from trapprint.validation.base import Keyed, Reading, by_key, named_nodes
from trapprint.validation.fields import Line, or_none, read_as
from trapprint.validation.shapes import shape_of, shaped


@shaped(shape_of(read_dc))
def _read_difficulty(node: object, reading: Reading) -> int:
    for least, name in reading.rules.grades.items():
        if plain_key(fields.line(node)) == plain_key(name):
            raise Invalid(f'"{node}" is a grade, not a number', f"write {least}")
    return read_dc(node)


class Trap(AnyTrap, UnderRules):
    system = "card-game"
    SPELLINGS = {
        **AnyTrap.SPELLINGS,
        **TrapType.SPELLINGS,
        "concealment": "conceal",
        "diff": "difficulty",
    }
    STAND_INS = {**AnyTrap.STAND_INS, "difficulty": "20", "conceal": "20"}
    BELONG_UNDER = dict.fromkeys((*SLOTS, *METHOD_OF_PATH.values()), "paths")
    NEWER_KEYS = AnyTrap.NEWER_KEYS | {"save", "ways"}
    PARTS = (TrapType,)

    difficulty: Annotated[int, fields.read_in_context(_read_difficulty)] = Field(
        description="How hard it is: 10 is very easy, 20 normal and 40 nasty."
    )
    conceal: Annotated[int | None, read_as(or_none(read_dc))] = Field(
        None, description="The DC to Spot or Search for it. Every trap needs one."
    )
    # The lambda hides the number's shape from the schema, since `25, guarded by X` is taken too.
    bypass: Annotated[int | None, read_as(lambda node: or_none(read_dc)(node))] = Field(
        None, description="The Search total that finds a safe way past."
    )
    bypass_guard: Line = Field("", description="Another trap, which guards the Bypass.")
    types: Annotated[
        tuple[TrapType, ...], read_as(shaped(TrapType)(lambda types: tuple(types)))
    ] = Field(
        (),
        exclude=True,
        description="Its Types, if it has several: each under its name, or as a list.",
    )

    @classmethod
    def keys(cls) -> list[str]:
        return [*cls.model_fields, *TYPE_KEYS]

    @classmethod
    def from_keys(cls, keyed: Keyed, reading: Reading, place: Place) -> Self:
        """A Type's keys may stand on the trap: for its one Type, or for all of its Types."""
        own = {key: pair for key, pair in keyed.items() if key not in (*TYPE_KEYS, "types")}
        trap = super().from_keys(own | _split_bypass(own), reading, place)
        return trap.model_copy(update={"types": _read_types(keyed, reading, place)})

    @property
    def stated_concealments(self) -> list[StatedPath]:
        return [
            path
            for kind in self.types
            for path in kind.paths or ()
            if path.path == CONCEALMENT and not path.vacant
        ]

    @property
    def concealment(self) -> int | None:
        """The DC of its Concealment Path, wherever that is stated."""
        stated = [self.conceal, *(path.dc for path in self.stated_concealments)]
        unstated = self.difficulty if self.stated_concealments else None
        return next((dc for dc in stated if dc), unstated)

    def as_json(self) -> dict[str, Any]:
        types = [
            kind.plain()
            | {
                "to_hit": None if kind.to_hit == "none" else kind.to_hit,
                "charges": kind.charges,
                "modifiers": {METHOD_OF_PATH[slot]: kind.modifier(slot) for slot in SLOTS},
                "paths": kind.path_dcs(self.difficulty),
            }
            for kind in self.types
        ]
        derived = {
            "conceal": self.concealment,
            "grade": self.rules.grade(self.difficulty),
            "gm_hand": self.rules.opening_hand(self.difficulty),
        }
        return super().as_json() | derived | {"types": types}

    def brief(self) -> str:
        kinds = joined(dict.fromkeys(self.rules.names[kind.type] for kind in self.types), ", ")
        return phrase(
            "$types · difficulty $difficulty · Concealment $dc",
            types=kinds,
            difficulty=self.difficulty,
            dc=self.concealment,
        )

    def summary(self) -> str:
        types = [
            f"{kind.title}: " + ", ".join(kind.paths_in_words(self.difficulty))
            for kind in self.types
        ]
        opening = f"Difficulty {self.difficulty} ({self.rules.grade(self.difficulty)})"
        return "; ".join([f"{opening}, Concealment {self.concealment or 'none'}", *types])


def _split_bypass(keyed: Keyed) -> dict[str, tuple[Text, Node]]:
    """`bypass: 25, guarded by Needle Lock` as its two keys."""
    key, value = keyed.get("bypass", (Text(""), Text("")))
    guarded = r"(?i)((?:dc ?)?\d+)[\s,;(]+(?:guarded by )?([^\d\s].*?)\)?"
    match = re.fullmatch(guarded, value.strip()) if isinstance(value, Text) else None
    if not match or "bypass_guard" in keyed:
        return {}
    dc, guard = (Text(part, value.place) for part in match.groups())
    return {"bypass": (key, dc), "bypass_guard": (key, guard)}


def _read_types(keyed: Keyed, reading: Reading, trap: Place) -> tuple[TrapType, ...]:
    shared = {key: pair for key, pair in keyed.items() if key in TYPE_KEYS}
    if "types" in keyed:
        _, listing = keyed["types"]
    elif "type" in keyed:
        _, listing = shared.pop("type")
    else:
        return ()
    if isinstance(listing, Text):
        listing = Items(fields.items(listing), listing.place)

    types = []
    for name, node in named_nodes(listing, reading, [*TrapType.keys(), *TrapType.SPELLINGS]):
        own = by_key(TrapType.pairs_of(node, reading), TrapType.keys(), TrapType.SPELLINGS, reading)
        own = TrapType.given(own)
        if name is not None:
            # `Melee: {...}` and `[melee, pit]` give kinds; `Spear: {type: melee}` gives a name.
            is_kind = "type" not in own and (
                plain_key(name) in terms.KINDS or ("type" not in shared and is_empty(node))
            )
            own["type" if is_kind else "name"] = (name, name)
        place = (node if name is None else name).place if "types" in keyed else trap
        types.append(TrapType.from_keys(shared | own, reading, place))
    return tuple(types)
