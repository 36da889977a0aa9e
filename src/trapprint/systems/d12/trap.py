"""A d12 trap: the least rolls that spot and disarm it."""

from typing import Annotated

from pydantic import Field

from trapprint.model.dice import Dice
from trapprint.model.phrases import phrase
from trapprint.systems.common.rules import RulesPage, Words
from trapprint.systems.common.traps import AnyTrap
from trapprint.validation import fields
from trapprint.validation.fields import or_none, read_as

D12_DIE = Dice(1, 12)


class Rules(RulesPage):
    terms: dict[str, Words]


def _read_least_roll(node: object) -> int:
    return fields.within(1, 12)(fields.line(node).removesuffix("+").strip())


def shown(least_roll: int | None) -> str:
    return phrase("none") if least_roll is None else f"{least_roll}+"


class D12Trap(AnyTrap):
    system = "d12"
    SPELLINGS = {**AnyTrap.SPELLINGS, "effect": "text", "found": "where"}
    NULL_IS_NONE = (*AnyTrap.NULL_IS_NONE, "spot", "disarm")
    STAND_INS = {**AnyTrap.STAND_INS, "spot": "7", "disarm": "7"}

    spot: Annotated[int | None, read_as(or_none(_read_least_roll))] = Field(
        description="The least d12 roll that spots it, as in 6+, or none."
    )
    disarm: Annotated[int | None, read_as(or_none(_read_least_roll))] = Field(
        description="The least d12 roll that disarms it, or none."
    )
    where: fields.Line = Field(
        "", description="Where it is found. The deck's tables that name it are added for you."
    )

    @property
    def rules(self) -> Rules:
        rules: Rules = self._rules
        return rules

    def summary(self) -> str:
        return phrase(
            "Spot $spot · Disarm $disarm", spot=shown(self.spot), disarm=shown(self.disarm)
        )
