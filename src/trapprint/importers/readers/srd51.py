"""D&D SRD 5.1: a name, `Mechanical trap` or `Magic trap`, then prose with the DCs in it."""

import re
from collections.abc import Iterator

from trapprint.importers.block import FIFTH_EDITION, Block, Format, Opening
from trapprint.importers.text.prose import block_end, read_paragraphs, with_bold_heading
from trapprint.importers.text.source import Source
from trapprint.model.problems import Invalid

_OPENING = re.compile(
    r"(?m)^(?=[A-Z])(?i:(?P<type>(?:(?:simple|complex)\s)?(?:mechanical|magic(?:al)?)"
    r"|simple|complex)\strap(?:\s\((?P<rating>levels?\s[^()]{1,60})\))?)$"
)
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z])|\n")
_FINDS = r"(?:spot|notic|detect|find|reveal|discern|discover|deduc|see\b|sees\b)"
_DISARMS = r"(?:disarm|disabl|deactivat)"
# For each field: the checks that may be it, and what their sentence must say for one to be.
_CHECKS = {
    "detect": (
        rf"DC (\d+) (?:\w+ \()?(?:Perception|Investigation)|DC is (\d+) to {_FINDS}"
        rf"|DC to {_FINDS}[^.]{{0,120}}? is (\d+)",
        rf"^(?!.*\bbypass).*?\b{_FINDS}",
    ),
    "disarm": (
        r"DC (\d+) (?:Dexterity (?:\(Sleight of Hand\) )?check|Sleight of Hand|thieves['’] tools"
        rf"|(?:Intelligence \()?Arcana\)? check)|DC is (\d+) to {_DISARMS}"
        rf"|DC to {_DISARMS}[^.]{{0,120}}? is (\d+)",
        rf"\b{_DISARMS}(?!ed\b)|\b(?:can|may) be {_DISARMS}ed\b|\bharmlessly\b",
    ),
}


def _openings(source: Source) -> Iterator[Opening]:
    """ "Magic trap" opens a block only under a name, since a heading or prose may say it too."""
    for match in _OPENING.finditer(source.text):
        index = source.index_at(match.start())
        if index and source.looks_like_heading(index - 1):
            name, line = source.lines[index - 1 : index + 1]
            if not line.heading or (name.heading and match[0].endswith("trap")):
                yield Opening(match.start() - 1, match.start())


def _read(source: Source, start: int, end: int) -> Block:
    opening = _OPENING.match(source.text, start)
    paragraphs = list(read_paragraphs(source, opening.end() + 1, end)) if opening else []
    if not (opening and paragraphs):
        raise Invalid("does not say what it does")
    block = Block(FIFTH_EDITION, type=source.words(*opening.span("type")).lower())
    if opening["rating"]:
        block.rating = source.words(*opening.span("rating")).capitalize()
    block.effect = "\n\n".join(map(with_bold_heading, paragraphs))
    _read_checks(block)
    return block


def _read_checks(block: Block) -> None:
    """Takes a DC only if it is the only one of its kind and its sentence says what it is for."""
    sentences = _SENTENCE_END.split(block.effect)
    for key, (check, purpose) in _CHECKS.items():
        found = [
            (int("".join(numbers)[:6]), bool(re.search(purpose, sentence, re.IGNORECASE)))
            for sentence in sentences
            for numbers in re.findall(check, sentence, re.IGNORECASE)
        ]
        dcs = list(dict.fromkeys(dc for dc, _ in found))
        if len(dcs) == 1 and any(is_stated for _, is_stated in found):
            setattr(block, key, dcs[0])
        elif dcs:
            block.undecided[key] = dcs


FORMAT = Format(_openings, block_end, _read)
