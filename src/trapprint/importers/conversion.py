"""Turns a 3.5 or Pathfinder trap into a legal card-game trap, with each guess as a comment."""

import re
from typing import Any

from trapprint.formats.yaml_writer import Commented, Inline
from trapprint.importers import clauses, effects
from trapprint.importers.block import Block
from trapprint.systems.card_game.checks import USUAL_LEAST_BYPASS
from trapprint.systems.card_game.terms import SLOTS
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.registry import bundled_rules

_NORMAL_DC, _MANY_FEET, _MANY_CREATURES = 20, 20, 6
_PIT = re.compile(r"(?i)\bpit\b|\bft\.?[- ]deep\b")
_AT_A_DISTANCE = re.compile(
    r"(?i)\b(?:gas|vapou?r|mist|fumes|jets?|arc|spray|cone|breath|bolts?)\b"
)
# The Paths that suit each Type, best first; the difficulty says how many it gets.
_PATHS = {
    "melee": ("manipulative", "force", "agility", "reason", "secrets"),
    "ranged": ("manipulative", "agility", "reason", "force", "secrets"),
    "pit": ("manipulative", "agility", "force", "secrets", "reason"),
    "magical": ("manipulative", "secrets", "reason", "agility", "force"),
}
_SAVES = {"agility": "Reflex", "secrets": "Will"}


def _guess(value: object, why: str) -> Commented:
    return Commented(value, f"guess: {why}")


def as_card_game(block: Block) -> dict[str, Any]:
    """The fields of the trap, for a deck file."""
    difficulty = _dc(block.disarm, block.game.disarm, block.detect)
    assert isinstance(difficulty.value, int)
    types = [_type(block, words, difficulty.value) for words in _parts(block)]
    trap = {
        "difficulty": difficulty,
        "conceal": _dc(block.detect, block.game.detect, block.disarm),
        **_bypass(block),
    }
    several = {"types": _guess(types, "it is several traps in one, so each is a Type")}
    return trap | (types[0] if len(types) == 1 else several) | {"text": _text(block)}


def _number(dc: int | str | None) -> int | None:
    first = re.match(r"[1-9][0-9]{0,2}(?![\dd])", str(dc))
    return int(first[0]) if first else None


def _dc(stated: int | str | None, skill: str, other: int | str | None) -> Commented:
    number = _number(stated)
    if number and number == stated:
        return Commented(number, f"its {skill} DC")
    if number:
        return _guess(number, f'its {skill} DC is "{stated}"')
    stand_in = "its other DC" if _number(other) else "a normal one"
    return _guess(
        _number(other) or _NORMAL_DC, f"it has no usable {skill} DC, so this is {stand_in}"
    )


def _bypass(block: Block) -> dict[str, Any]:
    if not block.bypass:
        return {}
    to_find = re.search(
        r"(?i)(?:Search|Perception) DC ([1-9]\d?)\b|DC ([1-9]\d?) (?:Search|Perception)",
        block.bypass,
    )
    if to_find:
        dc = int(to_find[1] or to_find[2])
        bypass = Commented(dc, "the DC to find its bypass")
    elif to_open := re.search(r"DC ([1-9]\d?)\b", block.bypass):
        dc = int(to_open[1])
        bypass = _guess(dc, "its bypass has no DC to find it, so this is the DC to open it")
    else:
        dc = max(USUAL_LEAST_BYPASS, min(994, _number(block.detect) or _NORMAL_DC) + 5)
        bypass = _guess(dc, "its bypass has no DC, so it is a little harder to find than the trap")
    allow = Commented(Inline(["low-bypass"]), "the original is this easy to get past")
    return {"bypass": bypass, "allow": allow if dc < USUAL_LEAST_BYPASS else None}


def _parts(block: Block) -> list[str]:
    """The words of each Type: the whole effect, unless it says that it is several traps."""
    every = [clause for _, clause in clauses.clauses(block.effect)]
    acts = [each for each in every if effects.ATTACK.match(each) or effects.SPELL.match(each)]
    return acts if len(acts) > 1 and "multiple traps" in block.effect.lower() else [block.effect]


def _type(block: Block, words: str, difficulty: int) -> dict[str, Any]:
    kind, why = _kind(block, words)
    to_hit, spells = effects.to_hit(words), effects.SPELL.findall(words)
    is_close = (
        kind in ("melee", "pit")
        or "melee" in words
        or (kind == "magical" and (block.trigger or "").startswith("touch"))
    )
    return {
        "type": _guess(kind, why),
        "range": _guess("short", "it acts close by")
        if is_close
        else _guess("medium", "it acts at a distance"),
        "area": _area(block.effect),
        "attacks": _attacks(block),
        "to hit": _guess("NA", "it makes no attack roll") if to_hit is None else f"{to_hit:+d}",
        "damage": _damage(words),
        "spells": Inline([spell.strip() for spell in spells])
        if any(map(str.strip, spells))
        else None,
        "paths": _paths(kind, words, difficulty),
    }


def _kind(block: Block, words: str) -> tuple[str, str]:
    attack = effects.ATTACK.search(words)
    if effects.SPELL.search(words) or re.search(r"(?i)magic|spell", block.type or ""):
        return "magical", "it works by magic"
    if _PIT.search(words) or (not attack and _PIT.search(block.name)):
        return "pit", "its victim falls"
    if attack and attack[2]:
        return attack[2].lower(), f"it makes a {attack[2].lower()} attack"
    if reach := _AT_A_DISTANCE.search(words):
        return "ranged", f'"{reach[0]}" suggests that it reaches out'
    return "melee", "it names no kind of attack, and is no pit or spell"


def _area(effect: str) -> Commented:
    targets = re.search(r"(?i)multiple targets([^;]*)|(\d+-(?:ft\.?|foot)[- ]radius)", effect)
    if not targets:
        return _guess("single", "it does not say multiple targets")
    feet = map(int, re.findall(r"(\d{1,4})[- ](?:ft|foot|feet)", targets[0]))
    creatures = map(int, re.findall(r"(\d{1,4}) (?:creatures|targets)", targets[0]))
    if max(feet, default=0) >= _MANY_FEET or max(creatures, default=0) >= _MANY_CREATURES:
        return _guess("many", "multiple targets, over a wide area")
    return _guess("some", "multiple targets, close together")


def _attacks(block: Block) -> Commented:
    if "automatic" in (block.reset or "").lower():
        return _guess("repeated", "it resets by itself")
    if rounds := re.match(r"([2-9]|[1-9][0-9]) rounds", block.duration or ""):
        return _guess(f"charged {rounds[1]}", "a charge for each round that it lasts")
    if block.duration and "round" in block.duration and block.duration != "1 round":
        return _guess("repeated", f"it goes on for {block.duration}")
    return _guess("one time", "it does not reset by itself")


def _damage(words: str) -> Commented:
    every = [clause for _, clause in clauses.clauses(words)]
    direct = [
        each for each in every if not each.lower().startswith(("poison", "multiple", "onset"))
    ]
    # One from each clause, such as the fall and the spikes. Poison counts if it is all there is.
    found = [damage for each in direct for damage in effects.damages(each)[:1]]
    poisons = [each for each in every if each.lower().startswith("poison")]
    found = found or [damage for each in poisons for damage in effects.damages(each)[:1]]
    if not found:
        return _guess("none", "it states no damage; see its text")
    poison = " plus poison" * ("plus poison" in words)
    return _guess(" plus ".join(found) + poison, "from its effect, which the text has in full")


def _paths(kind: str, words: str, difficulty: int) -> Commented:
    saves = {path: dc for path, save in _SAVES.items() if (dc := effects.save_dc(words, save))}
    first, *others = _PATHS[kind]
    limit = bundled_rules()[Trap.system].path_limit(difficulty)
    chosen = [first, *sorted(others, key=lambda path: path not in saves)][:limit]
    why = [f"as many as difficulty {difficulty} allows"]
    why += [f"{path} is its {_SAVES[path]} save" for path in saves if path in chosen]
    dcs = {path: saves.get(path, difficulty) for path in SLOTS if path in chosen}
    return _guess(Inline(dcs), "; ".join(why))


def _text(block: Block) -> str:
    """All that the card game has no field for, so that the GM can judge the guesses."""
    stated = {
        "CR": block.rating,
        "Type": block.type,
        **{
            f"{skill} DC": dc
            for skill, dc in ((block.game.detect, block.detect), (block.game.disarm, block.disarm))
            if isinstance(dc, str)
        },
        "Trigger": block.trigger,
        "Duration": block.duration,
        "Reset": block.reset,
        "Bypass": block.bypass,
        **block.details,
    }
    facts = "; ".join(f"{label} {words}" for label, words in stated.items() if words)
    text, facts = block.italics.restored(block.text), block.italics.restored(facts)
    return "\n\n".join(filter(None, [text, facts and f"**{block.game.name}:** {facts}"]))
