"""The shades that go with a card's colour, so that text is readable whatever it is."""

from functools import cache

WHITE, BLACK = "#ffffff", "#000000"
READABLE = 4.5  # WCAG's least contrast for small text


def _channels(color: str) -> list[float]:
    return [int(color[start : start + 2], 16) / 255 for start in (1, 3, 5)]


def _luminance(color: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in _channels(color)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@cache
def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def as_hex(*channels: float | None) -> str:
    """Red, green and blue, each from 0 to 1."""
    return "#" + "".join(f"{round(255 * min(1, max(0, each or 0))):02x}" for each in channels)


def mix(color: str, other: str, share: float) -> str:
    """`color` with `share` of `other` in it."""
    pairs = zip(_channels(color), _channels(other), strict=True)
    return as_hex(*(a + (b - a) * share for a, b in pairs))


def readable(color: str, ground: str) -> str:
    """`color`, made just dark or pale enough to read on `ground`."""
    toward = max(BLACK, WHITE, key=lambda end: contrast(end, ground))
    steps = (mix(color, toward, step / 20) for step in range(21))
    return next((shade for shade in steps if contrast(shade, ground) >= READABLE), toward)


@cache
def shades(color: str, paper: str = WHITE, tint: str = "") -> str:
    """CSS declarations of the colour, of text on it, of it as text, and of two paler tints."""
    on = paper if contrast(color, paper) >= READABLE else WHITE
    on = on if contrast(color, on) >= READABLE else BLACK
    tint = tint or mix(color, paper, 0.86)
    dark = readable(color, tint)
    pale = mix(dark, paper, 0.5)
    return f"--own:{color};--own-on:{on};--own-dark:{dark};--own-pale:{pale};--own-tint:{tint}"
