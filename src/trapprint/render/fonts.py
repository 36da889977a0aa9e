"""The fonts that text is set in, and which characters they have."""

import logging
import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from trapprint.files.bundled import EMOJI_FONT, ICON_FONT, SYMBOL_FONT
from trapprint.files.themes import Theme, default_theme
from trapprint.model.characters import plain_characters
from trapprint.model.problems import Invalid

# Names of our own, so that no font of the same name on the machine is taken in their place.
_FACE_OF_ROLE = {
    "text": ("Trapprint Text", 400, "normal"),
    "italic": ("Trapprint Text", 400, "italic"),
    "bold": ("Trapprint Text", 700, "normal"),
    "bold italic": ("Trapprint Text", 700, "italic"),
    "title": ("Trapprint Title", 700, "normal"),
}
USUAL_MARKS = "†‘’“”–—−·•…×"  # the text font has these, so most decks need not open it
# Pango sets these in the machine's emoji font unless a text selector follows.
_EMOJI = re.compile(
    "([\u231a\u231b\u23e9-\u23f3\u25fd\u25fe\u2614\u2615\u261d\u2648-\u2653\u267f\u2693\u26a1"
    "\u26aa\u26ab\u26bd-\u26fd\u2705\u270a-\u270d\u2728\u274c\u274e\u2753-\u2757\u2795-\u2797"
    "\u27b0\u27bf\u2b1b\u2b1c\u2b50\u2b55\U0001f000-\U0001faff])"
)


def font_css(theme: Theme, own_fonts: Iterable[Path]) -> str:
    """@font-face rules for every font, and `--fallback`, the families to try after the first."""
    own = [(f"Own Font {index}", path) for index, path in enumerate(own_fonts)]
    own.append(("Trapprint Emoji", EMOJI_FONT))
    plain = [("Trapprint Symbols", SYMBOL_FONT), ("Trapprint Icons", ICON_FONT), *own]
    faces = [(path, *_FACE_OF_ROLE[role]) for role, path in theme.fonts.items()]
    faces += [(path, family, 400, "normal") for family, path in plain]
    families = ["Trapprint Text", "Trapprint Symbols", *(family for family, _ in own)]
    fallback = ",".join(f'"{family}"' for family in families)
    return f":root{{--fallback:{fallback}}}" + "".join(
        f'@font-face{{font-family:"{family}";src:url("{path.as_uri()}");'
        f"font-weight:{weight};font-style:{style}}}"
        for path, family, weight, style in faces
    )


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


def characters_of(font: Path) -> frozenset[int]:
    """Raises Invalid if the file is no font."""
    return _characters_of(font, font.stat().st_mtime_ns)


@lru_cache(maxsize=32)
def _characters_of(font: Path, modified: int) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    try:
        with TTFont(font, lazy=True, fontNumber=0) as opened:
            return frozenset(opened.getBestCmap())
    except Exception:  # fontTools fails in many ways on a damaged file
        raise Invalid(
            "is not a font that can be read", "use a .ttf or .otf file", "bad-font"
        ) from None
