"""Finding a bundled icon by what a GM typed."""

import re
from collections.abc import Iterable
from functools import cache

from trapprint.files import bundled
from trapprint.model.names import Names
from trapprint.model.problems import listed, suggestion

HOW_TO_SEARCH = "`trapprint icons WORD` finds one by a word of its name"


def search_icons(typed: str) -> list[str]:
    """The names that have every word of `typed`. Those where the words are whole come first."""
    words = re.findall(r"[^\W_]+", typed.lower())
    stems = [word.removesuffix("s") if len(word) > 3 else word for word in words]

    def rank(name: str) -> tuple[bool, bool, str]:
        parts = {part.removesuffix("s") for part in name.split("-")}
        are_whole = all(word.removesuffix("s") in parts for word in words)
        return name != "-".join(words), not are_whole, name

    if typed.strip() and not words:
        return []
    return sorted((name for name in bundled.icons() if all(s in name for s in stems)), key=rank)


def icon_hint(name: str, own: Iterable[str], otherwise: str = HOW_TO_SEARCH) -> str:
    """For a name that is no icon's. `own` are the names of the deck's own."""
    likely = filter(None, [_names().closest(name)])
    if with_the_word := search_icons(name)[:3] if name.strip() else []:
        otherwise = f"try {listed(with_the_word, 'or')}; {otherwise}"
    return suggestion(name, [*own, *bundled.icons_in(bundled.ICON_FONT), *likely], otherwise)


@cache
def _names() -> Names:
    return Names(bundled.icons())
