"""Whose document it is, and who is credited in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from trapprint.model.face import Face
from trapprint.model.problems import listed


@dataclass(frozen=True)
class Imprint:
    title: str
    credit: str = ""
    fonts: Sequence[Path] = ()  # the deck's own, which its title may need


def icon_credit(faces: Iterable[Face], *more_authors: str) -> str:
    authors = sorted(set(more_authors).union(*(face.icon_authors for face in faces)))
    return f"Icons by {listed(authors)}, game-icons.net, CC BY 3.0" if authors else ""
