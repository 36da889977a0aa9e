"""The size that a face is set at, and how the design adapts to it."""

from dataclasses import dataclass
from functools import cached_property
from math import dist, sqrt
from typing import TYPE_CHECKING

from trapprint.files.themes import Theme
from trapprint.model.piece import Piece
from trapprint.model.sizes import CARDS, PAPERS, POINTS_PER_MM, Rect, Sides, Size

if TYPE_CHECKING:  # a worker starts sooner without pydantic
    from trapprint.validation.options import PrintOptions

TEXT_SIZE, TEXT_FLOOR, LABEL_FLOOR = 9, 7, 6  # points
COMPACT_TEXT_SIZE, COLUMN_TEXT_SIZE, PAGE_TEXT_SIZE = 7.5, 8.5, 10.5
BOOK_TEXT_SIZE = 9.5
LEAST_BLEED = 3.2  # what print shops ask for, so the same faces serve them
LEAST_PAGE_MARGIN = Sides(11, 12, 12, 12)
COLUMN_PADDING, COLUMNS_HEADING, LEAST_COLUMN = Sides(3, 3, 3, 3), 12, 70
LEAST_BOOK = Size(100, 135)
# Far taller than any face: nothing is carried to a next page or dropped, so all can be measured.
CANVAS_HEIGHT = 20_000


@dataclass(frozen=True)
class Geometry:
    size: Size
    is_page: bool
    theme: Theme
    bleed: float
    padding: Sides
    two_sided: bool = False  # its faces are a trap's fronts and backs in turn
    is_column: bool = False  # of a page
    card: Size | None = None  # only of a book's page: the size of the cards that it may show

    @classmethod
    def of(cls, piece: Piece, options: "PrintOptions") -> "Geometry":
        if piece.size == "card":
            bleed = max(LEAST_BLEED, options.bleed)
            two_sided = options.prints_two_sides(piece)
            return cls(options.card, False, options.look, bleed, Sides(4, 4, 4, 4), two_sided)
        paper = options.paper.upright
        if piece.is_book:
            size = _book_page(piece, paper)
            return cls(size, True, options.look, 0, options.margin, card=options.card)
        if piece.size == "column":
            room, count = cls.columns(options)
            size = Size(room.width / count, room.height)
            return cls(size, True, options.look, 0, COLUMN_PADDING, is_column=True)
        return cls(paper, True, options.look, 0, cls.page_padding(options))

    @classmethod
    def columns(cls, options: "PrintOptions") -> tuple[Rect, int]:
        """Where the columns of a page lie, below its heading, and how many there are."""
        (width, height), padding = options.paper.upright, cls.page_padding(options)
        text = Rect(
            padding.left,
            padding.top + COLUMNS_HEADING,
            width - padding.right,
            height - padding.bottom,
        )
        return text.grown(COLUMN_PADDING), 2 if text.width > 2 * LEAST_COLUMN else 1

    @staticmethod
    def page_padding(options: "PrintOptions") -> Sides:
        return Sides(*map(max, options.margin, LEAST_PAGE_MARGIN))

    @property
    def is_book(self) -> bool:
        return self.card is not None

    @property
    def compact(self) -> bool:
        """Whether a card is too small for the full design, and takes the plainer one."""
        return not self.is_page and (self.size.width < 56 or self.size.height < 76)

    @property
    def narrow(self) -> bool:
        """Whether five labelled columns would not fit across a card."""
        return self.compact or self.size.width < 61

    @property
    def label_size(self) -> float:
        if self.is_page:
            return max(LABEL_FLOOR, self.text_size * 0.78)
        by_width = LABEL_FLOOR * (self.size.width - 9) / (CARDS["poker"].width - 9)
        return max(LABEL_FLOOR, min(by_width, self.text_size * 0.68))

    @cached_property
    def text_size(self) -> float:
        """The size of ordinary text in points. It is the design's `rem`."""
        if self.is_column:
            return COLUMN_TEXT_SIZE
        if self.is_book:
            return BOOK_TEXT_SIZE
        if self.is_page:
            scale = min(a / b for a, b in zip(self.size.upright, PAPERS["a4"], strict=True))
            return max(TEXT_FLOOR, PAGE_TEXT_SIZE * scale)
        if self.compact:
            return COMPACT_TEXT_SIZE
        wider, taller = (a / b for a, b in zip(self.size, CARDS["poker"], strict=True))
        scale = min(sqrt(wider * taller), 1.06 * wider, 1.06 * taller)
        return max(TEXT_SIZE, round(TEXT_SIZE * scale * 2) / 2)

    @property
    def art_height(self) -> float:
        """Art gets its usual share, and some of any height that the card has to spare."""
        rem = self.text_size / POINTS_PER_MM
        usual, everything_else = (6.4, 17) if self.compact else (8.5, 17.3)
        spare = self.size.height - 6 - (usual + everything_else) * rem
        return max(4 * rem, usual * rem + spare * (0.7 if spare > 0 else 1))

    @property
    def widest_art(self) -> float:
        """The greatest art height at which an icon and a value still fit side by side."""
        return (self.size.width - 6) * (0.42 if self.compact else 0.45)

    def css(self) -> str:
        width, height = self.size
        padding = " ".join(f"{side}mm" for side in self.padding)
        variables = (
            f":root{{font-size:{self.text_size:.2f}pt;--card-width:{width}mm;"
            f"--card-height:{height}mm;--bleed:{self.bleed}mm;--out:-{self.bleed}mm;"
            f"--art-room:{self.art_height:.2f}mm;--label:{self.label_size:.2f}pt}}"
        )
        if self.is_book:
            return f"@page{{size:{width}mm {height}mm!important;bleed:0!important}}{variables}"
        return (
            f"@page{{size:{width}mm {CANVAS_HEIGHT}mm!important;margin:0!important;"
            f"bleed:{self.bleed}mm!important}}{variables}"
            f".face{{width:{width}mm!important;height:{height}mm!important;padding:{padding}}}"
        )


def _book_page(book: Piece, paper: Size) -> Size:
    half = Size(paper.height / 2, paper.width)
    if book.size == "half book" and half.width >= LEAST_BOOK.width:
        # A5 is half a millimetre short of half of A4.
        return next((each for each in PAPERS.values() if dist(each, half) < 1), half)
    return half if book.size == "booklet" else paper
