"""The totals that a table's rows stand for, from `7`, `2-6`, `11+`, `1,2` or `91-00`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from trapprint.model.dice import Dice
from trapprint.model.problems import Invalid, Place

Span = tuple[int, int]

MOST_SPANS = 50

_RANGE = re.compile(
    r"(?P<low>\d{1,6})(?: ?(?:[-–—−]|to|\.\.) ?(?P<high>\d{1,6})"
    r"|(?P<up> ?\+| (?:or|and) (?:more|higher|above|over|up))"
    r"|(?P<down> (?:or|and) (?:less|lower|below|under)))?"
)
_BETWEEN = re.compile(r" ?(?:,(?: or| and)?|[/&]|or|and) ?(?=\d)")
_THOUSANDS = re.compile(r"(?<![\d,])([1-9]\d?),(\d{3})(?![\d,])")


@dataclass(frozen=True)
class Ranged:
    """A row of any table, as far as its totals go."""

    low: int
    high: int
    place: Place = field(compare=False)


def gaps(rows: Iterable[Ranged], least: int, most: int) -> Iterator[Span]:
    """The runs of totals from `least` to `most` that no row has."""
    for row in sorted(rows, key=lambda row: row.low):
        if least < row.low and least <= most:
            yield least, min(row.low - 1, most)
        least = max(least, row.high + 1)
    if least <= most:
        yield least, most


def overlaps(rows: Iterable[Ranged]) -> Iterator[tuple[Ranged, Ranged, Span]]:
    """Two rows, in the order of their lines, and the totals that both have."""
    furthest = None
    for row in sorted(rows, key=lambda row: row.low):
        if furthest and row.low <= furthest.high:
            first, second = sorted((furthest, row), key=lambda each: each.place.line or 0)
            yield first, second, (row.low, min(row.high, furthest.high))
        if not furthest or row.high > furthest.high:
            furthest = row


def has_a_nought(dice: Dice | None) -> bool:
    """Whether the dice show their highest roll as 0 or 00, as a d10 and a d100 do."""
    return dice in (Dice(1, 10), Dice(1, 100), Dice(1, 1000))


def read_spans(typed: str, dice: Dice | None, nought_is_top: bool = False) -> list[Span]:
    """In order, with neighbours joined. Raises Invalid."""
    spans: list[Span] = []
    for low, high in sorted(_spans(typed, dice, nought_is_top)):
        if spans and spans[-1][0] <= spans[-1][1] == low - 1 and low <= high:
            low = spans.pop()[0]
        spans.append((low, high))
    if len(spans) > MOST_SPANS:
        raise Invalid(f"a row has over {MOST_SPANS} ranges", "split it into several", "too-big")
    return spans


def _spans(typed: str, dice: Dice | None, nought_is_top: bool) -> Iterator[Span]:
    def without_comma(number: re.Match[str]) -> str:
        """Join `1,100` into one number if the dice reach it. On d100 it is two totals."""
        whole = number[1] + number[2]
        return whole if dice and int(whole) in dice.totals else number[0]

    for part in _BETWEEN.split(_THOUSANDS.sub(without_comma, typed.lower())):
        match = _RANGE.fullmatch(part)
        if not match:
            raise Invalid(f'"{typed}" is not a range', "write it as 7, 2-6 or 11+", "bad-range")
        ends = match["low"], match["high"] or match["low"]
        low, high = (10 ** len(end) if len(end) > 1 and not int(end) else int(end) for end in ends)
        if dice and nought_is_top:
            low, high = int(ends[0]), int(ends[1]) or dice.sides
            if not low:
                yield dice.sides, dice.sides
                if not int(ends[1]):
                    continue
                low = 1  # a table that counts from the nought, as in 0-4
        if dice and match["up"]:
            high = max(low, dice.totals[-1])
        if dice and match["down"]:
            low = min(high, dice.totals[0])
        yield low, high
