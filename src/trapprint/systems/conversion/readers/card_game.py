"""A card-game trap, whose difficulty gives its level and whose Paths are the ways to stop it."""

import re

from trapprint.model.dice import MOST_DICE
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.card_game.trap_type import TrapType
from trapprint.systems.conversion import effects
from trapprint.systems.conversion.profile import Fact, Profile, Roll, Strike, edge_of
from trapprint.systems.conversion.readers.effect import save_in_field
from trapprint.systems.conversion.scales import Gauge, scale_of
from trapprint.systems.conversion.words import words

_BYPASS = re.compile(r"(?:^|\n\n)\*\*Bypass[.:]?\*\*:? ([^\n]+)(?=\n\n|\n?$)")


def read(trap: Trap) -> Profile:
    scale = scale_of(trap.system)
    gauge = Gauge(scale, scale.level_with("disarm", trap.difficulty))
    bypass = _BYPASS.search(trap.text)
    return Profile(
        trap.name,
        scale.name,
        gauge,
        Fact(f"difficulty {trap.difficulty}"),
        hidden=edge_of(gauge, "detect", trap.concealment or trap.difficulty, "its Concealment"),
        hard=edge_of(gauge, "disarm", trap.difficulty, "its difficulty"),
        strikes=Fact(tuple(_strike(kind, trap, gauge) for kind in trap.types)),
        is_magic=any(kind.type == "magical" or kind.spells for kind in trap.types),
        bypass=edge_of(gauge, "detect", trap.bypass, "its Bypass") if trap.bypass else None,
        bypass_guard=trap.bypass_guard,
        story=_BYPASS.sub("", trap.text, count=1).strip(),
        prose={"bypass": bypass[1]} if bypass else {},
    )


def _strike(kind: TrapType, trap: Trap, gauge: Gauge) -> Strike:
    has_attack = isinstance(kind.to_hit, int)
    damage = Fact("" if kind.damage == "none" else kind.damage or "")
    if kind.damage is None:
        rules = trap.rules
        why = f"it states none, and plays as 1d6 for each {rules.difficulty_per_die} of difficulty"
        most = MOST_DICE * rules.difficulty_per_die
        damage = Fact(rules.usual_damage(min(trap.difficulty, most)), why)
    # Ruling R30: with no To hit, it is saved against.
    usual_save = "will" if kind.type == "magical" else "reflex"
    outcome = "half" if damage.value and kind.type != "pit" else "negates"
    saves = [
        each if each.check or each.words else Roll(usual_save, each.edge, outcome)
        for each in save_in_field(kind.save or "", gauge)
    ]
    if not (saves or has_attack):
        saves = [Roll(usual_save, edge_of(gauge, "save", trap.difficulty), outcome)]
    return Strike(
        Fact(kind.type),
        Fact(kind.range),
        Fact(kind.area),
        Fact(kind.attacks),
        name=kind.name or "",
        attack=edge_of(gauge, "attack", int(kind.to_hit or 0)) if has_attack else None,
        saves=tuple(saves),
        damage=damage,
        share=effects.total(damage.value) / gauge.usual("damage"),
        spells=kind.spells,
        ways=tuple(
            Roll(_check(path, kind), edge_of(gauge, "disarm", dc), kind.ways.get(path, ""))
            for path, dc in kind.path_dcs(trap.difficulty).items()
        ),
        trigger_rating=kind.trigger,
        modifiers=kind.modifiers,
    )


def _check(path: str, kind: TrapType) -> str:
    usual = words().paths[path]
    return (kind.type == "magical" and usual.magic_check) or usual.check
