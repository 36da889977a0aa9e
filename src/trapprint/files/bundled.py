"""The decks, themes, fonts and languages that come with trapprint, wherever it is installed."""

import csv
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).resolve().parents[1]
_PACKED = _PACKAGE / "_bundled"
# An editable install has no packed copy, and reads the repository's own folders.
_ROOT = _PACKED if _PACKED.is_dir() else _PACKAGE.parents[1]

DECKS = _ROOT / "decks"
FONTS = _ROOT / "fonts"
LANGUAGES = _ROOT / "languages"
PHRASES = LANGUAGES / "trapprint.pot"  # the English catalog, which the others follow
PRESS = DECKS / "presets" / "press"
TEMPLATES = _ROOT / "templates"
FOLDERS = (DECKS, FONTS, TEMPLATES)  # what any deck may read
ICON_FONT, SYMBOL_FONT = FONTS / "TrapprintIcons.ttf", FONTS / "TrapprintSymbols.ttf"
EMOJI_FONT = FONTS / "TrapprintEmoji.ttf"
ALL_ICONS_FONT = FONTS / "TrapprintAllIcons.ttf"
# For each icon font, its list and its first character. An icon's row gives its own character.
_ICON_LISTS = {ICON_FONT: ("icons.csv", 0xE000), ALL_ICONS_FONT: ("all-icons.csv", 0xE400)}


@dataclass(frozen=True)
class Icon:
    glyph: str
    font: Path
    authors: tuple[str, ...]  # at game-icons.net; none for those drawn for trapprint


@cache
def icons_in(font: Path) -> dict[str, Icon]:
    """An icon font's contents by name."""
    listing, first = _ICON_LISTS[font]
    with (FONTS / listing).open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return {
        name: Icon(chr(code), font, tuple(filter(None, authors.split(";"))))
        for code, (name, authors) in enumerate(rows, first)
    }


class _Icons(Mapping[str, Icon]):
    """The long list is read, and its large font used, only for a name that the short one lacks."""

    def __getitem__(self, name: str) -> Icon:
        return icons_in(ICON_FONT).get(name) or icons_in(ALL_ICONS_FONT)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(icons_in(ICON_FONT) | icons_in(ALL_ICONS_FONT))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def icons() -> Mapping[str, Icon]:
    """Every icon by name."""
    return _Icons()


def decks() -> dict[str, Path]:
    return {path.stem: path for path in sorted(DECKS.glob("*.yaml"))}


def holds(path: Path) -> bool:
    return any(path.resolve().is_relative_to(folder) for folder in FOLDERS)


def read_rules(name: str) -> Any:
    """A file of game tables from decks/rules."""
    return read_data(DECKS / "rules" / f"{name}.yaml")


def read_data(path: Path) -> Any:
    """A bundled YAML file, with every value as text."""
    text = path.read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
