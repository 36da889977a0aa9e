"""A 2d10 trap, written as its notation or as fields."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import Field

from trapprint.model.dice import Dice
from trapprint.model.located import Node, Pairs, Text, is_empty
from trapprint.model.phrases import joined, phrase
from trapprint.model.problems import Invalid, Place
from trapprint.systems.common.rules import RulesPage
from trapprint.systems.common.traps import AnyTrap
from trapprint.systems.two_d10 import notation
from trapprint.systems.two_d10.notation import Attack, Notation
from trapprint.validation import fields
from trapprint.validation.base import Keyed, Reading, by_key
from trapprint.validation.fields import or_none, read_as

_target = read_as(fields.within(0, 999))


class Rules(RulesPage):
    roll: str
    not_searching: int

    @property
    def dice(self) -> Dice:
        return Dice.read(self.roll)


class TwoD10Trap(AnyTrap):
    system = "2d10"
    SPELLINGS = {**AnyTrap.SPELLINGS, "notes": "text", "bonus": "attack_bonus"}
    STAND_INS = {**AnyTrap.STAND_INS, "detect": "20", "disarm": "20"}
    ABOUT = {"notation": f"The trap on one line: {notation.EXAMPLE}."}
    SHORT_FORM_KEY = "notation"

    size: Annotated[str | None, read_as(or_none(lambda n: notation.read_size(fields.line(n))))] = (
        Field(None, description="Its size in feet, as in 20 ft or 10 ft radius.")
    )
    detect: Annotated[int, _target] = Field(
        description="The target number (TN) to detect it, when searching."
    )
    disarm: Annotated[int, _target] = Field(description="The TN to disarm it.")
    attack: Annotated[str | None, read_as(or_none(fields.line))] = Field(
        None, description="The attack's name, or the whole attack, as in +24 Large Blade (9)."
    )
    attack_bonus: Annotated[int | None, read_as(or_none(fields.within(-999, 999)))] = Field(
        None, description="The attack's bonus, such as +24."
    )
    damage: Annotated[int | None, read_as(or_none(fields.within(0, 9999)))] = Field(
        None, description="The attack's base damage, such as 9."
    )

    @classmethod
    def keys(cls) -> list[str]:
        return [*cls.model_fields, "notation"]

    @classmethod
    def read(cls, node: Node, reading: Reading, name: Text | None = None) -> Self:
        node, name = _notation_apart(node, name)
        return super().read(node, reading, name)

    @classmethod
    def written(cls, node: Node, name: Text | None) -> Sequence[tuple[Text, Node]]:
        pairs = super().written(*_notation_apart(node, name))
        keyed = cls._spelt_out(by_key(pairs, cls.keys(), cls.SPELLINGS, Reading()), Reading())
        return [(Text(key, typed.place), value) for key, (typed, value) in keyed.items()]

    @classmethod
    def from_keys(cls, keyed: Keyed, reading: Reading, place: Place) -> Self:
        return super().from_keys(cls._spelt_out(keyed, reading), reading, place)

    @classmethod
    def _spelt_out(cls, keyed: Keyed, reading: Reading) -> Keyed:
        """The notation, a size in the name and a whole attack are each read as their fields."""
        own = cls.given(keyed)
        for key, expand in (("notation", _notation), ("name", _title), ("attack", _attack)):
            if key in own:
                typed, node = own.pop(key) if key == "notation" else own[key]
                try:
                    parts = expand(fields.text(node), own)
                except Invalid as fault:
                    reading.error(node.place, fault.code, fault.message, fault.hint)
                    parts = {k: v for k, v in cls.STAND_INS.items() if k not in own}
                for part, value in parts.items():
                    if value not in (None, ""):
                        _refuse_second_value(part, own, key, reading)
                        own[part] = (typed, Text(str(value), node.place))
        return own

    @property
    def rules(self) -> Rules:
        rules: Rules = self._rules
        return rules

    @property
    def detect_not_searching(self) -> int:
        return self.detect + self.rules.not_searching

    @property
    def has_effect(self) -> bool:
        return super().has_effect or self.notation.attack is not None

    @property
    def notation(self) -> Notation:
        has_attack = self.attack or self.attack_bonus is not None or self.damage is not None
        attack = Attack(self.attack or phrase("Attack"), self.attack_bonus, self.damage)
        return Notation(
            self.name,
            self.size,
            self.detect,
            self.disarm,
            attack if has_attack else None,
            self.text,
        )

    def as_json(self) -> dict[str, Any]:
        derived = {"detect_not_searching": self.detect_not_searching}
        return super().as_json() | derived | {"notation": str(self.notation)}

    def brief(self) -> str:
        numbers = phrase(
            "Detect $detect ($unaware) · Disarm $disarm",
            detect=self.detect,
            unaware=self.detect_not_searching,
            disarm=self.disarm,
        )
        attack = self.notation.attack
        return joined([numbers, attack.shown if attack else None])

    def summary(self) -> str:
        return str(self.notation)


def _notation_apart(node: Node, name: Text | None) -> tuple[Node, Text | None]:
    """A whole line of notation may stand where a name does."""
    if name is not None and is_empty(node) and notation.is_whole_line(name):
        return Pairs(((Text("notation", name.place), name),), name.place), None
    return node, name


def _notation(text: str, keyed: Keyed) -> dict[str, object]:
    name = fields.line(keyed["name"][1]) if "name" in keyed else None
    whole = notation.is_whole_line(text.partition(";")[0])
    line = notation.read_notation(text if whole or name is None else f"-: {text}")
    title: dict[str, object] = {"size": line.size, "name": line.name} if whole else {}
    if whole and name and notation.split_size(name)[0] != line.name:
        # YAML cut `Trap 1: Darts: TN ...` at its first colon.
        title["name"] = f"{name}: {line.name}"
    rest = {"attack": line.attack, "text": line.notes}
    return {**title, "detect": line.detect, "disarm": line.disarm, **rest}


def _title(text: str, keyed: Keyed) -> dict[str, object]:
    name, size = notation.split_size(text)
    return {"name": name, "size": size}


def _attack(text: str, keyed: Keyed) -> dict[str, object]:
    if not (attack := notation.read_attack(text)):
        return {}
    return {"attack": attack.name, "attack_bonus": attack.bonus, "damage": attack.damage}


def _refuse_second_value(part: str, keyed: Keyed, source: str, reading: Reading) -> None:
    if part not in (source, "name") and part in keyed:
        message = f"{part.replace('_', ' ')} is given twice: here, and in its {source}"
        reading.error(keyed[part][0].place, "duplicate-key", message, "keep one of the two")
