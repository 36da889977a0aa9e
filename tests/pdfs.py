"""Reads finished PDFs as a printer would. Lengths are millimetres from a page's top left."""

import ctypes
import math
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import pikepdf
import pypdfium2
import pypdfium2.raw as pdfium
from PIL import ImageChops, ImageStat

from trapprint.model.sizes import POINTS_PER_MM, Rect, Size


def is_icon(letter):
    return "\ue000" <= letter <= "\uf8ff"


@dataclass
class Letter:
    """Its measures are looked up only when a test asks for them."""

    text: str
    page: "Page" = field(repr=False, compare=False)
    index: int

    @cached_property
    def box(self):
        """Of its ink."""
        return self.page._rect(*self.page.text_page.get_charbox(self.index))

    @property
    def size(self):
        """In points."""
        page, matrix = self.page.text_page, pdfium.FS_MATRIX()
        pdfium.FPDFText_GetMatrix(page, self.index, matrix)
        return pdfium.FPDFText_GetFontSize(page, self.index) * math.hypot(matrix.a, matrix.b)

    @property
    def baseline(self):
        x, y = ctypes.c_double(), ctypes.c_double()
        pdfium.FPDFText_GetCharOrigin(self.page.text_page, self.index, x, y)
        return self.page.size.height - y.value / POINTS_PER_MM


@dataclass
class Card:
    """A face as it lies on a page."""

    page: "Page"
    form: tuple
    trim: Rect
    clip: Rect
    upside_down: bool

    @cached_property
    def letters(self):
        return self.page.letters_in(self.trim)

    @property
    def text(self):
        return _text(self.letters)

    def picture(self, dpi=100):
        return self.page.picture(dpi, self.trim)


class Page:
    def __init__(self, pdf, index):
        self.pdf, self.raw, self._index = pdf, pdf.raw.pages[index], index
        self.size = Size(*(side / POINTS_PER_MM for side in pdf.drawn.get_page_size(index)))

    @cached_property
    def drawn(self):
        return self.pdf.drawn[self._index]

    def _rect(self, left, bottom, right, top):
        height, mm = self.size.height * POINTS_PER_MM, POINTS_PER_MM
        return Rect(left / mm, (height - top) / mm, right / mm, (height - bottom) / mm)

    @cached_property
    def cards(self):
        cards, clip, matrix = [], None, None
        for operands, operator in pikepdf.parse_content_stream(self.raw):
            if str(operator) == "re":
                x, y, width, height = map(float, operands)
                clip = self._rect(x, y, x + width, y + height)
            elif str(operator) == "cm":
                matrix = pikepdf.Matrix(*map(float, operands))
            elif str(operator) == "Do" and matrix is not None:
                form = self.raw.Resources.XObject[operands[0]]
                left, bottom, right, top = map(float, form.BBox)  # the trim, with even bleed
                trim = matrix.transform(pikepdf.Rectangle(0, 0, right + left, top + bottom))
                trim = self._rect(trim.llx, trim.lly, trim.urx, trim.ury)
                cards.append(Card(self, form.objgen, trim, clip, matrix.a < 0))
                matrix = None
        return cards

    @cached_property
    def lines(self):
        """The straight lines that are drawn over the cards, as (x1, y1, x2, y2)."""
        drawn = [o for o, op in pikepdf.parse_content_stream(self.raw) if str(op) == "Do"]
        outer = [o for o, op in pikepdf.parse_content_stream(self.raw) if str(op) == "cm"]
        assert len(outer) == len(self.cards)
        return self._lines_of(self.raw.Resources.XObject[drawn[-1][0]], pikepdf.Matrix())

    def _lines_of(self, form, matrix):
        lines, stack, start = [], [], None
        for operands, operator in pikepdf.parse_content_stream(form):
            if str(operator) == "q":
                stack.append(matrix)
            elif str(operator) == "Q":
                matrix = stack.pop()
            elif str(operator) == "cm":
                matrix = pikepdf.Matrix(*map(float, operands)) @ matrix
            elif str(operator) == "Do":
                lines += self._lines_of(form.Resources.XObject[operands[0]], matrix)
            elif str(operator) in ("m", "l"):
                x, y = matrix.transform(tuple(map(float, operands)))
                point = (x / POINTS_PER_MM, self.size.height - y / POINTS_PER_MM)
                if str(operator) == "l":
                    lines.append((*start, *point))
                start = point
        return lines

    @cached_property
    def text_page(self):
        return self.drawn.get_textpage()

    @cached_property
    def letters(self):
        page = self.text_page
        codes = (pdfium.FPDFText_GetUnicode(page.raw, at) for at in range(page.count_chars()))
        return [Letter(chr(code).replace("\x02", "-"), self, at) for at, code in enumerate(codes)]

    @cached_property
    def _middles(self):
        boxes = (None if each.text.isspace() else each.box for each in self.letters)
        return [box and ((box.left + box.right) / 2, (box.top + box.bottom) / 2) for box in boxes]

    def letters_in(self, rect):
        """The letters whose middle is in `rect`, with the spaces between them."""
        found, inside = [], False
        left, top, right, bottom = rect
        for letter, middle in zip(self.letters, self._middles, strict=True):
            if middle:
                inside = left <= middle[0] <= right and top <= middle[1] <= bottom
            if inside:
                found.append(letter)
        return found

    @property
    def text(self):
        return _text(self.letters)

    def picture(self, dpi=100, rect=None):
        rect = rect or Rect(0, 0, *self.size)
        cut = rect.left, self.size.height - rect.bottom, self.size.width - rect.right, rect.top
        crop = [max(0, side * POINTS_PER_MM) for side in cut]
        return self.drawn.render(dpi / 72, crop=crop).to_pil().convert("RGB")


class Pdf:
    def __init__(self, path):
        self.path = Path(path)
        self.raw = pikepdf.open(self.path)
        self.drawn = pypdfium2.PdfDocument(self.path.read_bytes())
        self.pages = [Page(self, index) for index in range(len(self.drawn))]

    @property
    def cards(self):
        return [card for page in self.pages for card in page.cards]

    @property
    def text(self):
        return " ".join(page.text for page in self.pages)

    @property
    def fonts(self):
        """The name of each font, and whether it is embedded."""
        fonts = {}
        for item in self.raw.objects:
            if isinstance(item, pikepdf.Dictionary) and item.get("/Type") == "/Font":
                described = item.get("/DescendantFonts", [item])[0].get("/FontDescriptor", {})
                embedded = any(key.startswith("/FontFile") for key in described.keys())  # noqa: SIM118
                fonts[str(item.BaseFont).split("+")[-1]] = embedded
        return fonts

    @property
    def images(self):
        streams = (item for item in self.raw.objects if isinstance(item, pikepdf.Stream))
        return [stream for stream in streams if stream.get("/Subtype") == "/Image"]


def _text(letters):
    return " ".join("".join(each.text for each in letters if not is_icon(each.text)).split())


def difference(one, other):
    """How far two pictures differ, from 0 to 255, in their most different patch of 4 x 4 pixels.

    A mean over the whole picture would not notice a change to a title or a rule.
    """
    assert one.size == other.size
    return max(most for _, most in ImageChops.difference(one, other).reduce(4).getextrema())


def ink(picture):
    """The share of full coverage that cyan, magenta and yellow would need."""
    return 1 - sum(ImageStat.Stat(picture).mean) / 3 / 255
