"""A file's text without markup, and the place and kind of each of its lines."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from trapprint.importers.text.hyphens import with_whole_words
from trapprint.importers.text.italics import WORD, Italics
from trapprint.importers.text.markup import BREAK, plain, without_markup
from trapprint.importers.text.notes import read_note
from trapprint.importers.text.pages import LEFT_OUT, without_running_heads
from trapprint.importers.text.tags import without_tags
from trapprint.model.problems import Place

_NEARBY_LINES = 30  # on each side, that show how wide the text was wrapped
_FULL_SHARE = 0.65  # of that width: letters differ in width, so a full line may hold fewer
_LONGEST_LOOSE_NAME = 45  # one that is not in title case
_HEADING = re.compile(r"(#{1,6})(?!\d) ?(?=[^#])")
_RULE = re.compile(r"[-=_*|:+^~ \t]+")
_RUN_IN_TYPE = re.compile(r"(?:Mechanical|Magic) trap(?:[*_ ]|</\w+>)*+[A-Z]")
_SMALL_WORD = re.compile(
    "a|above|across|an|and|at|behind|below|by|for|from|in|into|of|on|or|over|the|through|to|trap"
    "|under|with|within|vs\\.?|de|up|out|off|as|but|nor|without|upon|between|beneath|around"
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
        text, self.running_heads = without_running_heads(typed)
        self.note = read_note(with_whole_words(text))
        unmarked, spans = without_markup(_with_breaks(without_tags(self.note.text)))
        self.lines = _lines(unmarked, self.typed)
        self.text = "\n".join(line.text for line in self.lines)
        self._starts = [line.start for line in self.lines]
        self._spans, self._bold = self._by_offset(spans["em"]), self._by_offset(spans["strong"])

    def _by_offset(self, spans: list[int]) -> list[int]:
        """Making lines changes marks and spaces, but no letter or digit."""
        each = iter(spans)
        return [next(each, 0) if c.isalnum() else 0 for c in self.text] if any(spans) else []

    def bold_end(self, start: int) -> int:
        """Where the bold words that open at `start` end, with their stop. `start` if none do."""
        end = start
        if self._bold and (span := self._bold[start]):
            for word in WORD.finditer(self.text, start):
                if self._bold[word.start()] != span:
                    break
                end = word.end()
            end += len(self.text[end : end + 3]) - len(self.text[end : end + 3].lstrip(")].:!?"))
        return end

    def index_at(self, offset: int) -> int:
        return max(0, bisect_right(self._starts, offset) - 1)

    def place(self, offset: int) -> Place:
        return Place(self.name, self.lines[self.index_at(offset)].number, 1, self.typed)

    def words(self, start: int, end: int) -> str:
        """The text between two offsets, unwrapped."""
        return re.sub(
            r"(?<=[\w.][-–—])\n(?!(?<=-\n)(?:and|or)\b)", "", self.text[start:end]
        ).replace("\n", " ")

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

    def looks_like_heading(self, index: int, above_a_type: bool = False) -> bool:
        """Above a line such as "Magic trap", a name may be a list's item, or end in "!"."""
        line = self.lines[index]
        if above_a_type and not line.cells and re.fullmatch(r"[^.;:]+[!?]?", line.text):
            is_apart = line.after_gap or self.bold_end(line.start) >= line.end
            if is_apart and len(line.text) < _LONGEST_LOOSE_NAME and not line.text[0].islower():
                return True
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


def _with_breaks(text: str) -> str:
    """A break in a Markdown cell must not end its row, and two spaces may be a lost paragraph."""
    if "<br" in text:
        text = re.sub(r"(?m)^[ >]*\|.*", _as_one_row, text)
    is_converted = _RUN_IN_TYPE.search(text) and re.search(r"[a-z]\. [A-Z]|<em>", text)
    return re.sub(r"(?<=\.)  +(?=[A-Z*_<])", "<p>", text) if is_converted else text


def _as_one_row(row: re.Match[str]) -> str:
    return re.sub(r"([.;:,|]?) *(?:<br ?/?> *)+(\|?)", _between_lines, row[0])


def _between_lines(found: re.Match[str]) -> str:
    return f"{found[1] or ';' * (not found[2])} {found[2]}"


def _lines(text: str, typed: Sequence[str]) -> list[Line]:
    """The lines that have words, with the marks of headings, items and rows taken off.

    markdown-it's block rules misread pasted text: they take a wrapped `18. Cost` for a list and an
    indent for code, drop a row's extra cells, and know no `•`, tabbed row or row with no header.
    """
    lines: list[Line] = []
    after_gap = True
    for number, part in _numbered(text):
        if part == LEFT_OUT:
            continue
        if not part or _RULE.fullmatch(part):
            if not after_gap and re.fullmatch(r"===+|---+", part) and is_title(lines[-1].text):
                lines[-1] = replace(lines[-1], heading=1 if part[0] == "=" else 2, after_gap=True)
            after_gap = after_gap or "|" not in part
            continue
        heading, item = _HEADING.match(part), re.match(r"[-+•●▪◦][ \t]+", part)
        if marker := heading or item:
            part = part[marker.end() :].rstrip("#")
        has_bars = part.startswith("|") or " | " in part
        cells = part.removeprefix("|").removesuffix("|").split("|" if has_bars else "\t")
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
            words = part.strip().lstrip("> ").removesuffix("\\")
            yield number, LEFT_OUT if part.strip(" ") == LEFT_OUT else words
