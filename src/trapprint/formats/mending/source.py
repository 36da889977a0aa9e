"""The file that is being mended: its lines as typed, and tidied so that columns can be counted."""

import re
from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from trapprint.formats.keys import KeyPath
from trapprint.formats.mending.quoting import QUOTED, aliases_in
from trapprint.formats.spaces import plain_spaces
from trapprint.model.problems import Place, Problem, Severity

DOCUMENT_EDGE = re.compile(r"(---|\.\.\.)( +|$)|%(YAML|TAG) .*")
SIGN = re.compile(r"[-–—−•?:](?: +|$)")  # an item's dash, or the parts of `? key` and `: value`
KEY = re.compile(rf"({QUOTED} *|\[[^\]]*\](?: *+\w.*?)?|['\"]\w.*?|[^\s\[{{\"'].*?):(?: +|$)")
NUMBERED = re.compile(r"#\d(?![-–\d+ ]*:)")  # `#2: Gem` is a table's row that is commented out


class Parent(NamedTuple):
    """The key or the dash that a value belongs to."""

    column: int
    path: KeyPath


class Source:
    """Its lines and columns count from 0."""

    def __init__(self, text: str, file: Place, tab_width: int, doubts: list[Problem]) -> None:
        self.text, self.file, self.doubts = text, file, doubts
        self.typed = text.split("\n")
        self.lines = [_tidied(line, tab_width) for line in self.typed]
        self.offsets = [0, *accumulate(len(line) + 1 for line in self.typed)]
        self.aliases = aliases_in(text)

    def end(self, number: int, column: int) -> int:
        """The next line that is neither blank nor indented beyond `column`."""
        for later in range(number + 1, len(self.lines)):
            line = self.lines[later]
            if line and (indent_of(line) <= column or DOCUMENT_EDGE.match(line)):
                return later
        return len(self.lines)

    def typed_before(self, number: int, column: int) -> str:
        """What was typed before the character that is at `column` of the tidied line."""
        letter = self.lines[number][column]
        earlier = self.lines[number].count(letter, 0, column)
        return letter.join(self.typed[number].split(letter, earlier + 1)[:-1])

    def rest_of_line(self, offset: int) -> tuple[int, str]:
        """The line of an offset in the text, and what stands from there on, tidied."""
        number = bisect_right(self.offsets, offset) - 1
        return number, _tidied(self.typed[number][offset - self.offsets[number] :], 1)

    def place(self, number: int, column: int = 0) -> Place:
        return Place(self.file.file, number + 1, column + 1, self.file.lines)

    def doubt(self, number: int, severity: Severity, message: str, hint: str) -> None:
        self.doubts.append(self.place(number).problem(severity, "two-readings", message, hint))


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _tidied(line: str, tab_width: int) -> str:
    line = plain_spaces(line)
    text = line.lstrip(" \t")
    return (line.removesuffix(text).expandtabs(tab_width) + text.replace("\t", " ")).rstrip(" ")
