"""Typesets one batch: pieces of one design and size, which share a PDF and so their fonts."""

import gc
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from trapprint.model.phrases import phrase
from trapprint.model.piece import Design, Piece, Prose
from trapprint.model.problems import DeckError, Problem
from trapprint.model.sizes import Rect
from trapprint.render.book import BOOK_FOLDERS, BookComposer, overflows
from trapprint.render.draft import Layout
from trapprint.render.fitting import Fitted, Steps, fit
from trapprint.render.geometry import Geometry
from trapprint.render.html import Composer
from trapprint.render.two_sides import TrapFitter
from trapprint.render.weasy.pango import require_pango

if TYPE_CHECKING:
    from trapprint.render.weasy.engine import Engine

_MOST_ENGINES = 2  # a deck's cards and its pages
_CARDS_IN_A_BOOK = 100  # as work, for one of a few pages
LEAST_DPI = 150
LEAST_DISTANCE_TO_CUT = 2  # millimetres


@dataclass(frozen=True)
class Batch:
    """Its pieces carry no file and line, so that a result stays valid when lines move."""

    geometry: Geometry
    pieces: Sequence[Piece]

    @property
    def work(self) -> int:
        """About how many plain cards would take as long to typeset."""
        if self.geometry.is_book:
            return _CARDS_IN_A_BOOK
        rows = sum(not isinstance(item, Prose) for piece in self.pieces for item in piece.flow)
        return len(self.pieces) * (6 if self.geometry.is_page else 1) + 3 * rows


@dataclass(frozen=True)
class Outcome:
    """One piece's result. A problem's `source` is text to search for near the piece."""

    first_page: int
    text_areas: Sequence[Rect | None]  # one for each face
    icon_authors: Sequence[str]
    problems: Sequence[Problem]
    pictures: Sequence[Mapping[str, float]]  # for each face, their dots per inch by name


@dataclass(frozen=True)
class Finished:
    pdf: bytes = field(default=b"", repr=False)
    outcomes: Sequence[Outcome] = ()  # none if the design itself failed
    problems: Sequence[Problem] = ()  # of the design, and of no one piece
    files_read: Mapping[Path, str] = field(default_factory=dict)  # with their digests


class Typesetter:
    """Keeps its last few engines, since parsing stylesheets and fonts takes a while."""

    def __init__(self) -> None:
        self._engines: dict[tuple[Design, Geometry, frozenset[str]], Engine] = {}  # the newest last

    def __call__(self, batch: Batch) -> Finished:
        try:
            with _rare_collections():
                typeset = _typeset_book if batch.geometry.is_book else _typeset
                return typeset(self._engine_for(batch), batch)
        except DeckError as error:
            self.close()
            return Finished(problems=error.problems)

    def close(self) -> None:
        while self._engines:
            self._engines.popitem()[1].close()

    def _engine_for(self, batch: Batch) -> "Engine":
        folders = frozenset(piece.template.rpartition("/")[0] for piece in batch.pieces) - {""}
        folders |= BOOK_FOLDERS if batch.geometry.is_book else frozenset()
        setting = (batch.pieces[0].design, batch.geometry, folders)
        engine = self._engines.pop(setting, None)
        if engine and not engine.is_reusable():
            engine.close()
            engine = None
        if len(self._engines) == _MOST_ENGINES:
            self._engines.pop(next(iter(self._engines))).close()
        self._engines[setting] = engine or engine_class()(*setting)
        return self._engines[setting]


def engine_class() -> type["Engine"]:
    """Loads WeasyPrint. Raises DeckError if Pango is missing."""
    require_pango()
    from trapprint.render.weasy.engine import Engine

    return Engine


@contextmanager
def _rare_collections() -> Iterator[None]:
    """Layout makes many boxes and frees few, so the usual collector would mostly waste time."""
    usual = gc.get_threshold()
    gc.set_threshold(500_000, 2, 2)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _typeset(engine: "Engine", batch: Batch) -> Finished:
    composers = [Composer(piece, batch.geometry) for piece in batch.pieces]
    fitted = _fit_together(engine, composers)
    layouts = [layout for each in fitted for _, layout in each.faces]
    pdf = engine.write(layouts) if layouts else b""
    outcomes, page = [], 0
    for composer, each in zip(composers, fitted, strict=True):
        own = [layout for _, layout in each.faces]
        warnings = [warning for layout in own for warning in _warnings(composer, layout)]
        areas = [layout.text_area for layout in own]
        authors, pictures = sorted(composer.icon_authors), [_dpi(composer, face) for face in own]
        outcomes.append(Outcome(page, areas, authors, each.problems + warnings, pictures))
        page += len(own)
    problems = list(dict.fromkeys(engine.problems))
    return Finished(pdf, outcomes, problems, engine.files_read())


def _typeset_book(engine: "Engine", batch: Batch) -> Finished:
    (piece,) = batch.pieces
    composer = BookComposer(piece, batch.geometry)
    html = composer.whole()
    engine.fetcher.pictures |= composer.pictures
    if composer.wants_extents:
        composer.extents = engine.extents(html)
        html = composer.whole()
    layouts = engine.flow(html)
    found = [*overflows(layouts), *(each for page in layouts for each in _warnings(composer, page))]
    areas = [layout.text_area for layout in layouts]
    authors, pictures = sorted(composer.icon_authors), [_dpi(composer, page) for page in layouts]
    outcome = Outcome(0, areas, authors, list(dict.fromkeys(found)), pictures)
    pdf = engine.write_book()
    return Finished(pdf, [outcome], list(dict.fromkeys(engine.problems)), engine.files_read())


def _fit_together(engine: "Engine", composers: Sequence[Composer]) -> list[Fitted]:
    """Fits every piece, laying out the next draft of each in one document."""
    fitters = [_fitter(each) for each in composers]
    drafts = {index: next(fitter) for index, fitter in enumerate(fitters)}
    fitted: dict[int, Fitted] = {}
    while drafts:
        faces = {index: composers[index].html(draft) for index, draft in drafts.items()}
        for index in faces:
            engine.fetcher.pictures |= composers[index].pictures
        for index, layout in zip(faces, engine.lay_out(list(faces.values())), strict=True):
            try:
                drafts[index] = fitters[index].send(layout)
            except StopIteration as finished:
                fitted[index] = finished.value
                del drafts[index]
    return [fitted[index] for index in range(len(composers))]


def _fitter(composer: Composer) -> Steps[Fitted]:
    piece, geometry = composer.piece, composer.geometry
    if piece.story is None:
        return fit(piece, composer.flow(), geometry)
    carried = composer.flow([Prose(phrase("Continued"), "carried", keep_with_next=True)])
    return TrapFitter(piece, geometry, composer.flow(), composer.flow(piece.story), carried).fit()


def _dpi(composer: Composer, layout: Layout) -> dict[str, float]:
    known = composer.pictures
    return {
        known[url].name if url in known else unquote(url).rpartition("/")[2][-60:]: dpi
        for url, dpi in layout.dots_per_inch.items()
    }


def _warnings(composer: Composer, layout: Layout) -> Iterator[Problem]:
    piece, (width, height) = composer.piece, composer.geometry.size
    for name, dpi in _dpi(composer, layout).items():
        if round(dpi) < LEAST_DPI:
            message = f'"{name}" prints at {dpi:.0f} dpi, and will look blurred'
            hint = f"use a copy with at least {LEAST_DPI / dpi:.1f} times the pixels each way"
            yield Problem("warning", "low-resolution", message, hint, source=name)
    if layout.is_covered:
        message = f'"{piece.label}" has a picture drawn over its text'
        yield Problem("warning", "text-covered", message, "give the picture `z-index: -1`")
    if layout.faint_text:
        message = f'"{piece.label or "A back"}": "{layout.faint_text[:40]}" is too faint to read'
        hint = (
            "change its colour or its ground's: see --on-accent and --on-ground in docs/design.md"
        )
        yield Problem("warning", "faint-text", message, hint)
    if area := layout.text_area:
        nearest = min(area.left, area.top, width - area.right, height - area.bottom)
        if nearest < LEAST_DISTANCE_TO_CUT:
            message = f'"{piece.label}" has text {max(0, nearest):.1f} mm from the cut'
            hint = "keep text 4 mm inside it, since no cut is exact"
            yield Problem("warning", "close-to-cut", message, hint)
