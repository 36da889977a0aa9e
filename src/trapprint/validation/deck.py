"""A loaded deck and its entries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Self

from pydantic import Field

from trapprint.model.located import Node
from trapprint.model.phrases import Phrase
from trapprint.model.piece import CARD, Design, File, Piece
from trapprint.model.problems import NOWHERE, Place, Problem, errors
from trapprint.validation.base import Model
from trapprint.validation.fields import Codes, Copies, Line
from trapprint.validation.options import PrintOptions


class Entry(Model):
    """One card, trap or table of a deck file."""

    group: ClassVar[str]
    noun: ClassVar[Phrase] = CARD  # its group, in print
    STAND_INS = {"name": "(no name)"}

    name: Line = Field(
        description="Its title. It is usually written as the line that opens the entry."
    )
    copies: Copies = Field(1, description="How many to print. 0 leaves it out.")
    allow: Codes = Field(
        (), exclude=True, description="The codes of checks to switch off for this entry alone."
    )

    @property
    def label(self) -> str:
        """Its name, with whatever tells it from others of that name."""
        return self.name

    def family(self) -> Sequence[Self]:
        """The entries that this one stands for: itself, or one for each of its values."""
        return [self]

    def as_json(self) -> dict[str, Any]:
        """Its object in `list --json`."""
        return {"group": self.group, **self.plain()}

    def summary(self) -> str:
        """A little about it, in card markup, for `list`."""
        return ""


@dataclass(frozen=True)
class About:
    """What a deck file says of itself, for its book and its box."""

    title: str = ""
    author: str = ""
    licence: str = ""
    cover: File | None = None
    blurb: str = ""
    introduction: str = ""
    logo: File | None = None
    included: Sequence["About"] = ()  # the files that have an author or a licence of their own
    place: Place = field(default=NOWHERE, compare=False, repr=False)


@dataclass(frozen=True)
class Deck:
    """All that a deck's files hold, with everything that is wrong with them in `problems`."""

    name: str  # the stem of its output files
    title: str
    path: Path
    file: str  # what problems call it
    entries: list[Entry] = field(default_factory=list, repr=False)
    pieces: list[Piece] = field(default_factory=list, repr=False)
    problems: list[Problem] = field(default_factory=list)
    options: PrintOptions = field(default_factory=PrintOptions, repr=False)
    credit: str = ""
    about: About = field(default_factory=About, repr=False)
    pages_suffix: str = "-sheets"  # follows the stem, in the name of its file of whole pages
    rules: Mapping[str, Any] = field(default_factory=dict, repr=False)  # by system
    house_rules: Node | None = field(default=None, repr=False)  # its `rules`, as they were typed
    system: str = ""  # of its first file, as the design is
    design: Design = field(default_factory=Design, repr=False)

    @property
    def errors(self) -> list[Problem]:
        return errors(self.problems)
