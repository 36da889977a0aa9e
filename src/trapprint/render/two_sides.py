"""Fits a trap onto its play side and its story side, or onto one face that has both.

Each side is set in one of two sizes, so that a deck's cards look alike. Art takes the room that
the text leaves. What overflows the play side opens the story side, and only then is there a
second card.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import floor

from trapprint.model.piece import Piece
from trapprint.model.problems import Problem
from trapprint.render.draft import Draft, Flow, Layout
from trapprint.render.fit_reports import no_room, notes, too_many_faces
from trapprint.render.fitting import (
    MOST_FACES,
    Attempt,
    Fitted,
    Steps,
    attempt,
    fill,
    in_fonts_that_fit,
    remembering,
    with_widths_fitted,
)
from trapprint.render.geometry import TEXT_FLOOR, Geometry
from trapprint.render.markup import Paragraph

Sizes = Sequence[float | None]  # of the text, to try in turn. None is the design's own.

# Shares of the design's own size. On a poker card they are 8 and 7 pt; its usual size is 8.5.
_SHARED_FACE, _SMALL = 0.95, 0.83
# Millimetres. The play side has the icon in its corner, and draws it again only if it can be large.
_LEAST_ART = {"play": 11, "story": 9, "both": 15}
_CLEAR_OF_THE_FOOT = 1.2


@dataclass(frozen=True)
class TrapFitter:
    piece: Piece
    geometry: Geometry
    play: Flow
    story: Flow
    carried: Flow  # the heading over text that goes on from the side before
    whole_paragraphs: bool = False  # a side ends between paragraphs, if that leaves it full enough

    def fit(self) -> Steps[Fitted]:
        plain = Draft(self.play, side="play")
        return remembering(in_fonts_that_fit(self.piece, self.geometry, plain, self._fit))

    @property
    def _per_card(self) -> int:
        return 2 if self.geometry.two_sided else 1

    def _fit(self, plain: Draft) -> Steps[Fitted]:
        piece, geometry = self.piece, self.geometry
        _, designed = yield from attempt(plain)
        small, shared = (
            max(TEXT_FLOOR, floor(2 * designed.text_size * share) / 2)
            for share in (_SMALL, _SHARED_FACE)
        )
        faces = [] if geometry.two_sided else (yield from self._one_face(plain, shared, small))
        if not faces:
            sizes = [None, small] if small < designed.text_size else [None]
            faces, rest = yield from self._cards(plain, sizes)
            if rest:
                whole = (*self.play, *self.story)
                return Fitted(problems=[too_many_faces(piece, geometry, MOST_FACES, whole, rest)])
        if failed := next((face for face in faces if not face.layout.fits), None):
            return Fitted(problems=[no_room(piece, geometry, *failed)])
        return Fitted(faces, list(self._notes([face.draft for face in faces], designed, small)))

    def _one_face(self, plain: Draft, shared: float, small: float) -> Steps[list[Attempt]]:
        """A card in a shuffled pile should be one card, at whatever size and even without art."""
        both = replace(plain, flow=(*self.play, *_set_apart(self.story)), side="both")
        face = yield from _side(both, [shared, small] if self.piece.shuffled else [shared])
        loses_picture = self.piece.data.get("image") and face.draft.art_height == 0 and self.story
        return [face] if face.layout.fits and (self.piece.shuffled or not loses_picture) else []

    def _cards(self, plain: Draft, sizes: Sizes) -> Steps[tuple[list[Attempt], Flow]]:
        """One card if that will do, or else numbered ones; and what is left after the most."""
        fitter, counts = self, [2, MOST_FACES]
        if self.geometry.two_sided:
            for each in (replace(self, whole_paragraphs=True), self):
                faces, rest = yield from each._sides(plain, sizes, 1)
                if not rest:
                    return faces, rest
            # Sooner than take another card, the story starts in the play side's spare room.
            fitter = replace(self, play=(*self.play, *_set_apart(self.story)), story=())
            counts = [1, *counts] if self.story else counts
        for count in counts:
            faces, rest = yield from fitter._sides(plain, sizes, count)
            if not rest:
                break
        if rest or not faces[-1].layout.fits:
            return faces, rest
        cards = len(faces) // self._per_card
        if len(faces) > 2:  # a further card may as well be filled, if that takes no more of them
            larger, rest = yield from fitter._sides(plain, [None], cards)
            faces = faces if rest or not larger[-1].layout.fits else larger
        for index, (draft, _) in enumerate(faces):
            numbered = replace(
                draft, part=(index // self._per_card + 1, cards) if cards > 1 else None
            )
            if numbered != draft:
                faces[index] = Attempt(numbered, (yield numbered))
        return faces, ()

    def _sides(self, plain: Draft, sizes: Sizes, cards: int) -> Steps[tuple[list[Attempt], Flow]]:
        """The play side, then story sides, on so many `cards` at most; and what is left over.

        It stops at a side that does not fit.
        """
        faces: list[Attempt] = []
        flow, story = self.play, self.story
        while True:
            card, is_back = divmod(len(faces), self._per_card)
            side = replace(plain, flow=flow, side="story" if faces else "play")
            side = replace(side, part=(card + 1, cards) if cards > 1 else None)
            face = yield from _side(side, sizes)
            rest: Flow = ()
            if not face.layout.fits:
                goes_over = self.geometry.two_sided and not is_back
                side = replace(face.draft, flow=flow, goes_on="over" if goes_over else "next")
                tried = yield from attempt(side)
                face, rest = yield from fill(flow, tried, self.whole_paragraphs)
                if faces and face.draft.flow == self.carried:
                    face = tried
            faces.append(face)
            if not face.layout.fits or not (rest or story or len(faces) % self._per_card):
                return faces, ()
            if len(faces) == cards * self._per_card:
                return faces, (*rest, *story)
            sizes = [face.draft.text_size] if rest else sizes  # a sentence that runs on keeps it
            flow, story = (*self.carried, *rest, *_set_apart(story)) if rest else story, ()

    def _notes(self, drafts: Sequence[Draft], designed: Layout, small: float) -> Iterator[Problem]:
        whole = replace(
            drafts[0],
            text_size=small if any(draft.text_size == small for draft in drafts) else None,
            art_height=0 if all(draft.art_height == 0 for draft in drafts) else None,
        )
        is_as_asked = len(drafts) <= 2 and not self.piece.shuffled  # one card, or a card a side
        cards = 1 if is_as_asked else len(drafts) // self._per_card
        yield from notes(self.piece, self.geometry, whole, designed, cards)


def _side(draft: Draft, sizes: Sizes) -> Steps[Attempt]:
    """The side in the largest of `sizes` that fits, or else at its tightest."""
    least_art = _LEAST_ART[draft.side or "play"]
    for size in sizes:
        draft = replace(draft, text_size=size, art_height=None)
        face = yield from attempt(draft)
        title_size = face.layout.title_size
        while (narrower := with_widths_fitted(draft, face.layout, title_size)) != draft:
            face = yield from attempt(draft := narrower)
        too_low = face.layout.too_low
        if too_low and (room := face.layout.art_height - too_low - 0.2) >= least_art:
            # In whole millimetres, so that many faces have the same styles, which saves time.
            draft = replace(draft, art_height=max(least_art, floor(room - _CLEAR_OF_THE_FOOT)))
            face = yield from attempt(draft)
        # The story side would sooner have small type than lose its art.
        if not face.layout.fits and (draft.side != "story" or size == sizes[-1]):
            face = yield from attempt(replace(draft, art_height=0))
        if face.layout.fits:
            break
    return face


def _set_apart(story: Flow) -> Flow:
    """The story, marked to stand under a rule when it follows the play side's text."""
    if story and isinstance(first := story[0], Paragraph):
        return (replace(first, classes=(*first.classes, "story-start")), *story[1:])
    return story
