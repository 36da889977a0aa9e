"""The colours of a tuck box: its theme's, or those that a deck's stylesheet sets."""

from collections.abc import Mapping
from dataclasses import dataclass

from trapprint.files.themes import Theme
from trapprint.model.colors import BLACK, READABLE, WHITE, contrast, mix, readable


@dataclass(frozen=True)
class Palette:
    filled: bool  # or else in outline
    ground: str
    lattice: str
    accent: str  # the medal and the narrow panels
    ink: str  # words on the ground
    trim: str
    on_accent: str
    cut: str
    fold: str


def properties_taken(theme: Theme) -> tuple[str, ...]:
    """The custom properties of a stylesheet that colour a box."""
    return ("--ground", "--accent") if theme.filled else ("--accent",)


def palette_of(theme: Theme, medal: str, own: Mapping[str, str]) -> Palette:
    """A box's colours. `medal` is that of the backs' emblem, and `own` a stylesheet's."""
    usual = theme.colors
    ground, accent = (
        own.get("--ground", usual["ground"]),
        own.get("--accent", theme.color_of(medal)),
    )
    lines = usual["box cut"], usual["box fold"]
    if not theme.filled:
        ink = readable(accent, WHITE)
        return Palette(False, WHITE, WHITE, WHITE, ink, ink, ink, *lines)

    def ink_on(color: str) -> str:
        inks = (usual["on ground"], usual["ground"], WHITE)
        return next((ink for ink in inks if contrast(ink, color) >= READABLE), BLACK)

    ink, trim = ink_on(ground), readable(usual["trim"], ground)
    lattice = usual["box lattice"] if ground == usual["ground"] else mix(ground, ink, 0.13)
    # A line runs over both the ground and the white paper, and must show on each.
    cut, fold = (max(line, BLACK, key=lambda each: contrast(each, ground)) for line in lines)
    return Palette(True, ground, lattice, accent, ink, trim, ink_on(accent), cut, fold)
