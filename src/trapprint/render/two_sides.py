"""Fits a trap onto its play side and its story side, or onto one face that has both.

Each side is set in one of two sizes, so that a deck's cards look alike. Art takes the room that
the text leaves. What overflows the play side opens the story side, and only then is there a
second card.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import floor

from trapprint.model.piece import Piece
from trapprint.model.problems import Problem
from trapprint.render.draft import Draft, Flow, Layout
from trapprint.render.fit_reports import no_room, notes
from trapprint.render.fitting import (
    MOST_FACES,
    Attempt,
    Fitted,
    Steps,
    most_that_fits,
    with_title_fitted,
)
from trapprint.render.geometry import TEXT_FLOOR, Geometry
from trapprint.render.markup import Paragraph

# Shares of the design's own size. On a poker card they are 8 and 7 pt; its usual size is 8.5.
_SHARED_FACE, _SMALL = 0.95, 0.83
# Millimetres. The play side has the icon in its corner, and draws it again only if it can be large.
_LEAST_ART = {"play": 15, "story": 9, "both": 15}
_CLEAR_OF_THE_FOOT = 1.2


def fit_trap(
    piece: Piece, play: Flow, story: Flow, carried: Flow, geometry: Geometry
) -> Steps[Fitted]:
    """`carried` is the heading over text that goes on from the side before."""
    first = yield Draft(play, side="play")
    designed = first.text_size
    small, shared = (
        max(TEXT_FLOOR, floor(2 * designed * each) / 2) for each in (_SMALL, _SHARED_FACE)
    )
    sizes: list[float | None] = [None, small] if small < designed else [None]
    if not geometry.two_sided:
        # A card in a shuffled pile should be one card, at whatever size and even without its art.
        for_both = [shared, small] if piece.shuffled else [shared]
        draft, layout = yield from _side(Draft((*play, *_set_apart(story)), side="both"), for_both)
        loses_picture = piece.data.get("image") and draft.art_height == 0 and story
        if layout.fits and (piece.shuffled or not loses_picture):
            return Fitted([(draft, layout)], list(_notes(piece, geometry, [draft], first, small)))

    sides = partial(_sides, play, story, carried, geometry.two_sided)
    faces = yield from sides(sizes, MOST_FACES)
    if len(faces) > 2:  # a further card may as well be filled, if that takes no more of them
        faces = (yield from sides([None], len(faces))) or faces
    per_card = 2 if geometry.two_sided else 1
    for index, (draft, _) in enumerate(faces if len(faces) > per_card else ()):
        numbered = replace(draft, part=(index // per_card + 1, len(faces) // per_card))
        faces[index] = numbered, (yield numbered)
    if not faces or not all(layout.fits for _, layout in faces):
        return Fitted(problems=[no_room(piece, geometry, first)])
    return Fitted(faces, list(_notes(piece, geometry, [each for each, _ in faces], first, small)))


def _sides(
    play: Flow,
    story: Flow,
    carried: Flow,
    two_sided: bool,
    sizes: Sequence[float | None],
    most: int,
) -> Steps[list[Attempt]]:
    """The play side, then story sides until all is set. Empty if that takes over `most`."""
    faces: list[Attempt] = []
    rest = play
    while not faces or rest or story or (two_sided and len(faces) % 2):
        if len(faces) >= most:
            return []
        if faces:
            # A sentence that runs on keeps its size.
            sizes = [faces[-1][0].text_size] if rest else sizes
            rest, story = (*carried, *rest, *_set_apart(story)) if rest else story, ()
        draft, layout = yield from _side(Draft(rest, side="story" if faces else "play"), sizes)
        rest = ()
        if not layout.fits:
            draft = replace(draft, goes_on="over" if two_sided and len(faces) % 2 == 0 else "next")
            kept, rest = yield from most_that_fits(draft, (yield draft), whole_paragraphs=False)
            draft = replace(draft, flow=kept)
            layout = yield draft
            if not layout.fits or (faces and kept in ((), carried)):
                return []
        faces.append((draft, layout))
    return faces


def _side(draft: Draft, sizes: Sequence[float | None]) -> Steps[Attempt]:
    """The side in the largest of `sizes` that fits, or else at its tightest."""
    least_art = _LEAST_ART[draft.side or "play"]
    for size in sizes:
        draft = replace(draft, text_size=size, art_height=None)
        layout = yield draft
        title_size = layout.title_size
        while (titled := with_title_fitted(draft, layout, title_size)) != draft:
            draft, layout = titled, (yield titled)
        if layout.too_low and (room := layout.art_height - layout.too_low - 0.2) >= least_art:
            draft = replace(draft, art_height=max(least_art, room - _CLEAR_OF_THE_FOOT))
            layout = yield draft
        # The story side would sooner have small type than lose its art.
        if not layout.fits and (draft.side != "story" or size == sizes[-1]):
            draft = replace(draft, art_height=0)
            layout = yield draft
        if layout.fits:
            break
    return draft, layout


def _set_apart(story: Flow) -> Flow:
    """The story, marked to stand under a rule when it follows the play side's text."""
    if story and isinstance(first := story[0], Paragraph):
        return (replace(first, classes=(*first.classes, "story-start")), *story[1:])
    return story


def _notes(
    piece: Piece, geometry: Geometry, drafts: Sequence[Draft], designed: Layout, small: float
) -> Iterator[Problem]:
    whole = replace(
        drafts[0],
        text_size=small if any(draft.text_size == small for draft in drafts) else None,
        art_height=0 if all(draft.art_height == 0 for draft in drafts) else None,
    )
    cards = len(drafts) // 2 if geometry.two_sided else len(drafts)
    is_as_asked = not geometry.two_sided and cards == 2 and not piece.shuffled  # a card a side
    yield from notes(piece, geometry, whole, designed, 1 if is_as_asked else cards)
