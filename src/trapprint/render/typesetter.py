"""Typesets one batch: pieces of one design and size, which share a PDF and so their fonts."""

import gc
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from trapprint.model.phrases import phrase
from trapprint.model.piece import Piece, Prose
from trapprint.model.problems import DeckError, Problem
from trapprint.model.sizes import Rect
from trapprint.render.book import BOOK_FOLDERS, BookComposer, overflows
from trapprint.render.draft import Layout
from trapprint.render.fitting import Fitted, Steps, fit
from trapprint.render.geometry import Geometry
from trapprint.render.html import Composer
from trapprint.render.styles import own_stylesheets
from trapprint.render.two_sides import TrapFitter
from trapprint.render.weasy.pango import require_pango

if TYPE_CHECKING:
    from trapprint.render.weasy.engine import Engine

_MOST_ENGINES = 2  # a theme's stylesheets may differ for a deck's cards and its pages
_CARDS_IN_A_BOOK = 100  # as work, for one of a few pages
_MANY_TRAPS = 16  # in one batch: only a large job has such, and they leave megabytes of garbage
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
    """Keeps its last few engines, since loading fonts and working out styles takes a while."""

    def __init__(self) -> None:
        self._engines: dict[object, Engine] = {}  # the newest last

    def __call__(self, batch: Batch) -> Finished:
        try:
            with _rare_collections():
                engine = self._engine_for(batch)
                pdf, outcomes = (_book if batch.geometry.is_book else _faces)(engine, batch)
                if batch.geometry.two_sided and len(batch.pieces) >= _MANY_TRAPS:
                    gc.collect(1)  # now that nearly every young object is garbage
            return Finished(pdf, outcomes, [*dict.fromkeys(engine.problems)], engine.files_read())
        except DeckError as error:
            self.close()
            return Finished(problems=error.problems)

    def close(self) -> None:
        while self._engines:
            self._engines.popitem()[1].close()

    def _engine_for(self, batch: Batch) -> "Engine":
        design, geometry = batch.pieces[0].design, batch.geometry
        setting = design, geometry.theme, own_stylesheets(design, geometry)
        engine = self._engines.pop(setting, None)
        if engine and not engine.is_reusable():
            engine.close()
            engine = None
        if len(self._engines) == _MOST_ENGINES:
            self._engines.pop(next(iter(self._engines))).close()
        engine = self._engines[setting] = engine or engine_class()(design, geometry)
        folders = {piece.template.rpartition("/")[0] for piece in batch.pieces} - {""}
        engine.prepare(geometry, folders | BOOK_FOLDERS if geometry.is_book else folders)
        return engine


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


def _faces(engine: "Engine", batch: Batch) -> tuple[bytes, list[Outcome]]:
    composers = [Composer(piece, batch.geometry) for piece in batch.pieces]
    pages: list[Layout] = []
    outcomes = []
    for composer, fitted in zip(composers, _fit_together(engine, composers), strict=True):
        layouts = [layout for _, layout in fitted.faces]
        outcomes.append(_outcome(composer, len(pages), layouts, fitted.problems))
        pages += layouts
    return engine.write(pages) if pages else b"", outcomes


def _book(engine: "Engine", batch: Batch) -> tuple[bytes, list[Outcome]]:
    (piece,) = batch.pieces
    composer = BookComposer(piece, batch.geometry)
    html = composer.whole()
    engine.fetcher.pictures |= composer.pictures
    if composer.wants_extents:
        composer.extents = engine.extents(html)
        html = composer.whole()
    layouts = engine.flow(html)
    outcome = _outcome(composer, 0, layouts, overflows(layouts))
    return engine.write_book(), [outcome]


def _outcome(
    composer: Composer, first_page: int, layouts: Sequence[Layout], problems: Iterable[Problem]
) -> Outcome:
    warnings = (warning for layout in layouts for warning in _warnings(composer, layout))
    return Outcome(
        first_page,
        [layout.text_area for layout in layouts],
        sorted(composer.icon_authors),
        [*dict.fromkeys([*problems, *warnings])],
        [_dpi(composer, layout) for layout in layouts],
    )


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
