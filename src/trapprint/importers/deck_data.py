"""The data of the deck files that `import` writes."""

from collections.abc import Sequence
from typing import Any

from trapprint.formats.yaml_writer import Commented, named_entries
from trapprint.importers.block import Block
from trapprint.importers.harvest import Harvest
from trapprint.model.located import Items, Node, Pairs, Text
from trapprint.model.problems import DeckError
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.conversion.traps import convert_trap
from trapprint.systems.registry import bundled_rules
from trapprint.systems.stat_block.trap import StatBlockTrap
from trapprint.validation.base import Reading

_PROSE_KEYS = ("trigger", "duration", "reset", "bypass", "text")
_KEYS = ("rating", "type", "detect", "disarm", *_PROSE_KEYS)


def as_document(found: Harvest, title: str, convert: bool) -> dict[str, Any]:
    fields = as_card_game if convert else as_stat_block
    return {
        "title": title,
        "system": (Trap if convert else StatBlockTrap).system,
        "traps": named_entries([(block.name, fields(block)) for block in found.blocks]),
    }


def as_stat_block(block: Block) -> dict[str, Any]:
    trap = {key: getattr(block, key) for key in _KEYS if getattr(block, key) != ""}
    trap |= {key: block.italics.restored(trap[key]) for key in _PROSE_KEYS if trap.get(key)}
    details = {label: block.italics.restored(words) for label, words in block.details.items()}
    trap |= {key: Commented(trap[key], f"guess: {why}") for key, why in block.guesses.items()}
    return {"game": block.game.name, **trap, "details": details or None}


def as_card_game(block: Block) -> dict[str, Any]:
    """The fields of the trap, converted at its own strength."""
    stated = {
        key: value.value if isinstance(value, Commented) else value
        for key, value in as_stat_block(block).items()
        if value is not None
    }
    reading = Reading(rules=bundled_rules()[StatBlockTrap.system])
    trap = StatBlockTrap.read(Text(""), reading, Text(block.name)).model_copy(update=stated)
    return convert_trap(trap, Trap.system, level=None)[0]


def by_system(documents: Sequence[Node]) -> list[dict[str, Any]]:
    """Gathers a spreadsheet's rows into one deck for each system."""
    decks: dict[str, dict[str, Any]] = {}
    for document in map(_plain, documents):
        system = document.pop("system")
        deck = decks.setdefault(system, {"system": system})
        for key, entries in document.items():
            deck.setdefault(key, []).extend(entries)
    return list(decks.values())


def _plain(node: Node) -> Any:
    if isinstance(node, Items):
        return [_plain(each) for each in node.values]
    if not isinstance(node, Pairs):
        return str(node)
    data: dict[str, Any] = {}
    for key, value in node.pairs:
        if key in data:
            message = f'"{key}" is given twice'
            raise DeckError([key.place.error("duplicate-key", message, "keep one of the two")])
        data[str(key)] = _plain(value)
    return data
