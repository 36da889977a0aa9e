"""Pathfinder 2e as text: a name, `Hazard` and a level, traits, then Stealth and Disable."""

import re
from collections.abc import Iterator
from itertools import pairwise

from trapprint.importers.block import PATHFINDER_2, Block, Format, Opening
from trapprint.importers.readers.pathfinder_2e_fields import OPENS, fill_hazard
from trapprint.importers.text.prose import block_end, read_paragraphs
from trapprint.importers.text.source import Source

LEVEL = re.compile(
    r"(?m)(?:[ ,:–—-]{0,3}\(|[ ,:–—-]{0,3})(?:Hazard|HAZARD)\s?(?P<level>[-–−]?\d{1,2})\)?"
    r"(?=$| (?:(?i:common|uncommon|rare|unique|complex|magical|mechanical|environmental|haunt)"
    r"|Stealth|Source|Complexity)\b)"
)
_FIRST_FIELD = re.compile(
    r"\bStealth:?\s(?:DC|[-+−–]?\d)|(?m:^(?:Complexity:?\s[SC]|Disable:?\s(?:\w+\s)?DC))"
)
_OTHER_ENTRY = re.compile(r"(?m)^.{0,80}\b(?:CREATURE|ITEM|Creature|Item) [-–−]?\d{1,2}\+?$")
_FURTHEST_FIELD = 1500  # characters from the level: a description may come first
_MOST_TRAITS = 12


def _openings(source: Source) -> Iterator[Opening]:
    is_note = "pf2e-hazard" in source.note.front_matter
    for level, following in pairwise([*LEVEL.finditer(source.text), None]):
        assert level is not None
        reach = min(
            level.end() + _FURTHEST_FIELD, following.start() if following else len(source.text)
        )
        if is_note or _FIRST_FIELD.search(source.text, level.end(), reach):
            on_its_own_line = source.text[level.start() - 1 : level.start()] == "\n"
            yield Opening(level.start() - on_its_own_line, level.start())


def _fields_start(source: Source, start: int, limit: int) -> int:
    first = _FIRST_FIELD.search(source.text, start, min(limit, start + _FURTHEST_FIELD))
    return first.start() if first else start


def _end(source: Source, start: int, limit: int) -> int:
    if "pf2e-hazard" in source.note.front_matter:
        return limit
    fields = _fields_start(source, start, limit)
    end = block_end(source, fields, limit, OPENS, name=source.index_at(start))
    if other := _OTHER_ENTRY.search(source.text, fields, end):
        end = other.start() - 1
    is_over = False
    for index in source.indexes(fields, end):  # prose after its Reset is the adventure's
        line = source.lines[index]
        is_labelled = OPENS.match(source.text, line.start) or line.starts_mid_sentence
        if is_over and line.after_gap and not (is_labelled or line.is_item):
            return line.start - 1
        is_over = is_over or line.text.startswith("Reset")
    return end


def _read(source: Source, start: int, end: int) -> Block:
    block = Block(game=PATHFINDER_2)
    if level := LEVEL.match(source.text, start):
        block.level, start = re.sub("[–−]", "-", level["level"]), level.end() + 1
    fields = max(start, _fields_start(source, start, end))
    # A trait may have a line of its own, which would pass for the start of the description.
    head = []
    for index in source.indexes(start, fields)[:_MOST_TRAITS] if fields > start else ():
        words = source.text[start : min(fields, source.lines[index].end)]
        if OPENS.match(words) or not _are_traits(words):
            break
        head.append(words.strip())
        start = min(fields, source.lines[index].end + 1)
    paragraphs = [*read_paragraphs(source, start, fields, OPENS)]
    fill_hazard(block, [*head, *paragraphs, *read_paragraphs(source, fields, end, OPENS)])
    block.lacks += ["Stealth"] * (block.detect is None)
    return block


def _are_traits(words: str) -> bool:
    is_uniform = words.islower() or all(word[0].isupper() for word in words.split())
    return is_uniform and bool(re.fullmatch(r"[A-Za-z ,/-]+", words))


FORMAT = Format("Pathfinder 2e stat blocks", ("pf2e",), _openings, _end, _read, is_firm=True)
