"""Where the items start in a list that is typed without YAML's dashes."""

import re
from dataclasses import dataclass
from typing import Literal

from trapprint.formats.keys import ListOf

Break = Literal["item", "wrap", "unsure"]

_FULL_LINE = 60  # characters; nobody wraps a shorter line for want of room
_BULLET = r"[-–—•*] +|[-–—•](?=[^\W\d])"
_MARKER = re.compile(rf"{_BULLET}|\d{{1,2}}[.)] +")
_SENTENCE_END = re.compile(r"[.!?…][*\"'’”)†]*$")


@dataclass(frozen=True)
class BareList:
    holds: ListOf
    first: str  # its first line
    starts_below: bool  # on the line below its key

    def marker(self, text: str) -> str:
        """The bullet or number that starts a line. A number in a name is part of it."""
        if self.holds == "values":  # a dash there is a minus
            return ""
        found = re.match(_BULLET, text) if self.holds == "names" else _MARKER.match(text)
        is_numbered = found and found[0][0].isdigit()
        # A sentence may wrap before its last word, as in `DC` and `15. It falls`.
        return found[0] if found and (not is_numbered or self.first[:2] in ("1.", "1)")) else ""

    def break_before(self, text: str, above: str, width: int) -> Break:
        """`above` is the words of the line before, which ends at the column `width`."""
        if self.marker(text):
            return "item"
        is_full = width > _FULL_LINE
        if self.holds != "sentences":
            is_clear = self.starts_below or above.endswith(",") or not is_full
            return "item" if is_clear else "unsure"
        if self.marker(self.first) or above.endswith(","):
            return "wrap"
        if _SENTENCE_END.search(above):
            return "unsure" if is_full and not self.starts_below else "item"
        if text[0].islower() and not self.first[0].islower():
            return "wrap" if is_full else "unsure"
        return "unsure" if is_full else "item"
