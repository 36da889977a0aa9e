"""Themes: each is a folder of templates, CSS and fonts, which its theme.yaml describes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from trapprint.files import bundled
from trapprint.model.colors import WHITE, shades
from trapprint.model.piece import File

SETTINGS = "theme.yaml"


@dataclass(frozen=True)
class Layer:
    """One bundled theme's folder, and the stylesheets that it lists."""

    folder: Path
    card_stylesheets: tuple[str, ...]
    page_stylesheets: tuple[str, ...]


@dataclass(frozen=True)
class OwnLayer:
    """A GM's folder, whose files are read under the same limits as a deck's."""

    folder: Path
    card_stylesheets: tuple[File, ...]
    page_stylesheets: tuple[File, ...]
    templates: Mapping[str, File] = field(hash=False)  # by the name of the one that each replaces

    def stylesheets(self, is_page: bool = True) -> tuple[File, ...]:
        return self.card_stylesheets + self.page_stylesheets * is_page


@dataclass(frozen=True)
class Theme:
    """A theme with all that it takes from those that it extends.

    Its first three fields stand for it in comparisons, and so in the cache.
    """

    name: str
    stamp: str = ""  # a digest of the files of a GM's own theme
    own: OwnLayer | None = None
    about: str = field(default="", compare=False, repr=False)
    other_names: tuple[str, ...] = field(default=(), compare=False, repr=False)
    layers: tuple[Layer, ...] = field(default=(), compare=False, repr=False)  # the base first
    fonts: Mapping[str, Path] = field(default_factory=dict, compare=False, repr=False)  # by role
    colors: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)  # "" is none
    filled: bool = field(default=True, compare=False, repr=False)

    def __str__(self) -> str:
        return self.name

    @property
    def own_folders(self) -> tuple[Path, ...]:
        return (self.own.folder,) if self.own else ()

    def color_of(self, own_color: str | None) -> str:
        """What a card of that colour is printed in."""
        return self.colors["accent"] or own_color or self.colors["ground"]

    def shades(self, own_color: str | None) -> str:
        return shades(self.color_of(own_color), self.colors["paper"] or WHITE, self.colors["tint"])


@cache
def themes() -> dict[str, Theme]:
    """The bundled themes by name. The default is the one that extends no other, and comes first."""
    found = {
        path.parent.name: _read(path.parent) for path in bundled.TEMPLATES.glob(f"*/{SETTINGS}")
    }
    return dict(sorted(found.items(), key=lambda pair: (len(pair[1].layers) > 1, pair[0])))


def default_theme() -> Theme:
    return next(iter(themes().values()))


@cache
def _read(folder: Path) -> Theme:
    stated = bundled.read_data(folder / SETTINGS)
    parent = stated.get("extends")
    base = _read(folder.parent / parent) if parent else Theme("")
    stylesheets = (tuple(stated.get(f"{kind} stylesheets", ())) for kind in ("card", "page"))
    fonts = {role: bundled.FONTS / name for role, name in stated.get("fonts", {}).items()}
    colors = {name: "" if it == "none" else it for name, it in stated.get("colors", {}).items()}
    return Theme(
        name=folder.name,
        about=stated.get("about", ""),
        other_names=tuple(stated.get("also called", ())),
        layers=(*base.layers, Layer(folder, *stylesheets)),
        fonts={**base.fonts, **fonts},
        colors={**base.colors, **colors},
        filled=stated["filled"] == "yes" if "filled" in stated else base.filled,
    )
