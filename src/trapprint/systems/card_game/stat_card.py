"""A trap's stat card."""

from collections.abc import Iterable, Sequence
from typing import Any

from trapprint.model.dice import with_real_minus
from trapprint.model.piece import Icon, Piece, Prose, Row
from trapprint.systems.card_game.rules import Looks, grade, opening_hand, rules
from trapprint.systems.card_game.terms import DEFAULT_TRIGGER, METHOD_OF_PATH
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.card_game.trap_type import TrapType
from trapprint.validation.deck import Entry
from trapprint.validation.fields import signed

BLANK = "–"


def type_facts(kind: TrapType) -> dict[str, str]:
    """A Type's fields as they are printed, with what a blank one plays as."""
    to_hit = signed(kind.to_hit) if isinstance(kind.to_hit, int) else kind.to_hit and "NA"
    return {
        "To hit": to_hit or BLANK,
        "Damage": with_real_minus(kind.damage or BLANK),
        "Range": kind.range or BLANK,
        "Area": kind.area or BLANK,
        "Attacks": kind.attacks or "one time†",
    }


def type_row(trap: Trap, kind: TrapType) -> dict[str, Any]:
    dcs = kind.path_dcs(trap.difficulty)
    slots = [
        {
            "path": path.title(),
            "method": method.title(),
            "icon": Icon(rules().methods[method].icon),
            "color": rules().methods[method].color,
            "modifier": signed(kind.modifier(path)),
            "dc": dcs.get(path),
        }
        for path, method in METHOD_OF_PATH.items()
    ]
    return {
        "name": kind.name or "",
        "kind": kind.type.title(),
        "icon": Icon(rules().kinds[kind.type].icon),
        "trigger": f"{kind.trigger or DEFAULT_TRIGGER}+",
        "facts": type_facts(kind) | ({} if kind.spells else {"Spells": BLANK}),
        "slots": slots,
    }


def trap_facts(trap: Trap) -> dict[str, str]:
    return {
        "Conceal": str(trap.concealment or BLANK),
        "Bypass": str(trap.bypass or BLANK),
        "GM hand": str(opening_hand(trap.difficulty)),
    }


def trap_subtitle(trap: Trap) -> str:
    return f"Difficulty {trap.difficulty} · {grade(trap.difficulty)}"


def trap_looks(trap: Trap) -> Looks:
    return rules().kinds[trap.types[0].type] if trap.types else rules().groups["type"]


def stat_cards(trap: Trap, deck: Sequence[Entry]) -> Iterable[Piece]:
    flow: list[Prose | Row] = []
    if trap.bypass_guard:
        flow.append(Prose(f"guarded by {trap.bypass_guard}", "aside", "Bypass"))
    for kind in trap.types:
        flow.append(type_row(trap, kind))
        if kind.spells:
            flow.append(Prose(", ".join(kind.spells), "aside", "Spells"))
    data = {
        "subtitle": trap_subtitle(trap),
        "corner": str(trap.difficulty),
        "stats": trap_facts(trap),
        "footer": "Trap · for the GM’s eyes",
        "house_rule": any(kind.attacks is None for kind in trap.types),
    }
    looks = trap_looks(trap)
    flow += trap.prose()
    yield trap.piece("card-game/trap.html", data, flow, icon=looks.icon, color=looks.color)
