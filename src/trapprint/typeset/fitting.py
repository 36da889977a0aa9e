"""Makes a piece fit: the title first, then the art's room, the type size, and further faces.

Each step yields a Draft and is sent its Layout, so that many pieces share one layout pass.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, field, replace
from math import floor, sqrt
from typing import TypeAlias, TypeVar

from trapprint.piece import Piece
from trapprint.problems import Problem, counted
from trapprint.sizes import CARDS, PAPERS, size_name
from trapprint.typeset.draft import Draft, Flow, Layout
from trapprint.typeset.markup import Paragraph
from trapprint.typeset.stage import TEXT_FLOOR, TEXT_SIZE, Stage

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


def fit(piece: Piece, flow: Flow, stage: Stage) -> Steps[Fitted]:
    designed = yield Draft(flow)
    attempt = yield from _fit_title(Draft(flow), designed)
    attempt = yield from _take_arts_room(*attempt)
    least = PAGE_TEXT_FLOOR if stage.is_page and flow else TEXT_FLOOR
    draft, layout = yield from _shrink_text(*attempt, least)

    faces = [(draft, layout)]
    if not layout.fits and not piece.shuffled:
        faces = yield from _continue(draft)
        if faces:
            faces = yield from _in_largest_type(draft, faces, designed.text_size)
            draft = faces[0][0]
    elif not layout.fits:
        kept, rest = yield from _most_that_fits(draft, layout, whole_paragraphs=False)
        if kept:
            return Fitted(problems=[_too_long(piece, stage, rest)])
    if not faces or not all(each.fits for _, each in faces):
        return Fitted(problems=[_no_room(piece, stage, layout)])
    return Fitted(faces, list(_notes(piece, stage, draft, designed, len(faces))))


def _fit_title(draft: Draft, layout: Layout) -> Steps[Attempt]:
    wrapped_size = _in_halves(max(layout.title_size * TITLE_SHRINKS_TO, TEXT_SIZE))
    wrapped_size = min(wrapped_size, layout.title_size)
    floors = {"nowhere": wrapped_size, "between-words": TEXT_FLOOR}
    while layout.title_share > 1.001 and draft.title_breaks != "anywhere":
        needed = _in_halves(min(layout.title_size, draft.title_size or 999) / layout.title_share)
        if needed >= floors[draft.title_breaks]:
            draft = replace(draft, title_size=needed)
        elif draft.title_breaks == "nowhere":
            draft = replace(draft, title_size=wrapped_size, title_breaks="between-words")
        else:
            draft = replace(draft, title_size=wrapped_size, title_breaks="anywhere")
        layout = yield draft
    return draft, layout


def _take_arts_room(draft: Draft, layout: Layout) -> Steps[Attempt]:
    least = layout.least_art_height
    while layout.too_low and layout.art_height > least + 0.1 and draft.art_height != least:
        height = min(layout.art_height, draft.art_height or 999) - layout.too_low - 0.2
        draft = replace(
            draft, art_height=height if height >= (least or LEAST_ART_HEIGHT) else least
        )
        layout = yield draft
    return draft, layout


def _shrink_text(draft: Draft, layout: Layout, least: float) -> Steps[Attempt]:
    while not layout.fits and (size := draft.text_size or layout.text_size) > least:
        # Wrapped text takes room as the square of its size, so no larger size can fit.
        area = layout.text_area.height if layout.text_area else 1
        hopeful = size * sqrt(max(0, 1 - layout.too_low / area))
        draft = replace(draft, text_size=max(least, _in_halves(min(hopeful + 0.49, size - 0.01))))
        layout = yield draft
    return draft, layout


def _continue(draft: Draft) -> Steps[list[Attempt]]:
    parts: list[Flow] = []
    rest = draft.flow
    while rest and len(parts) < MOST_FACES:
        trial = replace(draft, flow=rest, part=(len(parts) + 1, MOST_FACES))
        kept, rest = yield from _most_that_fits(trial, (yield trial), whole_paragraphs=True)
        if not kept:
            return []
        parts.append(kept)
    faces = []
    for number, part in enumerate([] if rest else parts, 1):
        final = replace(draft, flow=part, part=(number, len(parts)))
        faces.append((final, (yield final)))
    return faces


def _in_largest_type(whole: Draft, faces: list[Attempt], designed: float) -> Steps[list[Attempt]]:
    """What needs a further face anyway may as well fill it, if that takes no more faces."""
    used = [layout.lines[-1].bottom - layout.lines[0].top for _, layout in faces if layout.lines]
    has_room = len(used) == len(faces) == 2 and used[1] < 0.85 * used[0]
    between = _in_halves((designed + (whole.text_size or designed)) / 2)
    for size in (None, between) if has_room else ():
        larger = yield from _continue(replace(whole, text_size=size))
        if 0 < len(larger) <= len(faces) and all(layout.fits for _, layout in larger):
            return larger
    return faces


def _most_that_fits(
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


def _where(stage: Stage) -> str:
    presets, noun = (PAPERS, "page") if stage.is_page else (CARDS, "card")
    return f"one {size_name(stage.size.upright if stage.is_page else stage.size, presets)} {noun}"


def _too_long(piece: Piece, stage: Stage, rest: Flow) -> Problem:
    extra = " ".join(item.plain for item in rest if isinstance(item, Paragraph))
    return piece.origin.error(
        "text-too-long",
        f'"{piece.label}" does not fit on {_where(stage)} at {TEXT_FLOOR} pt, '
        "and a card that is shuffled into a pile can't go on to a second",
        f"cut about {counted(len(extra), 'character')} ({counted(len(extra.split()), 'word')}), "
        "or choose a larger --card",
    )


def _no_room(piece: Piece, stage: Stage, layout: Layout) -> Problem:
    near = f', at "{layout.culprit.strip()[:40]}"' if layout.culprit else ""
    larger = f"choose a larger --{'paper' if stage.is_page else 'card'}"
    own = piece.design.stylesheets or (piece.takes_own_template and piece.design.template)
    return piece.origin.error(
        "does-not-fit",
        f'"{piece.label or "A back"}" does not fit on {_where(stage)}{near}: '
        f"that is too small for it, even with {TEXT_FLOOR} pt type",
        f'{larger}, or give it room in your design; class="decoration" lets a thing overlap'
        if own
        else f"{larger}, or shorten its name and fields",
    )


def _notes(
    piece: Piece, stage: Stage, draft: Draft, designed: Layout, faces: int
) -> Iterator[Problem]:
    name, place = f'"{piece.label}"', piece.origin
    shorter_text = "shorten the text if you would rather it did not"
    if draft.title_size:
        wraps = "" if draft.title_breaks == "nowhere" else ", and wraps"
        message = f"{name} has its title shrunk to {draft.title_size:g} pt{wraps}"
        yield place.note("title-shrunk", message, "a shorter name prints larger")
    if piece.data.get("image") and draft.art_height == 0:
        yield place.warning(
            "art-dropped", f"{name} has no room left for its art", "shorten the text"
        )
    elif piece.data.get("image") and draft.art_height:
        message = (
            f"{name} has its art cut from {designed.art_height:.0f} to {draft.art_height:.0f} mm"
        )
        yield place.note("art-shrunk", message, shorter_text)
    if draft.text_size:
        message = f"{name} has its text shrunk to {draft.text_size:g} pt"
        yield place.note("text-shrunk", message, "shorter text prints larger")
    if faces > 1:
        message = f"{name} is continued, and takes {faces} {'pages' if stage.is_page else 'cards'}"
        yield place.note("continued", message, shorter_text)
