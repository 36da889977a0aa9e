"""A document's title and credits, and the theme that its margins are written in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from trapprint.files.themes import Theme, default_theme
from trapprint.model.face import Face
from trapprint.model.problems import listed


@dataclass(frozen=True)
class Imprint:
    title: str
    credit: str = ""
    fonts: Sequence[Path] = ()  # the deck's own, which its title may need
    theme: Theme = field(default_factory=default_theme)


def icon_credit(faces: Iterable[Face], *more_authors: str) -> str:
    authors = sorted(set(more_authors).union(*(face.icon_authors for face in faces)))
    return f"Icons by {listed(authors)}, game-icons.net, CC BY 3.0" if authors else ""
