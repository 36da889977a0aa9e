"""d20 3.5: `Name: CR 2; mechanical; touch trigger; ...; Search DC 20; Disable Device DC 18.`"""

import re
from collections.abc import Iterator

from trapprint.importers.block import (
    PATHFINDER,
    SRD_35,
    Block,
    Format,
    Opening,
    as_card_text,
    check_length,
)
from trapprint.importers.readers import clauses
from trapprint.importers.text.labels import split_at_labels
from trapprint.importers.text.source import Source
from trapprint.model.clauses import in_clauses
from trapprint.model.problems import Invalid

_TYPE = r"(?i:mechanical|magic(?:al)?(?:\sdevice)?|spell)(?:\strap)?"
_OPENING = re.compile(
    rf"(?:\s?:\s?|\.?\n|\s[–—-]\s|^)(?={clauses.CR}\s?[;,]|{_TYPE}[;,]\s?[^;.]{{0,40}}\btrigger\b)"
    rf"|\.?\s(?=CR\s?[\d/]{{1,4}}[;,]\s?{_TYPE}[;,])"
    r"|:\s?(?=CR\b(?!,)[^:]{0,400}\bDisable\sDevice\b(?!\sDC(?:,|\sand)))"
)
_AFTER_RATING = re.compile(r"\bCR:?\s?\S{1,8}\s?[;,]$")
_LABEL = re.compile(r"(?i)\b(Market\sPrice|Price|Cost|Notes?|Special)\s?:\s?")
_LAST_PART = re.compile(r"(?i)Disable\sDevice:?\s(?:DC:?\s?)?+\S")
_FIELDS = {
    "trigger": re.compile(r"(?i)trigger:? (.+)()|([^(]{1,40}?) trigger( ?\(.*)?"),
    "reset": re.compile(r"(?i)reset:? (.+)()|([^(]{1,40}?) reset( ?\(.*)?"),
    "bypass": re.compile(r"(?i)bypass:? (.+)()|([^(]{1,40}?) bypass( ?\(.*| \w+ DC.*)?"),
}


def _openings(source: Source) -> Iterator[Opening]:
    for match in _OPENING.finditer(source.text):
        before = source.text[max(0, match.start() - 20) : match.start()]
        if not (_AFTER_RATING.search(before) or before.endswith("Type")):
            yield Opening(match.start(), match.end())


def _end(source: Source, start: int, limit: int) -> int:
    return clauses.block_end(source, start, limit, _LABEL, _LAST_PART)


def _read(source: Source, start: int, end: int) -> Block:
    check_length(end - start, clauses.LONGEST_BLOCK)
    words = source.words(start, end)
    stated = re.match(rf"{clauses.CR}\s?[;,]", words) or re.match(r"CR:? ?(?P<cr>[^;,]*)", words)
    block = Block(game=SRD_35, rating=clauses.rating(stated))
    before, after = clauses.take_dcs(words[stated.end() if stated else 0 :], block)
    parts = list(split_at_labels(before, _LABEL))
    fields = parts.pop(0)[1]
    if "Search" not in words and "Perception" in words:  # donjon gives Pathfinder in this shape
        block.game = PATHFINDER
        if not _LABEL.search(after):
            fields, after = re.sub(r"\bEffect ", "", f"{fields}; {after}"), ""
    _read_clauses(fields, block)
    for typed, value in [*parts, *split_at_labels(after, _LABEL)]:
        label = typed.title()
        if label in ("Market Price", "Price", "Cost") and label not in block.details and value:
            block.details[label] = value.removesuffix(".")
        elif value:
            block.notes.append(f"**{label}:** " * bool(label) + as_card_text(value))
    if block.lacks and not (block.type or block.trigger):  # a monster's line, or another game's
        raise Invalid(f"has no type, no trigger and no {block.lacks[0]}")
    return block


def _read_clauses(words: str, block: Block) -> None:
    effect = ""
    for mark, clause in in_clauses(words):
        if block.type is None and re.fullmatch(_TYPE, clause):
            block.type = clause
        elif not _read_field(clause, block):
            effect += f"{mark} {clause}"
    block.effect = as_card_text(effect[2:])


def _read_field(clause: str, block: Block) -> bool:
    for key, pattern in _FIELDS.items():
        if getattr(block, key) is None and (match := pattern.fullmatch(clause)):
            words = "".join(filter(None, match.groups()))
            setattr(block, key, "none" if words.lower() == "no" else words)
            return True
    return False


FORMAT = Format("d20 3.5 stat blocks", ("3.5",), _openings, _end, _read)
