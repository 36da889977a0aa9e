"""Reads a stat block's defenses, as keys and values or as the line that a book prints."""

import re
from collections.abc import Iterator

from trapprint.model.located import Items, Node, Pairs, Text, is_empty, plain_key
from trapprint.model.problems import Invalid
from trapprint.validation import fields
from trapprint.validation.base import Reading

DEFENSES = ("ac", "eac", "kac", "fort", "ref", "will", "hardness", "hp", "bt")
DEFENSES_IN_WORDS = ("immunities", "weaknesses", "resistances")
_KEYS = {
    **{key: key for key in (*DEFENSES, *DEFENSES_IN_WORDS)},
    **dict.fromkeys(("armor_class", "armour_class"), "ac"),
    **dict.fromkeys(("immune", "immunity"), "immunities"),
    "fortitude": "fort",
    "reflex": "ref",
    "hit_points": "hp",
    "broken_threshold": "bt",
    "weakness": "weaknesses",
    "resistance": "resistances",
}
_LABEL = rf"(?i:{'|'.join(_KEYS).replace('_', ' ')})\b"
_BETWEEN = re.compile(rf"[;\n]|,(?= ?{_LABEL})")
_LABELLED = re.compile(rf"({_LABEL}|[^\d:]+?(?=:| [-+−–]?\d)):? (.+)")
_HINT = "write it as `defenses: {ac: 18, fort: +11, hp: 30}`"


def read_defenses(node: Node, reading: Reading) -> dict[str, str]:
    """Each value by its usual key, or by its label as typed, such as `Belt HP`."""
    defenses: dict[str, str] = {}
    for label, value in _labelled(node):
        with reading.catching(value.place, label):
            key = _KEYS.get(plain_key(label), fields.line(label))
            if key in defenses:
                raise Invalid("is given twice", "keep one, or name its part, as in `Belt HP`")
            values = value.values if isinstance(value, Items) else (value,)
            if not is_empty(value):
                defenses[key] = ", ".join(map(fields.line, values))
            elif key not in _KEYS:
                # Inside braces, YAML ends `immunities: fire, poison` at the comma.
                if (last := next(reversed(defenses), "")) not in DEFENSES_IN_WORDS:
                    raise Invalid("has no value", _HINT)
                defenses[last] += f", {key}"
    both = re.fullmatch(r"(?i)(\d+) ?\(BT (\d+)\)", defenses.get("hp", ""))
    return defenses | {"hp": both[1], "bt": both[2]} if both and "bt" not in defenses else defenses


def _labelled(node: Node) -> Iterator[tuple[str, Node]]:
    if isinstance(node, Pairs):
        yield from node.pairs
    elif isinstance(node, Items):
        for item in node.values:
            yield from _labelled(item)
    elif not fields.means_none(node):
        for part in filter(None, map(str.strip, _BETWEEN.split(fields.text(node)))):
            if not (match := _LABELLED.fullmatch(part)):
                raise Invalid(f'"{part}" is not a label and its value', _HINT)
            yield match[1], Text(match[2], node.place)
