"""Typeset faces, kept in memory so that a save sets only what it changed."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from trapprint.model.face import Printed
from trapprint.model.piece import Piece
from trapprint.model.problems import DeckError, Place, Problem
from trapprint.preview.pictures import Album, Picture, short_digest
from trapprint.preview.render_thread import Stopped
from trapprint.preview.reporting import problems_of
from trapprint.render.batching import Progress, typeset
from trapprint.render.fingerprint import Fingerprints
from trapprint.render.geometry import Geometry
from trapprint.validation.options import PrintOptions

_TAG = "\0side "  # stands for a side's file while it is set, to tell whose each problem is
_SPARE = 300  # proofs that nothing shows, kept for an undo or a return to the last card size


@dataclass(frozen=True)
class Proof:
    """A piece's own faces, or a shared back. It has no pictures if it could not be set."""

    pictures: tuple[Picture, ...]
    stories: tuple[Picture, ...]  # of a two-sided trap: the back of each picture
    own: tuple[Problem, ...]  # each with a `source` only if it is below the entry's first line
    of_design: tuple[Problem, ...]

    def problems_at(self, origin: Place) -> list[Problem]:
        """Its own problems, at the line where its entry now stands."""
        places = (origin.seek(each.source) if each.source else origin for each in self.own)
        return [
            place.problem(each.severity, each.code, each.message, each.hint)
            for place, each in zip(places, self.own, strict=True)
        ]


def sides_of(piece: Piece, fingerprints: Fingerprints) -> list[tuple[Hashable, Piece]]:
    """Its front, then its back if that is printed, each with the key of its proof."""
    options = fingerprints.options
    is_printed = options.backs != "none" and not options.prints_two_sides(piece)
    backs = [piece.back] if piece.back and is_printed else []
    return [(_key(side, fingerprints), side) for side in (replace(piece, back=None), *backs)]


def _key(side: Piece, fingerprints: Fingerprints) -> Hashable:
    # `of` knows the files that a template names, and `of_face` the fields that are empty.
    looks = short_digest(f"{fingerprints.of(side)}{fingerprints.of_face(side)}".encode())
    return looks, Geometry.of(side, fingerprints.options), side.allow


class Proofs:
    def __init__(self, album: Album, progress: Progress) -> None:
        self._album, self._progress = album, progress
        self._kept: dict[Hashable, Proof] = {}

    def get(self, key: Hashable) -> Proof | None:
        return self._kept.get(key)

    def make(
        self, sides: Mapping[Hashable, Piece], options: PrintOptions, cache: bool = True
    ) -> None:
        """Set the sides together. If that fails, halve them until the failure stands alone."""
        keys = list(sides)
        pieces = [
            replace(side, origin=replace(side.origin, file=f"{_TAG}{index}", worksheet=None))
            for index, side in enumerate(sides.values())
        ]
        try:
            printed, problems = typeset(pieces, options, self._progress, cache)
        except Stopped:
            raise
        except Exception as error:
            if len(keys) > 1:
                for half in (keys[: len(keys) // 2], keys[len(keys) // 2 :]):
                    self.make({key: sides[key] for key in half}, options, cache)
                return
            printed, problems = [Printed(pieces[0], (), None)], problems_of(error, pieces[0].origin)
        of_design = tuple(each for each in problems if not (each.file or "").startswith(_TAG))
        for key, piece, made in zip(keys, pieces, printed, strict=True):
            own = tuple(
                replace(each, source=None) if each.line == piece.origin.line else each
                for each in problems
                if each.file == piece.origin.file
            )
            fronts, stories = (tuple(map(self._album.add, f)) for f in (made.fronts, made.stories))
            self._kept[key] = Proof(fronts, stories, own, of_design)

    def of_drafts(
        self, pieces: Sequence[Piece], options: PrintOptions
    ) -> tuple[list[dict[str, object]], list[Problem]]:
        """Each piece's pictures, and their problems. Half-typed cards are not cached on disk."""
        cards: list[dict[str, object]] = []
        problems: list[Problem] = []
        for piece in pieces:
            try:
                sides = dict(sides_of(piece, Fingerprints(options)))
            except (DeckError, OSError) as error:
                problems += problems_of(error, piece.origin)
                continue
            if unset := {key: side for key, side in sides.items() if key not in self._kept}:
                self.make(unset, options, cache=False)
            front, *backs = proofs = [self._kept[key] for key in sides]
            pictures = {"fronts": front.pictures, "stories": front.stories}
            pictures["backs"] = backs[0].pictures if backs else ()
            for picture in chain(*pictures.values()):
                self._album.draw(picture.name)
            cards.append({side: [p.as_json() for p in each] for side, each in pictures.items()})
            problems += (p for it in proofs for p in (*it.problems_at(piece.origin), *it.of_design))
        return cards, problems

    def tidy(self, in_use: Iterable[Hashable]) -> None:
        """Forget the oldest spare proofs."""
        wanted = set(in_use)
        for key in [key for key in self._kept if key not in wanted][:-_SPARE]:
            del self._kept[key]

    def forget_failures(self) -> None:
        """Drop the proofs that failed, since a missing file may be back by now."""
        self._kept = {key: proof for key, proof in self._kept.items() if proof.pictures}
