"""Themes: each is a folder of templates, CSS and fonts, which its theme.yaml describes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from trapprint.files import bundled


@dataclass(frozen=True)
class Layer:
    """One theme's own folder, and the stylesheets that it lists."""

    folder: Path
    card_stylesheets: tuple[str, ...]
    page_stylesheets: tuple[str, ...]


@dataclass(frozen=True)
class Theme:
    """A theme with all that it takes from those that it extends."""

    other_names: tuple[str, ...]
    layers: tuple[Layer, ...]  # its own is the last
    fonts: Mapping[str, Path]  # text, italic, bold, bold italic and title
    colors: Mapping[str, str]
    filled: bool


@cache
def themes() -> dict[str, Theme]:
    """Every theme by name. The default is the one that extends no other, and comes first."""
    found = {
        path.parent.name: _read(path.parent) for path in bundled.TEMPLATES.glob("*/theme.yaml")
    }
    return dict(sorted(found.items(), key=lambda pair: (len(pair[1].layers) > 1, pair[0])))


def default_theme() -> Theme:
    return next(iter(themes().values()))


def _read(folder: Path) -> Theme:
    stated = bundled.read_data(folder / "theme.yaml")
    parent = stated.get("extends")
    base = _read(folder.parent / parent) if parent else Theme((), (), {}, {}, filled=True)
    stylesheets = (tuple(stated.get(f"{kind} stylesheets", ())) for kind in ("card", "page"))
    fonts = {
        role: folder / name if (folder / name).is_file() else bundled.FONTS / name
        for role, name in stated.get("fonts", {}).items()
    }
    return Theme(
        other_names=tuple(stated.get("also called", ())),
        layers=(*base.layers, Layer(folder, *stylesheets)),
        fonts={**base.fonts, **fonts},
        colors={**base.colors, **stated.get("colors", {})},
        filled=stated["filled"] == "yes" if "filled" in stated else base.filled,
    )
