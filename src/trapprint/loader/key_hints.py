"""Better hints for a key that doesn't belong, from what the rest of the format calls it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from trapprint.model.located import Node, Pairs, Text, is_empty, plain_key
from trapprint.model.problems import listed
from trapprint.systems.contract import Section
from trapprint.systems.registry import CATCH_ALL, SYSTEMS

_OTHER_WORDS = {
    "dmg": "damage",
    **dict.fromkeys(("picture", "pic", "img", "photo"), "image"),
    **dict.fromkeys(("count", "qty", "quantity"), "copies"),
    **dict.fromkeys(("boxed_text", "box_text"), "read_aloud"),
    **dict.fromkeys(("hint", "hints"), "clues"),
}
_WORDS_FOR_TEXT = ("note", "notes", "desc", "effect", "effects", "save", "special")


@dataclass(frozen=True)
class _Home:
    """A kind of entry that has a key."""

    system: str
    section: str


@cache
def homes() -> dict[str, list[_Home]]:
    """Every key of any entry, with where it belongs. The system for any game comes first."""
    found: dict[str, list[_Home]] = {}
    for system in sorted(SYSTEMS.values(), key=lambda system: system.name != CATCH_ALL):
        for section in system.sections:
            for key in {*section.model.keys(), *section.model.SPELLINGS}:
                found.setdefault(key, []).append(_Home(system.name, section.key))
    return found


def keys_of_other_kinds(section: Section[Any], body: Node) -> list[Text]:
    """An entry's keys that only other kinds of entry have, unless there is better advice."""
    model = section.model
    advised = {*model.keys(), *model.SPELLINGS, *model.BELONG_UNDER, *_WORDS_FOR_TEXT}
    typed = [key for key, _ in body.pairs] if isinstance(body, Pairs) else []
    # A table's rows are ruled out first, since to look in `homes` loads every system.
    unknown = [key for key in typed if plain_key(key) not in advised and not key[:1].isdigit()]
    return [key for key in unknown if plain_key(key) in homes()]


def other_kind_advice(section: Section[Any], keys: Sequence[Text], body: Pairs) -> tuple[str, str]:
    """The message and the hint for `keys`, naming the kind that has most of the entry's keys."""
    typed = [homes().get(plain_key(key), []) for key, _ in body.pairs]
    candidates = [home for key in keys for home in homes()[plain_key(key)]]
    best = max(
        candidates,
        key=lambda home: (sum(home in each for each in typed), home.section == "traps"),
    )
    fitting = [key for key in keys if best in homes()[plain_key(key)]]
    owners = best.section.replace("_", " ")
    hint = f"move this entry under `{owners}:`, or put the words in `text`"
    if best.section == section.key:
        owners = f"{best.system} {owners}"
        hint = (
            f"for those, put `system: {best.system}` at the top of the file; "
            "or else put the words in `text`"
        )
    elif best.section == "tables" and "table" in section.model.keys():  # noqa: SIM118
        hint = "put it and its rows under `table:`, indented two spaces further"
    message = f"{_quoted(fitting)} belong{'s' * (len(fitting) == 1)} to {owners}"
    rest = [key for key in keys if key not in fitting]
    return message + f", and {_quoted(rest)} to other kinds of entry" * bool(rest), hint


def _quoted(keys: Sequence[Text]) -> str:
    return listed(f'"{key}"' for key in keys)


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
    return None


def top_level_advice(typed: Text, value: Node, likely: str | None) -> str | None:
    is_a_traps = any(home.section == "traps" for home in homes().get(plain_key(typed), ()))
    if isinstance(value, Text) and value and is_a_traps:
        return "it is a key of an entry: indent it two spaces more than that entry's name"
    if isinstance(value, Pairs) and not likely:  # an entry that has lost its section
        return "put it under `traps:` or `cards:`, indented two spaces further"
    if is_empty(value) and not likely:
        return "if it is a name, put it under `traps:` or `cards:`, indented two spaces"
    return None
