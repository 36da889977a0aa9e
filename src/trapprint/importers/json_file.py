"""A JSON file of another program, any part of which may be missing or of the wrong kind."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from trapprint.importers.text.prose import card_text, plain_text
from trapprint.importers.text.tags import unknown_tags
from trapprint.model.problems import DeckError, Place, Problem

_OPENING = re.compile(r"\s*(?:\[\s*)*(?:\{\s*[\"}]|\]\s*\Z)|\s*\[\s*\"[^\"\n]*\"\s*[,\]]")
_FILLED = re.compile(r"\S")
_LONGEST_SHOWN_LINE = 2000


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def at(data: Any, *paths: str) -> Any:
    """The value at the first of the dotted `paths` that has one, or None."""
    for path in paths:
        value = data
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        if value not in (None, "", [], {}):
            return value
    return None


def members(data: Any) -> list[Any]:
    """Those of a list, or the values of an object. Any other value is a list of one."""
    values = data.values() if isinstance(data, dict) else data if isinstance(data, list) else [data]
    return [each for each in values if each not in (None, "")]


def number(value: Any) -> int | None:
    whole = re.fullmatch(r"([-+]?[0-9]{1,6})(?:\.0)?", str(value).strip())
    return int(whole[1]) if whole else None


@dataclass
class JsonFile:
    name: str
    text: str
    problems: list[Problem] = field(default_factory=list)

    def documents(self) -> list[Any]:
        """Its value, the members of its list, or the lines of a Foundry pack. Raises DeckError."""
        found, done, decoder = [], 0, json.JSONDecoder(strict=False)
        try:
            while start := _FILLED.search(self.text, done):
                value, done = decoder.raw_decode(self.text, start.start())
                found += value if isinstance(value, list) else [value]
        except (ValueError, RecursionError) as error:
            place = self._place(getattr(error, "pos", 0))
            message = (
                f"this JSON is damaged: {getattr(error, 'msg', 'it nests too deeply').lower()}"
            )
            raise DeckError([place.error("bad-json", message, "export it again")]) from None
        return found

    def place(self, words: object = "") -> Place:
        """The first line with `words`. It searches the file, so it is only for a problem."""
        sought = str(words)[:60]
        forms = (json.dumps(sought, ensure_ascii=only)[1:-1] for only in (False, True))
        return self._place(max(0, *map(self.text.find, forms)))

    def _place(self, offset: int) -> Place:
        line = self.text.count("\n", 0, offset) + 1
        shown = self.text[self.text.rfind("\n", 0, offset) + 1 :][:_LONGEST_SHOWN_LINE]
        return Place(self.name, line, 1, [*[""] * (line - 1), shown.partition("\n")[0]])

    def words(self, value: Any) -> str:
        """A value in a card's markup."""
        if not isinstance(value, str | int | float) or isinstance(value, bool):
            return ""
        if next(unknown_tags(str(value), Place()), None):
            self.problems += unknown_tags(str(value), self.place(value))
        return card_text(value)

    def line(self, value: Any) -> str:
        """The same with no emphasis, for a name."""
        return plain_text(value) if self.words(value) else ""
