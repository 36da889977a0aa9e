"""donjon's one-line traps: `Name: DC 13 to find, DC 16 to disable; effect; heroic tier, deadly`."""

import re
from collections.abc import Iterator

from trapprint.importers.block import (
    FIFTH_EDITION,
    Block,
    Format,
    Opening,
    as_card_text,
    check_length,
)
from trapprint.importers.lifting import lift_numbers
from trapprint.importers.readers.clauses import LONGEST_BLOCK
from trapprint.importers.text.source import Source

DCS = re.compile(r"DC\s(\d{1,3})\sto\sfind,\s?DC\s(\d{1,3})\sto\sdisable\b[;,.]?\s?")
_LEVELS = {"apprentice": "1-4", "heroic": "5-10", "paragon": "11-16", "legendary": "17-20"}
_TIER = re.compile(rf"(?i)[;,]? ?\b({'|'.join(_LEVELS)}) tier(?:, (\w+))?[.,\"]*$")


def _openings(source: Source) -> Iterator[Opening]:
    for match in DCS.finditer(source.text):
        yield Opening(max(0, match.start() - 1), match.start())


def _end(source: Source, start: int, limit: int) -> int:
    """It is one line, unless that was wrapped."""
    last, *below = source.indexes(start, min(limit, start + 2 * LONGEST_BLOCK))
    dcs = DCS.match(source.text, start)
    for index in below:
        above, line = source.lines[index - 1 : index + 1]
        is_cut = above.text.endswith((";", ",", "DC")) or (dcs and line.start < dcs.end())
        goes_on = not line.after_gap and (line.starts_mid_sentence or line.text[0] in "+0123456789")
        if _TIER.search(above.text) or not (is_cut or goes_on or line.text.startswith("DC ")):
            break
        last = index
    return min(limit, source.lines[last].end)


def _read(source: Source, start: int, end: int) -> Block:
    check_length(end - start, LONGEST_BLOCK)
    return read_line(source.words(start, end).partition(" → Leads to")[0])  # that is its door's


def read_line(words: str) -> Block:
    """From the words after its name."""
    block = Block(game=FIFTH_EDITION)
    if dcs := DCS.match(words):
        block.detect, block.disarm, words = int(dcs[1]), int(dcs[2]), words[dcs.end() :]
    if tier := _TIER.search(words):
        block.level, block.rating = _LEVELS[tier[1].lower()], tier[2] and tier[2].capitalize()
        words = words[: tier.start()]
    if initiative := re.match(r"initiative ([-+]\d+),? ?", words):
        block.initiative, words = initiative[1], words[initiative.end() :]
    block.effect = as_sentence(as_card_text(words))
    lift_numbers(block)
    return block


def as_sentence(words: str) -> str:
    words = words.strip(" ;,")
    return words[:1].upper() + words[1:] + "." * (words[-1:].isalnum() or words.endswith(")"))


FORMAT = Format("a one-line list", ("one-line", "5e", "list"), _openings, _end, _read)
