"""D&D SRD 5.2: a name, `Deadly Trap (Levels 1–4)`, Trigger and Duration, then paragraphs."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from trapprint.importers.block import Block, Format, Opening, as_card_text
from trapprint.importers.source import Line, Source, is_title
from trapprint.problems import Invalid, listed
from trapprint.systems.stat_block.games import FIFTH_EDITION

LONGEST_BLOCK = 20_000

_SEVERITY = r"(?i:(?:Deadly|Nuisance|Bane)\sTrap(?:\s\(Levels?\s[^()]{1,20}\))?)"
_RATING = rf"{_SEVERITY}(?:(?:,|,?\sor)\s{_SEVERITY}){{0,3}}"
_TRIGGER = r"Trigger:[^:]{0,400}?Duration:"
_OPENING = re.compile(rf"(?m)^(?:{_RATING}(?:\s(?:{_TRIGGER}|Trigger:)|(?<=\))$)|{_TRIGGER})")
_FIELD = re.compile(r"(Trigger|Duration): ?")
_RUN_IN_HEADING = re.compile(r"([A-Z][^.:;,()\d]{2,40})\. (?=\S)")
_LEVELS_ROW = re.compile(r"Levels? [A-Z]|\d{1,2}[–-]\d{1,2} \d")  # a table copied from a PDF
_CHECKS = {
    "detect": re.compile(r"DC (\d{1,3}) (?:Wisdom \(Perception\)|Intelligence \(Investigation\))"),
    "disarm": re.compile(r"DC (\d{1,3}) Dexterity (?:\(Sleight of Hand\)|check)"),
}


def _openings(source: Source) -> Iterator[Opening]:
    for match in _OPENING.finditer(source.text):
        yield Opening(max(0, match.start() - 1), match.start())


def _end(source: Source, start: int, limit: int) -> int:
    """It runs to the next heading, unless that is a heading of its own."""
    indexes = source.indexes(start, min(limit, start + 2 * LONGEST_BLOCK))
    level = source.lines[max(0, indexes[0] - 1)].heading
    for index in indexes[1:]:
        heading = source.lines[index].heading
        if (0 < heading <= level) if level else (heading or _is_unmarked_heading(source, index)):
            return source.lines[index - 1].end
    return min(limit, source.lines[indexes[-1]].end)


def _is_unmarked_heading(source: Source, index: int) -> bool:
    above, line, *below = source.lines[index - 1 : index + 2]
    if _LEVELS_ROW.match(line.text) or (below and below[0].cells):  # a table's head, or its title
        return False
    follows_table = above.cells or _LEVELS_ROW.match(above.text)
    is_apart = above.ends_sentence and (line.after_gap or not source.may_wrap(index - 1))
    return bool(follows_table or is_apart) and source.looks_like_heading(index)


def _read(source: Source, start: int, end: int) -> Block:
    if end - start > LONGEST_BLOCK:
        raise Invalid(f"runs on for over {LONGEST_BLOCK:,} characters")
    block = Block(FIFTH_EDITION)
    if rating := re.compile(_RATING).match(source.text, start, end):
        block.rating, start = source.words(*rating.span()), rating.end() + 1
    paragraphs = list(_paragraphs(source, start, end)) if start < end else []
    while paragraphs and _FIELD.match(paragraphs[0]):
        _, *parts = _FIELD.split(paragraphs.pop(0))
        for label, value in zip(parts[::2], parts[1::2], strict=True):
            stated = [getattr(block, label.lower()), value.strip()]
            setattr(block, label.lower(), "; ".join(filter(None, stated)) or None)
    if not paragraphs:
        raise Invalid("does not say what it does")
    if not block.trigger:
        block.lacks.append("Trigger")
    paragraphs = [_with_bold_heading(paragraph) for paragraph in paragraphs]
    _read_checks(paragraphs, block)
    block.effect = "\n\n".join(paragraphs)
    return block


def _paragraphs(source: Source, start: int, end: int) -> Iterator[str]:
    indexes = source.indexes(start, end)
    firsts = [indexes[0]]
    for index in indexes[1:]:
        if _starts_paragraph(
            source,
            index,
            source.text[max(start, source.lines[firsts[-1]].start) : source.lines[index].start],
        ):
            firsts.append(index)
    runs = [source.lines[first:after] for first, after in pairwise([*firsts, indexes.stop])]
    for is_table, group in groupby(runs, lambda lines: bool(lines[0].cells)):
        if is_table:
            yield _table([lines[0] for lines in group])
            continue
        for lines in group:
            words = as_card_text(source.words(max(start, lines[0].start), min(end, lines[-1].end)))
            yield f"**{words}**" if lines[0].heading else "- " * lines[0].is_item + words


def _starts_paragraph(source: Source, index: int, so_far: str) -> bool:
    above, line = source.lines[index - 1 : index + 1]
    if line.cells or above.cells or line.is_item or line.heading or _FIELD.match(line.text):
        return True
    if line.starts_mid_sentence or _FIELD.fullmatch(above.text):
        return line.after_gap and above.ends_sentence
    if line.after_gap or _LEVELS_ROW.match(line.text):
        return True
    if so_far.startswith("Trigger:"):
        return not source.may_wrap(index - 1)
    if _FIELD.match(so_far):
        return line.text[0].isupper()
    ahead = source.words(line.start, line.start + 50)
    return above.ends_sentence and (_has_heading(ahead) or not source.may_wrap(index - 1))


def _table(rows: list[Line]) -> str:
    """Indented, so that YAML keeps its lines where it wraps the paragraphs around it."""
    columns = max(len(row.cells) for row in rows)
    widths = [max(len("".join(row.cells[at : at + 1])) for row in rows) for at in range(columns)]
    padded = (map(str.ljust, row.cells, (min(30, width) for width in widths)) for row in rows)
    return "\n".join(f"  | {' | '.join(cells)} |" for cells in padded)


def _has_heading(paragraph: str) -> bool:
    heading = _RUN_IN_HEADING.match(paragraph)
    return bool(heading and is_title(heading[1]))


def _with_bold_heading(paragraph: str) -> str:
    return _RUN_IN_HEADING.sub(r"**\1.** ", paragraph, 1) if _has_heading(paragraph) else paragraph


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


FORMAT = Format(_openings, _end, _read)
