"""The data of the deck files that `import` writes."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from trapprint.formats.yaml_writer import Commented, Inline, named_entries
from trapprint.importers.block import PATHFINDER_2, Action, Block, Harm
from trapprint.importers.harvest import Harvest
from trapprint.importers.roll_tables import as_tables
from trapprint.importers.text.italics import Italics
from trapprint.model.located import Text, from_plain
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.conversion.traps import convert_trap
from trapprint.systems.registry import bundled_rules
from trapprint.systems.stat_block.trap import StatBlockTrap
from trapprint.validation.base import Reading

# In the order that they are written. Italics are put back in prose.
_HEAD_KEYS = ("room", "copies", "subtitle", "icon", "color", "level", "rating", "type", "cost")
_PROSE_KEYS = (
    *("read_aloud", "clues", "description", "detect", "disarm", "defenses", "trigger"),
    *("requirements", "initiative", "duration"),
)
_PATHFINDER_2_KEYS = {"detect": "stealth", "disarm": "disable"}
_LONGEST_CREDIT, _LONGEST_INLINE = 110, 70  # characters


def as_document(found: Harvest, title: str, convert: bool) -> dict[str, Any]:
    tables = as_tables(found)
    games = {block.game.name for block in found.blocks}
    game = games.pop() if len(games) == 1 and not convert else ""
    traps = [
        (block.name, as_card_game(block) if convert else _as_stat_block(block, not game))
        for block in found.blocks
    ]
    cards = [(card.name, _as_stat_block(card, False)) for card in found.cards]
    credit = "; ".join(dict.fromkeys(filter(None, found.credits)))
    return {
        "title": title,
        "system": (Trap if convert else StatBlockTrap).system,
        "game": game or None,
        "credit": credit if 0 < len(credit) <= _LONGEST_CREDIT else None,
        **{
            section: named_entries(entries)
            for section, entries in (("traps", traps), ("tables", tables), ("cards", cards))
            if entries
        },
    }


def _as_stat_block(block: Block, names_its_game: bool) -> dict[str, Any]:
    own = [each for each in block.actions if each.name not in block.game.stock_actions]
    stock: dict[str, list[Any]] = {}
    for action in (each for each in block.actions if each.name in block.game.stock_actions):
        stock.setdefault(action.name.lower(), []).append(_as_action(action, block.italics))
    named = [(each.name or "Action", _keys(each, block.italics)) for each in own]
    keys = _keys(block, block.italics)
    details = keys.pop("details", None)
    keys |= {
        # An action called "effect" or "name" would be taken for a key of the only one.
        "actions": named_entries(named, as_list=any(name.islower() for name, _ in named)) or None,
        "routine": block.italics.restored(block.routine or "") or None,
        **{key: each[0] if len(each) == 1 else each for key, each in stock.items()},
        **_prose(block, ("countermeasures", "reset", "bypass"), block.italics),
        "details": details,
    }
    if block.game is PATHFINDER_2:
        keys = {_PATHFINDER_2_KEYS.get(key, key): value for key, value in keys.items()}
    keys = {"game": block.game.name or None if names_its_game else None, **keys}
    return {key: value for key, value in keys.items() if value is not None}


def _as_action(action: Action, italics: Italics) -> Any:
    keys = _keys(action, italics)
    return keys["effect"] if list(keys) == ["effect"] else keys


def _keys(harm: Harm, italics: Italics) -> dict[str, Any]:
    keys = {
        key: value for key in _HEAD_KEYS if (value := getattr(harm, key, None)) not in (None, "")
    }
    if (ends := re.fullmatch(r"\D*(\d+) ?(?:[-–—−]|to) ?(\d+)", keys.get("level", ""))) is not None:
        keys["level"] = "-".join(sorted(ends.groups(), key=lambda end: end.zfill(9)))
    if harm.traits:
        keys["traits"] = ", ".join(harm.traits)
    keys |= _prose(harm, _PROSE_KEYS, italics)
    if defenses := keys.get("defenses"):
        is_short = len(str(defenses)) - 4 * len(defenses) < _LONGEST_INLINE
        is_plain = not any("," in value for value in defenses.values())
        keys["defenses"] = Inline(defenses) if is_short and is_plain else defenses
    keys |= {key: value for key in ("attack", "save", "damage") if (value := getattr(harm, key))}
    keys |= _prose(harm, ("text" if isinstance(harm, Block) else "effect",), italics)
    keys |= {key: italics.restored(words) for key, words in harm.outcomes.items() if words}
    keys |= {key: Commented(keys[key], f"guess: {why}") for key, why in harm.guesses.items()}
    details = {
        label: words if label == "Source" else italics.restored(words)
        for label, words in harm.details.items()
    }
    return keys | ({"details": details} if details else {})


def _prose(harm: Harm, keys: Sequence[str], italics: Italics) -> dict[str, Any]:
    stated = {key.replace("_", " "): getattr(harm, key, None) for key in keys}
    return {
        key: italics.restored(_without_indent(value)) if isinstance(value, str) else value
        for key, value in stated.items()
        if value not in (None, "", {})
    }


def _without_indent(text: str) -> str:
    """A table is indented so that YAML keeps its lines, but a value can't start with a space."""
    return re.sub(r"(?m)^ +(?=\|)", "", text) if text.lstrip().startswith("|") else text


def as_card_game(block: Block) -> dict[str, Any]:
    """The fields of the trap, converted at its own strength."""
    reading = Reading(rules=bundled_rules()[StatBlockTrap.system])
    stated = from_plain(with_strings(_as_stat_block(block, True), str, bare=True))
    return convert_trap(StatBlockTrap.read(stated, reading, Text(block.name)), Trap.system, None)[0]


def with_strings(data: Any, change: Callable[[str], str], bare: bool = False) -> Any:
    """`data` with each key and text changed. `bare` leaves out how it is to be written."""
    if isinstance(data, Commented | Inline):
        inner = with_strings(data.value, change, bare)
        return inner if bare else replace(data, value=inner)
    if isinstance(data, Mapping):
        return {change(str(key)): with_strings(each, change, bare) for key, each in data.items()}
    if isinstance(data, list | tuple):
        return [with_strings(each, change, bare) for each in data]
    return change(data) if isinstance(data, str) else data
