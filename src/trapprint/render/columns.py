"""Shares a book's blocks among its columns, whole and in order, from their measured heights.

WeasyPrint's own columns take seconds to balance, and can't say what room they leave.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from math import ceil, inf
from typing import NamedTuple

SAFETY = 0.5  # millimetres left free, for rounding
LOST_IN_A_BREAK = 8  # allowed for wherever a block is split
BARE_WEIGHT = 10  # how much worse bare paper is than large art
LEAST_ROOM = 0.3  # of a page: a chapter starts in less only if it also ends there


class Band(NamedTuple):
    """Columns side by side on one page; or else one block that is split, over any number."""

    columns: Sequence[range]  # of blocks
    height: float  # the most that it may take
    starts_page: bool
    is_split: bool = False


class Chapter:
    """Blocks under a heading. If they can `grow`, every page is made about as full as the next."""

    def __init__(
        self, heights: Sequence[float], heading: float, page: float, count: int, grow: float = 0
    ) -> None:
        self.heights, self.heading, self.count, self.grow = heights, heading, count, grow
        self.page = page - SAFETY
        self._ends = [0, *accumulate(heights)]

    def bands(self, room: float) -> tuple[list[Band], float]:
        """Its bands, starting in `room` if that is enough, and the room left below them."""
        found: list[Band] = []
        room -= self.heading + SAFETY
        for is_split, group in groupby(range(len(self.heights)), self._is_too_tall):
            run = list(group)
            for index in run if is_split else ():
                starts_page = room < LEAST_ROOM * self.page
                found.append(Band([range(index, index + 1)], 0, starts_page, is_split=True))
                room = self._fresh(index) if starts_page else room
                room -= self.heights[index] / self.count + LOST_IN_A_BREAK
                while room < 0:
                    room += self.page - LOST_IN_A_BREAK
            if not is_split:
                fill = self._evenly if self.grow else self._in_turn
                *full, last = fill(run[0], run[-1] + 1, room)
                grow = self.grow if run[-1] + 1 == len(self.heights) else 0
                # Its columns grow only as far as they can all go, so that they end level.
                level = min(self._height(each) + grow * len(each) for each in last.columns if each)
                used = max(level, *map(self._height, last.columns))
                room = max(0, last.height - used)
                found += [*full, last._replace(height=last.height - room)]
        return found, room

    def growth(self, band: Band, column: range) -> float:
        """What each block of a column may add to its height."""
        return max(0, min(self.grow, (band.height - self._height(column)) / (len(column) or 1)))

    def _height(self, column: range) -> float:
        return self._ends[column.stop] - self._ends[column.start]

    def _fresh(self, index: int) -> float:
        """The room on a page that starts with that block."""
        return self.page - (0 if index else self.heading)

    def _is_too_tall(self, index: int) -> bool:
        return self.heights[index] > self._fresh(index)

    def _reach(self, start: int, stop: int, height: float) -> int:
        """The first block after a full column."""
        return max(start, bisect_right(self._ends, self._ends[start] + height, hi=stop + 1) - 1)

    def _in_turn(self, start: int, stop: int, room: float) -> list[Band]:
        """Each page is filled before the next, and the columns of the last are levelled."""

        def columns(height: float) -> list[range]:
            cuts = [start]
            for _ in range(self.count):
                cuts.append(self._reach(cuts[-1], stop, height))
            return list(map(range, cuts, cuts[1:]))

        def is_enough(height: float) -> bool:
            return columns(height)[-1].stop == stop

        found: list[Band] = []
        stays = is_enough(room) or (room >= LEAST_ROOM * self.page and bool(columns(room)[0]))
        while start < stop:
            height = least = room if stays else self._fresh(start)
            if is_enough(height):
                least = min(height, bisect_left(range(ceil(height)), True, key=is_enough))
            found.append(Band(columns(least), height, not stays))
            start, stays = found[-1].columns[-1].stop, False
        return found

    def _waste(self, columns: Sequence[range], height: float) -> float:
        """Spare height counts by its square, and far more where no block can grow into it."""
        spares = ((height - self._height(each), self.grow * len(each)) for each in columns)
        return sum(spare**2 + BARE_WEIGHT * max(0, spare - grown) ** 2 for spare, grown in spares)

    def _evenly(self, first: int, stop: int, room: float) -> list[Band]:
        """The pages that waste least. What is left below the last is for the next chapter."""
        # By the index of the next block: the cost so far, and the page that led there.
        best: dict[int, tuple[float, Band | None]] = {
            first: (self._waste([range(0)] * self.count, max(0, room)), None)
        }

        def fill(start: int, height: float, cost: float, starts_page: bool) -> None:
            for columns in self._fillings(start, stop, height, self.count):
                end = columns[-1].stop
                used = max(map(self._height, columns)) if end == stop else height
                total = cost + self._waste(columns, used)
                if end > start and total < best.get(end, (inf,))[0]:
                    best[end] = total, Band(columns, height, starts_page)

        if room >= LEAST_ROOM * self.page:
            fill(first, room, 0, starts_page=False)
        for start in range(first, stop):
            fill(start, self._fresh(start), best[start][0], starts_page=True)
        found: list[Band] = []
        while band := best[found[-1].columns[0].start if found else stop][1]:
            found.append(band)
        return found[::-1]

    def _fillings(self, start: int, stop: int, height: float, count: int) -> Iterator[list[range]]:
        """Every way to fill `count` columns from block `start` on. The last may stay empty."""
        yield [range(start, start)] * count
        for end in range(start + 1, self._reach(start, stop, height) + 1):
            for rest in self._fillings(end, stop, height, count - 1) if count > 1 else [[]]:
                yield [range(start, end), *rest]
