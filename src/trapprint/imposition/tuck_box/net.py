"""The flat shape of a tuck box, seen from its printed side."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, pi, sin
from typing import Literal, NamedTuple, TypeAlias

from trapprint.model.sizes import Rect, Size

Point: TypeAlias = tuple[float, float]
Edge: TypeAlias = tuple[Point, Point]

PLAY = 1.5  # each way, so that the cards slide out and the folds have room
LEAST_DEPTH = 6  # narrower panels can't be folded by hand
SLEEVE = Size(3.5, 4)  # added to the card: 63 x 88 goes in a 66.5 x 92 sleeve
SLEEVE_THICKNESS = 0.2  # two layers of plastic, and the air that they hold
_TAB, _TUCK, _DUST, _NOTCH = 10, 15, 14, 9
_CURVE_STEPS = 24


class Inside(NamedTuple):
    width: float
    height: float
    depth: float

    @classmethod
    def of(cls, card: Size, count: int, thickness: float, sleeved: bool) -> "Inside":
        if sleeved:
            card = Size(card.width + SLEEVE.width, card.height + SLEEVE.height)
            thickness += SLEEVE_THICKNESS
        depth = max(LEAST_DEPTH, count * thickness + PLAY)
        return cls(card.width + PLAY, card.height + PLAY, depth)

    def __str__(self) -> str:
        return f"{' x '.join(f'{round(side, 1):g}' for side in self)} mm"


@dataclass(frozen=True)
class Panel:
    name: str
    outline: Sequence[Point]
    kind: Literal["printed", "flap", "glue"] = "printed"

    @property
    def bounds(self) -> Rect:
        return _bounds(self.outline)

    def covers(self, point: Point) -> bool:
        (x, y), (left, top, right, bottom) = point, self.bounds
        return left < x < right and top < y < bottom

    @property
    def edges(self) -> list[Edge]:
        points = [(round(x, 4), round(y, 4)) for x, y in self.outline]
        pairs = zip(points, [*points[1:], points[0]], strict=True)
        return [(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]]


@dataclass(frozen=True)
class Part:
    """What is cut from one sheet. An edge of two panels is a fold; any other is a cut."""

    panels: Sequence[Panel]

    @property
    def bounds(self) -> Rect:
        return _bounds([point for panel in self.panels for point in panel.outline])

    @property
    def cuts(self) -> list[Edge]:
        return self._edges(shared_by=1)

    @property
    def folds(self) -> list[Edge]:
        return self._edges(shared_by=2)

    def _edges(self, shared_by: int) -> list[Edge]:
        edges = Counter(edge for panel in self.panels for edge in panel.edges)
        return [edge for edge, panels in edges.items() if panels == shared_by]


def in_one_part(box: Inside) -> list[Part]:
    return [Part([_tab(box), *_back_half(box), *_front_half(box, box.width + box.depth)])]


def in_two_parts(box: Inside) -> list[Part]:
    """A box in two halves, each with a tab that is glued inside the other's side."""
    return [Part([_tab(box), *_back_half(box)]), Part([_tab(box), *_front_half(box, 0)])]


def _back_half(box: Inside) -> list[Panel]:
    width, height, depth = box
    tuck = min(_TUCK, height / 3)
    radius = min(tuck * 0.7, width / 4)
    top = -depth - tuck + radius
    tongue = [
        (0, -depth),
        *_arc((0.6 + radius, top), radius, pi, 1.5 * pi),
        *_arc((width - 0.6 - radius, top), radius, 1.5 * pi, 2 * pi),
        (width, -depth),
    ]
    return [
        _rectangle("back", Rect(0, 0, width, height)),
        _rectangle("lid", Rect(0, -depth, width, 0)),
        Panel("tuck", tongue),
        _flap("bottom tab", 0, width, height, min(depth - 1, _TUCK), "glue"),
        *_side("left side", box, width),
    ]


def _front_half(box: Inside, left: float) -> list[Panel]:
    width, height, depth = box
    right = left + width
    notch = _arc((left + width / 2, 0), notch_radius(box), pi, 0)
    return [
        Panel("front", [(left, 0), *notch, (right, 0), (right, height), (left, height)]),
        _rectangle("bottom", Rect(left, height, right, height + depth)),
        *_side("right side", box, right),
    ]


def notch_radius(box: Inside) -> float:
    """Of the thumb notch, which the tuck must be long enough to close."""
    return min(_NOTCH, box.width / 7, box.height / 9)


def _side(name: str, box: Inside, left: float) -> list[Panel]:
    right, dust = left + box.depth, min(_DUST, box.width / 3, box.depth + 4)
    return [
        _rectangle(name, Rect(left, 0, right, box.height)),
        _flap(f"{name} top flap", left, right, 0, -dust, "flap"),
        _flap(f"{name} bottom flap", left, right, box.height, dust, "flap"),
    ]


def _tab(box: Inside) -> Panel:
    reach, slope = min(_TAB, box.depth - 1), min(4, box.height / 4)
    outline = [(0, 0), (0, box.height), (-reach, box.height - slope), (-reach, slope)]
    return Panel("side tab", outline, "glue")


def _flap(
    name: str, left: float, right: float, y: float, reach: float, kind: Literal["flap", "glue"]
) -> Panel:
    """A flap that narrows, so that it clears its neighbours as it folds."""
    slope = min(3, (right - left) / 4)
    outline = [(left, y), (right, y), (right - slope, y + reach), (left + slope, y + reach)]
    return Panel(name, outline, kind)


def _rectangle(name: str, rect: Rect) -> Panel:
    left, top, right, bottom = rect
    return Panel(name, [(left, top), (right, top), (right, bottom), (left, bottom)])


def _arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    angles = (start + (end - start) * step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
    return [(centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles]


def _bounds(points: Sequence[Point]) -> Rect:
    across, down = zip(*points, strict=True)
    return Rect(min(across), min(down), max(across), max(down))
