"""Finds where a trap's name starts, from where it ends."""

import re
from itertools import accumulate

from trapprint.importers.text.italics import WORD
from trapprint.importers.text.source import Line, Source, is_title

LONGEST_NAME = 120

_SMALL_WORDS = ("A", "AN", "AND", "AT", "BY", "FOR", "FROM", "IN", "OF", "ON", "OR", "THE", "TO")
_BOUNDARY = re.compile(r"(?<!\b[DMSF][rt])(?<!\bMrs)[.!?][\"”)]? (?![^()]{0,30}\))|\) (?=[A-Z])|Ⓣ ")
_OF_A_TABLE = re.compile(r"^\d+[–-]\d+ |\dd\d|^(?:Piercing|Slashing|Bludgeoning)$")
_SECTION_HEADING = re.compile(r"(?i)\btraps$|^CR \S+$")


def name_start(source: Source, end: int) -> int:
    """A name may be wrapped, or follow other text on its line. Returns `end` if there is none."""
    if end <= 0:
        return end
    index = source.index_at(end - 1)
    if source.lines[index].heading and end - source.lines[index].start <= LONGEST_NAME:
        return source.lines[index].start
    start = _after_other_text(source, _cell_start(source.lines[index], end), end)
    while index and start == source.lines[index].start and end - start < LONGEST_NAME:
        index -= 1
        above = source.lines[index]
        so_far = source.text[start:end]
        is_partial = (
            so_far[:1].islower() or so_far == "Trap" or so_far.count(")") > so_far.count("(")
        )
        if source.lines[index + 1].after_gap or source.lines[index + 1].is_item:
            break
        if above.cells or _OF_A_TABLE.search(above.text):
            break
        if not is_partial and (above.ends_sentence or not source.may_wrap(index)):
            break
        earlier = _after_other_text(source, above.start, above.end)
        words = source.text[earlier : above.end]
        closes_other_text = words.count(")") > words.count("(") or above.text.endswith(("p.", "P."))
        if not is_title(words) or closes_other_text or _SECTION_HEADING.search(words):
            break
        start = earlier
    return start


def _cell_start(line: Line, end: int) -> int:
    """A name is within one cell of a row. The cell before may say where the trap is."""
    starts = accumulate((len(cell) + 1 for cell in line.cells if cell), initial=line.start)
    return max((at for at in starts if at < end), default=line.start)


def tidy_name(name: str) -> str:
    """Without a list's number or closing marks, and not in a book's capitals."""
    name = re.sub(r"^\d{1,3}[.)] ", "", name.strip(" :\n"))
    if not name.isupper() or len(name) < 5:
        return name
    words = WORD.sub(_in_title_case, name)
    return words[0].upper() + words[1:]


def _in_title_case(word: re.Match[str]) -> str:
    if re.fullmatch(r"I?[VX]?I{0,3}|\w*\d\w*", word[0]):
        return word[0]
    is_ending = word.string[: word.start()].endswith(("'", "’"))
    is_small = word[0] in _SMALL_WORDS and word.string[word.end() : word.end() + 1] == " "
    return word[0].lower() if is_ending or is_small else word[0].capitalize()


def _after_other_text(source: Source, line_start: int, end: int) -> int:
    start = max(line_start, end - 2 * LONGEST_NAME)
    words = source.text[start:end]
    for boundary in reversed(list(_BOUNDARY.finditer(words))):
        before = words[: boundary.start()]
        if boundary[0] != ") " or not is_title(before) or "(" not in before:
            start, words = start + boundary.end(), words[boundary.end() :]
            break
    if ";" not in words and len(words) <= LONGEST_NAME:
        return start
    capitals = (match.start() for match in re.finditer(r"(?<= )[A-Z]", words))
    return next((start + at for at in capitals if is_title(words[at:])), end)
