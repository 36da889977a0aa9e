"""Better hints for a key that doesn't belong, from what the rest of the format calls it."""

from typing import Any

from trapprint.model.located import Node, Pairs, Text, is_empty, plain_key
from trapprint.systems.contract import Section
from trapprint.systems.registry import CATCH_ALL_SYSTEM, SYSTEMS

_OTHER_WORDS = {
    "dmg": "damage",
    **dict.fromkeys(("picture", "pic", "img", "photo"), "image"),
    **dict.fromkeys(("count", "qty", "quantity"), "copies"),
    **dict.fromkeys(("boxed_text", "box_text"), "read_aloud"),
    **dict.fromkeys(("hint", "hints"), "clues"),
}
_WORDS_FOR_TEXT = ("note", "notes", "desc", "effect", "effects", "save", "special")


def _systems_with(key: str) -> list[str]:
    """The systems whose traps have this key, with the one for any game first."""
    names = [
        name
        for name, system in SYSTEMS.items()
        for section in system.sections
        if section.key == "traps" and key in (*section.model.keys(), *section.model.SPELLINGS)
    ]
    return sorted(names, key=lambda name: name != CATCH_ALL_SYSTEM.name)


def entry_advice(section: Section[Any], typed: Text, value: Node, likely: str | None) -> str | None:
    key = plain_key(typed)
    if home := section.model.BELONG_UNDER.get(key):
        return f"put it under `{home}:`, indented two spaces further"
    if likely:
        return None
    own = section.model.keys()
    if _OTHER_WORDS.get(key) in own:
        return f'did you mean "{_OTHER_WORDS[key].replace("_", " ")}"?'
    if key in _WORDS_FOR_TEXT:
        return "put its words in `text`"
    if key == "dc" and "conceal" in own:
        return "`difficulty` is how hard it is to beat, and `conceal` is the DC to find it"
    if systems := _systems_with(key):
        if section.key != "traps":
            return "only a trap has it: move this entry under `traps:`, or put the words in `text`"
        return (
            f"it is a key of {systems[0]} traps: for those, put `system: {systems[0]}` at the top "
            "of the file; or else put the words in `text`"
        )
    return None


def top_level_advice(typed: Text, value: Node, likely: str | None) -> str | None:
    if isinstance(value, Text) and value and _systems_with(plain_key(typed)):
        return "it is a key of an entry: indent it two spaces more than that entry's name"
    if isinstance(value, Pairs) and not likely:  # an entry that has lost its section
        return "put it under `traps:` or `cards:`, indented two spaces further"
    if is_empty(value) and not likely:
        return "if it is a name, put it under `traps:` or `cards:`, indented two spaces"
    return None
