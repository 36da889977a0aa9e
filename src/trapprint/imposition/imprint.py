"""A document's title and credits, and the theme and language that its margins are written in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from trapprint.files.themes import Theme, default_theme
from trapprint.model.face import Face
from trapprint.model.phrases import all_of, phrase
from trapprint.model.piece import Language


@dataclass(frozen=True)
class Imprint:
    title: str
    credit: str = ""
    fonts: Sequence[Path] = ()  # the deck's own, which its title may need
    theme: Theme = field(default_factory=default_theme)
    language: Language | None = None


def icon_credit(faces: Iterable[Face], *more_authors: str) -> str:
    authors = sorted(set(more_authors).union(*(face.icon_authors for face in faces)) - {""})
    if not authors:
        return ""
    return phrase("Icons by $authors, game-icons.net, CC BY 3.0", authors=all_of(authors))
