"""Makes a piece fit: the title first, then the art's room, the type size, and further faces.

Each step yields a Draft and is sent its Layout, so that many pieces share one layout pass.
No step lays out much more than a face can hold, so a long flow costs in proportion to its length.
"""

from collections import deque
from collections.abc import Callable, Generator
from dataclasses import dataclass, field, replace
from math import ceil, floor, inf, sqrt
from typing import NamedTuple, TypeAlias, TypeVar

from trapprint.files.themes import default_theme
from trapprint.model.piece import Piece
from trapprint.model.problems import Problem
from trapprint.render.cutting import all_cuts, bulk, cut_at_foot, in_two, opening
from trapprint.render.draft import Draft, Flow, Layout
from trapprint.render.fit_reports import no_room, notes, too_long, too_many_faces
from trapprint.render.geometry import TEXT_FLOOR, TEXT_SIZE, Geometry

T = TypeVar("T")
Steps: TypeAlias = Generator[Draft, Layout, T]

LEAST_ART_HEIGHT = 10  # millimetres: less is a smudge
TITLE_SHRINKS_TO = 0.68  # of its size, before it wraps
PAGE_TEXT_FLOOR = 8.5  # points, where a large page can go on to another
BOX_FLOOR = 5  # points, in a `data-shrinks` box
MOST_FACES = 99
_FULL, _ROOMY = 0.97, 0.9  # of such a box's width: when it shrinks, and to what
_LEAST_BULK, _USUAL_BULK = 1000, 4000  # letters to try: a full card, and more than most faces hold
_MOST_REMEMBERED = 16  # layouts of one piece
_MOST_CUTS_AT_FOOT = 4  # if these don't help, the trouble is not at the foot


class Attempt(NamedTuple):
    """A draft as it was laid out. If it does not fit, its flow may be only the opening."""

    draft: Draft
    layout: Layout


@dataclass
class Fitted:
    """A piece's faces. There are none if it could not be made to fit."""

    faces: list[Attempt] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def fit(piece: Piece, flow: Flow, geometry: Geometry) -> Steps[Fitted]:
    return in_fonts_that_fit(
        piece, geometry, Draft(flow), lambda draft: _fit(piece, draft, geometry)
    )


def in_fonts_that_fit(
    piece: Piece, geometry: Geometry, draft: Draft, fitter: Callable[[Draft], Steps[Fitted]]
) -> Steps[Fitted]:
    """A piece that fits in no other way gives up the fonts of its stylesheet or theme."""
    fitted = yield from fitter(draft)
    has_other_fonts = geometry.theme.own or geometry.theme.fonts != default_theme().fonts
    if not fitted.faces and (piece.design.stylesheets or has_other_fonts):
        plainer = yield from fitter(replace(draft, bundled_fonts=True))
        return plainer if plainer.faces else fitted
    return fitted


def remembering(steps: Steps[Fitted]) -> Steps[Fitted]:
    """The same steps, but a draft that comes again soon is not laid out again."""
    recent = deque[Attempt](maxlen=_MOST_REMEMBERED)
    try:
        draft = next(steps)
        while True:
            if not (known := next((each for each in recent if each.draft == draft), None)):
                recent.append(known := Attempt(draft, (yield draft)))
            draft = steps.send(known.layout)
    except StopIteration as finished:
        fitted: Fitted = finished.value
        return fitted


def _fit(piece: Piece, draft: Draft, geometry: Geometry) -> Steps[Fitted]:
    flow = draft.flow
    designed = yield from attempt(draft)
    is_large_page = geometry.is_page and geometry.text_size >= PAGE_TEXT_FLOOR
    least_size = PAGE_TEXT_FLOOR if is_large_page and flow else TEXT_FLOOR
    first = yield from shrink(flow, designed, least_size)

    faces = [first]
    if not first.layout.fits and piece.shuffled:
        faces[0], rest = yield from fill(flow, first, whole_paragraphs=False)
        if rest:
            return Fitted(problems=[too_long(piece, geometry, rest)])
    elif not first.layout.fits:
        faces, rest = yield from spread(flow, first, _faces_needed(flow, first), MOST_FACES)
        if rest:
            return Fitted(problems=[too_many_faces(piece, geometry, MOST_FACES, flow, rest)])
        if _all_fit(faces) and (geometry.is_page or len(faces) == 2):
            faces = yield from enlarge(flow, faces, designed.layout.text_size, _room(first.layout))
    if not _all_fit(faces):
        failed = next(face for face in faces if not face.layout.fits)
        return Fitted(problems=[no_room(piece, geometry, *failed)])
    return Fitted(faces, list(notes(piece, geometry, faces[0].draft, designed.layout, len(faces))))


def attempt(draft: Draft, wanted: int = _USUAL_BULK) -> Steps[Attempt]:
    """Lays out a draft. Of a long flow it takes the `wanted` bulk, and more while that fits."""
    while True:
        shown = replace(draft, flow=opening(draft.flow, wanted))
        layout = yield shown
        if not layout.fits or shown.flow == draft.flow:
            return Attempt(shown, layout)
        wanted *= 2


def shrink(flow: Flow, designed: Attempt, least_size: float) -> Steps[Attempt]:
    """Tightens the title, art and type until the flow fits one face, or they give no more."""
    last = designed
    while (tighter := _tightened(*last, designed.layout, least_size)) != last.draft:
        wanted = max(_USUAL_BULK, bulk(last.draft.flow))
        last = yield from attempt(replace(tighter, flow=flow), wanted)
    return last


def fill(flow: Flow, tried: Attempt, whole_paragraphs: bool = True) -> Steps[tuple[Attempt, Flow]]:
    """One face with as much of the flow as fits, and the rest. `tried` is its first attempt.

    If no part of the flow fits, the face is one that does not fit, and there is no rest.
    """
    rest: Flow = ()
    for _ in range(_MOST_CUTS_AT_FOOT):
        if not (cut := cut_at_foot(tried.draft.flow, tried.layout, whole_paragraphs)):
            break
        kept, rest = in_two(flow, cut)
        if not kept:
            return tried, ()
        shorter = replace(tried.draft, flow=kept)
        tried = Attempt(shorter, (yield shorter))
    return (tried, rest) if tried.layout.fits else (yield from _fill_by_halving(flow, tried))


def _fill_by_halving(flow: Flow, failed: Attempt) -> Steps[tuple[Attempt, Flow]]:
    """For when a layout does not show where to cut, as when something is too wide."""
    best: tuple[Attempt, Flow] = failed, ()
    cuts = all_cuts(failed.draft.flow)
    middle = 0  # the least comes first: if it fails, so would every other
    while cuts:
        kept, rest = in_two(flow, cuts[middle])
        draft = replace(failed.draft, flow=kept)
        if kept and not (layout := (yield draft)).fits:
            cuts = cuts[:middle]
        else:
            best = (Attempt(draft, layout), rest) if kept else best
            cuts = cuts[middle + 1 :]
        middle = len(cuts) // 2
    return best


def spread(
    flow: Flow, first: Attempt, expected: int, most: int
) -> Steps[tuple[list[Attempt], Flow]]:
    """The flow on numbered faces like `first`, and what is left over after the `most` faces.

    It stops at a face that does not fit. If there are as many as `expected`, none is set again.
    """
    first = first._replace(draft=replace(first.draft, part=(1, expected)))
    face, rest = yield from fill(flow, first)
    faces = [face]
    while rest and len(faces) < most:
        number = len(faces) + 1
        draft = replace(first.draft, flow=rest, part=(number, max(number, expected)))
        tried = yield from attempt(draft, _a_face_like(face))
        face, rest = yield from fill(rest, tried)
        faces.append(face)
    if rest or not _all_fit(faces):
        return faces, rest
    for index, (draft, _) in enumerate(faces):
        if (numbered := replace(draft, part=(index + 1, len(faces)))) != draft:
            faces[index] = Attempt(numbered, (yield numbered))
    if _all_fit(faces) or expected == MOST_FACES:
        return faces, ()
    first = yield from attempt(replace(first.draft, flow=flow, part=(1, MOST_FACES)))
    return (yield from spread(flow, first, MOST_FACES, most))  # with room for any number


def enlarge(
    flow: Flow, faces: list[Attempt], designed_size: float, room: float
) -> Steps[list[Attempt]]:
    """What needs a further face anyway may as well fill it, if that takes no more faces."""
    count, draft = len(faces), faces[0].draft
    used = [layout.flow_height for _, layout in faces]
    if not (draft.text_size and all(used) and used[-1] < 0.85 * used[0]):
        return faces
    for size in (None, _in_halves((designed_size + draft.text_size) / 2)):
        growth = (size or designed_size) / draft.text_size
        if growth > 1 and sum(used) * growth < count * room:  # text grows at least with its size
            resized = replace(draft, flow=flow, text_size=size, part=(1, count))
            first = yield from attempt(resized, _a_face_like(faces[0]))
            larger, rest = yield from spread(flow, first, count, most=count)
            if not rest and _all_fit(larger):
                return larger
    return faces


def _tightened(draft: Draft, layout: Layout, designed: Layout, least_size: float) -> Draft:
    """The next draft to try: every change that this layout shows is needed, and no more."""
    tighter = with_widths_fitted(draft, layout, designed.title_size)
    if (tighter.title_breaks, tighter.box_sizes) != (draft.title_breaks, draft.box_sizes):
        return tighter  # these change what is too low, by an amount not yet known
    too_low, least_art = layout.too_low, layout.least_art_height
    if too_low and layout.art_height > least_art + 0.1 and draft.art_height != least_art:
        height = min(layout.art_height, draft.art_height or inf) - too_low - 0.2
        height = height if height >= (least_art or LEAST_ART_HEIGHT) else least_art
        tighter = replace(tighter, art_height=height, box_sizes={})  # some follow the art's size
        too_low = max(0, too_low - (layout.art_height - height))

    size = draft.text_size or layout.text_size
    if (too_low or (layout.too_wide and tighter == draft)) and size > least_size:
        # Wrapped text takes room as the square of its size, so no larger size can fit.
        whole = layout.text_area.height if layout.text_area else 0
        hopeful = size * sqrt(max(0, 1 - too_low / max(layout.flow_height, whole * 0.7, 1)))
        size = max(least_size, _in_halves(min(hopeful + 0.49, size - 0.01)))
        tighter = replace(tighter, text_size=size)
    return tighter


def with_widths_fitted(draft: Draft, layout: Layout, title_size: float) -> Draft:
    """Its title, designed at `title_size`, and its boxes, made no wider than their places."""
    return _with_boxes_fitted(_with_title_fitted(draft, layout, title_size), layout)


def _with_title_fitted(draft: Draft, layout: Layout, designed_size: float) -> Draft:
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


def _with_boxes_fitted(draft: Draft, layout: Layout) -> Draft:
    """A box marked `data-shrinks="name"` that is too full gets a smaller size in `--fit-name`."""
    sizes = {
        name: max(BOX_FLOOR, _in_halves(min(size, draft.box_sizes.get(name, inf)) * _ROOMY / share))
        for name, (share, size) in layout.boxes.items()
        if share > _FULL
    }
    return replace(draft, box_sizes={**draft.box_sizes, **sizes})


def _faces_needed(flow: Flow, tried: Attempt) -> int:
    whole = tried.layout.flow_height * bulk(flow) / max(1, bulk(tried.draft.flow))
    return min(MOST_FACES, max(2, ceil(whole / _room(tried.layout))))


def _room(overfull: Layout) -> float:
    """The height that a face has for its flow."""
    return max(1, overfull.flow_height - overfull.too_low)


def _a_face_like(full: Attempt) -> int:
    """A bulk that should just overfill it."""
    return max(_LEAST_BULK, bulk(full.draft.flow) * 5 // 4)


def _all_fit(faces: list[Attempt]) -> bool:
    return all(layout.fits for _, layout in faces)


def _in_halves(points: float) -> float:
    return floor(points * 2) / 2
