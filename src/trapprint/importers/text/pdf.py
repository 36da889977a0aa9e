"""A PDF's words in the order that a person reads them, column by column."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median
from typing import Any

from trapprint.importers.text.pages import PAGE_BREAK
from trapprint.importers.text.source import is_title
from trapprint.model.problems import DeckError, Place, Problem, counted, listed

MOST_PAGES = 1500
# In heights of a line: the gap that ends a run of words, that parts a table's cells, and the step
# down that starts a paragraph.
_RUN_GAP, _CELL_GAP, _PARAGRAPH_STEP = 0.9, 2.0, 1.35
_HEADING_SIZE = 1.2  # times that of the text
_FEWEST_LETTERS = 25  # on a page that is no picture
_SCAN_HINT = "have a program with text recognition (OCR) save it as text, and import that"


@dataclass
class _Run:
    """Words side by side on one line."""

    text: str
    left: float
    bottom: float
    right: float
    height: float


def pdf_text(content: bytes, name: str, problems: list[Problem]) -> str:
    """Pages are parted by `PAGE_BREAK`, and large type is a Markdown heading. Raises DeckError."""
    import pypdfium2

    place, pages, pictures = Place(name), [], []
    try:
        with closing(pypdfium2.PdfDocument(content)) as document:
            if len(document) > MOST_PAGES:
                message, hint = f"this PDF has over {MOST_PAGES:,} pages", "save a part of it"
                raise DeckError([place.error("too-big", message, hint)])
            for number, page in enumerate(document, 1):
                pages.append(list(_runs(page.get_textpage())))
                is_bare = sum(len(run.text) for run in pages[-1]) < _FEWEST_LETTERS
                if is_bare and next(page.get_objects(), None):
                    pictures.append(number)
                page.close()
    except pypdfium2.PdfiumError:
        message = "this is a PDF that can't be opened: it is damaged, or has a password"
        hint = "open it, and print it to a new PDF; or copy its text into a .txt file"
        raise DeckError([place.error("bad-document", message, hint)]) from None
    if len(pictures) == len(pages) or not any(pages):
        message = "this PDF is a scan: its pages are pictures, with no text to read"
        raise DeckError([place.error("scan", message, _SCAN_HINT)])
    if pictures:
        numbers = listed([*pictures[:9], *["more"] * (len(pictures) > 9)])
        message = f"{counted(len(pictures), 'page')} with only a picture was not read: {numbers}"
        problems.append(place.warning("scan", message, f"if a trap is there, {_SCAN_HINT}"))
    usual = median(run.height for runs in pages for run in runs for _ in run.text[::10])
    texts = ("\n".join(_lines(_columns(runs), usual)) for runs in pages)
    return _with_soft_hyphens(f"\n{PAGE_BREAK}".join(texts))


def _runs(page: Any) -> Iterator[_Run]:
    from pypdfium2.raw import FPDFText_GetCharIndexFromTextIndex

    def box(at: int) -> Any:
        return page.get_charbox(max(0, FPDFText_GetCharIndexFromTextIndex(page, at)), loose=True)

    run = None
    # PDFium puts one of these two marks, and no line break, for a hyphen that ends a line.
    for word in re.finditer("[^\\s\x02\ufffe]+[\x02\ufffe]?", page.get_text_range()):
        left, bottom, _, top = box(word.start())
        right, height = box(word.start() + len(word[0].rstrip("\x02\ufffe")) - 1)[2], top - bottom
        text = re.sub("[\x02\ufffe]", "-", word[0])
        if (
            run
            and abs(bottom - run.bottom) < run.height / 2
            and -run.height < left - run.right < _RUN_GAP * run.height
        ):
            run.text, run.right = f"{run.text} {text}", right
            run.height = min(run.height, height) if text[0].isalpha() else run.height
        else:
            yield from filter(None, [run])
            run = _Run(text, left, bottom, right, max(height, 1))
    yield from filter(None, [run])


def _columns(runs: Sequence[_Run], depth: int = 0) -> Iterator[list[_Run]]:
    """What spans the page parts it into bands, and each band is read from left to right."""
    gutter = _gutter(runs) if depth < 2 else None
    if gutter is None:
        yield list(runs)
        return
    rows = groupby(_rows(runs), lambda row: any(run.left < gutter < run.right for run in row))
    for spans, its_rows in rows:
        band = [run for row in its_rows for run in row]
        if spans:
            yield band
        else:
            yield from _columns([run for run in band if run.left < gutter], depth + 1)
            yield from _columns([run for run in band if run.left >= gutter], depth + 1)


def _gutter(runs: Sequence[_Run]) -> float | None:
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


def _rows(runs: Sequence[_Run]) -> Iterator[list[_Run]]:
    row: list[_Run] = []
    for run in sorted(runs, key=lambda run: -run.bottom):
        if row and row[0].bottom - run.bottom > min(run.height, row[0].height) / 2:
            yield sorted(row, key=lambda run: run.left)
            row = []
        row.append(run)
    yield from filter(None, [sorted(row, key=lambda run: run.left)])


def _lines(columns: Iterator[list[_Run]], usual: float) -> list[str]:
    lines: list[str] = []
    for column in columns:
        rows = list(_rows(column))
        steps = [above[0].bottom - row[0].bottom for above, row in pairwise(rows)]
        leading, marks = min(median(steps or [usual]), 1.5 * usual), ""
        for row, step in zip(rows, [0, *steps], strict=False):
            text = row[0].text
            for before, run in pairwise(row):
                text += ("\t" if run.left - before.right > _CELL_GAP * usual else " ") + run.text
            size = row[0].height / usual
            above, marks = (
                marks,
                "#" * max(1, round(12 - 5 * size)) if size >= _HEADING_SIZE else "",
            )
            marks = marks if is_title(text) and text[0].isalpha() else ""
            if marks and marks == above and step < 1.4 * row[0].height:
                lines[-1] += f" {text}"  # a heading on two lines
            else:
                lines += [""] * (step > _PARAGRAPH_STEP * leading) + [f"{marks} {text}".strip()]
    return lines


def _with_soft_hyphens(text: str) -> str:
    """A typesetter breaks words, so a hyphen at a line's end is real only between whole words."""
    whole = set(re.findall(r"(?<!-\n)\b[a-z]+\b(?!-\n)", text.lower())) | {"foot", "ft", "level"}

    def mark(word: re.Match[str]) -> str:
        is_real = {word[1].lower(), word[2]} <= whole or word[1] in ("foot", "ft")
        return word[0] if is_real else f"{word[1]}\u00ad\n{word[2]}"

    return re.sub(r"\b([A-Za-z]{2,})-\n([a-z]{2,})", mark, text)
