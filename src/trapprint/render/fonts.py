"""The fonts that text is set in, and which characters they have."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from trapprint.files.bundled import ALL_ICONS_FONT, EMOJI_FONT, ICON_FONT, SYMBOL_FONT
from trapprint.files.font_files import characters_of
from trapprint.files.themes import Theme, default_theme
from trapprint.model.characters import plain_characters

_Faces = dict[tuple[int, str], Path]  # a family's files, by weight and style

# Names of our own, so that no font of the same name on the machine is taken in their place.
_TEXT, _TITLE = "Trapprint Text", "Trapprint Title"
ALL_ICONS = "Trapprint-All-Icons"  # a large font, loaded only for a face that names it
ALL_ICONS_CSS = f'@font-face{{font-family:"{ALL_ICONS}";src:url("{ALL_ICONS_FONT.as_uri()}")}}'
_STYLES = ((400, "normal"), (400, "italic"), (700, "normal"), (700, "italic"))
USUAL_MARKS = "†‘’“”–—−·•…×"  # the text font has these, so most decks need not open it
# Pango sets these in the machine's emoji font unless a text selector follows.
_EMOJI = re.compile(
    "([\u231a\u231b\u23e9-\u23f3\u25fd\u25fe\u2614\u2615\u261d\u2648-\u2653\u267f\u2693\u26a1"
    "\u26aa\u26ab\u26bd-\u26fd\u2705\u270a-\u270d\u2728\u274c\u274e\u2753-\u2757\u2795-\u2797"
    "\u27b0\u27bf\u2b1b\u2b1c\u2b50\u2b55\U0001f000-\U0001faff])"
)


def font_css(theme: Theme, own_fonts: Iterable[Path]) -> str:
    """@font-face rules for every font, and properties that name the families.

    `--fallback` lists those to try after the first. It has the default theme's text font, so every
    theme can print the same characters.
    """
    families: dict[str, _Faces] = {_TEXT: _text(theme), _TITLE: _title(theme)}

    def family(name: str, faces: _Faces) -> str:
        """A family that has the same files already will do, and saves loading them twice."""
        name = next((known for known, its in families.items() if its == faces), name)
        families[name] = faces
        return f'"{name}"'

    plain = family("Trapprint Plain", _text(default_theme()))
    label_roles = ("label", "italic", "bold label", "bold italic")
    fallback = [f'"{_TEXT}"', plain, family("Trapprint Symbols", _one(SYMBOL_FONT))]
    family("Trapprint Icons", _one(ICON_FONT))
    fallback += [family(f"Own Font {index}", _one(path)) for index, path in enumerate(own_fonts)]
    fallback.append(family("Trapprint Emoji", _one(EMOJI_FONT)))
    properties = {
        "fallback": ",".join(dict.fromkeys(fallback)),
        "theme-label-font": family("Trapprint Label", _text(theme, label_roles)),
        "plain-font": plain,
        "plain-title-font": family("Trapprint Plain Title", _title(default_theme())),
    }
    root = ";".join(f"--{name}:{value}" for name, value in properties.items())
    return f":root{{{root}}}" + "".join(
        f'@font-face{{font-family:"{name}";src:url("{path.as_uri()}");'
        f"font-weight:{weight};font-style:{style}}}"
        for name, faces in families.items()
        for (weight, style), path in faces.items()
    )


def _text(theme: Theme, roles: Iterable[str] = ("text", "italic", "bold", "bold italic")) -> _Faces:
    return {style: theme.fonts[role] for style, role in zip(_STYLES, roles, strict=True)}


def _title(theme: Theme) -> _Faces:
    return {(700, "normal"): theme.fonts["title"]}


def _one(path: Path) -> _Faces:
    return {(400, "normal"): path}


def as_text_symbols(html: str) -> str:
    """Asks for each emoji in one colour, as the bundled fonts have it."""
    return html if html.isascii() else _EMOJI.sub("\\1\ufe0e", plain_characters(html))


def missing_characters(text: str, own_fonts: Iterable[Path]) -> list[str]:
    """The characters of `text` that no font has, each once."""
    letters = dict.fromkeys(plain_characters(text))
    wanted = [letter for letter in letters if not _needs_no_search(letter)]
    for path in (default_theme().fonts["text"], SYMBOL_FONT, *own_fonts, EMOJI_FONT):
        wanted = [letter for letter in wanted if ord(letter) not in characters_of(path)]
    return wanted


@cache
def _needs_no_search(letter: str) -> bool:
    invisible = letter in "\n\t\xa0" or unicodedata.category(letter) == "Cf"
    return invisible or " " <= letter <= "~" or letter in USUAL_MARKS
