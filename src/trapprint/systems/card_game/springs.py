"""What a Type does when it springs. A † marks what ruling R30 supplies where the trap is silent."""

import re
from dataclasses import dataclass
from typing import Self

from trapprint.model.dice import with_real_minus
from trapprint.model.phrases import joined, phrase
from trapprint.systems.card_game.trap_type import TrapType
from trapprint.systems.common.dcs import DC_WORD, as_dc
from trapprint.systems.common.outline import Number
from trapprint.validation.fields import signed


@dataclass(frozen=True)
class Spring:
    """Each part as it is printed. A part that the Type does not have is empty."""

    to_hit: str
    save: str
    damage: str
    range: str
    area: str
    attacks: str
    # The save and the damage as a number over its label, where the ruling supplies any of it.
    ruled_save: Number | None
    ruled_damage: Number | None

    @classmethod
    def of(cls, kind: TrapType, difficulty: int) -> Self:
        save, damage = _ruled_save(kind, difficulty), _ruled_damage(kind, difficulty)
        stated_damage = "" if kind.damage == "none" else with_real_minus(kind.damage or "")
        return cls(
            to_hit=signed(kind.to_hit) if isinstance(kind.to_hit, int) else "",
            save=joined(save, " ") if save else _stated_save(kind.save or ""),
            damage=_ruled(damage[0]) if damage else stated_damage,
            range=_reach(kind, kind.range, "short"),
            area=_reach(kind, kind.area, "single"),
            attacks=attacks_in_words(kind),
            ruled_save=save,
            ruled_damage=damage,
        )


def attacks_in_words(kind: TrapType) -> str:
    words = kind.rules.choices
    if kind.charges:
        return phrase("charged $charges", charges=kind.charges)
    return words[kind.attacks] if kind.attacks else _ruled(words["one time"])


def _ruled(words: str) -> str:
    return joined([words, "†"], "")


def _reach(kind: TrapType, stated: str | None, usual: str) -> str:
    name, rules = stated or usual, kind.rules
    if name not in rules.reach:  # its name says it all
        return rules.choices[name] if stated else _ruled(rules.choices[name])
    return _ruled(joined([rules.choices[name], rules.reach[name]], " "))


def _stated_save(words: str) -> str:
    """A GM who writes `15 Reflex` gets the "DC" from us, and so in the deck's language."""
    stated = re.fullmatch(r"(?s)DC (\d+)(.*)", words)
    return joined([as_dc(stated[1]), stated[2]], "") if stated else words


def _ruled_save(kind: TrapType, difficulty: int) -> Number | None:
    bare_dc = re.fullmatch(rf"{DC_WORD} (\d+)", kind.save or "")
    if not bare_dc and (kind.save or isinstance(kind.to_hit, int)):
        return None
    avoids = kind.type == "pit" or kind.damage == "none"
    if kind.type == "magical":
        words = phrase("Will avoids†") if avoids else phrase("Will half†")
    else:
        words = phrase("Reflex avoids†") if avoids else phrase("Reflex half†")
    return as_dc(bare_dc[1] if bare_dc else difficulty, kind.save or ""), words


def _ruled_damage(kind: TrapType, difficulty: int) -> Number | None:
    if kind.damage:
        return None
    return kind.rules.usual_damage(difficulty), phrase("Damage†")
