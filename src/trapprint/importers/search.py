"""Finds every trap in a text: the games' stat blocks first, and then a GM's tables and notes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import NamedTuple

from trapprint.importers import unread
from trapprint.importers.block import UNNAMED, Block, Format, Opening
from trapprint.importers.choices import GAMES
from trapprint.importers.credits import read_credits
from trapprint.importers.harvest import Harvest
from trapprint.importers.leftovers import Leftovers
from trapprint.importers.readers import (
    fifth_edition,
    one_line,
    pathfinder,
    pathfinder_2e,
    srd35,
    starfinder,
    statblocks,
)
from trapprint.importers.readers.columns import read_tables
from trapprint.importers.readers.lists import read_lists
from trapprint.importers.readers.sections import read_sections
from trapprint.importers.text.names import name_start, tidy_name
from trapprint.importers.text.source import Source
from trapprint.importers.text.tags import unknown_tags
from trapprint.model.problems import DeckError, Invalid, Place

FORMATS = (
    *(pathfinder_2e.FORMAT, starfinder.FORMAT, srd35.FORMAT, pathfinder.FORMAT),
    *(fifth_edition.FORMAT_2014, fifth_edition.FORMAT_2024, one_line.FORMAT),
)
MOST_TRAPS, MOST_LINES = 5000, 200_000


class _Found(NamedTuple):
    format: Format
    name_start: int
    name_end: int
    start: int


def read_text(typed: str, name: str, only: str | None = None) -> Harvest:
    """`name` is what problems call the file, and `only` is a choice of `--from`."""
    if typed.count("\n") > MOST_LINES:
        raise _too_big(name, f"{MOST_LINES:,} lines")
    source = Source(typed, name)
    formats = [each for each in FORMATS if only in (None, "text", *each.choices)]
    openings = _find(source, formats)
    text, parts = Leftovers(source, is_forced=only in ("list", "table")), []
    limits = [*(each.name_start for each in openings[1:]), len(source.text)]
    for each, limit in zip(openings, limits, strict=False):
        end = each.format.end(source, each.start, max(limit, each.start + 1))
        text.used.update(source.indexes(each.name_start, end))
        parts.append(_read(source, each, end))
    found = Harvest.of([*parts, *_read_the_rest(text, only, has_blocks=bool(openings))])
    if len(found.blocks) > MOST_TRAPS:
        raise _too_big(name, f"{MOST_TRAPS:,} traps")
    found.blocks.sort(key=lambda block: block.place.line or 0)
    found.tables.sort(key=lambda table: table.place.line or 0)
    found.problems += islice(unread.unread_traps(text), MOST_TRAPS)
    for number in sorted({source.lines[index].number for index in text.used}):
        place = Place(name, number, 1, source.typed)
        found.problems += unknown_tags(source.typed[number - 1], place)
    if not found.is_empty:
        found.problems += unread.other_text_note(text)
        kinds = {"Homebrewery": source.note.is_brew, "Obsidian": "obsidian" in typed[:300]}
        found.formats = [
            f"{each}{''.join(f' in {k}' for k in kinds if kinds[k])}" for each in found.formats
        ]
    return Harvest.of([found, read_credits(source, (at for run in text.runs() for at in run))])


def _read_the_rest(text: Leftovers, only: str | None, has_blocks: bool) -> list[Harvest]:
    """Among a book's stat blocks, prose and lists are its rules, and are not taken for traps."""
    parts, takes_all = [], only in (None, "text", *GAMES)
    if takes_all or only == "statblock":
        found = statblocks.read_fences(text.source)
        if found.is_empty and not has_blocks:
            found = Harvest.of([found, statblocks.read_front_matter(text.source)])
        parts.append(found.named("Fantasy Statblocks"))
        has_blocks |= not found.is_empty
    if takes_all:
        called_a_trap = None if has_blocks else re.compile(r"(?i)\btrap\b")
        parts.append(read_sections(text, prose=called_a_trap).named("notes under headings"))
    if takes_all or only == "table":
        parts.append(read_tables(text).named("a table"))
    if takes_all or only == "list":
        parts.append(read_lists(text, takes_traps=not has_blocks).named("a list"))
    if takes_all and not has_blocks:
        parts.append(read_sections(text, prose=re.compile("")).named("notes under headings"))
    return parts


def _too_big(name: str, most: str) -> DeckError:
    message = f"the file has over {most}, far more than any book"
    return DeckError([Place(name).error("too-big", message, "split it into several files")])


def _find(source: Source, formats: Sequence[Format]) -> list[_Found]:
    openings = [
        (at, each) for each in formats for at in islice(each.openings(source), MOST_TRAPS + 1)
    ]
    if any(sum(each is one for _, each in openings) > MOST_TRAPS for one in formats):
        raise _too_big(source.name, f"{MOST_TRAPS:,} traps")
    found: list[_Found] = []
    end_of = cache(lambda firm: firm.format.end(source, firm.start, len(source.text)))
    for opening, its_format in sorted(openings, key=lambda pair: pair[0].start):
        last = found[-1] if found else None
        is_inside = last and last.format.is_firm and opening.start < end_of(last)
        if last and is_inside and _is_part_of(source, last, opening, its_format):
            continue
        if last and opening.name_end <= last.start:
            found.pop()  # two formats matched one block, and the later match is the more specific
        start = name_start(source, opening.name_end)
        if found and start <= found[-1].start and found[-1].format is fifth_edition.FORMAT_2014:
            found.pop()  # that "Magic Trap" was no type, but the name of this block
        if found and start <= found[-1].start:
            start = opening.name_end
        found.append(_Found(its_format, start, opening.name_end, opening.start))
    return found


def _is_part_of(source: Source, firm: _Found, opening: Opening, its_format: Format) -> bool:
    """Whether what would open a block is only a line of the firm block that it is in."""
    if firm.format is starfinder.FORMAT and its_format is pathfinder.FORMAT:
        return opening.start <= starfinder.fields_start(source, firm.start)
    if its_format.is_firm:
        return False
    name = source.lines[source.index_at(opening.name_end - 1)]
    has_a_name = name.heading or source.text.startswith((": CR", ": DC"), opening.name_end)
    return not has_a_name or name.start <= firm.start


def _read(source: Source, found: _Found, end: int) -> Harvest:
    name = tidy_name(source.words(found.name_start, found.name_end))
    place = source.place(found.name_start if name else found.start)
    who = f'"{name}"' if name else "a trap with no name"
    try:
        block: Block = found.format.read(source, found.start, end)
    except Invalid as fault:
        message = f"{who} is left out: it {fault.message}"
        return Harvest(problems=[place.warning("unread-trap", message, unread.HINT)])
    name = block.name or name
    italics = source.italics(found.start, end)
    read = Harvest([replace(block, name=name or UNNAMED, place=place, italics=italics)])
    read.problems += unread.lost_numbers(source.words(found.start, end), read.blocks[0])
    if re.search(unread.BOTH_DCS, block.text):
        message = f"{who} has a second pair of DCs in its text, which may be another trap"
        hint = "if it is, put a blank line before that trap, and give it a name and a CR"
        read.problems.append(place.warning("unread-trap", message, hint))
    return read.named(found.format.name)
