"""Mends a value with no quotes: finds its comments, and keeps the line breaks that are meant."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from trapprint.formats.bare_lists import BareList
from trapprint.formats.keys import (
    ITEM,
    KnownKeys,
    holds_names,
    holds_prose,
    is_closed,
    is_prose_key,
    list_at,
)
from trapprint.formats.stand_ins import LINE_BREAK, NEW_ITEM, NO_LINE, shielded
from trapprint.model.located import plain_key
from trapprint.model.problems import Severity

# `#2: Gem` is a table's row that has been commented out.
NUMBERED = re.compile(r"#\d(?![-–\d+ ]*:)")
_COMMENT_MARK = re.compile(r"(?:^| )#(?!\d|[A-Z]\d+\b|(?<= #)[A-Z]\b|[a-z]\d)")
_COLOR = re.compile(r"#([0-9a-fA-F]{3}){1,2}(?= +#|$)")
_NUMBER_OR_FLAG = re.compile(r"(?i)(dc|tn)? ?[-+−–]? ?[\d.,/]+\+?|yes|no|true|false|none|n/?a|-")
_LIST_MARKER = re.compile(r"(?:[-–—•*]|(\d{1,3})[.)]) ")


@dataclass(frozen=True)
class Doubt:
    """A line with two readings."""

    line: int
    message: str
    hint: str
    severity: Severity = "error"


@dataclass(frozen=True)
class PlainValue:
    lines: Sequence[str]  # of the whole file
    path: Sequence[str]  # the keys down to it
    column: int  # of its key
    starts_below: bool  # on the line below its key
    known: KnownKeys
    doubts: list[Doubt]

    def mended(self, first: str, start: int, end: int) -> list[str]:
        """Its lines. `first` is the part of the line `start` that follows the key."""
        self._query_equals_sign(first, start)
        has_lines = self.starts_below or end > start + 1
        if has_lines and (holds := list_at(self.path, self.known)):
            return self._list(BareList(holds, first, self.starts_below), start, end)
        is_prose = holds_prose(self.path, self.known)
        is_list = self.starts_below and not is_prose and self.path[-1:] not in ([], [ITEM])
        words = self._words(first, start)
        mended = [shielded(words[:1]) + words[1:]]
        marker = _LIST_MARKER.match(first)
        step = int(marker[1] or 0) if marker else 0
        after_blank = False
        for number in range(start + 1, end):
            line = self.lines[number]
            text = line.lstrip(" ")
            indent = line.removesuffix(text)
            if not text or self._is_stray(text, number):
                mended.append(line)  # a stray key is for the parser to report
            elif text[0] == "#" and not ((is_prose or is_list) and NUMBERED.match(text)):
                mended.append(indent + NO_LINE if words else line)
                continue
            else:
                marker = _LIST_MARKER.match(text) if is_prose else None
                if marker and marker[1]:
                    # A sentence may wrap before its last word, as in `DC` and `15. It falls`.
                    marker = marker if int(marker[1]) in (1, step, step + 1) else None
                    step = int(marker[1]) if marker else step
                breaks = 0 if not words else 2 if after_blank else int(is_list or bool(marker))
                mended.append(indent + LINE_BREAK * breaks + self._words(text, number))
            after_blank = not text
        return mended

    def _list(self, bare: BareList, start: int, end: int) -> list[str]:
        """As `mended`, with a break before each item."""
        above = self._words(bare.first.removeprefix(bare.marker(bare.first)), start)
        mended = [shielded(above[:1]) + above[1:]]
        width, after_blank = len(self.lines[start]) - len(bare.first) + len(above), False
        divider = NEW_ITEM if bare.holds == "sentences" else LINE_BREAK
        for number in range(start + 1, end):
            line = self.lines[number]
            text = line.lstrip(" ")
            indent = line.removesuffix(text)
            if not text or self._is_stray(text, number):
                mended.append(line)
                after_blank = after_blank or not text
            elif text[0] == "#" and not NUMBERED.match(text):
                mended.append(indent + NO_LINE if above else line)
            else:
                kind = "item" if after_blank else bare.break_before(text, above, width)
                if kind == "unsure":
                    message = "this line is read as more of the one above, not as a new item"
                    hint = (
                        f"put each item on a line of its own below `{self.path[-1]}:`, after `- `"
                    )
                    self.doubts.append(Doubt(number + 1, message, hint, "note"))
                lead = divider if above and kind == "item" else ""
                above = self._words(text.removeprefix(bare.marker(text)), number)
                mended.append(indent + lead + shielded(above[:1]) + above[1:])
                width, after_blank = len(indent + above), False
        return mended

    def _query_equals_sign(self, first: str, start: int) -> None:
        key, sign, value = (part.strip() for part in first.partition("="))
        is_body = self.starts_below and holds_names(self.path[:-1], self.known)
        if is_body and sign and plain_key(key) in self.known.keys:
            message = f'this line is read as text, not as the key "{key}"'
            hint = f"for a key, write a colon in place of each =, as in `{key}: {value}`"
            self.doubts.append(Doubt(start + 1, message, hint, "warning"))

    def _words(self, text: str, number: int) -> str:
        """`text` without its comment. `Room #3` and `door #B` have none."""
        color = _COLOR.match(text)
        mark = _COMMENT_MARK.search(text, color.end() if color else 0)
        words = text[: mark.start()] if mark else text
        if mark and re.match(r"\w| \d+\b", text[mark.end() :]) and self._may_go_on(words):
            before = self.lines[number].removesuffix(text)
            quoted = '"' + text.replace('"', '\\"') + '"'
            as_text = f"write `{(before + quoted).strip()}`"
            if not before.strip() and not self.starts_below:  # quotes can't open in mid-value
                as_text = 'put the whole value in "quotes"'
            as_comment = f"{(before + words).strip()}  # {text[mark.end() :].strip()}"
            message = "the # on this line may be part of the text, or may start a comment"
            hint = f"{as_text} for text, or `{as_comment}` for a comment"
            self.doubts.append(Doubt(number + 1, message, hint))
        return re.sub(r":(?= |$)|#", lambda sign: shielded(sign[0]), words.rstrip(" "))

    def _may_go_on(self, words: str) -> bool:
        """Whether a `#word` after `words` could be more of the value."""
        if words.endswith(" "):
            return False
        if holds_prose(self.path, self.known) or len(words.split()) > 2:
            return True
        return not (is_closed(self.path) or _NUMBER_OR_FLAG.fullmatch(words))

    def _is_stray(self, text: str, number: int) -> bool:
        """Whether a line that seems to go on with the value is a key indented too far."""
        if text[0] == "#":
            return False
        owner = self.path[-1] if self.path else ""
        if is_prose_key(owner):
            if re.match(r"[a-z]+( [a-z]+)?:( |$)", text):
                return True
        elif re.match(r".*:( |$)", text.partition(" # ")[0]):
            return True
        key, colon, _ = text.partition(":")
        if colon and plain_key(key) in self.known.keys:
            message = f'"{key}" may be a key that is indented too far, or more of the text above'
            hint = (
                f"write `{' ' * self.column}{text}`, in line with `{owner}`, for a key, "
                f"or start the text on the line below `{owner}: |`"
            )
            self.doubts.append(Doubt(number + 1, message, hint))
        return False
