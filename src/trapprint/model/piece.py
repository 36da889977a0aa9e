"""What passes from the game side to the print side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TypeAlias

from trapprint.model.phrases import Phrase, joined, plural
from trapprint.model.problems import NOWHERE, Place

CARD = plural("Card", "Cards")


@dataclass(frozen=True)
class File:
    """A file that a deck names: as it was typed, and where it is."""

    name: str
    path: Path


@dataclass(frozen=True)
class Icon:
    """A bundled icon, or the GM's own if it has a `path`."""

    name: str
    path: Path | None = None


@dataclass(frozen=True)
class Language:
    """A code such as pt-BR, with the GM's own catalog for it if there is one."""

    tag: str
    own: File | None = None
    digest: str | None = None  # of that file, so that an edit makes it another Language

    def __str__(self) -> str:
        return self.tag


@dataclass(frozen=True)
class Prose:
    """Text in the card markup. `role` becomes its CSS classes, and `lead` a bold first word."""

    source: str
    role: str = ""
    lead: str = ""
    keep_with_next: bool = False
    under: "Prose | None" = None  # a heading to repeat if a further face starts with this


class No(str):
    """A GM's "no": it prints as typed, and is false in a template's `if`."""

    def __bool__(self) -> bool:
        return False


@dataclass(frozen=True)
class Derived:
    """A template's field that follows from the others, and so is left out of build records."""

    value: object


# A row is never split. It is drawn by the piece's template, or by its own if it names a "template".
# One with a true "keep_with_next" ends no face.
Row: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True)
class Design:
    """How one deck file wants its pieces to look."""

    template: File | None = None
    trap_template: File | None = None
    stylesheets: tuple[File, ...] = ()
    fonts: tuple[File, ...] = ()
    icons: tuple[Icon, ...] = ()
    language: Language | None = None
    back: File | str | None = None  # of the cards that name none
    logo: File | None = None
    numbering: bool = False
    folders: tuple[Path, ...] = ()  # all that its template and stylesheets may read


@dataclass(frozen=True)
class Piece:
    """One thing to print. `flow` is the part that may go on to further faces."""

    template: str
    data: Mapping[str, Any]
    flow: Sequence[Prose | Row] = ()
    # A book flows over as many pages as it needs. A half book's are half a sheet, and a booklet
    # is one that is printed to be folded.
    size: Literal["card", "page", "column", "book", "half book", "booklet"] = "card"
    back: "Piece | None" = None
    names_its_back: bool = False  # the GM chose `back`, so nothing takes its place
    story: Sequence[Prose | Row] | None = None  # a trap's second side; `flow` is its play side
    in_set: Mapping[str, Any] = field(default_factory=dict)  # the deck's title, number and logo
    copies: int = 1
    group: str = ""
    kind: Phrase = CARD  # its group, as a box and the bookmarks name it
    part_of: str = ""  # the name of the trap whose kit it is in
    shuffled: bool = False  # it goes into a pile, so it must be one card
    shares_page: bool = False  # with the pieces beside it that do, where there is room
    takes_own_template: bool = False
    origin: Place = NOWHERE
    design: Design = field(default_factory=Design)
    allow: frozenset[str] = frozenset()

    @property
    def content(self) -> list[object]:
        """All that its template is given."""
        return [self.data, self.flow, self.story or (), self.in_set]

    @property
    def is_book(self) -> bool:
        return self.size in ("book", "half book", "booklet")

    @property
    def name(self) -> str:
        name: str = self.data.get("name", "")
        return name

    @property
    def label(self) -> str:
        """The name with the value, as in "Tools +3"."""
        value = self.data.get("value") or ""
        return joined([self.name, value if isinstance(value, str) else str(value)], " ")
