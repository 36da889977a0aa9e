"""D&D 5e: a name, a line that says what kind of trap it is, and paragraphs.

That line is `Mechanical trap` or `Simple trap (level 1–4, dangerous threat)` in the 2014 books, and
`Deadly Trap (Levels 1–4)` in those of 2024.
"""

import re
from collections.abc import Iterator

from trapprint.importers.block import FIFTH_EDITION, Block, Format, Opening
from trapprint.importers.fields import fill_from_prose
from trapprint.importers.text.prose import block_end, read_paragraphs
from trapprint.importers.text.source import Source, is_title
from trapprint.model.problems import Invalid

_KIND = r"(?:simple|complex|mechanical|magic(?:al)?|hybrid)"
TYPE_LINE = re.compile(
    rf"(?=[A-Z])(?i:(?P<type>{_KIND}(?:(?:,?\s|/|\s(?:and|or|&)\s){_KIND}){{0,2}})\strap)"
    r"(?:\s?\((?P<rating>[^()]{1,80})\)|,\s(?P<loose>(?i:levels?)\s[^\n.]{1,50}$))?"
)
_AFTER_TYPE = re.compile(r"\.?(?:\n|\Z)|(?P<run_in>[.:]? ?(?=[A-Z“\"]))")
_LEVELS = re.compile(
    r"(?i)(?:levels? )?(\d+)(?:st|nd|rd|th)? ?(?:[-–—]|to) ?(\d+)(?:th)?(?:[- ]levels?)?"
    r"|levels? (\d+)"
)
_SEVERITY = r"(?i:(?:Deadly|Nuisance|Bane)\s(?:Trap|Hazard(?=\s\())(?:\s\(Levels?\s[^()]{1,20}\))?)"
_RATING = re.compile(rf"{_SEVERITY}(?:(?:,|,?\sor)\s{_SEVERITY}){{0,3}}")
_TRIGGER = r"Trigger:[^:]{0,400}?Duration:"
_OPENING_2024 = re.compile(
    rf"(?m)^(?:{_RATING.pattern}(?:\s(?:{_TRIGGER}|Trigger:)|(?<=\))(?:$|(?= [A-Z])))|{_TRIGGER})"
)
_OF_PATHFINDER = re.compile(r"(?m)^Stealth:? (?:DC|\+)")
_RUN_IN_FIELD = re.compile(r" (?=Duration: )")


def _openings_2014(source: Source) -> Iterator[Opening]:
    """ "Magic trap" opens a block only after a name, since a heading or prose may say it too."""
    for match in TYPE_LINE.finditer(source.text):
        index = source.index_at(match.start())
        line, after = source.lines[index], _AFTER_TYPE.match(source.text, match.end())
        is_as_printed = "trap" in match[0] or bool(match["rating"])
        if not after or (after["run_in"] is not None and not is_as_printed):
            continue
        if not is_as_printed and _OF_PATHFINDER.search(source.text, match.end(), match.end() + 300):
            continue  # these are a hazard's traits
        if before := source.text[line.start : match.start()].rstrip(" .:,–—-"):
            if is_as_printed and before[0].isupper() and is_title(before):
                yield Opening(line.start + len(before), match.start())
            continue
        is_a_name = line.heading and not (source.lines[index - 1].heading and is_as_printed)
        if index and not is_a_name and source.looks_like_heading(index - 1, above_a_type=True):
            yield Opening(match.start() - 1, match.start())


def _read_2014(source: Source, start: int, end: int) -> Block:
    block = Block(game=FIFTH_EDITION)
    if opening := TYPE_LINE.match(source.text, start):
        read_type(block, opening)
        after = _AFTER_TYPE.match(source.text, opening.end())
        start = (after or opening).end()
    return _with_prose(block, source, opening.start() if opening else start, start, end)


def read_type(block: Block, line: re.Match[str]) -> None:
    """From a match of TYPE_LINE."""
    block.type = " ".join(line["type"].lower().split())
    rating = " ".join((line["rating"] or line["loose"] or "").split())
    if len(levels := _LEVELS.findall(rating)) == 1:
        block.level = "-".join(filter(None, levels[0]))
        rating = _LEVELS.sub("", rating).strip(" ,;").removesuffix(" threat")
    block.rating = rating.capitalize() or None


def _openings_2024(source: Source) -> Iterator[Opening]:
    for match in _OPENING_2024.finditer(source.text):
        index = source.index_at(match.start())
        # With no rating above them, these labels may be a spell's, or come halfway down a note.
        if not match[0].startswith("Trigger") or (index and source.looks_like_heading(index - 1)):
            yield Opening(max(0, match.start() - 1), match.start())


def _read_2024(source: Source, start: int, end: int) -> Block:
    block, rating = Block(game=FIFTH_EDITION), _RATING.match(source.text, start, end)
    block.rating = rating and source.words(*rating.span())
    _with_prose(block, source, start, rating.end() + 1 if rating else start, end)
    if not block.trigger and "hazard" not in (block.rating or "").lower():
        block.lacks.append("Trigger")
    return block


def _with_prose(block: Block, source: Source, opening: int, start: int, end: int) -> Block:
    paragraphs = [
        part
        for each in read_paragraphs(source, start, end)
        for part in (
            _RUN_IN_FIELD.split(each) if each.lstrip("*").startswith("Trigger") else [each]
        )
    ]
    # Its variants are known by its name, which the search gives it only afterwards.
    above = source.lines[source.index_at(max(0, opening - 1))]
    block.name = source.text[above.start : opening].strip(" .:\n")
    if paragraphs:
        fill_from_prose(block, paragraphs)
    if not (block.text or block.actions or block.description or block.damage):
        if not block.trigger:
            raise Invalid("does not say what it does")
        block.lacks.append("Effect")
    block.name = ""
    return block


FORMAT_2014 = Format("5e stat blocks (2014)", ("5e",), _openings_2014, block_end, _read_2014)
FORMAT_2024 = Format("5e stat blocks (2024)", ("5e",), _openings_2024, block_end, _read_2024)
