"""Invents traps as plain deck data: a lure, joined to a mechanism that suits its setting."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from math import ceil
from random import Random
from string import Template
from typing import Any

from trapprint.model.located import plain_key
from trapprint.model.problems import Invalid, listed, suggestion
from trapprint.systems.card_game.checks import USUAL_LEAST_BYPASS
from trapprint.systems.card_game.generator.chance import Chance
from trapprint.systems.card_game.generator.numbers import HIGHEST_DC, Numbers
from trapprint.systems.card_game.generator.tables import Lure, Mechanism, tables
from trapprint.systems.card_game.rules import Rules
from trapprint.systems.card_game.terms import METHOD_OF_PATH, SLOTS

MOST_TRAPS = 100


def read_difficulty(typed: object, rules: Rules) -> int:
    """A number, or a grade's name, which stands for the grade's own difficulty."""
    grades = {_spaced(name): least for least, name in reversed(rules.grades.items())}
    word = _spaced(str(typed))  # "-5" keeps a space, and so is no number
    if word.isdecimal() and len(word) < 10 and 1 <= int(word) <= HIGHEST_DC:
        return int(word)
    if word in grades:
        return grades[word]
    choices = f"use a whole number from 1 to {HIGHEST_DC}, or {listed(rules.grades.values(), 'or')}"
    raise Invalid(f'"{typed}" is not a difficulty', suggestion(word, grades, choices))


def _spaced(name: str) -> str:
    return plain_key(name).replace("_", " ")


def invent_traps(
    dice_cup: Random,
    rules: Rules,
    difficulty: int,
    kind: str | None = None,
    count: int = 1,
    taken: Collection[str] = (),
) -> list[dict[str, Any]]:
    """Each trap's fields as a deck file spells them, with a `name` that is not in `taken`."""
    chance = Chance(dice_cup)
    chance.uses.update(part.name for name in taken for part in _pairs().get(name, ()))
    unused = {
        name: (lure, mechanism)
        for name, (lure, mechanism) in _pairs().items()
        if name not in taken and kind in (None, mechanism.kind)
    }
    traps = []
    for _ in range(count):
        name = _freshest(chance, unused)
        lure, mechanism = unused.pop(name)
        design = _Design(chance, Numbers(chance, rules, difficulty), lure)
        traps.append({"name": name, **design.trap(mechanism, kind)})
    return traps


def invent_trap(
    dice_cup: Random,
    rules: Rules,
    difficulty: int,
    kind: str | None = None,
    taken: Collection[str] = (),
) -> dict[str, Any]:
    return invent_traps(dice_cup, rules, difficulty, kind, 1, taken)[0]


@dataclass(frozen=True)
class _Type:
    fields: dict[str, Any]
    effect: str
    feet: int  # of its fall


@dataclass(frozen=True)
class _Design:
    """What the Types of one trap share."""

    chance: Chance
    numbers: Numbers
    lure: Lure

    def trap(self, first: Mechanism, kind: str | None) -> dict[str, Any]:
        numbers, chance = self.numbers, self.chance
        has_bypass = chance.happens(numbers.strength.bypass_chance)
        limit = numbers.rules.path_limit(numbers.difficulty)
        second = self._second_mechanism(first, kind)
        # To fit the card, two Types have half the Paths each, and only the first has a clue.
        paths = ceil(limit / 2) if second else limit
        types = {first.name: self._type(first, paths, is_first=True)}
        if second:
            types[second] = self._type(tables().mechanisms[second], paths)
        paragraphs = [each.effect for each in types.values()]

        conceal = numbers.near(numbers.difficulty, chance.between(-2, 5))
        trap = {"icon": first.icon, "difficulty": numbers.difficulty, "conceal": conceal}
        if has_bypass:
            trap["bypass"] = max(USUAL_LEAST_BYPASS, numbers.near(conceal, chance.between(3, 6)))
            paragraphs.append(f"**Bypass** {self.lure.bypass}")
        by_name = {name: each.fields for name, each in types.items()}
        return {
            **trap,
            **({"types": by_name} if second else by_name[first.name]),
            "read aloud": self.lure.read_aloud,
            "clues": [self._worded(chance.fresh(first.clues), types[first.name].feet)],
            "text": "\n\n".join(paragraphs),
        }

    def _second_mechanism(self, first: Mechanism, kind: str | None) -> str | None:
        level = self.numbers.level
        suited = [
            each.name
            for each in tables().mechanisms.values()
            if self.lure.setting in each.settings
            and kind in (None, each.kind)
            and each.damage_kind != first.damage_kind
            and not (first.fall and each.needs_a_floor(level))  # it has just given way
        ]
        wanted = self.chance.happens(self.numbers.strength.second_type_chance)
        return self.chance.fresh(suited) if wanted and suited else None

    def _type(self, mechanism: Mechanism, path_count: int, is_first: bool = False) -> _Type:
        numbers, chance, level = self.numbers, self.chance, self.numbers.level
        own_way = {self.lure.weak_path: self.lure.way} if is_first else {}
        dcs = self._path_dcs(mechanism, path_count, own_way)
        damage, depth = numbers.damage(mechanism)
        charges = f" {numbers.strength.charges}" if mechanism.attacks == "charged" else ""
        fields = {
            "type": mechanism.kind,
            "range": mechanism.range,
            "area": mechanism.areas[level],
            "attacks": mechanism.attacks + charges,
            "to hit": numbers.to_hit() if mechanism.aims else "NA",
            "save": f"DC {numbers.save()} {mechanism.save}",
            "damage": damage,
            "trigger": numbers.trigger(),
            **({"spells": [mechanism.spells[level]]} if mechanism.spells else {}),
            "modifiers": {
                METHOD_OF_PATH[path]: f"{dc - numbers.difficulty:+}" for path, dc in dcs.items()
            },
            "paths": dcs,
            "ways": {
                path: own_way.get(path) or chance.fresh(mechanism.ways[path][1:]) for path in dcs
            },
        }
        opening = self.lure.act if is_first else chance.fresh(tables().sequels)
        action, *endings = mechanism.effects[level]
        sentences = [opening, action]
        if mechanism.aims:
            ending = chance.fresh(endings)
            sentences.append(f"On a failed save, {ending[0].lower()}{ending[1:]}")
        elif is_first:
            sentences.append(chance.fresh(endings))
        return _Type(fields, self._worded(" ".join(sentences), depth), depth)

    def _path_dcs(self, mechanism: Mechanism, count: int, weak: Collection[str]) -> dict[str, int]:
        """The Paths that suit it best, in slot order."""
        steps = {
            path: mechanism.ways[path][0] + self.chance.between(0, 1) - 2 * (path in weak)
            for path in SLOTS
        }
        best = sorted(SLOTS, key=steps.__getitem__)[:count]
        difficulty = self.numbers.difficulty
        return {path: self.numbers.near(difficulty, steps[path]) for path in SLOTS if path in best}

    def _worded(self, template: str, feet: int) -> str:
        depth = f"{feet}-foot"
        words = Template(template).substitute(self.lure.model_dump(), depth=depth)
        is_said_with_a_vowel = depth.startswith("8")
        return words.replace(f" a {depth}", f" an {depth}") if is_said_with_a_vowel else words


@cache
def _pairs() -> dict[str, tuple[Lure, Mechanism]]:
    """Each lure with each mechanism that suits it, by the name of the trap that they make."""
    return {
        f"{lure.name} {mechanism.name}": (lure, mechanism)
        for lure in tables().lures
        for mechanism in tables().mechanisms.values()
        if lure.setting in mechanism.settings
    }


def _freshest(chance: Chance, pairs: dict[str, tuple[Lure, Mechanism]]) -> str:
    """The name of a pair whose parts have been used least."""
    if not pairs:
        raise Invalid("there is no new trap of that Type left", "ask for another Type")
    wear = {name: sum(chance.uses[part.name] for part in pair) for name, pair in pairs.items()}
    least = min(wear.values())
    name = chance.pick([name for name in wear if wear[name] == least])
    chance.uses.update(part.name for part in pairs[name])
    return name
