"""What the keys above a value say of it: whether it is prose, a list, a name or a choice."""

import re
from collections.abc import Container
from typing import Literal, NamedTuple

from trapprint.model.located import plain_key

ITEM = "[]"  # in a path of keys, an item of a list
ListOf = Literal["names", "values", "words", "sentences"]

# Keys whose value is free text.
PROSE_KEYS = {"name", "title", "subtitle", "text", "flavor", "flavour", "read_aloud", "credit"}
PROSE_KEYS |= {"clue", "clues", "notes", "effect", "description", "caption", "notation"}
PROSE_KEYS |= {"routine", "countermeasures", "success", "failure"}
PROSE_KEYS |= {"critical_success", "critical_failure"}
FILE_KEYS = {"icon", "image", "art", "template", "stylesheet", "font", "fonts", "include"}
FILE_KEYS |= {"logo", "trap_template"}
# Keys whose value is a choice, a number or a file, which no `#word` can be part of.
CLOSED_KEYS = FILE_KEYS | {
    *("type", "types", "kind", "range", "area", "aoe", "attacks", "path", "paths", "modifiers"),
    *("method", "after", "side", "game", "roll", "dice", "die", "color", "colour", "allow"),
    *("system", "language", "icons", "paper", "card", "backs", "offset", "margin", "gap"),
    *("bleed", "marks", "theme", "blanks", "copies", "difficulty", "conceal", "to_hit"),
}
# Keys whose value is a list that commas may divide.
_LIST_KEYS = {"spells", "spell", "paths", "path", "modifiers", "types", "after", "allow"}
_LIST_KEYS |= {"include", "includes", "fonts", "font"}
_TABLE_ROW = re.compile(
    r"\d([_–—−+,/&\d]|\.\.|to|or|and|more|less|higher|lower|above|below|over|under|up)*+"
)


class KnownKeys(NamedTuple):
    """The keys of the format that is being read, each spelt as `plain_key` does."""

    keys: Container[str] = frozenset()
    sections: frozenset[str] = frozenset()  # top-level keys, under which stand names


NO_KEYS = KnownKeys()


class KeyPath(NamedTuple):
    """The keys from the top of a document down to a value."""

    known: KnownKeys
    keys: tuple[str, ...] = ()

    def then(self, *keys: str) -> "KeyPath":
        path = (*self.keys, *map(plain_key, keys))
        # The sections under `change` are written just as those at the top are.
        is_change = path[:1] in (("change",), ("changes",)) and {*path[1:2]} & self.known.sections
        return KeyPath(self.known, path[1:] if is_change else path)

    @property
    def key(self) -> str:
        """The last key. For an item, that is its list's."""
        return next((key for key in reversed(self.keys) if key != ITEM), "")

    @property
    def is_section(self) -> bool:
        return len(self.keys) == 1 and self.keys[0] in self.known.sections

    @property
    def is_entry(self) -> bool:
        """Whether the last key is an entry's name, as in `Name: ...` or `- Name: ...`."""
        *above, last = self.keys or [ITEM]
        if above[1:] == [ITEM] and last not in self.known.keys:
            above.pop()
        return len(above) == 1 and above[0] in self.known.sections and last != ITEM

    @property
    def is_text(self) -> bool:
        """Whether it is prose that has no keys of its own."""
        return self.key in PROSE_KEYS and not self.is_entry

    @property
    def is_prose(self) -> bool:
        """A table's row and `Name: some text` are prose too."""
        return self.key in PROSE_KEYS or self.is_entry or bool(_TABLE_ROW.fullmatch(self.key))

    @property
    def is_extra(self) -> bool:
        """Whether it is one of the GM's own fields, whose key tells nothing."""
        return bool({"extra", "details"} & set(self.keys[2:-1]))

    @property
    def list_of(self) -> ListOf | None:
        if not (self.keys and self.known.sections) or self.is_extra or self.is_entry:
            return None
        top, last = self.keys[0], self.keys[-1]
        if self.is_section or (top == "pick" and len(self.keys) == 2):
            return "names"
        if top == "traps" and last in ("clue", "clues"):
            return "sentences"
        if last == "values" or (top == "pick" and len(self.keys) == 3 and last != ITEM):
            return "values"
        return "words" if last in _LIST_KEYS else None
