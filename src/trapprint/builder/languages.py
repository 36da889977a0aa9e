"""`--language`: a loaded deck in another language than the one that it states."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from trapprint.files.languages import find_language
from trapprint.model.piece import Derived, Design, Piece
from trapprint.render.language_checks import check_languages
from trapprint.validation.deck import Deck
from trapprint.validation.options import PrintOptions


def in_language(deck: Deck, given: PrintOptions) -> Deck:
    """The deck in the language that is `given`, if one is, and with that language's problems."""
    if not (tag := deck.options.updated(given).language):
        return deck
    shown = Path(deck.file) if deck.path.is_dir() else Path(deck.file).parent

    @cache
    def redesigned(design: Design) -> Design:
        return replace(design, language=find_language(tag, design.folders, shown))

    def changed(value: Any) -> Any:
        """A book holds cards, and a card its back."""
        if isinstance(value, Piece):
            inner = {"back": changed(value.back), "data": changed(value.data)}
            return replace(value, design=redesigned(value.design), **inner)
        if isinstance(value, Derived):
            return Derived(changed(value.value))
        if isinstance(value, Mapping):
            return {key: changed(inner) for key, inner in value.items()}
        return type(value)(map(changed, value)) if type(value) in (list, tuple) else value

    pieces, outdated = changed(deck.pieces), set(check_languages(deck.pieces))
    problems = [problem for problem in deck.problems if problem not in outdated]
    return replace(deck, pieces=pieces, problems=[*problems, *check_languages(pieces)])
