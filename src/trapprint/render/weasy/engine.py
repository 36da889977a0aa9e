"""Runs WeasyPrint for one design in one theme."""

import gc
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint import CSS, HTML

from trapprint.files.bundled import TEMPLATES
from trapprint.files.digests import file_digest
from trapprint.model.piece import Design, File
from trapprint.model.problems import DeckError, Problem
from trapprint.model.sizes import PIXELS_PER_MM
from trapprint.render.budget import OverBudget, budget
from trapprint.render.draft import Extent, Layout
from trapprint.render.fonts import ALL_ICONS, ALL_ICONS_CSS
from trapprint.render.geometry import Geometry
from trapprint.render.own_files import read_own_text
from trapprint.render.styles import bundled_css, own_stylesheets
from trapprint.render.templates import own_templates_used
from trapprint.render.weasy import checkpoints, log
from trapprint.render.weasy.faults import Faults
from trapprint.render.weasy.fetching import Fetcher
from trapprint.render.weasy.font_setup import Fonts, fixed_date
from trapprint.render.weasy.measure import extents, measure
from trapprint.render.weasy.shortcuts import Memory

LEAST_SECONDS = 10  # of processor time for a batch, beyond what each face is allowed
CARD_SECONDS, PAGE_SECONDS = 1, 10
_MOST_IMAGES, _MOST_RECENT = 100, 12
_LETTERS_IN_A_PAGE = 3000  # of HTML, at the least
_END = "end-of-face"
_STYLE = re.compile(r"<style\b.*?</style|<link\b[^>]*", re.DOTALL | re.IGNORECASE)

# Fitting sets these on a face, and the bundled design reads each only in elements of one class.
_READ_IN = {"--fit-art": "art", "--art-scale": "art", "--fit-title": "title"}
_MOST_SHEETS = 200

_bundled_sheets: dict[tuple[Path, str], CSS] = {}  # those with no font, which any engine can use


class Engine:
    """Its fonts and its shortcuts' memory serve every size. Call `prepare` before each batch."""

    def __init__(self, design: Design, geometry: Geometry) -> None:
        self.design, self.geometry = design, geometry
        self.fetcher = Fetcher(design.folders + geometry.theme.own_folders)
        own = geometry.theme.own
        templates = [*filter(None, [design.template]), *(own.templates.values() if own else ())]
        self._own_sheets = own_stylesheets(design, geometry)
        self._faults = Faults([*templates, *self._own_sheets])
        folder, *_ = *geometry.theme.own_folders, TEMPLATES
        self._base_url = f"{folder.as_uri()}/"
        self.problems: list[Problem] = []
        self._fonts = Fonts()
        self._font_sheets: dict[tuple[Path, str], CSS] = {}
        self._bundled: list[CSS] = []
        self._images: dict[str, Any] = {}
        self._document: Any = None
        self._memory = Memory()
        self._recent: dict[str, Layout] = {}  # by their HTML, the newest last

    def prepare(self, geometry: Geometry, folders: Iterable[str]) -> None:
        """`folders` are those of the bundled templates that the batch uses."""
        sheets = [self._bundled_sheet(*it) for it in bundled_css(self.design, geometry, folders)]
        if sheets != self._bundled:
            self._recent.clear()
        self.geometry, self._bundled = geometry, sheets

    def _bundled_sheet(self, folder: Path, css: str) -> CSS:
        known = self._font_sheets if "@font-face" in css else _bundled_sheets
        if not (sheet := known.get((folder, css))):
            sheet = known[folder, css] = self._parse(css, f"{folder.as_uri()}/", None)
        return sheet

    @cached_property
    def _own(self) -> list[CSS]:
        self.fetcher.files |= {own.path: file_digest(own.path) for own in self._own_sheets}
        return [
            self._parse(read_own_text(it.path), it.path.as_uri(), it) for it in self._own_sheets
        ]

    def _stylesheets_for(self, html: str) -> list[CSS]:
        if ALL_ICONS in html:
            self._bundled_sheet(TEMPLATES, ALL_ICONS_CSS)  # which loads its font
        return self._bundled + self._own

    def files_read(self) -> dict[Path, str]:
        """A digest of each of the design's files that its faces so far have needed."""
        included = own_templates_used(self.design, self.geometry.theme)
        return self.fetcher.files | {path: file_digest(path) for path in included}

    def is_reusable(self) -> bool:
        """False after an edit to its files, or a problem, which WeasyPrint logs only once."""
        files = self.fetcher.files.items()
        return (
            not self.problems
            and len(self._images) < _MOST_IMAGES
            and all(file_digest(path) == content for path, content in files)
        )

    def close(self) -> None:
        self._fonts.close()
        if len(_bundled_sheets) > _MOST_SHEETS:
            _bundled_sheets.clear()

    def _parse(self, css: str, url: str, file: File | None) -> CSS:
        with self._guarded(file):
            return CSS(string=css, base_url=url, url_fetcher=self.fetcher, font_config=self._fonts)

    def lay_out(self, faces: Sequence[str]) -> list[Layout]:
        """Lay out and measure faces, each a `section` without its end tag."""
        if len(faces) == 1 and self.geometry.two_sided:
            return [self._lay_out_alone(faces[0])]
        # A <style> reaches the whole document, so only faces with the same ones may share it.
        by_style: dict[tuple[str, ...], list[int]] = {}
        for index, face in enumerate(faces):
            by_style.setdefault(tuple(_STYLE.findall(face)), []).append(index)
        layouts: dict[int, Layout] = {}
        for group in by_style.values():
            together = self._lay_out_together([faces[index] for index in group])
            layouts.update(zip(group, together, strict=True))
        return [layouts[index] for index in range(len(faces))]

    def _lay_out_alone(self, face: str) -> Layout:
        """The preview sets a trap again at each key, and one of its sides is then as it was."""
        known = self._recent.pop(face, None)
        self._recent[face] = known or self._lay_out_together([face])[0]
        if len(self._recent) > _MOST_RECENT:
            del self._recent[next(iter(self._recent))]
        return self._recent[face]

    def _lay_out_together(self, faces: Sequence[str]) -> list[Layout]:
        template = self.design.template
        body = "".join(f'{face}<span class="end" id="{_END}"></span></section>' for face in faces)
        html = f'<html lang="{self.design.language or "en"}"><body>{body}'
        base_url = template.path.as_uri() if template else self._base_url
        stylesheets = self._stylesheets_for(html)
        with self._guarded(faces=len(faces)):
            parsed = HTML(string=html, base_url=base_url, url_fetcher=self.fetcher)
            for section in parsed.etree_element.findall("body/section")[1:]:
                for repeated in section.iter("style"):
                    repeated.text = ""
            if not self._faults.own_files:
                _hand_down_fitting(parsed.etree_element)
            self._document = parsed.render(self._fonts, stylesheets=stylesheets, cache=self._images)
        pages = self._document.pages
        if len(pages) == len(faces) and all(_END in page.anchors for page in pages):
            return [measure(page, self.geometry.size) for page in pages]
        if len(faces) > 1:  # one face's unclosed tag may have swallowed the next
            return [layout for face in faces for layout in self.lay_out([face])]
        hint = "close every tag and comment, and use no page break"
        message = "your design does not make one whole page of each face"
        raise DeckError([self._faults.place_of("break-").error("bad-template", message, hint)])

    def write(self, layouts: Sequence[Layout]) -> bytes:
        """A PDF with a page for each layout, cut down from the tall canvas to its face."""
        pages: list[Any] = [layout.page for layout in layouts]
        for page in pages:
            page.height = self.geometry.size.height * PIXELS_PER_MM
            page.links, page.bookmarks, page.anchors = [], [], {}
        self._document = self._document.copy(pages)
        return self._written()

    def flow(self, book: str) -> list[Layout]:
        """Lay out and measure a book, a `section` without its end tag, on pages of its size."""
        return [measure(page, self.geometry.size) for page in self._pages_of(book)]

    def extents(self, book: str) -> dict[str, Extent]:
        """Where each element of a book that has an `id` lies."""
        found = {name: each for page in self._pages_of(book) for name, each in extents(page)}
        self._document = None
        gc.collect()  # or its boxes would still be held while the book is laid out again
        return found

    def _pages_of(self, book: str) -> list[Any]:
        html = f'<html lang="{self.design.language or "en"}"><body>{book}<span id="{_END}">'
        stylesheets, self._document = self._stylesheets_for(html), None
        with self._guarded(faces=1 + len(book) // _LETTERS_IN_A_PAGE):
            parsed = HTML(string=html, base_url=self._base_url, url_fetcher=self.fetcher)
            for picture in parsed.etree_element.iter("img"):  # one with no words is read as none
                picture.set("alt", picture.get("alt") or " ")
            self._document = parsed.render(self._fonts, stylesheets=stylesheets, cache=self._images)
        pages: list[Any] = self._document.pages
        if _END not in pages[-1].anchors:
            message, hint = "the end of the text was lost", "give no box of text a set height"
            raise DeckError([self._faults.place_of("height").error("bad-design", message, hint)])
        return pages

    def write_book(self) -> bytes:
        """The last book laid out, with its links and bookmarks, and tags for reading it aloud."""
        return self._written(pdf_tags=True)

    def _written(self, **options: bool) -> bytes:
        # It keeps no page, but a layout from `_recent` may be written with no new document.
        document, self._document = self._document, self._document.copy([])
        document.metadata.attachments = []
        with self._guarded(faces=len(document.pages)), fixed_date():
            pdf: bytes = document.write_pdf(**options)
        families = (font.family for font in document.fonts.values())
        strangers = (family for family in families if family not in self._fonts.families)
        self.problems += map(self._faults.system_font, strangers)
        return pdf

    @contextmanager
    def _guarded(self, stylesheet: File | None = None, faces: int = 1) -> Iterator[None]:
        """Runs a step of WeasyPrint within the limits, and records the problems that it meets."""
        seconds = LEAST_SECONDS + faces * (PAGE_SECONDS if self.geometry.is_page else CARD_SECONDS)
        limit: AbstractContextManager[None] = nullcontext()  # the bundled design always ends
        if self._faults.own_files or self.fetcher.pictures:
            checkpoints.install()
            limit = budget(seconds)
        try:
            with limit, self._memory.in_use(), log.collected() as lines:
                yield
        except (Exception, OverBudget) as error:  # it can fail in any way on odd CSS or SVG
            raise DeckError([self._faults.raised(error)]) from error
        refusals, self.fetcher.refusals = self.fetcher.refusals, []
        self.problems += self._faults.met(refusals, lines, stylesheet)
        if lines and not stylesheet:  # a rule that a GM's variable spoils logs that only once
            _bundled_sheets.clear()


def _hand_down_fitting(root: Element) -> None:
    """Moves each of `_READ_IN` to its readers, so that a face's drafts share all other styles."""
    for face in root.iterfind("body/section"):
        by_class: dict[str | None, list[str]] = defaultdict(list)
        for declaration in face.get("style", "").split(";"):
            by_class[_READ_IN.get(declaration.partition(":")[0])].append(declaration)
        face.set("style", ";".join(by_class.pop(None)))
        for element in face.iter():
            for name in by_class.keys() & element.get("class", "").split():
                element.set("style", ";".join([*by_class[name], element.get("style", "")]))
