"""Reads a value with no quotes: finds its comments, and keeps the line breaks that are meant."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from trapprint.formats.keys import ListOf
from trapprint.formats.mending.comments import may_be_text, query_comment, split_comment
from trapprint.formats.mending.source import NUMBERED, Parent, Source, indent_of
from trapprint.formats.yaml_faults import bad_indent
from trapprint.model.located import plain_key

_PROSE_MARKER = re.compile(r"(?:[-–•*]|(\d{1,3})[.)]) ")
_BULLET = re.compile(r"[-–—•*] +|[-–—•](?=[^\W\d])|(\d{1,2}[.)] +)")
_SENTENCE_END = re.compile(r"[.!?…][*\"'’”)†]*$")
_FULL_LINE = 60  # characters; nobody wraps a shorter line for want of room


class _Line(NamedTuple):
    number: int
    words: str  # with no comment
    width: int  # the column at which they end
    is_after_blank: bool


class PlainValue:
    def __init__(self, source: Source, parent: Parent, starts_below: bool) -> None:
        """`starts_below` is whether it starts on a line below its key."""
        self.source, self.starts_below = source, starts_below
        self.column, self.path = parent
        self.key = self.path.key.replace("_", " ")

    def read(self, first: str, start: int, end: int) -> dict[int, str]:
        """Its text, or its items, by line. `first` is what follows the key on the line `start`."""
        self._query_equals_sign(first, start)
        lines = list(self._lines(first, start, end))
        holds = self.path.list_of if self.starts_below or len(lines) > 1 else None
        if not (lines and holds):
            return {start: self._as_text(lines)}
        items = {number: " ".join(words) for number, words in self._items(lines, holds).items()}
        if holds == "sentences" or self.path.is_section:
            return items
        return {start: "\n".join(items.values())}  # commas may divide these further

    def _lines(self, first: str, start: int, end: int) -> Iterator[_Line]:
        takes_numbers, is_after_blank = self.path.is_prose or self.path.list_of, False
        for number in range(start, end):
            text = first if number == start else self.source.lines[number].lstrip(" ")
            if number > start and text[:1] != "#":
                self._refuse_stray_key(text, number)
            elif number > start and not (takes_numbers and NUMBERED.match(text)):
                continue
            if words := self._without_comment(text, number):
                width = len(self.source.lines[number]) - len(text) + len(words)
                yield _Line(number, words, width, is_after_blank)
            is_after_blank = not text

    def _as_text(self, lines: list[_Line]) -> str:
        """Lines are joined, but for a paragraph after a blank one, and the items of a list."""
        items, step = set(), 0
        for line in lines if self.path.is_prose else ():
            marker = _PROSE_MARKER.match(line.words)
            # A sentence may wrap before its last word, as in `DC` and `15. It falls`.
            if marker and (
                not marker[1] or line is lines[0] or int(marker[1]) in (1, step, step + 1)
            ):
                items.add(line.number)
                step = int(marker[1] or step)
        parts = [line.words for line in lines[:1]]
        for above, line in pairwise(lines):
            gap = "\n\n" if line.is_after_blank else "\n" if line.number in items else " "
            is_mid_sentence = not (_SENTENCE_END.search(above.words) or above.words[-1] == ":")
            if gap == "\n" and len(items) == 1 and is_mid_sentence:
                gap = " "
                message = "this line is read as more of the sentence above, not as a list"
                self.source.doubt(
                    line.number, "note", message, "for a list, leave a blank line above it"
                )
            parts += [gap, line.words]
        return "".join(parts)

    def _items(self, lines: list[_Line], holds: ListOf) -> dict[int, list[str]]:
        """A list that is typed without YAML's dashes: the lines of each item."""
        is_numbered = holds != "names" and lines[0].words[:2] in ("1.", "1)")
        items: dict[int, list[str]] = {}
        item: list[str] = []
        is_marked = False
        for above, line in pairwise([lines[0], *lines]):
            found = None if holds == "values" else _BULLET.match(line.words)  # a dash is a minus
            bullet = found[0] if found and (is_numbered or not found[1]) else ""
            is_marked = is_marked if items else bool(bullet)
            if not items or bullet or line.is_after_blank:
                starts: bool | None = True
            elif holds != "sentences":
                is_clear = self.starts_below or above.words[-1] == "," or above.width <= _FULL_LINE
                starts = is_clear or None
            else:
                starts = not is_marked and self._starts_sentence(line, above, lines[0])
            if starts is None:
                message = "this line is read as more of the one above, not as a new item"
                hint = f"put each item on a line of its own below `{self.key}:`, after `- `"
                self.source.doubt(line.number, "note", message, hint)
            if starts:
                item = items[line.number] = []
            item.append(line.words.removeprefix(bullet))
        return items

    def _starts_sentence(self, line: _Line, above: _Line, first: _Line) -> bool | None:
        """None if there is no telling."""
        is_full = above.width > _FULL_LINE
        if above.words[-1] == ",":
            return False
        if _SENTENCE_END.search(above.words):
            return None if is_full and not self.starts_below else True
        if line.words[0].islower() and not first.words[0].islower():
            return False if is_full else None
        return None if is_full else True

    def _without_comment(self, text: str, number: int) -> str:
        words, comment = split_comment(text)
        if comment and may_be_text(self.path, words, comment):
            before = self.source.lines[number].removesuffix(text)
            quoted = '"' + text.replace('"', '\\"') + '"'
            for_text = f"write `{(before + quoted).strip()}`"
            if not before.strip() and not self.starts_below:  # quotes can't open in mid-value
                for_text = 'put the whole value in "quotes"'
            query_comment(self.source, number, comment, for_text)
        return words.rstrip(" ")

    def _refuse_stray_key(self, text: str, number: int) -> None:
        """A line that seems to go on with the value may be a key that is indented too far."""
        any_key = r"[a-z]+( [a-z]+)?:( |$)" if self.path.is_text else ".*:( |$)"
        if re.match(any_key, text.partition(" # ")[0]):
            raise bad_indent(self.source.place(number, indent_of(self.source.lines[number])))
        key, colon, _ = text.partition(":")
        if colon and plain_key(key) in self.path.known.keys:
            message = f'"{key}" may be a key that is indented too far, or more of the text above'
            hint = (
                f"write `{' ' * self.column}{text}`, in line with `{self.key}`, for a key, "
                f"or start the text on the line below `{self.key}: |`"
            )
            self.source.doubt(number, "error", message, hint)

    def _query_equals_sign(self, first: str, start: int) -> None:
        key, sign, value = (part.strip() for part in first.partition("="))
        if (
            sign
            and self.starts_below
            and self.path.is_entry
            and plain_key(key) in self.path.known.keys
        ):
            message = f'this line is read as text, not as the key "{key}"'
            hint = f"for a key, write a colon in place of each =, as in `{key}: {value}`"
            self.source.doubt(start, "warning", message, hint)
