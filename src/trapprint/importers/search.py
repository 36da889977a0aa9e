"""Finds every stat block in a text, whatever its format, and reports what it could not read."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from trapprint.importers.block import Block, Format
from trapprint.importers.readers import pathfinder, srd35, srd51, srd52
from trapprint.importers.text.names import name_start
from trapprint.importers.text.source import Source
from trapprint.model.problems import DeckError, Invalid, Place, Problem, counted, listed

FORMATS = (srd35.FORMAT, pathfinder.FORMAT, srd51.FORMAT, srd52.FORMAT)
MOST_TRAPS, MOST_LINES = 5000, 200_000

_UNREAD_HINT = "mend it to match the traps around it, or type it into the deck by hand"
_BOTH_DCS = r"(?:Search|Perception)\sDC\s?\d{1,3}[;,]\s?Disable\sDevice\sDC"
_SIGN_OF_A_TRAP = re.compile(
    rf"(?m){_BOTH_DCS}|[;,]\s?Disable\sDevice\sDC\s?\d|:\sCR\s?\d|\btrigger;\s\w{{1,20}}\sreset\b"
    r"|^[A-Z][^\n.;]{0,80}(?i:trap)\s\(?CR\s?[\d/]{1,4}\)?$|^Type:?\s(?:mechanical|magic);"
    r"|^Trigger\s[^\n;]{1,60};\s(?:Reset|Duration)\b|^Detect\sand\sDisarm\.[^\n]{0,300}\bDC\s\d"
    r"|^(?i:(?:simple\s|complex\s)?(?:mechanical|magic|simple|complex)\strap)(?:\s\(level[^\n]*)?$"
)
_MOST_RANGES = 8


class _Found(NamedTuple):
    format: Format
    name_start: int
    name_end: int
    start: int


def read_blocks(text: str, name: str, problems: list[Problem]) -> list[Block]:
    """The traps in `text`, in order. `name` is what problems call the file."""
    if text.count("\n") > MOST_LINES:
        raise _too_big(name, f"{MOST_LINES:,} lines")
    source = Source(text, name)
    found = _find(source)
    blocks, used = [], set[int]()
    limits = [*(each.name_start for each in found[1:]), len(source.text)]
    for each, limit in zip(found, limits, strict=False):
        end = each.format.end(source, each.start, max(limit, each.start + 1))
        used.update(source.indexes(each.name_start, end))
        if block := _read(source, each, end, problems):
            blocks.append(block)
    unused = [index for index in range(len(source.lines)) if index not in used]
    problems += islice(_unread_traps(source, used), MOST_TRAPS)
    if blocks and unused:
        problems.append(_other_text_note(source, unused))
    return blocks


def _too_big(name: str, most: str) -> DeckError:
    message = f"the file has over {most}, far more than any book"
    return DeckError([Place(name).error("too-big", message, "split it into several files")])


def _find(source: Source) -> list[_Found]:
    openings = [
        (at, each) for each in FORMATS for at in islice(each.openings(source), MOST_TRAPS + 1)
    ]
    if len(openings) > MOST_TRAPS:
        raise _too_big(source.name, f"{MOST_TRAPS:,} traps")
    found: list[_Found] = []
    for opening, its_format in sorted(openings, key=lambda pair: pair[0].start):
        if found and opening.name_end <= found[-1].start:
            found.pop()  # two formats matched one block, and the later match is the more specific
        start = name_start(source, opening.name_end)
        if found and start <= found[-1].start and found[-1].format is srd51.FORMAT:
            found.pop()  # that "Magic Trap" was no type, but the name of this block
        if found and start <= found[-1].start:
            start = opening.name_end
        found.append(_Found(its_format, start, opening.name_end, opening.start))
    return found


def _read(source: Source, found: _Found, end: int, problems: list[Problem]) -> Block | None:
    name = source.words(found.name_start, found.name_end).strip(" :")
    place = source.place(found.name_start if name else found.start)
    who = f'"{name}"' if name else "a trap with no name"
    try:
        block = found.format.read(source, found.start, end)
    except Invalid as fault:
        message = f"{who} is left out: it {fault.message}"
        problems.append(place.warning("unread-trap", message, _UNREAD_HINT))
        return None
    block.name, block.place = name or "Unnamed Trap", place
    block.italics = source.italics(found.start, end)
    if lacks := ["name"] * (not name) + block.lacks:
        message = f'"{block.name}" has no {listed(lacks, "or")}'
        problems.append(place.warning("missing-part", message, "add it in the imported deck"))
    for key, dcs in block.undecided.items():
        message = f'"{block.name}" has no `{key}`: it may be DC {listed(dcs, "or")} in its text'
        hint = f"to print one in large type, add it in the imported deck, as in `{key}: {dcs[0]}`"
        problems.append(place.note("dc-in-text", message, hint))
    if re.search(_BOTH_DCS, block.text):
        message = f"{who} has a second pair of DCs in its text, which may be another trap"
        hint = "if it is, put a blank line before that trap, and give it a name and a CR"
        problems.append(place.warning("unread-trap", message, hint))
    return block


def _unread_traps(source: Source, used: set[int]) -> Iterator[Problem]:
    last = -9
    for sign in _SIGN_OF_A_TRAP.finditer(source.text):
        index = source.index_at(sign.start())
        if index in used:
            last = -9
            continue
        line = source.lines[index]
        is_new = line.after_gap or source.lines[index - 1].ends_sentence
        if index - last > 4 or (index != last and is_new and "CR" in sign[0]):
            message = (
                "this looks like a trap, but not in a form that can be read, so it is left out"
            )
            yield source.place(sign.start()).warning("unread-trap", message, _UNREAD_HINT)
        last = index


def _other_text_note(source: Source, unused: Sequence[int]) -> Problem:
    ranges = []
    for _, run in groupby(enumerate(unused), lambda pair: pair[1] - pair[0]):
        numbers = [source.lines[index].number for _, index in run]
        ranges.append(
            f"{numbers[0]}-{numbers[-1]}" if numbers[-1] > numbers[0] else str(numbers[0])
        )
    if len(ranges) > _MOST_RANGES + 1:
        ranges[_MOST_RANGES:] = [f"{len(ranges) - _MOST_RANGES} more places"]
    message = f"left out {counted(len(unused), 'line')} of other text, at {listed(ranges)}"
    hint = "if any of it belongs to a trap, add it to that trap's `text`"
    return source.place(source.lines[unused[0]].start).note("other-text", message, hint)
