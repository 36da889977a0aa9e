"""What 5e traps share: paragraphs and tables, up to the next heading."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from trapprint.importers.block import as_card_text, check_length
from trapprint.importers.text.source import Line, Source, is_title

LONGEST_BLOCK = 20_000

FIELD = re.compile(r"(Trigger|Duration): ?")
_RUN_IN_HEADING = re.compile(r"([A-Z][^.:;,()\d]{2,40})\. (?=\S)")
_LEVELS_ROW = re.compile(r"Levels? [A-Z]|\d{1,2}[–-]\d{1,2} \d")  # a table copied from a PDF


def block_end(source: Source, start: int, limit: int) -> int:
    """A block ends at the next heading that is not below its name's level."""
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


def read_paragraphs(source: Source, start: int, end: int) -> Iterator[str]:
    """The paragraphs and tables between two offsets, in a card's markup. Raises Invalid."""
    check_length(end - start, LONGEST_BLOCK)
    if start >= end:
        return
    indexes = source.indexes(start, end)
    firsts = [indexes[0]]
    for index in indexes[1:]:
        so_far = source.text[max(start, source.lines[firsts[-1]].start) : source.lines[index].start]
        if _starts_paragraph(source, index, so_far):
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
    if line.cells or above.cells or line.is_item or line.heading or FIELD.match(line.text):
        return True
    if line.starts_mid_sentence or FIELD.fullmatch(above.text):
        return line.after_gap and above.ends_sentence
    if line.after_gap or _LEVELS_ROW.match(line.text):
        return True
    if so_far.startswith("Trigger:"):
        return not source.may_wrap(index - 1)
    if FIELD.match(so_far):
        return line.text[0].isupper()
    ahead = source.words(line.start, line.start + 50)
    return above.ends_sentence and (_has_run_in_heading(ahead) or not source.may_wrap(index - 1))


def _table(rows: list[Line]) -> str:
    """The rows with bars. They are indented so that YAML does not join them like wrapped lines."""
    columns = max(len(row.cells) for row in rows)
    widths = [max(len("".join(row.cells[at : at + 1])) for row in rows) for at in range(columns)]
    padded = (map(str.ljust, row.cells, (min(30, width) for width in widths)) for row in rows)
    return "\n".join(f"  | {' | '.join(cells)} |" for cells in padded)


def _has_run_in_heading(paragraph: str) -> bool:
    heading = _RUN_IN_HEADING.match(paragraph)
    return bool(heading and is_title(heading[1]))


def with_bold_heading(paragraph: str) -> str:
    bold = _RUN_IN_HEADING.sub(r"**\1.** ", paragraph, 1)
    return bold if _has_run_in_heading(paragraph) else paragraph
