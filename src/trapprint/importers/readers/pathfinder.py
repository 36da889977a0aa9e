"""Pathfinder 1e: a name and a CR, then Type, Perception, Disable Device, Trigger and Effect."""

import re
from collections.abc import Iterator

from trapprint.importers.block import PATHFINDER, Block, Format, Opening, as_card_text, check_length
from trapprint.importers.readers import clauses
from trapprint.importers.text.labels import split_at_labels
from trapprint.importers.text.source import Source

_TYPE_LINE = re.compile(
    r"(?<![a-z])(?:Type|TYPE):?\s?(?:(?i:mechanical|magic)[^.:]{0,80}?|[\w ]{1,30}[;,]\s?)"
    r"(?:Perception|Search|Disable\sDevice|Trigger)"
)
_SOURCE = r"(?:\s?\bSource:? ([^\n]{1,120}\bpg?\. ?\d+))"  # as Archives of Nethys gives it
_HEAD = re.compile(
    rf"{_SOURCE}?(?:[\s:,–—-]{{0,3}}\(?{clauses.CR}\)?)?{_SOURCE}?"
    rf"(?:[\s;,]{{0,2}}\(?(?:XP:?\s?[\d,]{{1,9}}|[\d,]{{1,9}}\sXP)\)?)?{_SOURCE}?[\s;,]{{0,2}}\Z"
)
_NAMES = "Type|Effects|Trigger|Duration|Reset|Bypass|Effect"
_LABEL = re.compile(rf"(?<![A-Za-z])({_NAMES}|{_NAMES.upper()})(?![A-Z]{{2}}(?<!DC)):? ?")
_LAST_PART = re.compile(r"(?:Effect(?!s)|EFFECT(?!S)):?+\s?+\S")
_LINE_LABEL = re.compile(rf"{_LABEL.pattern}|Perception\sDC|Disable\sDevice|XP\b|Notes?:|Special\b")


def _openings(source: Source) -> Iterator[Opening]:
    for match in _TYPE_LINE.finditer(source.text):
        if head := _HEAD.search(source.text, max(0, match.start() - 180), match.start()):
            yield Opening(head.start(), head.start() + len(head[0]) - len(head[0].lstrip()))


def _end(source: Source, start: int, limit: int) -> int:
    fields = _TYPE_LINE.search(source.text, start, limit)
    return clauses.block_end(
        source, fields.start() if fields else start, limit, _LINE_LABEL, _LAST_PART
    )


def _read(source: Source, start: int, end: int) -> Block:
    check_length(end - start, clauses.LONGEST_BLOCK)
    words = source.words(start, end)
    head, type_label, fields = re.split(r"(Type|TYPE|$)", words, maxsplit=1)
    block = Block(game=PATHFINDER, rating=clauses.rating(re.search(clauses.CR, head)))
    if book := re.search(_SOURCE, head):
        block.details["Source"] = book[1]
        head = head.replace(book[0], "")
    if xp := re.search(r"XP:? ?([\d,]*\d)|([\d,]+) XP", re.sub(clauses.CR, "", head)):
        block.details["XP"] = xp[1] or xp[2]
    rest = "; ".join(clauses.take_dcs(type_label + fields, block))
    for label, value in split_at_labels(rest, _LABEL):
        key = label.lower()
        if key in ("type", "trigger", "duration", "reset", "bypass") and not getattr(block, key):
            setattr(block, key, value or None)
        elif value:
            # A label that comes again is a word of the effect.
            is_word = block.effect or key not in ("", "effect", "effects")
            block.effect += f" {label.title()} {value}" if is_word else value
    block.effect = as_card_text(" ".join(block.effect.split()))
    if not block.effect:
        block.lacks.append("Effect")
    return block


FORMAT = Format("Pathfinder 1e stat blocks", ("pf1",), _openings, _end, _read)
