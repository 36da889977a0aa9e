"""A trap's stat card."""

from collections.abc import Iterable, Sequence
from typing import Any

from trapprint.model.dice import with_real_minus
from trapprint.model.phrases import joined, phrase
from trapprint.model.piece import Derived, Icon, Piece, Prose, Row
from trapprint.systems.card_game.terms import DEFAULT_TRIGGER, METHOD_OF_PATH
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.card_game.trap_type import TrapType
from trapprint.systems.common.rules import Looks
from trapprint.validation.deck import Entry
from trapprint.validation.fields import signed

BLANK = "–"
SPELLS, BYPASS = phrase("Spells"), phrase("Bypass")


def type_facts(kind: TrapType) -> dict[str, str]:
    """A Type's fields as they are printed, with what a blank one plays as."""
    words = kind.rules.choices
    to_hit = signed(kind.to_hit) if isinstance(kind.to_hit, int) else kind.to_hit and phrase("NA")
    damage = phrase("none") if kind.damage == "none" else with_real_minus(kind.damage or BLANK)
    attacks, _, charges = (kind.attacks or "").partition("charged ")
    attacks = phrase("charged $charges", charges=charges) if charges else words.get(attacks, "")
    return {
        phrase("To hit"): to_hit or BLANK,
        phrase("Damage"): damage,
        phrase("Range"): words[kind.range] if kind.range else BLANK,
        phrase("Area"): words[kind.area] if kind.area else BLANK,
        phrase("Attacks"): attacks or joined([words["one time"], "†"], ""),
    }


def type_row(trap: Trap, kind: TrapType) -> dict[str, Any]:
    dcs = kind.path_dcs(trap.difficulty)
    slots = [
        {
            "id": Derived(path),
            "path": trap.rules.names[path],
            "method": trap.rules.names[method],
            "icon": Icon(trap.rules.methods[method].icon),
            "color": trap.rules.methods[method].color,
            "modifier": signed(kind.modifier(path)),
            "dc": dcs.get(path),
        }
        for path, method in METHOD_OF_PATH.items()
    ]
    return {
        "name": kind.name or "",
        "kind": trap.rules.names[kind.type],
        "icon": Icon(trap.rules.kinds[kind.type].icon),
        "trigger": f"{kind.trigger or DEFAULT_TRIGGER}+",
        "facts": type_facts(kind) | ({} if kind.spells else {SPELLS: BLANK}),
        "slots": slots,
    }


def trap_facts(trap: Trap) -> dict[str, str]:
    return {
        phrase("Conceal"): str(trap.concealment or BLANK),
        BYPASS: str(trap.bypass or BLANK),
        phrase("GM hand"): str(trap.rules.opening_hand(trap.difficulty)),
    }


def trap_subtitle(trap: Trap) -> str:
    number = phrase("Difficulty $difficulty", difficulty=trap.difficulty)
    return joined([number, trap.rules.grade(trap.difficulty)])


def trap_looks(trap: Trap) -> Looks:
    return trap.rules.kinds[trap.types[0].type] if trap.types else trap.rules.groups["type"]


def stat_cards(trap: Trap, deck: Sequence[Entry]) -> Iterable[Piece]:
    flow: list[Prose | Row] = []
    if trap.bypass_guard:
        flow.append(Prose(phrase("guarded by $trap", trap=trap.bypass_guard), "aside", BYPASS))
    for kind in trap.types:
        flow.append(type_row(trap, kind))
        if kind.spells:
            flow.append(Prose(", ".join(kind.spells), "aside", SPELLS))
    data = {
        "subtitle": trap_subtitle(trap),
        "corner": str(trap.difficulty),
        "stats": trap_facts(trap),
        "footer": phrase("Trap · for the GM’s eyes"),
        "house_rule": any(kind.attacks is None for kind in trap.types),
    }
    looks = trap_looks(trap)
    flow += trap.prose()
    yield trap.piece("card-game/trap.html", data, flow, icon=looks.icon, color=looks.color)
