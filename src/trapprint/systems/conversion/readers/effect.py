"""Works out what a trap does from its rules text, with a reason for each guess."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from trapprint.model.clauses import in_clauses
from trapprint.systems.conversion import effects
from trapprint.systems.conversion.profile import Fact, Roll, Strike, edge_of
from trapprint.systems.conversion.scales import Gauge, Scale
from trapprint.systems.conversion.words import words
from trapprint.systems.stat_block.numbers import find_bonus, find_dc

_MANY_FEET, _MANY_CREATURES = 20, 6


@dataclass(frozen=True)
class Stated:
    """What a trap, or one of its actions, says of itself."""

    scale: Scale
    name: str
    text: str
    is_magic: bool = False
    trigger: str = ""
    duration: str = ""
    reset: str = ""
    attack: str = ""
    save: str = ""
    damage: str = ""

    @property
    def effect(self) -> str:
        """The part of its text that says what it does: not its notes, or its later headings."""
        text = words().dialect(self.scale.key).swapped(self.text)
        end = r"\n\n" if self.scale.is_terse else r"\n\n\*\*(?!Effect)"
        return effects.unmarked(re.split(end, text)[0])


def strikes(stated: Stated, gauge: Gauge) -> Fact[tuple[Strike, ...]]:
    """One for the whole effect, unless it says that it is several traps."""
    effect = stated.effect
    every = [clause for _, clause in in_clauses(effect)]
    acts = [each for each in every if effects.ATTACK.match(each) or effects.SPELL.match(each)]
    if len(acts) < 2 or "multiple traps" not in effect.lower():
        return Fact((_strike(stated, effect, gauge),))
    own = (stated, *[replace(stated, attack="", save="", damage="")] * len(acts))
    several = tuple(_strike(each, act, gauge) for each, act in zip(own, acts, strict=False))
    return Fact(several, "it is several traps in one, so each is a Type")


def _strike(stated: Stated, text: str, gauge: Gauge) -> Strike:
    kind, damage = _kind(stated, text), damage_of(stated, text)
    is_close = (
        kind.value in ("melee", "pit")
        or "melee" in text
        or (kind.value == "magical" and effects.unmarked(stated.trigger).startswith("touch"))
    )
    in_text = effects.ATTACK.search(text)
    bonus, weapon = find_bonus(stated.attack) or (in_text and effects.bonus_of(in_text), "")
    return Strike(
        kind,
        Fact("short", "it acts close by") if is_close else Fact("medium", "it acts at a distance"),
        _area(stated),
        _attacks(stated),
        attack=None if bonus is None else edge_of(gauge, "attack", bonus),
        weapon=weapon,
        saves=(*save_in_field(stated.save, gauge), *_saves(text, gauge)),
        damage=damage,
        share=effects.total(damage.value) / gauge.usual("damage"),
        spells=tuple(spell.strip() for spell in effects.SPELL.findall(text) if spell.strip()),
    )


def _kind(stated: Stated, text: str) -> Fact[str]:
    attack = effects.ATTACK.search(text)
    if effects.SPELL.search(text) or stated.is_magic:
        return Fact("magical", "it works by magic")
    if words().sign("pit", text) or (not attack and words().sign("pit", stated.name)):
        return Fact("pit", "its victim falls")
    named = re.search(r"(?i)\b(?:melee|ranged)\b", f"{stated.attack} {attack and attack[0]}")
    if named:
        return Fact(named[0].lower(), f"it makes a {named[0].lower()} attack")
    reach = words().sign("at_a_distance", text)
    if not stated.scale.is_terse:
        reach = reach or words().sign("missile", f"{stated.attack} {text}")
    if reach:
        return Fact("ranged", f'"{reach[0]}" suggests that it reaches out')
    return Fact("melee", "it names no kind of attack, and is no pit or spell")


def _area(stated: Stated) -> Fact[str]:
    targets = words().sign("several_targets", stated.effect)
    if not stated.scale.is_terse:
        targets = words().sign("everyone", stated.effect) or targets
    if not targets:
        return Fact("single", "it does not say multiple targets")
    feet = map(int, re.findall(r"(\d{1,4})[- ](?:ft|foot|feet)", targets[0]))
    creatures = map(int, re.findall(r"(\d{1,4}) (?:creatures|targets)", targets[0]))
    if max(feet, default=0) >= _MANY_FEET or max(creatures, default=0) >= _MANY_CREATURES:
        return Fact("many", "multiple targets, over a wide area")
    return Fact("some", "multiple targets, close together")


def _attacks(stated: Stated) -> Fact[str]:
    duration = effects.unmarked(stated.duration)
    is_told = not stated.scale.same_numbers_as and words().sign("resets", stated.reset)
    if is_told or "automatic" in stated.reset.lower() or "resets" in duration:
        return Fact("repeated", "it resets by itself")
    if rounds := re.match(r"([2-9]|[1-9][0-9]) rounds", duration):
        return Fact(f"charged {rounds[1]}", "a charge for each round that it lasts")
    if "round" in duration and duration != "1 round":
        return Fact("repeated", f"it goes on for {duration}")
    return Fact("one time", "it does not reset by itself")


def damage_of(stated: Stated, text: str) -> Fact[str]:
    if stated.damage:
        return Fact(words().dialect(stated.scale.key).swapped(stated.damage))
    found = _terse_damage(text) if stated.scale.is_terse else _damage_in_prose(text)
    if not found:
        return Fact("", "it states no damage; see its text")
    damage = " plus ".join(f"{each.amount} {each.kind}".strip() for each in found)
    damage = damage if stated.scale.is_terse else damage.lower()
    poison = " plus poison" * ("plus poison" in text)
    return Fact(damage + poison, "from its effect, which the text has in full")


def _terse_damage(text: str) -> list[effects.Damage]:
    """One from each clause, such as the fall and the spikes; or else that of its poison."""
    firsts = [
        (clause.lower(), first)
        for _, clause in in_clauses(text)
        if (first := next(effects.damages(clause), None))
    ]
    direct = [each for said, each in firsts if not said.startswith(("poison", "multiple", "onset"))]
    return direct or [each for said, each in firsts if said.startswith("poison")]


def _damage_in_prose(text: str) -> list[effects.Damage]:
    """The worst that it names, with any that "plus" adds to it."""
    sums: list[list[effects.Damage]] = []
    for each in (each for each in effects.damages(text) if each.is_certain):
        between = text[sums[-1][-1].span[1] : each.span[0]] if sums else ""
        if between.endswith(" plus ") and "." not in between:
            sums[-1].append(each)
        else:
            sums.append([each])
    return max(sums, key=lambda parts: sum(each.average or 0 for each in parts), default=[])


def _saves(text: str, gauge: Gauge) -> Iterator[Roll]:
    for check in effects.checks(text):
        if check.name and check.dc and words().checks[check.name].column == "save":
            said = re.split(
                r"[;)]|\bDC\b|\n", re.sub(r"\([^()]*\)", "", text[check.span[1] :][:300])
            )
            outcome = _outcome(text[slice(*check.span)] + said[0])
            yield Roll(check.name, edge_of(gauge, "save", check.dc), outcome)


def save_in_field(field: str, gauge: Gauge) -> Iterator[Roll]:
    """`DC 15 Dexterity, half`, which need not say "save"."""
    if found := find_dc(effects.unmarked(field)):
        dc, rest = found
        name = re.match(r"(?i)((?:basic )?\w+)(?: sav(?:e|ing throw))?[ ,;]*", rest)
        check = name and words().check_named(f"{name[1]} save")
        if name and check:
            rest = " ".join(filter(None, [_outcome(name[1]), rest[name.end() :]]))
        yield Roll(check, edge_of(gauge, "save", dc, "its save DC"), rest)


def _outcome(text: str) -> str:
    return next((each for each in ("half", "negates") if words().sign(each, text)), "")
