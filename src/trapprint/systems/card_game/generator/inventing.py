"""Invents traps as plain deck data: a lure, joined to a mechanism that suits its setting."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from string import Template
from typing import Any, TypeVar

from trapprint.model.located import plain_key
from trapprint.model.problems import Invalid, listed, suggestion
from trapprint.systems.card_game.checks import USUAL_LEAST_BYPASS
from trapprint.systems.card_game.generator.tables import Lure, Mechanism, Strength, tables
from trapprint.systems.card_game.rules import Rules
from trapprint.systems.card_game.terms import METHOD_OF_PATH, SLOTS

T = TypeVar("T")

HIGHEST_DC = 999
HIGHEST_TO_HIT = 99
MOST_DICE = 40
MOST_TRAPS = 100


def read_difficulty(typed: object, rules: Rules) -> int:
    """A number, or a grade's name, which stands for the grade's own difficulty."""
    grades = {name: least for least, name in rules.grades.items()}
    word = plain_key(str(typed)).replace("_", " ")  # "-5" keeps a space, and so is no number
    if word in grades:
        return grades[word]
    if word.isdecimal() and len(word) < 10 and 1 <= int(word) <= HIGHEST_DC:
        return int(word)
    choices = f"use a whole number from 1 to {HIGHEST_DC}, or {listed(grades, 'or')}"
    raise Invalid(f'"{typed}" is not a difficulty', suggestion(word, grades, choices))


def invent_traps(
    dice_cup: Random, rules: Rules, difficulty: int, kind: str | None = None, count: int = 1
) -> list[dict[str, Any]]:
    traps: list[dict[str, Any]] = []
    for _ in range(count):
        traps.append(
            invent_trap(dice_cup, rules, difficulty, kind, {trap["name"] for trap in traps})
        )
    return traps


def invent_trap(
    dice_cup: Random,
    rules: Rules,
    difficulty: int,
    kind: str | None = None,
    taken: Collection[str] = (),
) -> dict[str, Any]:
    """One trap's fields as a deck file spells them, with a `name` that is not in `taken`."""
    lure, first = _freshest_pair(dice_cup, kind, taken)
    design = _Design(dice_cup, difficulty, lure)
    second = design.second_mechanism(first, kind)
    conceal = _legal_dc(difficulty + _between(dice_cup, -2, 5))
    trap: dict[str, Any] = {
        "name": f"{lure.name} {first.name}",
        "icon": first.icon,
        "difficulty": difficulty,
        "conceal": conceal,
    }
    paragraphs = [f"{lure.act} {design.effect(first)}"]
    if second:
        paragraphs.append(f"{_pick(dice_cup, tables().sequels)} {design.effect(second)}")
    if _happens(dice_cup, design.strength.bypass_chance):
        trap["bypass"] = _legal_dc(max(USUAL_LEAST_BYPASS, conceal + _between(dice_cup, 3, 6)))
        paragraphs.append(f"**Bypass** {lure.bypass}")

    limit = rules.path_limit(difficulty)
    if second:
        # Every Type must be defeated, so the second has fewer Paths to keep the encounter short.
        trap["types"] = {
            first.name: design.type_fields(first, limit),
            second.name: design.type_fields(second, max(1, limit - 2)),
        }
    else:
        trap |= design.type_fields(first, limit)
    return trap | {
        "read aloud": lure.read_aloud,
        "clues": [design.worded(each.clue) for each in (first, second) if each],
        "text": "\n\n".join(paragraphs),
    }


@dataclass(frozen=True)
class _Design:
    """What the Types of one trap share."""

    dice_cup: Random
    difficulty: int
    lure: Lure

    @property
    def level(self) -> int:
        """The index of the trap's strength in the generator's table."""
        return sum(each.least_difficulty <= self.difficulty for each in tables().strengths[1:])

    @property
    def strength(self) -> Strength:
        return tables().strengths[self.level]

    @property
    def damage_dice(self) -> int:
        # One die at difficulty 10, four at 20 and ten at 40.
        return min(MOST_DICE, max(1, self.difficulty * 3 // 10 - 2))

    def worded(self, template: str) -> str:
        depth = f"{10 * self.damage_dice}-foot"
        words = Template(template).substitute(self.lure.model_dump(), depth=depth)
        is_said_with_a_vowel = depth.startswith("8")
        return words.replace(f" a {depth}", f" an {depth}") if is_said_with_a_vowel else words

    def effect(self, mechanism: Mechanism) -> str:
        return self.worded(mechanism.effects[self.level])

    def second_mechanism(self, first: Mechanism, kind: str | None) -> Mechanism | None:
        suited = [
            each
            for each in tables().mechanisms
            if self.lure.setting in each.settings
            and kind in (None, each.kind)
            and each.damage != first.damage
            and not each.kind == first.kind == "pit"  # a floor gives way only once
        ]
        wanted = _happens(self.dice_cup, self.strength.second_type_chance)
        return _pick(self.dice_cup, suited) if wanted and suited else None

    def type_fields(self, mechanism: Mechanism, path_count: int) -> dict[str, Any]:
        dcs = self._path_dcs(mechanism, path_count)
        to_hit = min(HIGHEST_TO_HIT, self.difficulty // 2 + _between(self.dice_cup, 0, 2))
        charges = f" {self.strength.charges}" if mechanism.attacks == "charged" else ""
        spells = {"spells": [mechanism.spells[self.level]]} if mechanism.spells else {}
        return {
            "type": mechanism.kind,
            "range": mechanism.range,
            "area": mechanism.areas[self.level],
            "attacks": mechanism.attacks + charges,
            "to hit": f"{to_hit:+}" if mechanism.kind in ("ranged", "melee") else "NA",
            "damage": f"{self.damage_dice}d6 {mechanism.damage}",
            "trigger": _between(self.dice_cup, 10, 14) - self.level,
            **spells,
            "modifiers": {
                METHOD_OF_PATH[path]: f"{dc - self.difficulty:+}" for path, dc in dcs.items()
            },
            "paths": dcs,
        }

    def _path_dcs(self, mechanism: Mechanism, count: int) -> dict[str, int]:
        """The ways that suit it best, in slot order."""
        modifiers = {
            path: modifier + _between(self.dice_cup, 0, 1) - 2 * (path == self.lure.weak_path)
            for path, modifier in zip(SLOTS, mechanism.modifiers, strict=True)
        }
        best = sorted(SLOTS, key=modifiers.__getitem__)[:count]
        return {
            path: _legal_dc(self.difficulty + modifiers[path]) for path in SLOTS if path in best
        }


@cache
def _pairs() -> dict[str, tuple[Lure, Mechanism]]:
    """Each lure with each mechanism that suits it, by the name of the trap that they make."""
    return {
        f"{lure.name} {mechanism.name}": (lure, mechanism)
        for lure in tables().lures
        for mechanism in tables().mechanisms
        if lure.setting in mechanism.settings
    }


def _freshest_pair(
    dice_cup: Random, kind: str | None, taken: Collection[str]
) -> tuple[Lure, Mechanism]:
    """An unused pair whose parts have been seen least, so that a run repeats itself late."""
    uses = Counter(part.name for name in taken for part in _pairs().get(name, ()))
    wear = {
        name: uses[lure.name] + uses[mechanism.name]
        for name, (lure, mechanism) in _pairs().items()
        if name not in taken and kind in (None, mechanism.kind)
    }
    if not wear:
        raise Invalid("there is no new trap of that Type left", "ask for another Type")
    least = min(wear.values())
    return _pairs()[_pick(dice_cup, [name for name in wear if wear[name] == least])]


def _legal_dc(dc: int) -> int:
    return min(HIGHEST_DC, max(1, dc))


def _between(dice_cup: Random, low: int, high: int) -> int:
    # Python keeps only random() the same from version to version, not choice() or randint().
    return low + int(dice_cup.random() * (high - low + 1))


def _pick(dice_cup: Random, choices: Sequence[T]) -> T:
    return choices[_between(dice_cup, 0, len(choices) - 1)]


def _happens(dice_cup: Random, chance: int) -> bool:
    return _between(dice_cup, 1, 100) <= chance
