"""Lists: of traps, each a name and a sentence or two, or of words to roll for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from trapprint.importers.block import Block
from trapprint.importers.fields import OF_A_CREATURE, OF_A_SPELL, TRAP_WORD
from trapprint.importers.harvest import Harvest, Result, Table
from trapprint.importers.leftovers import Leftovers
from trapprint.importers.lifting import HAS_NUMBERS
from trapprint.importers.readers.columns import DIE
from trapprint.importers.readers.results import as_trap, split_name
from trapprint.importers.text.labels import field_called, head_of
from trapprint.importers.text.prose import LONGEST_BLOCK, read_paragraphs

_NUMBER = re.compile(r"(\d{1,3})(?:[-–](\d{1,3}))?[.):] ")
# "Orchard traps" and "100 dungeon traps" hold traps, but "Tips for traps" does not.
_OF_TRAPS = re.compile(
    r"(?i)(?!.*\b(?:for|on|about|with|in|to|of|\w+ing) (?:\w+ )?(?:traps|hazards)$)"
    r".*\b(?:traps|hazards)\b"
)
_DICE_SIDES, _MOST_WORDS = (6, 8, 10, 12, 20, 100), 6  # of a list of parts that names no die


@dataclass(frozen=True)
class _Item:
    lines: range
    span: tuple[int, int] | None  # its numbers
    words: str
    name: str
    rest: str


def read_lists(text: Leftovers, takes_traps: bool) -> Harvest:
    """Among a book's stat blocks a list is more likely rules, so `takes_traps` may be off."""
    found = Harvest()
    for section in text.sections(at_labels=True):
        has_title, is_about_traps = (
            text.opens_one(section[0], True),
            text.is_about_traps(section[0]),
        )
        title = text.source.lines[section[0]].text.rstrip(":") if has_title else text.file_title
        if OF_A_CREATURE.fullmatch(title) and not text.is_forced:
            continue
        has_die = bool(DIE.search(title))
        if not (takes_traps or has_die) or not (items := list(_items(text, section[has_title:]))):
            continue
        traps = _traps(items, title, is_about_traps, text.is_forced) if takes_traps else {}
        is_numbered = all(each.span for each in items)
        is_rolled = has_die and len(items) > 2  # "d20" may be the name of the game
        is_rolled &= is_about_traps or bool(traps) or "trigger" in title.lower()
        is_rolled |= is_numbered and len(traps) < len(items) and _holds_traps(items, title)
        is_bare = all(len(each.words.split()) <= _MOST_WORDS and not each.name for each in items)
        is_rolled |= is_numbered and is_bare and is_about_traps and len(items) in _DICE_SIDES
        for index, block in traps.items():
            block.place = text.source.place(text.source.lines[items[index].lines[0]].start)
            block.italics = text.source.italics(*_offsets(text, items[index].lines))
            found.blocks.append(block)
            text.used.update(items[index].lines)
        if is_rolled:
            results = [
                Result(*(item.span if is_numbered and item.span else (at + 1,) * 2), what)
                for at, item in enumerate(items)
                for what in [traps.get(at) or item.words]
            ]
            if len({each.low for each in results}) == 1:  # Markdown lets every item be "1."
                results = [Result(at, at, each.what) for at, each in enumerate(results, 1)]
            place = text.source.place(text.source.lines[section[0]].start)
            found.tables.append(Table(title, place, "".join(DIE.findall(title)[:1]), results))
            text.used.update(index for item in items for index in item.lines)
    return found


def _holds_traps(items: Sequence[_Item], title: str) -> bool:
    """A bare "Traps" may head rules, so then its items must have numbers."""
    has_numbers = 2 * sum(bool(HAS_NUMBERS.search(each.words)) for each in items) >= len(items)
    return len(items) > 1 and bool(_OF_TRAPS.match(title)) and (has_numbers or " " in title)


def _traps(
    items: Sequence[_Item], title: str, is_about_traps: bool, is_forced: bool
) -> dict[int, Block]:
    if any(kind.fullmatch(e.name) for e in items for kind in (OF_A_SPELL, OF_A_CREATURE)):
        return {}
    named = {at: as_trap(each.name, each.rest) for at, each in enumerate(items) if each.name}
    is_mixed = not is_about_traps  # as a room's notes are, with its treasure after its trap
    is_about_traps |= 2 * sum(bool(TRAP_WORD.search(each.words)) for each in items) >= len(items)
    harmful = sum(bool(each.save or each.attack or each.damage) for each in named.values())
    hidden = sum(bool(each.detect or each.disarm) for each in named.values())
    is_listed = _holds_traps(items, title) and all(each.span for each in items)
    if 2 * (max(harmful, hidden) if is_about_traps else min(harmful, hidden)) >= len(items):
        return {at: each for at, each in named.items() if not is_mixed or _is_telling(items[at])}
    return named if (is_listed or is_forced) and 2 * len(named) > len(items) else {}


def _is_telling(item: _Item) -> bool:
    return bool(TRAP_WORD.search(item.words) or HAS_NUMBERS.search(item.words))


def _offsets(text: Leftovers, lines: range) -> tuple[int, int]:
    return text.source.lines[lines[0]].start, text.source.lines[lines[-1]].end


def _items(text: Leftovers, body: range) -> Iterator[_Item]:
    source, starts = text.source, _starts(text, body)
    for first, limit in zip(starts, [*starts[1:], body.stop], strict=False):
        last = next((at for at in range(first + 1, limit) if _is_past_it(text, first, at)), limit)
        start, end = _offsets(text, range(first, last))
        number = _NUMBER.match(source.text, start)
        if end - start <= LONGEST_BLOCK:
            words = "\n\n".join(read_paragraphs(source, number.end() if number else start, end))
            words = words.removeprefix("- ")
            span = (int(number[1]), int(number[2] or number[1]) or 100) if number else None
            yield _Item(range(first, last), span, words, *split_name(words))


def _starts(text: Leftovers, body: range) -> list[int]:
    """The lines that open items: those with numbers, or else bullets, or else names."""
    lines = text.source.lines
    numbered = [at for at in body if _NUMBER.match(lines[at].text)]
    free = [at for at in body if not (lines[at].cells or field_called(head_of(lines[at].text)[0]))]
    bulleted = [at for at in free if lines[at].is_item and not _has_bold_label(text, at)]
    least = min((_indent(text, at) for at in numbered or bulleted), default=0)
    if numbered or bulleted:
        return [
            at for at in numbered or bulleted if _indent(text, at) <= least + 2 * bool(numbered)
        ]
    apart = (at for at in free if lines[at].after_gap or lines[at - 1].ends_sentence)
    return [at for at in apart if not _has_bold_label(text, at) and _has_name(text, at)]


def _has_bold_label(text: Leftovers, index: int) -> bool:
    start = text.source.lines[index].start
    return bool(field_called(text.source.text[start : text.source.bold_end(start)]))


def _has_name(text: Leftovers, index: int) -> bool:
    line = text.source.lines[index]
    return text.source.bold_end(line.start) > line.start or bool(split_name(line.text)[0])


def _indent(text: Leftovers, index: int) -> int:
    typed = text.source.typed[text.source.lines[index].number - 1].expandtabs(4)
    return 0 if "<li" in typed else len(typed) - len(typed.lstrip("> "))


def _is_past_it(text: Leftovers, first: int, index: int) -> bool:
    """Whether the line is prose below a list, and no part of the item that opens at `first`."""
    line = text.source.lines[index]
    is_labelled = field_called(head_of(line.text)[0]) or _has_bold_label(text, index)
    is_inside = line.is_item or is_labelled or _indent(text, index) > _indent(text, first)
    return line.after_gap and not (is_inside or line.starts_mid_sentence or "DC" in line.text)
