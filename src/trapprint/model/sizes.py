"""Lengths, papers and card sizes. Every length in trapprint is in millimetres."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from trapprint.model.problems import Invalid, listed, suggestion

MM_PER_INCH = 25.4
POINTS_PER_MM = 72 / MM_PER_INCH
PIXELS_PER_MM = 96 / MM_PER_INCH
SHORTEST_SIDE, LONGEST_SIDE = 10, 1500

_UNITS = {"mm": 1, "cm": 10, "in": MM_PER_INCH, "inch": MM_PER_INCH, '"': MM_PER_INCH}
_UNITS["pt"] = 1 / POINTS_PER_MM
_LENGTH = r'([+-]?(?:\d{1,6}(?:\.\d*)?|\.\d+))\s*(mm|cm|inch|in|pt|")?'


class Size(NamedTuple):
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def upright(self) -> "Size":
        return Size(min(self), max(self))

    def __str__(self) -> str:
        return f"{round(self.width, 1):g} x {round(self.height, 1):g} mm"


class Sides(NamedTuple):
    top: float
    right: float
    bottom: float
    left: float

    @property
    def when_turned(self) -> "Sides":
        """Margins for a turned page. A printer may turn it either way, so allow for both."""
        ends, flanks = max(self.top, self.bottom), max(self.left, self.right)
        return Sides(
            max(self.top, flanks),
            max(self.right, ends),
            max(self.bottom, flanks),
            max(self.left, ends),
        )


class Rect(NamedTuple):
    """An upright rectangle, measured from the top left of its page or card."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, by: Sides) -> "Rect":
        return Rect(
            self.left - by.left, self.top - by.top, self.right + by.right, self.bottom + by.bottom
        )

    def moved(self, right: float, down: float) -> "Rect":
        return Rect(self.left + right, self.top + down, self.right + right, self.bottom + down)


PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "a3": Size(297, 420),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
    "a5": Size(148, 210),
    "half-letter": Size(139.7, 215.9),
}
CARDS = {
    "poker": Size(63, 88),
    "poker-us": Size(63.5, 88.9),
    "bridge": Size(57, 89),
    "mini": Size(44, 68),
    "tarot": Size(70, 120),
    "index": Size(76.2, 127),
}


def read_length(text: str) -> float:
    match = re.fullmatch(_LENGTH, text.strip().lower().replace("−", "-"))
    if not match:
        raise Invalid(f'"{text}" is not a length', "give millimetres, as in 5 or 2.5")
    return float(match[1]) * _UNITS[match[2] or "mm"]


def read_size(text: str, presets: Mapping[str, Size]) -> Size:
    """A preset's name, or `WxH` with a unit."""
    name = re.sub(r"[\s_]+", "-", text.strip().lower())
    if name in presets:
        return presets[name]
    match = re.fullmatch(rf"{_LENGTH}\s*[x×]\s*{_LENGTH}", text.strip().lower())
    if not match:
        choices = f"use {listed([*presets, 'a size such as 100x150mm or 4x6in'], 'or')}"
        raise Invalid(f'"{text}" is not a known size', suggestion(name, presets, choices))
    width, width_unit, height, unit = match.groups()
    if not unit:
        raise Invalid(f'"{text}" has no unit', f"write {width}x{height}mm or {width}x{height}in")
    size = Size(float(width) * _UNITS[width_unit or unit], float(height) * _UNITS[unit])
    if min(size) < SHORTEST_SIDE or max(size) > LONGEST_SIDE:
        raise Invalid(
            f'"{text}" is {size}', f"keep each side from {SHORTEST_SIDE} to {LONGEST_SIDE} mm"
        )
    return size


def size_name(size: Size, presets: Mapping[str, Size]) -> str:
    """A size as a person would say it: "A4", "Poker", "100 x 150 mm"."""
    names = [name for name, preset in presets.items() if preset == size]
    return names[0].title().replace("-Us", " US") if names else str(size)


def typed_size(size: Size, presets: Mapping[str, Size]) -> str:
    """A size as `read_size` takes it: "a4", "poker", "100x150mm"."""
    names = (name for name, preset in presets.items() if preset == size)
    return next(names, f"{size.width:g}x{size.height:g}mm")
