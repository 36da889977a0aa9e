"""The data of the deck files that `import` writes."""

from collections.abc import Sequence
from typing import Any

from trapprint.importers.block import Block
from trapprint.located import Items, Node, Pairs, is_empty
from trapprint.problems import DeckError
from trapprint.yaml_writer import Commented

_KEYS = ("rating", "type", "detect", "disarm", "trigger", "duration", "reset", "bypass", "text")


def as_stat_block(block: Block) -> dict[str, Any]:
    trap = {key: getattr(block, key) for key in _KEYS if getattr(block, key) != ""}
    trap |= {key: Commented(trap[key], f"guess: {why}") for key, why in block.guesses.items()}
    return {"game": block.game.name, **trap, "details": block.details or None}


def section(traps: Sequence[tuple[str, dict[str, Any]]]) -> object:
    """Names as keys, or a list where a name is used twice."""
    by_name = dict(traps)
    # YAML refuses a very long key.
    if len(by_name) == len(traps) and all(len(name) < 200 for name in by_name):
        return by_name
    return [{"name": name, **fields} for name, fields in traps]


def from_located(node: Node) -> object:
    """A spreadsheet's data, without its empty cells."""
    if isinstance(node, Items):
        return [from_located(each) for each in node.values]
    if not isinstance(node, Pairs):
        return str(node)
    data: dict[str, Any] = {}
    for key, value in node.pairs:
        if is_empty(value):
            continue
        if key in data:
            message = f'"{key}" is given twice'
            raise DeckError([key.place.error("duplicate-key", message, "keep one of the two")])
        data[str(key)] = from_located(value)
    return data
