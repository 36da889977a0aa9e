"""A d12 trap: the least rolls that spot and disarm it."""

from typing import Annotated

from pydantic import Field

from trapprint.model.dice import Dice
from trapprint.systems.common.traps import AnyTrap
from trapprint.validation import fields
from trapprint.validation.fields import or_none, read_as

D12_DIE = Dice(1, 12)
COLOR = "#6b3a1e"


def _read_least_roll(node: object) -> int:
    return fields.within(1, 12)(fields.line(node).removesuffix("+").strip())


def shown(least_roll: int | None) -> str:
    return "none" if least_roll is None else f"{least_roll}+"


class D12Trap(AnyTrap):
    system = "d12"
    SPELLINGS = {**AnyTrap.SPELLINGS, "effect": "text", "found": "where"}
    STAND_INS = {**AnyTrap.STAND_INS, "spot": "7", "disarm": "7"}

    spot: Annotated[int | None, read_as(or_none(_read_least_roll))] = Field(
        description="The least d12 roll that spots it, as in 6+, or none."
    )
    disarm: Annotated[int | None, read_as(or_none(_read_least_roll))] = Field(
        description="The least d12 roll that disarms it, or none."
    )
    where: fields.Line = Field("", description="Where it is found, besides the deck's tables.")

    def summary(self) -> str:
        return f"Spot {shown(self.spot)} · Disarm {shown(self.disarm)}"
