"""Puts the words of a PDF's pages in the order that a person reads them."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from statistics import median

from trapprint.importers.text.hyphens import WRAPPED
from trapprint.importers.text.labels import field_called
from trapprint.importers.text.pages import may_be_head
from trapprint.importers.text.source import is_title

# In heights of a line: the gap that parts a table's cells, and a paragraph's indent.
_CELL_GAP, _INDENT = 2.0, 0.5
_PARAGRAPH_STEP, _ROW_STEP = 1.35, 1.12  # times the usual step from line to line
_HEADING_SIZE = 1.2  # times that of the text
_OUTER_MARGIN, _TOP_MARGIN, _SIDE_MARGIN = 0.065, 0.1, 0.16  # of the page, where running heads are
_FIRST_COLUMN = re.compile(r"(?i)\d?d\d+|roll|#|levels?")


@dataclass
class Run:
    """Words side by side on one line."""

    text: str
    left: float
    bottom: float
    right: float
    height: float


@dataclass
class Page:
    runs: list[Run]
    width: float
    height: float


def take_running_heads(pages: Sequence[Page]) -> list[str]:
    """Takes page numbers off the pages, and what stands in the same margin of several."""
    pages_with = defaultdict(set)
    for number, page in enumerate(pages):
        for run in page.runs:
            pages_with[_spot_in_margin(run, page)].add(number)
    heads = []
    for page in pages:
        kept = []
        for run in page.runs:
            spot = _spot_in_margin(run, page)
            is_head = spot and (
                len(pages_with[spot]) > 1 or run.text.isdigit() or _is_foot(run, page)
            )
            heads += [run.text] * bool(is_head)
            kept += [run] * (not is_head)
        page.runs = kept
    return list(dict.fromkeys(heads))


def _is_foot(run: Run, page: Page) -> bool:
    """Whether it stands alone at the foot, well below the text."""
    gaps = (other.bottom - run.bottom for other in page.runs)
    is_near = any(run.height / 2 < gap < 2.5 * run.height for gap in gaps)
    return run.bottom < _OUTER_MARGIN * page.height and not is_near


def _spot_in_margin(run: Run, page: Page) -> tuple[str, int] | None:
    is_above_or_below = not _TOP_MARGIN < run.bottom / page.height < 1 - _TOP_MARGIN
    is_beside = run.left > (1 - _SIDE_MARGIN) * page.width and not re.search(r"\d", run.text)
    if run.text.isdigit():  # or it is a table's, nearer the middle
        is_above_or_below = not _OUTER_MARGIN < run.bottom / page.height < 1 - _OUTER_MARGIN
    if (is_above_or_below or is_beside) and may_be_head(run.text):
        return re.sub(r"\d+", "", run.text).strip(), round(run.bottom)
    return None


def page_lines(page: Page, usual: float) -> list[str]:
    """`usual` is the height of the text. Larger type is a Markdown heading, and cells have tabs."""
    return [line for column in _columns(page.runs) for line in _lines(column, usual)]


def _columns(runs: Sequence[Run], depth: int = 0) -> Iterator[list[Run]]:
    """What spans the page parts it into bands, and each band is read from left to right."""
    gutter, rows = _gutter(runs) if depth < 2 else None, list(_rows(runs))
    headers = [
        _top_of_header(rows, at) for at, row in enumerate(rows) if _is_header(row, bool(gutter))
    ]
    if headers:
        yield from _columns([run for row in rows[: headers[0]] for run in row], depth)
        for first, limit in pairwise([*headers, len(rows)]):
            table, rest = _table(rows[first:limit])
            yield table
            yield from _columns(rest, depth)
    elif gutter is None:
        yield list(runs)
    else:
        bands = groupby(rows, lambda row: any(run.left < gutter < run.right for run in row))
        for spans, its_rows in bands:
            band = [run for row in its_rows for run in row]
            if spans:
                yield band
            else:
                yield from _columns([run for run in band if run.left < gutter], depth + 1)
                yield from _columns([run for run in band if run.left >= gutter], depth + 1)


def _gutter(runs: Sequence[Run]) -> float | None:
    """Where a second column of prose starts. A table's cells are too short to count."""
    prose = [run for run in runs if run.text.count(" ") >= 3]
    best, gutter = 0.0, None
    for edge in sorted({round(run.left) - 2 for run in prose}):
        before = sum(run.right <= edge for run in prose)
        after = sum(run.left >= edge for run in prose)
        across = len(prose) - before - after
        score = before + after + min(before, after) / 1000
        if min(before, after) > 0 and before > 1 and across < before + after and score > best:
            best, gutter = score, edge
    return gutter


def _rows(runs: Sequence[Run]) -> Iterator[list[Run]]:
    row: list[Run] = []
    for run in sorted(runs, key=lambda run: -run.bottom):
        if row and row[0].bottom - run.bottom > 0.45 * min(run.height, row[0].height):
            yield sorted(row, key=lambda run: run.left)
            row = []
        row.append(run)
    yield from filter(None, [sorted(row, key=lambda run: run.left)])


def _is_header(row: Sequence[Run], must_be_sure: bool) -> bool:
    """On a page of two columns, a line of the other column may stand beside a table's header."""
    if len(row) < 2 or not all(is_title(run.text) or run is row[0] for run in row):
        return False
    opens_one = bool(_FIRST_COLUMN.fullmatch(row[0].text))
    known = opens_one + sum(all(map(field_called, run.text.split("/"))) for run in row[opens_one:])
    if must_be_sure:
        return known > max(2, len(row) - 2) and bool(field_called(row[-1].text))
    return opens_one or known > 2


def _top_of_header(rows: Sequence[Sequence[Run]], at: int) -> int:
    """A header's cell of two lines may be centred, and so start half a line higher."""
    return at - bool(at and _is_half_a_line(rows[at - 1], rows[at]))


def _is_half_a_line(above: Sequence[Run], row: Sequence[Run]) -> bool:
    return above[0].bottom - row[0].bottom < 0.8 * row[0].height


def _table(rows: Sequence[list[Run]]) -> tuple[list[Run], list[Run]]:
    """A run for each row of the table that the first line opens, and the runs below that table."""
    is_centred = len(rows) > 1 and _is_half_a_line(*rows[:2])
    header = sorted((run for row in rows[: 1 + is_centred] for run in row), key=lambda r: r.left)
    first, starts, height = header[0], [run.left for run in header[1:]], header[0].height
    steps = [above[0].bottom - row[0].bottom for above, row in pairwise(rows)]
    count = 1
    for row, step in zip(rows[1:], steps, strict=True):
        is_prose = len(row) == 1 and row[0].left < first.right and row[0].right > starts[0]
        if is_prose or step > 3 * height or row[0].height > _HEADING_SIZE * height:
            break
        count += 1
    while count > 1 and len(rows[count - 1]) == 1 and rows[count - 1][0].left < first.right:
        count -= 1
    steps = steps[: count - 1]
    leading = min((step * (1 + (step < 0.8 * height)) for step in steps), default=height)
    is_padded = any(step > _ROW_STEP * leading for step in steps)
    table: list[list[str]] = []
    for row, step in zip(rows[:count], [0, *steps], strict=True):
        columns = [bisect_right(starts, (run.left + run.right) / 2 + height) for run in row]
        is_next = not is_padded or len(table) == 1 or row[0].text[0].isdigit()
        is_next = is_next and columns[0] == 0 and bool(table and re.search(r"\w$", table[-1][0]))
        if not table or is_next or (is_padded and step > _ROW_STEP * leading):
            table.append([""] * len(header))
        for at, run in zip(columns, row, strict=True):
            cell = table[-1][at]
            between = WRAPPED if cell.endswith(("-", "–")) else " "
            table[-1][at] = cell + between + run.text.replace("|", "/")
    lines = [
        replace(first, text=f"|{'|'.join(cells)}|", bottom=-at * height)
        for at, cells in enumerate(table)
    ]
    return lines, [run for row in rows[count:] for run in row]


def _lines(column: Sequence[Run], usual: float) -> list[str]:
    lines: list[str] = []
    rows = list(_rows(column))
    steps = [above[0].bottom - row[0].bottom for above, row in pairwise(rows)]
    leading, marks = min(median(steps or [usual]), 1.5 * usual), ""
    for at, (row, step) in enumerate(zip(rows, [0, *steps], strict=False)):
        text = row[0].text
        for before, run in pairwise(row):
            is_justified = row[0].text[0].islower() or run.text[0].islower()
            is_cell = run.left - before.right > _CELL_GAP * usual and not is_justified
            text += ("\t" if is_cell else " ") + run.text
        size, above = row[0].height / usual, marks
        is_heading = size >= _HEADING_SIZE and is_title(text) and text[0].isalpha()
        marks = "#" * min(6, max(1, round(12 - 5 * size))) * is_heading
        if marks and marks == above and step < 1.4 * row[0].height:
            lines[-1] += f" {text}"  # a heading on two lines
            continue
        is_indented = 0 < at < len(rows) - 1 and _is_indented(*rows[at - 1 : at + 2])
        lines += [""] * (step > _PARAGRAPH_STEP * leading or is_indented)
        lines.append(f"{marks} {text}".strip())
    return lines


def _is_indented(above: Sequence[Run], row: Sequence[Run], below: Sequence[Run]) -> bool:
    """Whether it opens a paragraph. The last line under a hanging indent ends a sentence."""
    is_set_in = row[0].left - below[0].left > _INDENT * row[0].height
    return is_set_in and above[-1].text.endswith((".", ".)")) and not row[-1].text.endswith(".")
