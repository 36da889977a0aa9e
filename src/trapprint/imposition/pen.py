"""A reportlab canvas that works in millimetres from the top left, in a theme's fonts.

It writes phrases in the deck's language.
"""

import unicodedata
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Literal

from reportlab.lib.colors import toColor
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from trapprint.files.bundled import EMOJI_FONT, SYMBOL_FONT
from trapprint.files.languages import translator
from trapprint.files.themes import default_theme
from trapprint.imposition.imprint import Imprint
from trapprint.model.characters import plain_characters
from trapprint.model.colors import BLACK
from trapprint.model.sizes import POINTS_PER_MM, Rect, Size

Weight = Literal["text", "bold", "title"]
_color = cache(toColor)


@cache
def _font(path: Path) -> TTFont:
    font = TTFont(str(path), str(path))
    pdfmetrics.registerFont(font)
    return font


def _visible(text: str) -> str:
    """reportlab would draw even what should not show, such as a soft hyphen."""
    return "".join(each for each in plain_characters(text) if unicodedata.category(each) != "Cf")


class Pen:
    def __init__(self, page: Size, imprint: Imprint) -> None:
        self.page, self.colors = page, imprint.theme.colors
        self._font_files = imprint.theme.fonts
        plain = default_theme().fonts["text"]
        self._fallbacks = [
            imprint.theme.fonts["text"],
            plain,
            SYMBOL_FONT,
            *imprint.fonts,
            EMOJI_FONT,
        ]
        self._translated = translator(imprint.language)
        self._pdf = BytesIO()
        self._stamps: dict[Hashable, str] = {}
        self._font_for, self._runs = cache(self._first_font_with), cache(self._by_font)
        self.canvas = Canvas(
            self._pdf,
            pagesize=(page.width * POINTS_PER_MM, page.height * POINTS_PER_MM),
            invariant=1,
            pageCompression=0,  # the finished PDF is compressed, and far faster
            # Otherwise every page names Helvetica, which is not embedded.
            initialFontName=_font(plain).fontName,  # type: ignore[arg-type]
        )

    @contextmanager
    def new_page(self) -> Iterator[None]:
        self.canvas.transform(
            POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, self.page.height * POINTS_PER_MM
        )
        yield
        self.canvas.showPage()

    @contextmanager
    def at(self, x: float, y: float, degrees: float = 0) -> Iterator[None]:
        """Draw from (x, y), turned clockwise."""
        self.canvas.saveState()
        self.canvas.translate(x, y)
        self.canvas.rotate(degrees)
        yield
        self.canvas.restoreState()

    def stamp(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Draw what recurs on many pages: `draw` is called once for each key."""
        if key not in self._stamps:
            self._stamps[key], reach = f"stamp{len(self._stamps)}", round(2 * max(self.page))
            self.canvas.beginForm(self._stamps[key], -reach, -reach, reach, reach)
            draw()
            self.canvas.endForm()
        self.canvas.doForm(self._stamps[key])

    def line(
        self,
        start: tuple[float, float],
        end: tuple[float, float],
        width: float = 0.2,
        color: str = BLACK,
        dashes: Sequence[float] = (),
    ) -> None:
        self._stroke(width, color, dashes)
        self.canvas.line(*start, *end)

    def lines(self, ends: Sequence[tuple[float, float, float, float]], width: float) -> None:
        """Many black lines at once, which is far quicker than one by one."""
        self._stroke(width, BLACK, ())
        self.canvas.lines(ends)

    def box(self, rect: Rect, fill: str) -> None:
        self.canvas.setFillColor(_color(fill))
        self.canvas.rect(rect.left, rect.top, rect.width, rect.height, stroke=0, fill=1)

    def circle(self, x: float, y: float, radius: float, filled: bool) -> None:
        self._stroke(0.4, BLACK, ())
        self.canvas.setFillColor(_color(BLACK))
        self.canvas.circle(x, y, radius, fill=int(filled))

    @contextmanager
    def inside(self, points: Sequence[tuple[float, float]]) -> Iterator[None]:
        """Draw only within a polygon."""
        path = self.canvas.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        path.close()
        with self.at(0, 0):
            self.canvas.clipPath(path, stroke=0)
            yield

    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        points: float,
        weight: Weight = "text",
        align: float = 0,
        color: str = BLACK,
    ) -> None:
        """`align` is 0 for left, 0.5 for centred and 1 for right."""
        x -= align * self.width_of(text, points, weight)
        self.canvas.saveState()
        self.canvas.transform(1 / POINTS_PER_MM, 0, 0, -1 / POINTS_PER_MM, x, baseline)
        self.canvas.setFillColor(_color(color))
        written = self.canvas.beginText()
        for font, run in self._runs(self._translated(text), weight):
            written.setFont(font.fontName, points)
            written.textOut(run)
        self.canvas.drawText(written)
        self.canvas.restoreState()

    def width_of(self, text: str, points: float, weight: Weight = "text") -> float:
        runs = self._runs(self._translated(text), weight)
        return sum(font.stringWidth(run, points) for font, run in runs) / POINTS_PER_MM

    def wrap(self, text: str, points: float, width: float, weight: Weight = "text") -> list[str]:
        text = self._translated(text)
        if text.strip() and self.width_of(whole := " ".join(text.split()), points, weight) <= width:
            return [whole]
        lines: list[str] = []
        for word in text.split():
            if lines and self.width_of(f"{lines[-1]} {word}", points, weight) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def can_write(self, text: str) -> bool:
        return all(self._font_for(letter, "text") for letter in _visible(self._translated(text)))

    def finish(self) -> bytes:
        self.canvas.save()
        return self._pdf.getvalue()

    def _stroke(self, width: float, color: str, dashes: Sequence[float]) -> None:
        self.canvas.setLineWidth(width)
        self.canvas.setStrokeColor(_color(color))
        self.canvas.setDash(list(dashes))

    def _by_font(self, text: str, weight: Weight) -> list[tuple[TTFont, str]]:
        by_font = groupby(_visible(text), lambda letter: self._font_for(letter, weight))
        return [(font, "".join(letters)) for font, letters in by_font if font]

    def _first_font_with(self, letter: str, weight: Weight) -> TTFont | None:
        for path in (self._font_files[weight], *self._fallbacks):
            with suppress(TTFError):  # reportlab can't embed PostScript outlines
                if ord(letter) in _font(path).face.charToGlyph:
                    return _font(path)
        return None
