"""Typeset faces, kept in memory so that a save sets only what it changed."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace

from trapprint.options import PrintOptions
from trapprint.piece import Piece
from trapprint.preview.blame import moved, owners, problems_of
from trapprint.preview.pictures import Album, Picture
from trapprint.preview.worker import Stopped
from trapprint.problems import Place, Problem
from trapprint.typeset.batches import Progress, typeset
from trapprint.typeset.fingerprint import Fingerprints
from trapprint.typeset.stage import Stage

_SPARE = 300  # proofs that nothing shows, kept for an undo or a return to the last card size


@dataclass(frozen=True)
class Proof:
    """One side of a piece. It has no pictures if it could not be set."""

    pictures: tuple[Picture, ...]
    problems: tuple[Problem, ...]
    origin: Place

    def problems_at(self, origin: Place) -> list[Problem]:
        return [moved(problem, self.origin, origin) for problem in self.problems]


def sides_of(piece: Piece, fingerprints: Fingerprints) -> list[tuple[Hashable, Piece]]:
    """Its front, then its back if that is printed, each with the key of its proof."""
    options = fingerprints.options
    backs = [piece.back] if piece.back and options.backs != "none" else []
    return [
        ((fingerprints.of(side), Stage.of(side, options), side.shuffled, side.allow), side)
        for side in (replace(piece, back=None), *backs)
    ]


class Proofs:
    def __init__(self, album: Album, progress: Progress) -> None:
        self._album, self._progress = album, progress
        self._kept: dict[Hashable, Proof] = {}

    def get(self, key: Hashable) -> Proof | None:
        return self._kept.get(key)

    def make(self, sides: Mapping[Hashable, Piece], options: PrintOptions) -> None:
        """Set the sides together. If that fails, halve them until the failure stands alone."""
        keys, pieces = list(sides), list(sides.values())
        try:
            printed, problems = typeset(pieces, options, self._progress)
        except Stopped:
            raise
        except Exception as error:
            if len(keys) == 1:
                origin = pieces[0].origin
                self._kept[keys[0]] = Proof((), tuple(problems_of(error, origin)), origin)
            else:
                for half in (keys[: len(keys) // 2], keys[len(keys) // 2 :]):
                    self.make({key: sides[key] for key in half}, options)
            return
        blamed = [(problem, owners(problem, pieces)) for problem in problems]
        for index, (key, each) in enumerate(zip(keys, printed, strict=True)):
            own = tuple(problem for problem, who in blamed if index in who or not who)
            pictures = tuple(map(self._album.add, each.fronts))
            self._kept[key] = Proof(pictures, own, each.piece.origin)

    def tidy(self, in_use: Iterable[Hashable]) -> None:
        """Forget the oldest spare proofs."""
        wanted = set(in_use)
        for key in [key for key in self._kept if key not in wanted][:-_SPARE]:
            del self._kept[key]

    def forget_failures(self) -> None:
        """Their cause, such as a missing file, may have been mended since."""
        self._kept = {key: proof for key, proof in self._kept.items() if proof.pictures}
