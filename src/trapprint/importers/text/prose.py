"""Paragraphs, lists and tables as a card's text, and where a trap that is all prose ends."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from trapprint.importers.block import as_card_text, check_length
from trapprint.importers.text.labels import field_called, head_of
from trapprint.importers.text.source import Line, Source, is_title

LONGEST_BLOCK = 20_000

_FIELD = re.compile(r"(Trigger|Duration): ?")
_RUN_IN_HEADING = re.compile(
    r"([A-Z][^.:;,()\d]{2,40}(?: \(Initiative \d+\))?)\.(?: |(?=[A-Z][a-z ]))"
)
_UNFINISHED = re.compile(r"(?:\bDC(?: \d+)?|[a-z,] \+?\d+|\b(?:a|an|the|of|to|or|and|with))$")
_NUMBERED = re.compile(r"\d{1,3}(?:[-–]\d{1,3})?[.):] ")
_MARKED_UP = re.compile(r"[^\w ,.;:'’\"“”()/?!–—×+-]|[_\uff10-\uff19]|^[-+\s]|\s$|  ")
_LEVELS_ROW = re.compile(r"Levels? [A-Z]|\d{1,2}[–-]\d{1,2} \d")  # a table copied from a PDF
_LEVELS_CELL = re.compile(
    r"^\S+|(?:[A-Z][a-z]+ ){0,2}?(?:Damage|DC|Depth|Bonus|Area of Effect)"
    r"|\+?\d+(?: \(\d+d\d+\)| feet|-foot \w+)?(?: [A-Z][a-z]+(?: plus \d+ \(\w+\) \w+)?)?"
)


def block_end(
    source: Source,
    start: int,
    limit: int,
    opens: re.Pattern[str] | None = None,
    name: int | None = None,
) -> int:
    """A block ends at the next heading that is not below its name's level, nor a field's label.

    `opens` matches its format's labels, and `name` is the line of its name or the one below that.
    """
    indexes = source.indexes(start, min(limit, start + 2 * LONGEST_BLOCK))
    name = indexes[0] if name is None else name
    level = source.lines[max(0, name - 1)].heading
    if source.lines[name].heading and source.lines[name].start < start and opens:
        level = source.lines[name].heading
    for index in indexes[1:]:
        line = source.lines[index]
        heading = line.heading
        if (opens and opens.match(source.text, line.start)) or is_label(line):
            continue
        if not opens and _starts_another(source, index, start):
            return source.lines[index - 1].end
        if (0 < heading <= level) if level else (heading or is_unmarked_heading(source, index)):
            return source.lines[index - 1].end
    return min(limit, source.lines[indexes[-1]].end)


def _starts_another(source: Source, index: int, start: int) -> bool:
    """Whether the line is a name in bold, above a second Trigger."""
    line = source.lines[index]
    return (
        source.text.startswith("Trigger", line.end + 1)
        and source.bold_end(line.start) >= line.end
        and "\nTrigger" in source.text[start : line.start]
    )


def is_label(line: Line) -> bool:
    """Whether the line is only a field's name, as "Trigger" is."""
    is_scaling = line.text.lower().startswith("at higher levels")
    return is_scaling or (len(line.text) < 30 and field_called(line.text) not in (None, "name"))


def is_unmarked_heading(source: Source, index: int) -> bool:
    above, line, *below = source.lines[index - 1 : index + 2]
    if _LEVELS_ROW.match(line.text) or (below and below[0].cells):  # a table's head, or its title
        return False
    if _LEVELS_ROW.match(above.text) and re.fullmatch(r"\w+ing|.*\dd\d.*", line.text):
        return False  # the rest of a wrapped row
    rows = source.lines[max(0, index - 2) : index]
    follows_table = above.cells or any(_LEVELS_ROW.match(each.text) for each in rows)
    is_apart = above.ends_sentence and (line.after_gap or not source.may_wrap(index - 1))
    return bool(follows_table or is_apart) and source.looks_like_heading(index)


def card_text(typed: object) -> str:
    """A value of another program, which may hold HTML, Markdown and tags, in a card's markup."""
    text = "" if typed is None else str(typed)
    if not _MARKED_UP.search(text):
        return text
    source = Source(re.sub(r"^#(?!#| [A-Z])", r"\\#", text), "")  # "# of darts" is no heading
    paragraphs = "\n\n".join(_paragraphs(source, 0, len(source.text), None))
    return source.italics(0, len(source.text)).restored(paragraphs)


def plain_text(typed: object) -> str:
    """The same as one line with no emphasis, for a name or a label."""
    return " ".join(re.sub(r"(?<!\\)\*", "", card_text(typed)).replace("\\*", "*").split())


def read_paragraphs(
    source: Source, start: int, end: int, opens: re.Pattern[str] | None = None
) -> list[str]:
    """The paragraphs and tables between two offsets, in a card's markup. Raises Invalid.

    If `opens` is given, a line that it matches, or that opens in bold, starts a paragraph.
    """
    check_length(end - start, LONGEST_BLOCK)
    return list(_paragraphs(source, start, end, opens))


def _paragraphs(
    source: Source, start: int, end: int, opens: re.Pattern[str] | None
) -> Iterator[str]:
    if start >= end:
        return
    indexes = source.indexes(start, end)
    firsts = [indexes[0]]
    for index in indexes[1:]:
        first = max(start, source.lines[firsts[-1]].start)
        so_far = source.text[first : min(first + 50, source.lines[index].start)]
        at = source.lines[index].start
        is_labelled = opens and (opens.match(source.text, at) or source.bold_end(at) > at)
        if is_labelled or _starts_paragraph(source, index, so_far):
            firsts.append(index)
    runs = [source.lines[first:after] for first, after in pairwise([*firsts, indexes.stop])]
    for is_table, group in groupby(runs, lambda lines: bool(_cells(lines))):
        if is_table:
            yield from _table_or_fields([_cells(lines) for lines in group])
            continue
        for lines in group:
            first, last = max(start, lines[0].start), min(end, lines[-1].end)
            if first >= last:
                continue
            words = as_card_text(source.words(first, last))
            bold = last if lines[0].heading else min(last, source.bold_end(first))
            if (head := source.words(first, bold)) and words.startswith(head):
                words = f"**{head}**{words[len(head) :]}"
            yield "- " * lines[0].is_item + words


def _starts_paragraph(source: Source, index: int, so_far: str) -> bool:
    above, line = source.lines[index - 1 : index + 1]
    if line.cells or above.cells or line.is_item or line.heading or _FIELD.match(line.text):
        return True
    if _LEVELS_ROW.match(line.text):
        return True
    is_bold = source.bold_end(line.start) > line.start
    is_labelled = _is_labelled(line) and (line.after_gap or not _UNFINISHED.search(above.text))
    if above.heading or (is_bold and not source.may_wrap(index - 1)) or is_labelled:
        return True
    if _NUMBERED.match(line.text) and (above.text.endswith((".", ":")) or _NUMBERED.match(so_far)):
        return not above.text.endswith("DC")
    if line.starts_mid_sentence or _FIELD.fullmatch(above.text) or _UNFINISHED.search(above.text):
        is_field = field_called(head_of(so_far)[0]) or source.bold_end(above.start) > above.start
        return line.after_gap and (above.ends_sentence or bool(is_field and line.text[0].isupper()))
    is_set_in = [source.typed[each.number - 1][:1].isspace() for each in (above, line)]
    if line.after_gap or (above.ends_sentence and is_set_in == [False, True]):
        return True
    if so_far.startswith("Trigger:"):
        return not source.may_wrap(index - 1)
    if _FIELD.match(so_far):
        return line.text[0].isupper()
    ahead = source.words(line.start, line.start + 50)
    return above.ends_sentence and (_has_run_in_heading(ahead) or not source.may_wrap(index - 1))


def _is_labelled(line: Line) -> bool:
    label = head_of(with_bold_heading(line.text))[0]
    return field_called(label) not in (None, "name", "attack", "save", "damage", "detect")


def _cells(lines: Sequence[Line]) -> Sequence[str]:
    """A table of levels that was copied from a PDF has only spaces between its cells."""
    words = " ".join(line.text for line in lines)
    if lines[0].cells or not _LEVELS_ROW.match(words):
        return lines[0].cells
    cells = _LEVELS_CELL.findall(words)
    return cells if " ".join(cells) == words else ()


def _table_or_fields(rows: Sequence[Sequence[str]]) -> list[str]:
    """A table may have a label and its value in each row."""
    labelled = sum(len(row) == 2 and field_called(row[0]) not in (None, "level") for row in rows)
    if len(rows) == 1:
        return [" ".join(rows[0])]
    if labelled < 2 or any(len(row) != 2 for row in rows):
        return [as_table(rows)]
    return [f"**{label.rstrip(':')}:** {value}" for label, value in rows]


def as_table(rows: Sequence[Sequence[str]]) -> str:
    """The rows with bars. They are indented so that YAML does not join them like wrapped lines."""
    rows = [[cell.replace("|", r"\|") for cell in row] for row in rows]
    columns = max(map(len, rows))
    widths = [max(len("".join(row[at : at + 1])) for row in rows) for at in range(columns)]
    padded = (map(str.ljust, row, (min(30, width) for width in widths)) for row in rows)
    return "\n".join(f"  | {' | '.join(cells)} |" for cells in padded)


def _has_run_in_heading(paragraph: str) -> bool:
    heading = _RUN_IN_HEADING.match(paragraph)
    return bool(heading and is_title(heading[1]))


def with_bold_heading(paragraph: str) -> str:
    bold = _RUN_IN_HEADING.sub(r"**\1.** ", paragraph, 1)
    return bold if _has_run_in_heading(paragraph) else paragraph
