"""One try at a face, and what its layout showed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from trapprint.model.piece import Row
from trapprint.model.sizes import Rect
from trapprint.render.markup import Paragraph

Flow: TypeAlias = tuple[Paragraph | Row, ...]


@dataclass(frozen=True)
class Draft:
    """What goes on a face, and what has been done to make it fit. None is "as designed"."""

    flow: Flow
    title_size: float | None = None  # points
    title_breaks: Literal["nowhere", "between-words", "anywhere"] = "nowhere"
    art_height: float | None = None  # millimetres; 0 leaves the art out
    text_size: float | None = None  # points
    part: tuple[int, int] | None = None  # as in 2 of 3
    side: Literal["play", "story", "both"] | None = None  # of a trap
    goes_on: Literal["", "over", "next"] = ""  # where its text does: overleaf, or on the next card
    box_sizes: Mapping[str, float] = field(default_factory=dict)  # points, by `data-shrinks` name
    bundled_fonts: bool = False  # in place of those that the GM's stylesheet chose


@dataclass(frozen=True)
class Line:
    """A laid-out line of a paragraph of the flow, or a whole row of it."""

    item: int
    top: float
    bottom: float
    ink: int


class Extent(NamedTuple):
    """Of something in a book, in millimetres."""

    height: float
    room: float  # from its top to the foot of its page's text
    page: float  # the height of that text


class ShrinkingBox(NamedTuple):
    share: float  # of its width, that its longest line takes
    size: float  # of its type


@dataclass
class Layout:
    """Lengths are in millimetres and type sizes in points."""

    page: object = field(repr=False)
    too_low: float = 0  # how far text runs past the foot of its box, or into other text
    too_wide: float = 0
    culprit: str = ""  # some of the text that does not fit
    is_covered: bool = False  # a picture is drawn over some text
    faint_text: str = ""  # some that can't be read against its ground
    title_size: float = 0
    title_share: float = 0  # of its room, that the title's longest line takes
    boxes: dict[str, ShrinkingBox] = field(default_factory=dict)  # by their `data-shrinks` names
    art_height: float = 0
    least_art_height: float = 0
    text_size: float = 0
    lines: list[Line] = field(default_factory=list)
    text_area: Rect | None = None
    dots_per_inch: dict[str, float] = field(default_factory=dict)  # by picture's URL

    @property
    def fits(self) -> bool:
        return not (self.too_low or self.too_wide)

    @property
    def flow_height(self) -> float:
        return self.lines[-1].bottom - self.lines[0].top if self.lines else 0
