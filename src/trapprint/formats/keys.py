"""What a key says of its value: whether a `#`, a colon or a line break may be part of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from trapprint.model.located import plain_key

ITEM = "-"  # in a path of keys, an item of a list
ListOf = Literal["names", "values", "words", "sentences"]

# Keys whose value is free text.
_PROSE_KEYS = {"name", "title", "subtitle", "text", "flavor", "flavour", "read_aloud", "credit"}
_PROSE_KEYS |= {"clue", "clues", "notes", "effect", "description", "caption", "notation"}
_PROSE_KEYS |= {"routine", "countermeasures", "success", "failure"}
_PROSE_KEYS |= {"critical_success", "critical_failure"}
# Keys whose value is a choice, a number or a file, which no `#word` can be part of.
_CLOSED_KEYS = {
    *("type", "types", "kind", "range", "area", "aoe", "attacks", "path", "paths", "modifiers"),
    *("method", "after", "side", "game", "roll", "dice", "die", "icon", "image", "art", "color"),
    *("colour", "allow", "system", "include", "language", "template", "stylesheet", "fonts"),
    *("icons", "paper", "card", "backs", "offset", "margin", "gap", "bleed", "marks", "theme"),
    *("blanks", "copies", "difficulty", "conceal", "to_hit"),
}
# Keys whose value is a list that commas may divide.
_LIST_KEYS = {"spells", "spell", "paths", "path", "modifiers", "types", "after", "allow"}
_LIST_KEYS |= {"include", "includes", "fonts", "font"}
_TABLE_ROW = re.compile(
    r"(?i)\d([-–—−+,/&\d ]|\.\.|to|or|and|more|less|higher|lower|above|below|over|under|up)*+"
)


@dataclass(frozen=True)
class KnownKeys:
    """The keys of the format that is being read, each spelt as `plain_key` does."""

    keys: frozenset[str] = frozenset()
    sections: frozenset[str] = frozenset()  # top-level keys, under which stand names


NO_KEYS = KnownKeys()


def is_prose_key(key: str) -> bool:
    return plain_key(key) in _PROSE_KEYS


def holds_names(path: Sequence[str], known: KnownKeys) -> bool:
    return len(path) == 1 and plain_key(path[0]) in known.sections


def holds_prose(path: Sequence[str], known: KnownKeys) -> bool:
    """`path` is the keys down to a value. A table's row and `Name: some text` are prose too."""
    *above, key = path or [""]
    if key == ITEM:
        return bool(above) and is_prose_key(above[-1])
    if above[-1:] == [ITEM] and plain_key(key) not in known.keys:
        above.pop()
    return is_prose_key(key) or bool(_TABLE_ROW.fullmatch(key)) or holds_names(above, known)


def list_at(path: Sequence[str], known: KnownKeys) -> ListOf | None:
    """What kind of list the value at `path` is, if it is one."""
    keys = [plain_key(key) for key in path]
    if not keys or not known.sections or {"extra", "details"} & set(keys[2:-1]):
        return None
    if holds_names(path, known) or (keys[0] == "pick" and len(keys) == 2):
        return "names"
    if holds_names(path[:-1], known):  # an entry's name, whatever it is
        return None
    if keys[0] == "traps" and keys[-1] in ("clue", "clues"):
        return "sentences"
    if keys[-1] == "values":
        return "values"
    return "words" if keys[-1] in _LIST_KEYS else None


def is_closed(path: Sequence[str]) -> bool:
    key = next((key for key in reversed(path) if key != ITEM), "")
    return plain_key(key) in _CLOSED_KEYS
