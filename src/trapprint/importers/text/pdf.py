"""A PDF as text."""

import re
from collections.abc import Iterator
from contextlib import closing
from statistics import median
from typing import Any

from trapprint.importers.text.hyphens import with_soft_hyphens
from trapprint.importers.text.pages import PAGE_BREAK
from trapprint.importers.text.pdf_layout import Page, Run, page_lines, take_running_heads
from trapprint.model.problems import DeckError, Place, Problem, counted, first_few

MOST_PAGES = 1500
_RUN_GAP = 0.9  # in heights of a line: a wider gap ends a run of words
_FEWEST_LETTERS = 25  # on a page that is no picture
_NOTICE = re.compile(r"(?i)©|copyright|licen[cs]e")
_SCAN_HINT = "have a program with text recognition (OCR) save it as text, and import that"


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
                pages.append(Page(list(_runs(page.get_textpage())), *page.get_size()))
                is_bare = sum(len(run.text) for run in pages[-1].runs) < _FEWEST_LETTERS
                if is_bare and next(page.get_objects(), None):
                    pictures.append(number)
                page.close()
    except pypdfium2.PdfiumError:
        message = "this is a PDF that can't be opened: it is damaged, or has a password"
        hint = "open it, and print it to a new PDF; or copy its text into a .txt file"
        raise DeckError([place.error("bad-document", message, hint)]) from None
    if len(pictures) == len(pages) or not any(page.runs for page in pages):
        message = "this PDF is a scan: its pages are pictures, with no text to read"
        raise DeckError([place.error("scan", message, _SCAN_HINT)])
    if pictures:
        numbers = first_few(pictures)
        message = f"{counted(len(pictures), 'page')} with only a picture went unread: {numbers}"
        problems.append(place.warning("scan", message, f"if a trap is there, {_SCAN_HINT}"))
    usual = median(run.height for page in pages for run in page.runs for _ in run.text[::10])
    notices = [f"{head}\n\n" for head in take_running_heads(pages) if _NOTICE.search(head)]
    texts = ("\n".join(page_lines(page, usual)) for page in pages)
    return "".join(notices) + with_soft_hyphens(f"\n{PAGE_BREAK}".join(texts))


def _runs(page: Any) -> Iterator[Run]:
    from pypdfium2.raw import FPDFText_GetCharIndexFromTextIndex

    def box(at: int) -> Any:
        return page.get_charbox(max(0, FPDFText_GetCharIndexFromTextIndex(page, at)), loose=True)

    run = None
    # PDFium puts one of these two marks, and no line break, for a hyphen that ends a line.
    for word in re.finditer("[^\\s\x02\ufffe]+[\x02\ufffe]?", page.get_text_range()):
        left, bottom, _, top = box(word.start())
        right, height = box(word.start() + len(word[0].rstrip("\x02\ufffe")) - 1)[2], top - bottom
        text = re.sub("-\xad\u2010\u2011|[\x02\ufffe\u2010]", "-", word[0])
        if (
            run
            and abs(bottom - run.bottom) < run.height / 2
            and -run.height < left - run.right < _RUN_GAP * run.height
        ):
            run.text, run.right = f"{run.text} {text}", right
            run.height = min(run.height, height) if text[0].isalpha() else run.height
        else:
            yield from filter(None, [run])
            run = Run(text, left, bottom, right, max(height, 1))
    yield from filter(None, [run])
