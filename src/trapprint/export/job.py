"""What a format is given, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from trapprint.files.languages import translator
from trapprint.imposition.imprint import Imprint, icon_credit
from trapprint.model.face import Face, Printed
from trapprint.model.piece import Piece
from trapprint.model.problems import Place, Problem
from trapprint.render.batching import Progress
from trapprint.validation.options import PrintOptions


@dataclass(frozen=True)
class Settings:
    """The options that only some formats take. None leaves the choice to the format."""

    dpi: int = 300
    corners: str | None = None
    proof: bool = False
    base_url: str | None = None
    width: int = 1800
    background: str | None = None
    cmyk: bool = False
    profile: Path | None = None


class Side(NamedTuple):
    name: str  # as in 'the back of "Eel"'
    piece: Piece  # the first that has it


@dataclass(frozen=True)
class Job:
    """One deck's typeset cards, on their way to one format."""

    name: str  # the stem of the deck's files
    place: Place
    printed: Sequence[Printed]
    options: PrintOptions
    imprint: Imprint
    settings: Settings
    target: Path  # the file or folder that it will be written to
    progress: Progress | None = None

    @cached_property
    def faces(self) -> dict[Face, Side]:
        """Each face that is exported, once."""
        faces: dict[Face, Side] = {}
        for each in self.printed:
            behind = "the story side of " if each.stories else "the back of "
            for front, back in zip(each.fronts, each.backs, strict=True):
                faces.setdefault(front, Side(f'"{each.piece.label}"', each.piece))
                if back and self.options.backs != "none":
                    faces.setdefault(back, Side(f'{behind}"{each.piece.label}"', each.piece))
        return faces

    @property
    def icon_credit(self) -> str:
        return icon_credit(
            face for each in self.printed for face in (*each.fronts, *each.backs) if face
        )

    @property
    def credits(self) -> list[str]:
        return [line for line in (self.imprint.credit, self.said(self.icon_credit)) if line]

    def said(self, text: str) -> str:
        """In the deck's language."""
        return translator(self.imprint.language)(text)


@dataclass(frozen=True)
class Exported:
    files: Mapping[Path, bytes] = field(repr=False)
    holds: str  # as in "12 fronts and 2 backs"
    advice: str
    problems: Sequence[Problem] = ()
    proof: bytes | None = field(default=None, repr=False)  # a PDF to go beside its one file
