"""Which card a problem belongs beside."""

from bisect import bisect_right
from collections.abc import Sequence

from trapprint.model.piece import Piece
from trapprint.model.problems import Place, Problem
from trapprint.preview.editing.nodes import indent_of, is_content


class Owners:
    """Finds the pieces whose entry has a problem's line. One entry may make several."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._pieces = pieces
        self._at: dict[tuple[str, int, int], list[int]] = {}
        for index, piece in enumerate(pieces):
            if piece.origin.line:
                self._at.setdefault(_spot(piece.origin), []).append(index)
        self._starts = sorted(self._at)

    def of(self, problem: Problem) -> list[int]:
        """The indexes of the pieces that a problem belongs to."""
        spot = _spot(problem)
        after = bisect_right(self._starts, spot)
        # A problem of a whole line is at its first column, and so before the entry on that line.
        nearby = [*self._starts[after - 1 : after], *self._starts[after : after + 1]]
        on_its_line = [start for start in nearby if start[:2] == spot[:2]]
        above = [start for start in nearby if start[0] == spot[0] and start < spot]
        return [
            index
            for start in (on_its_line or above)[:1]
            for index in self._at[start]
            if _reaches(self._pieces[index].origin, problem)
        ]


def _spot(place: Place | Problem) -> tuple[str, int, int]:
    return place.file or "", place.line or 0, place.column or 0


def _reaches(entry: Place, problem: Problem) -> bool:
    """Whether every line down to the problem's is indented under the entry's first."""
    if entry.worksheet is not None or problem.line == entry.line:
        return problem.line == entry.line and is_content(problem.source or "")
    depth = len(indent_of(entry.source or ""))
    # The entry may be from the last good save, whose lines are not the problem's.
    below = [*entry.lines[entry.line : (problem.line or 1) - 1], problem.source or ""]
    return all(len(indent_of(text)) > depth for text in filter(is_content, below))
