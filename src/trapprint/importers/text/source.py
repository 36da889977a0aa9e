"""A file's text without markup, and the place and kind of each of its lines."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from trapprint.importers.text.italics import WORD, Italics
from trapprint.importers.text.markup import BREAK, plain, without_markup
from trapprint.model.problems import Place

_NEARBY_LINES = 30  # on each side, that show how wide the text was wrapped
_FULL_SHARE = 0.65  # of that width: letters differ in width, so a full line may hold fewer
_HEADING = re.compile(r"(#{1,6})(?!\d) ?(?=[^#])")
_RULE = re.compile(r"[-=_*|:+ \t]+")
_SMALL_WORD = re.compile(
    "a|above|across|an|and|at|behind|below|by|for|from|in|into|of|on|or|over|the|through|to|trap"
    "|under|with|within"
)


@dataclass(frozen=True)
class Line:
    text: str
    number: int  # in the file
    start: int  # in the source's text
    width: int  # as it was typed, markup and all
    after_gap: bool
    heading: int = 0  # its level, if it is marked as one
    cells: tuple[str, ...] = ()  # if it is a table's row
    is_item: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def ends_sentence(self) -> bool:
        return self.text.rstrip("\"”’')").endswith((".", "!", "?"))

    @property
    def starts_mid_sentence(self) -> bool:
        return not (self.is_item or self.cells) and (self.text[0].islower() or self.text[0] in "([")


def is_title(words: str) -> bool:
    """Whether each word that matters has a capital, as in a name or a heading."""
    return (
        0 < len(words) <= 80
        and not re.search(r"[;:]", words)
        and all(not word[0].islower() or _SMALL_WORD.fullmatch(word) for word in words.split())
    )


class Source:
    """The text to search for traps. Its words are one space or one line break apart."""

    def __init__(self, typed: str, name: str) -> None:
        self.name, self.typed = name, typed.split("\n")
        unmarked, spans = without_markup(typed)
        self.lines = _lines(unmarked, self.typed)
        self.text = "\n".join(line.text for line in self.lines)
        self._starts = [line.start for line in self.lines]
        # Making lines changes marks and spaces, but no letter or digit.
        each = iter(spans)
        self._spans = [next(each, 0) if c.isalnum() else 0 for c in self.text] if any(spans) else []

    def index_at(self, offset: int) -> int:
        return max(0, bisect_right(self._starts, offset) - 1)

    def place(self, offset: int) -> Place:
        return Place(self.name, self.lines[self.index_at(offset)].number, 1, self.typed)

    def words(self, start: int, end: int) -> str:
        """The text between two offsets, unwrapped."""
        return re.sub(r"(?<=[\w.]-)\n(?!(?:and|or)\b)", "", self.text[start:end]).replace("\n", " ")

    def italics(self, start: int, end: int) -> Italics:
        words = list(WORD.finditer(self.text, start, end)) if self._spans else []
        return Italics([word[0] for word in words], [self._spans[word.start()] for word in words])

    def indexes(self, start: int, end: int) -> range:
        return range(self.index_at(start), self.index_at(end - 1) + 1)

    def may_wrap(self, index: int) -> bool:
        """Whether the line may have been wrapped: it is about as long as wrapped lines nearby."""
        if not self._has_line_below(index):
            return False
        nearby = range(max(0, index - _NEARBY_LINES), index + _NEARBY_LINES)
        reaches = [self._width_with_next_word(each) for each in nearby if self._surely_wraps(each)]
        return bool(reaches) and self._width_with_next_word(index) >= _FULL_SHARE * min(reaches)

    def looks_like_heading(self, index: int) -> bool:
        line = self.lines[index]
        runs_on = self._has_line_below(index) and self.lines[index + 1].starts_mid_sentence
        is_bare = not (line.ends_sentence or line.cells or line.is_item or runs_on)
        return bool(line.heading) or (
            is_bare and len(line.text) > 2 and line.text[0].isupper() and is_title(line.text)
        )

    def _has_line_below(self, index: int) -> bool:
        return index + 1 < len(self.lines) and not self.lines[index + 1].after_gap

    def _surely_wraps(self, index: int) -> bool:
        return (
            self._has_line_below(index)
            and not self.lines[index].cells
            and (
                self.lines[index + 1].starts_mid_sentence
                or self.lines[index].text.endswith((";", ",", " DC"))
            )
        )

    def _width_with_next_word(self, index: int) -> int:
        return self.lines[index].width + 1 + len(self.lines[index + 1].text[:40].split(" ")[0])


def _lines(text: str, typed: Sequence[str]) -> list[Line]:
    """The lines that have words, with the marks of headings, items and rows taken off.

    markdown-it's block rules misread pasted text: they take a wrapped `18. Cost` for a list and an
    indent for code, drop a row's extra cells, and know no `•`, tabbed row or row with no header.
    """
    lines: list[Line] = []
    after_gap = True
    for number, part in _numbered(text):
        if not part or _RULE.fullmatch(part):
            if not after_gap and re.fullmatch(r"===+|---+", part) and is_title(lines[-1].text):
                lines[-1] = replace(lines[-1], heading=1 if part[0] == "=" else 2, after_gap=True)
            after_gap = after_gap or "|" not in part
            continue
        heading, item = _HEADING.match(part), re.match(r"[-+•] ", part)
        if marker := heading or item:
            part = part[marker.end() :].rstrip("#")
        cells = part.strip("|").split("|" if part.startswith("|") or " | " in part else "\t")
        if words := plain(" ".join(cells)):
            line = Line(
                words,
                number,
                start=lines[-1].end + 1 if lines else 0,
                width=len(typed[number - 1].rstrip()),
                after_gap=after_gap or bool(heading),
                heading=len(heading[1]) if heading else 0,
                cells=tuple(map(plain, cells)) if len(cells) > 1 else (),
                is_item=bool(item),
            )
            lines.append(line)
        after_gap = bool(heading) or not words
    return lines


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    for number, whole in enumerate(text.split("\n"), 1):
        for part in whole.removesuffix(BREAK).split(BREAK):
            yield number, part.strip().lstrip("> ").removesuffix("\\")
