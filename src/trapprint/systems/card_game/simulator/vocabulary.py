"""What a card's `effect` may say, and whose cards may say it."""

import re

from trapprint.validation import fields
from trapprint.validation.shapes import shaped

_EITHER_SIDE = ("dc", "path defeat", "trigger mod")
EFFECTS_OF = {
    "gm": (
        *_EITHER_SIDE,
        "trigger",
        "requires tools",
        "requires aid",
        "extra path",
        "secret",
        "dead end",
        "false path",
        "change of path",
        "surprise",
    ),
    "player": (
        *_EITHER_SIDE,
        "bonus",
        "clarity",
        "tools",
        "aid",
        "synergy",
        "creativity",
        "defeat",
        "lucky break",
        "rethink",
    ),
    "surprise": (
        "next roll",
        "sealed in",
        "rewound",
        "take option",
        "countdown",
        "caught fast",
        "rising water",
        "sleight of hand",
        "last victim",
        "shared spring",
        "running commentary",
        "misfire",
        "company",
    ),
}
EFFECTS = tuple(dict.fromkeys(effect for side in EFFECTS_OF.values() for effect in side))

BONUSES = ("bonus", "clarity", "tools", "aid", "company")
SIGNED = ("next roll", "rising water")
REQUIRED_CARD = {"requires tools": "tools", "requires aid": "aid"}
NUMBERED = (*_EITHER_SIDE, *BONUSES, *SIGNED, *REQUIRED_CARD, "trigger", "countdown")

_read_name = fields.one_of(EFFECTS)


def split_effect(effect: str) -> tuple[str, int | None]:
    """`next roll -2` as its name and its number."""
    match = re.fullmatch(r"(.*?\D) ([-+−–]?\d{1,6})", effect)
    return (match[1], fields.integer(match[2])) if match else (effect, None)


@shaped({"anyOf": [{"enum": list(EFFECTS)}, {"type": ["string", "null"]}]})
def read_effect(node: object) -> str:
    name, number = split_effect(fields.line(node))
    return _read_name(name) if number is None else f"{_read_name(name)} {number}"
