"""The bundled icons, for the page to show and to search."""

from trapprint.files import bundled
from trapprint.files.icons import search_icons

_MOST_SHOWN = 60


def glyph_of(name: str | None) -> str:
    icon = bundled.icons().get(name or "")
    return icon.glyph if icon else ""


def found_icons(words: str, chosen: str) -> dict[str, object]:
    """With no words, those that the bundled decks use come first."""
    names = search_icons(words)
    if not words.strip():
        names = [*dict.fromkeys([*sorted(bundled.icons_in(bundled.ICON_FONT)), *names])]
    return {
        "icons": [(name, glyph_of(name)) for name in names[:_MOST_SHOWN]],
        "more": max(0, len(names) - _MOST_SHOWN),
        "chosen": glyph_of("-".join(chosen.lower().split())),
    }
