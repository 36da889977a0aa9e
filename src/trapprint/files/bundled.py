"""The decks, themes, fonts and languages that come with trapprint, wherever it is installed."""

import csv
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

_PRIVATE_USE_AREA = 0xE000


@dataclass(frozen=True)
class Icon:
    glyph: str
    author: str  # at game-icons.net; none for those drawn for trapprint


@cache
def icons() -> dict[str, Icon]:
    """The icon font's contents by name. An icon's row in icons.csv gives its character."""
    with (FONTS / "icons.csv").open(encoding="utf-8", newline="") as file:
        rows = enumerate(csv.DictReader(file), _PRIVATE_USE_AREA)
        return {row["icon"]: Icon(chr(code), row["author"]) for code, row in rows}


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
