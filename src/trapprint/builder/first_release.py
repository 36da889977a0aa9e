"""A trap's card as the first release described it, which is how its build records know the trap.

Nothing here is printed. It is frozen, words and all: any change makes `--changed` reprint cards.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from trapprint.model.dice import with_real_minus
from trapprint.model.names import plain_name
from trapprint.model.piece import Icon, Piece, Prose, Row
from trapprint.model.text_tables import COLUMNS_ON_A_CARD, with_tables
from trapprint.systems.card_game.outline import slots, trigger_rating
from trapprint.systems.card_game.springs import attacks_in_words
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.common.traps import AnyTrap
from trapprint.systems.contract import Entries
from trapprint.systems.d12.pieces import rows_naming
from trapprint.systems.d12.trap import D12Trap, shown
from trapprint.systems.stat_block.trap import StatBlockTrap
from trapprint.systems.two_d10.trap import TwoD10Trap
from trapprint.validation.fields import signed

Card: TypeAlias = tuple[str, dict[str, Any], Sequence[Prose | Row]]  # template, data and flow

_FIELDS = """name copies allow text flavor icon image color back extra read_aloud clues table
difficulty conceal bypass bypass_guard types spot disarm where size detect attack_bonus game rating
type trigger duration reset details"""
_LATER_ICONS = {
    *("chalice-drops", "sonic-boom", "candle-light", "ghost", "stone-bust", "stairs"),
    *("mirror-mirror", "gate", "closed-doors"),
}
_D20_GAMES = {
    "35 35e d2035 dd35 dnd35 srd35": ("d20 3.5", "Search", "Disable Device"),
    "pathfinder pathfinder1 pathfinder1e pf1 pf1e": (
        "Pathfinder 1e",
        "Perception",
        "Disable Device",
    ),
    "5e dd5e dnd5e srd52 ddsrd52": ("5e", "Detect", "Disarm"),
}


def as_first_released(card: Piece, trap: AnyTrap, deck: Entries) -> Piece | None:
    """None if it has anything that the first release could not print."""
    known = {*_FIELDS.split(), *(("attack", "damage") if isinstance(trap, TwoD10Trap) else ())}
    if trap.model_fields_set - known or card.in_set.keys() - {"title"} or card.design.template:
        return None
    if isinstance(trap, Trap) and not any(kind.ways or kind.save for kind in trap.types):
        template, data, flow = _card_game(trap)
    elif isinstance(trap, TwoD10Trap):
        template, data, flow = _two_d10(trap)
    elif isinstance(trap, D12Trap):
        template, data, flow = _d12(trap, deck)
    elif isinstance(trap, StatBlockTrap):
        template, data, flow = _stat_block(trap)
    else:
        return None
    data = {key: card.data[key] for key in ("name", "icon", "image", "color", "extra")} | data
    return replace(card, template=template, data=data, flow=flow, story=None, in_set={})


def _prose(trap: AnyTrap) -> list[Prose]:
    parts = [
        Prose(trap.read_aloud, "aloud"),
        *(Prose(clue, lead="Clue") for clue in trap.clues),
        Prose(trap.text),
        Prose(trap.flavor, "flavor"),
    ]
    return [*(part for part in parts if part.source), *(trap.table.prose() if trap.table else ())]


def _card_game(trap: Trap) -> Card:
    rules, flow = trap.rules, list[Prose | Row]()
    if trap.bypass_guard:
        flow.append(Prose(f"guarded by {trap.bypass_guard}", "aside", "Bypass"))
    for kind in trap.types:
        to_hit = signed(kind.to_hit) if isinstance(kind.to_hit, int) else kind.to_hit and "NA"
        facts = {
            "To hit": to_hit or "–",
            "Damage": with_real_minus(kind.damage or "–"),
            "Range": rules.choices.get(kind.range or "", "–"),
            "Area": rules.choices.get(kind.area or "", "–"),
            "Attacks": attacks_in_words(kind),
            "Spells": "" if kind.spells else "–",
        }
        row = {
            "name": kind.name,
            "kind": rules.names[kind.type],
            "icon": Icon(rules.kinds[kind.type].icon),
            "trigger": trigger_rating(kind),
            "facts": facts,
            "slots": [
                slot | {"id": None, "ruled": None, "modifier": signed(slot["modifier"])}
                for slot in slots(trap, kind)
            ],
        }
        flow += [row, Prose(", ".join(kind.spells), "aside", "Spells")] if kind.spells else [row]
    data = {
        "subtitle": f"Difficulty {trap.difficulty} · {rules.grade(trap.difficulty)}",
        "corner": str(trap.difficulty),
        "stats": {
            "Conceal": str(trap.concealment or "–"),
            "Bypass": str(trap.bypass or "–"),
            "GM hand": str(rules.opening_hand(trap.difficulty)),
        },
        "footer": "Trap · for the GM’s eyes",
        "house_rule": any(kind.attacks is None for kind in trap.types),
    }
    return "card-game/trap.html", data, [*flow, *_prose(trap)]


def _two_d10(trap: TwoD10Trap) -> Card:
    bonus = "" if trap.attack_bonus is None else signed(trap.attack_bonus)
    feet, _, radius = (trap.size or "").partition("'")
    facts = {
        "Attack": f"{bonus} {trap.attack or ''}".strip() or "none",
        "Damage": "–" if trap.damage is None else str(trap.damage),
    }
    data = {
        "subtitle": "2d10 trap" + (feet and f" · {feet} ft") + (radius and " radius"),
        "stats": {
            "Detect": str(trap.detect),
            "No search": str(trap.detect_not_searching),
            "Disarm": str(trap.disarm),
        },
        "facts": facts,
        "footer": "When triggered, roll initiative",
        "house_rule": any("†" in part.source for part in _prose(trap)),
    }
    return "stat-card.html", data, [{"facts": facts, "large": True}, *_prose(trap)]


def _d12(trap: D12Trap, deck: Entries) -> Card:
    found = {"Found": trap.where} if trap.where else {}
    for entry, rows in deck.once(rows_naming).get(plain_name(trap.name), ()):
        found[entry.name] = ", ".join(entry.table.span(row.low, row.high) for row in rows)
    data = {
        "subtitle": "d12 trap",
        "stats": {"Spot": shown(trap.spot), "Disarm": shown(trap.disarm)},
        "footer": "Spot and disarm on a d12†",
        "house_rule": True,
    }
    return "stat-card.html", data, [*([{"facts": found}] if found else []), *_prose(trap)]


def _stat_block(trap: StatBlockTrap) -> Card:
    spelling = re.sub(r"[\W_]", "", trap.game.lower())
    d20 = next((game for names, game in _D20_GAMES.items() if spelling in names.split()), None)
    game, detect, disarm = d20 or (trap.game, "Detect", "Disarm")
    has_cr, rating = bool(d20) and game != "5e", trap.rating or ""
    targets = {
        label: f"DC {target}" if d20 and str(target)[0].isdigit() else str(target)
        for label, target in ((detect, trap.detect), (disarm, trap.disarm))
        if target not in (None, "")
    }
    stats = {label: each for label, each in targets.items() if len(each) <= 7}
    kind = {"Rating": f"CR {rating}" if has_cr and rating[:1].isnumeric() else rating}
    kind["Type"] = trap.type or ""
    subtitle = " · ".join(filter(None, kind.values()))
    facts = {
        **(kind if len(subtitle) > 28 else {}),
        **{label: each for label, each in targets.items() if label not in stats},
        **{key.title(): getattr(trap, key) for key in ("trigger", "duration", "reset", "bypass")},
    }
    heading = [Prose(words, "block-fact", label) for label, words in facts.items() if words]
    heading[-1:] = [replace(last, role="block-fact last-fact") for last in heading[-1:]]
    details = (Prose(words, "aside", label) for label, words in trap.details.items())
    corner = rating.removeprefix("CR").strip()
    icons = {name: words for name, words in trap.rules.icons.items() if name not in _LATER_ICONS}
    rules = trap.rules.model_copy(update={"icons": icons | {"ringing-bell": "bells?"}})
    data = {
        "icon": trap.icon or Icon(rules.looks(trap.name, trap.text, kind["Type"], rating).icon),
        "subtitle": subtitle if 0 < len(subtitle) <= 28 else "Trap",
        "corner": corner if len(corner) <= 4 else "",
        "stats": stats,
        "footer": f"{game} trap" if trap.game else "Trap",
    }
    return "stat-block/trap.html", data, [*heading, *_effect(trap, has_cr), *details]


def _effect(trap: StatBlockTrap, has_cr: bool) -> Iterator[Prose | Row]:
    for part in _prose(trap):
        is_effect = has_cr and part == Prose(trap.text) and part.source[:2] != "**"
        yield from with_tables(
            replace(part, lead="Effect") if is_effect else part, COLUMNS_ON_A_CARD
        )
