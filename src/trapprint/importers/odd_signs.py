"""Finds the characters in an imported deck that no bundled font has."""

from typing import Any

from trapprint.importers import deck_data
from trapprint.model.characters import plain_characters
from trapprint.model.problems import Place, Problem, counted, listed

_MOST_NAMED, _MOST_ODD_LETTERS = 5, 10
_STAND_IN = "[?]"


def printable(document: dict[str, Any], place: Place, problems: list[Problem]) -> dict[str, Any]:
    """Without the odd signs that no font has, which would stop a build. A script's letters stay."""
    from trapprint.render.fonts import missing_characters

    seen: set[str] = set()

    def noted(text: str) -> str:
        seen.update(text)
        return text

    deck_data.with_strings(document, noted)
    missing = sorted(missing_characters(plain_characters("".join(sorted(seen))), []))
    letters = [each for each in missing if each.isalpha()]
    if len(letters) > _MOST_ODD_LETTERS:
        message = f"no bundled font has {len(letters):,} of its letters, such as {letters[0]}"
        hint = (
            "to build it, put a font that has them beside the deck, and add `fonts: [its-name.ttf]`"
        )
        problems.append(place.warning("missing-glyph", message, hint))
        missing = [each for each in missing if each not in letters]
    if not missing:
        return document
    codes = listed(
        f"{each * each.isprintable()} U+{ord(each):04X}".strip() for each in missing[:_MOST_NAMED]
    )
    signs = counted(len(missing), "sign")
    message = f'no font has {signs} of it ({codes}), so "{_STAND_IN}" stands there'
    problems.append(place.warning("missing-glyph", message, "put it right in the imported deck"))
    table = dict.fromkeys(map(ord, missing), _STAND_IN)
    changed: dict[str, Any] = deck_data.with_strings(document, lambda text: text.translate(table))
    return changed
