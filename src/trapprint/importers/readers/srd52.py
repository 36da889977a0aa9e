"""D&D SRD 5.2: a name, `Deadly Trap (Levels 1–4)`, Trigger and Duration, then paragraphs."""

import re
from collections.abc import Iterator

from trapprint.importers.block import FIFTH_EDITION, Block, Format, Opening
from trapprint.importers.text.prose import FIELD, block_end, read_paragraphs, with_bold_heading
from trapprint.importers.text.source import Source
from trapprint.model.problems import Invalid, listed

_SEVERITY = r"(?i:(?:Deadly|Nuisance|Bane)\sTrap(?:\s\(Levels?\s[^()]{1,20}\))?)"
_RATING = rf"{_SEVERITY}(?:(?:,|,?\sor)\s{_SEVERITY}){{0,3}}"
_TRIGGER = r"Trigger:[^:]{0,400}?Duration:"
_OPENING = re.compile(rf"(?m)^(?:{_RATING}(?:\s(?:{_TRIGGER}|Trigger:)|(?<=\))$)|{_TRIGGER})")
_CHECKS = {
    "detect": re.compile(r"DC (\d{1,3}) (?:Wisdom \(Perception\)|Intelligence \(Investigation\))"),
    "disarm": re.compile(r"DC (\d{1,3}) Dexterity (?:\(Sleight of Hand\)|check)"),
}


def _openings(source: Source) -> Iterator[Opening]:
    for match in _OPENING.finditer(source.text):
        yield Opening(max(0, match.start() - 1), match.start())


def _read(source: Source, start: int, end: int) -> Block:
    block = Block(FIFTH_EDITION)
    if rating := re.compile(_RATING).match(source.text, start, end):
        block.rating, start = source.words(*rating.span()), rating.end() + 1
    paragraphs = list(read_paragraphs(source, start, end))
    while paragraphs and FIELD.match(paragraphs[0]):
        _, *parts = FIELD.split(paragraphs.pop(0))
        for label, value in zip(parts[::2], parts[1::2], strict=True):
            stated = [getattr(block, label.lower()), value.strip()]
            setattr(block, label.lower(), "; ".join(filter(None, stated)) or None)
    if not paragraphs:
        raise Invalid("does not say what it does")
    if not block.trigger:
        block.lacks.append("Trigger")
    paragraphs = [with_bold_heading(paragraph) for paragraph in paragraphs]
    _read_checks(paragraphs, block)
    block.effect = "\n\n".join(paragraphs)
    return block


def _read_checks(paragraphs: list[str], block: Block) -> None:
    """5e has no field for these DCs: they are in the paragraphs under Detect and Disarm."""
    section, is_inside = "", False
    for paragraph in paragraphs:
        if paragraph.startswith("**"):
            is_inside = paragraph.lower().startswith(("**detect", "**disarm"))
        section += f" {paragraph}" * is_inside
    for key, check in _CHECKS.items():
        if dcs := list(dict.fromkeys(map(int, check.findall(section)))):
            setattr(block, key, dcs[0])
            if len(dcs) > 1:
                block.guesses[key] = f"the first in the text, which has DCs {listed(dcs)}"


FORMAT = Format(_openings, block_end, _read)
