"""Makes a piece fit: the title first, then the art's room, the type size, and further faces.

Each step yields a Draft and is sent its Layout, so that many pieces share one layout pass.
"""

from collections.abc import Generator
from dataclasses import dataclass, field, replace
from math import ceil, floor, inf, sqrt
from typing import TypeAlias, TypeVar

from trapprint.model.piece import Piece
from trapprint.model.problems import Problem
from trapprint.render.draft import Draft, Flow, Layout
from trapprint.render.fit_reports import no_room, notes, too_long
from trapprint.render.geometry import TEXT_FLOOR, TEXT_SIZE, Geometry
from trapprint.render.markup import Paragraph

T = TypeVar("T")
Steps: TypeAlias = Generator[Draft, Layout, T]
Attempt: TypeAlias = tuple[Draft, Layout]

LEAST_ART_HEIGHT = 10  # millimetres: less is a smudge
TITLE_SHRINKS_TO = 0.68  # of its size, before it wraps
PAGE_TEXT_FLOOR = 8.5  # points, where a page can go on to another
LEAST_FILL = 0.3  # of a face: sooner than leave it emptier, a paragraph is split
MOST_FACES = 99


@dataclass
class Fitted:
    """A piece's faces. There are none if it could not be made to fit."""

    faces: list[Attempt] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def fit(piece: Piece, flow: Flow, geometry: Geometry) -> Steps[Fitted]:
    designed = yield Draft(flow)
    least = PAGE_TEXT_FLOOR if geometry.is_page and flow else TEXT_FLOOR
    draft, layout = Draft(flow), designed
    while (tighter := _tightened(draft, layout, designed, least)) != draft:
        draft, layout = tighter, (yield tighter)

    faces = [(draft, layout)]
    if not layout.fits and not piece.shuffled:
        faces = yield from _continue(draft, _faces_needed(layout), layout)
        if faces and (geometry.is_page or len(faces) == 2):
            faces = yield from _in_largest_type(draft, faces, designed.text_size)
            draft = faces[0][0]
    elif not layout.fits:
        kept, rest = yield from most_that_fits(draft, layout, whole_paragraphs=False)
        if kept:
            return Fitted(problems=[too_long(piece, geometry, rest)])
    if not faces or not all(each.fits for _, each in faces):
        return Fitted(problems=[no_room(piece, geometry, layout)])
    return Fitted(faces, list(notes(piece, geometry, draft, designed, len(faces))))


def _tightened(draft: Draft, layout: Layout, designed: Layout, least_size: float) -> Draft:
    """The next draft to try: every change that this layout shows is needed, and no more."""
    tighter = with_title_fitted(draft, layout, designed.title_size)
    if tighter.title_breaks != draft.title_breaks:  # the head grows by an amount not yet known
        return tighter
    too_low, least_art = layout.too_low, layout.least_art_height
    if too_low and layout.art_height > least_art + 0.1 and draft.art_height != least_art:
        height = min(layout.art_height, draft.art_height or inf) - too_low - 0.2
        height = height if height >= (least_art or LEAST_ART_HEIGHT) else least_art
        tighter = replace(tighter, art_height=height)
        too_low = max(0, too_low - (layout.art_height - height))

    size = draft.text_size or layout.text_size
    if (too_low or (layout.too_wide and tighter == draft)) and size > least_size:
        # Wrapped text takes room as the square of its size, so no larger size can fit.
        flow = layout.lines[-1].bottom - layout.lines[0].top if layout.lines else 0
        whole = layout.text_area.height if layout.text_area else 0
        hopeful = size * sqrt(max(0, 1 - too_low / max(flow, whole * 0.7, 1)))
        size = max(least_size, _in_halves(min(hopeful + 0.49, size - 0.01)))
        tighter = replace(tighter, text_size=size)
    return tighter


def with_title_fitted(draft: Draft, layout: Layout, designed_size: float) -> Draft:
    """A title shrinks, then wraps between words, and only then breaks a word."""
    if layout.title_share <= 1.001 or draft.title_breaks == "anywhere":
        return draft
    wrapped_size = min(designed_size, _in_halves(max(designed_size * TITLE_SHRINKS_TO, TEXT_SIZE)))
    needed = _in_halves(min(layout.title_size, draft.title_size or inf) / layout.title_share)
    if needed >= (wrapped_size if draft.title_breaks == "nowhere" else TEXT_FLOOR):
        return replace(draft, title_size=needed)
    if draft.title_breaks == "nowhere":
        return replace(draft, title_size=wrapped_size, title_breaks="between-words")
    return replace(draft, title_size=wrapped_size, title_breaks="anywhere")


def _faces_needed(layout: Layout) -> int:
    flow = layout.lines[-1].bottom - layout.lines[0].top if layout.lines else 0
    return min(MOST_FACES, max(2, ceil(flow / max(1, flow - layout.too_low))))


def _continue(
    draft: Draft, expected: int, whole: Layout | None = None, most: int = MOST_FACES
) -> Steps[list[Attempt]]:
    """Trials are numbered as if of `expected` faces: if that is right, they are the faces."""
    parts: list[Flow] = []
    rest = draft.flow
    while rest and len(parts) < most:
        number = len(parts) + 1
        trial = replace(draft, flow=rest, part=(number, max(number, expected)))
        layout = whole if whole and not parts else (yield trial)
        kept, rest = yield from most_that_fits(trial, layout, whole_paragraphs=True)
        if not kept:
            return []
        parts.append(kept)
    faces = []
    for number, part in enumerate([] if rest else parts, 1):
        final = replace(draft, flow=part, part=(number, len(parts)))
        faces.append((final, (yield final)))
    if expected < MOST_FACES and not all(layout.fits for _, layout in faces):
        return (yield from _continue(draft, MOST_FACES, most=most))  # with room for any number
    return faces


def _in_largest_type(whole: Draft, faces: list[Attempt], designed: float) -> Steps[list[Attempt]]:
    """What needs a further face anyway may as well fill it, if that takes no more faces."""
    used = [layout.lines[-1].bottom - layout.lines[0].top for _, layout in faces if layout.lines]
    has_room = len(used) == len(faces) and used[-1] < 0.85 * used[0]
    between = _in_halves((designed + (whole.text_size or designed)) / 2)
    for size in (None, between) if has_room else ():
        larger = yield from _continue(replace(whole, text_size=size), len(faces), most=len(faces))
        if larger and all(layout.fits for _, layout in larger):
            return larger
    return faces


def most_that_fits(
    draft: Draft, layout: Layout, whole_paragraphs: bool
) -> Steps[tuple[Flow, Flow]]:
    """The flow in two: what fits on this face, and the rest."""
    flow, kept = draft.flow, draft.flow
    rest: Flow = ()
    while kept and not layout.fits:
        kept, rest = _cut(flow, *_first_to_move(kept, layout, whole_paragraphs))
        if kept:
            layout = yield replace(draft, flow=kept)
    return kept, rest


def _first_to_move(flow: Flow, layout: Layout, whole_paragraphs: bool) -> tuple[int, int]:
    """Where the next face should start: an item, and how much of its ink stays behind."""
    sizes = [item.ink if isinstance(item, Paragraph) else 1 for item in flow]
    lines = [line for line in layout.lines if line.item < len(flow)]
    if not lines:  # the GM's template strips the marks from the text, so feel the way
        return len(flow) - 1, sizes[-1] * 3 // 4
    foot = lines[-1].bottom - layout.too_low + 0.01
    first = next((index for index, line in enumerate(lines) if line.bottom > foot), len(lines) - 1)
    item = lines[first].item
    own_lines = [line for line in lines if line.item == item]
    fits_alone = own_lines[-1].bottom - own_lines[0].top <= foot - lines[0].top
    leaves_enough = own_lines[0].top - lines[0].top >= LEAST_FILL * (foot - lines[0].top)
    if whole_paragraphs and item > 0 and fits_alone and leaves_enough:
        return item, 0
    staying = sum(line.ink for line in lines[:first] if line.item == item)
    return item, max(0, min(staying, sizes[item] - 1))


def _cut(flow: Flow, index: int, staying: int) -> tuple[Flow, Flow]:
    item = flow[index]
    if staying and isinstance(item, Paragraph):
        head, tail = item.split(staying)
        if head.ink:
            return (*flow[:index], head), (tail, *flow[index + 1 :])
    start = index
    while start and _keeps_with_next(flow, start - 1):
        start -= 1
    index = start or index  # what can't be kept together even on a face of its own is split
    return flow[:index], flow[index:]


def _keeps_with_next(flow: Flow, index: int) -> bool:
    item = flow[index]
    return item.keep_with_next if isinstance(item, Paragraph) else bool(item.get("keep_with_next"))


def _in_halves(points: float) -> float:
    return floor(points * 2) / 2
