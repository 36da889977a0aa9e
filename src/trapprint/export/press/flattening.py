"""Finds the part of a face that its opaque marks get wrong, and draws that part as a picture.

Nothing is taken on trust: each stand-in for a face is drawn, and compared with the face itself.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from math import ceil, floor, sqrt

import pikepdf
from pikepdf import Dictionary
from PIL import Image, ImageChops, ImageFilter

from trapprint.export.press.marks import (
    Mark,
    Marks,
    Paint,
    Picture,
    device_color,
    drawing,
    image_name,
)
from trapprint.export.raster import Pixels, draw
from trapprint.model.face import Face
from trapprint.model.sizes import MM_PER_INCH, POINTS_PER_MM, Rect, Size

PICTURE_DPI, TEXT_DPI, _COMPARED_DPI = 400, 600, 150
_MOST_PIXELS = 20_000_000  # a card the size of a poster gets fewer dots to the inch
_UNSEEN = 3  # levels of 255, which rounding alone can make
_MARGIN = 0.4  # millimetres round what differs


@dataclass(frozen=True)
class Patch:
    picture: Image.Image
    placement: str  # its matrix
    under: Sequence[Mark]
    over: Sequence[Mark]  # the face's text, which stays sharp
    has_text: bool  # some had to go into the picture


def patches(pdf: pikepdf.Pdf, faces: Mapping[Face, Marks]) -> Iterator[tuple[Face, Patch | None]]:
    """Each face of one PDF, with a patch if it needs one. It adds trial pages to `pdf`."""
    trials = {
        face: _add_trials(pdf, face, faces[face]) for face in faces if not faces[face].is_exact
    }
    saved = BytesIO()
    if trials:
        pdf.save(saved, compress_streams=False)
    content = saved.getvalue()
    for face, marks in faces.items():
        tried = [replace(face, pdf=content, page=page) for page in trials.get(face, ())]
        yield face, _patch(face, marks, *tried) if tried else None


def _is_lifted(mark: Mark) -> bool:
    return isinstance(mark, Paint) and mark.text_at is not None


def _text_alone(marks: Marks) -> list[Mark]:
    return [mark for mark in marks.all if isinstance(mark, bytes) or _is_lifted(mark)]


def _add_trials(pdf: pikepdf.Pdf, face: Face, marks: Marks) -> range:
    """Three pages: the opaque marks, the face without its text, and that with the text on top."""
    page = pdf.pages[face.page]
    text = {mark.text_at for mark in marks.all if isinstance(mark, Paint)}
    instructions = enumerate(pikepdf.parse_content_stream(page))
    bare = pikepdf.unparse_content_stream([each for at, each in instructions if at not in text])
    lifted = b"q\n%b\nQ\n%b" % (bare, drawing(_text_alone(marks), device_color))
    images = {image_name(m.image): m.image for m in marks.all if isinstance(m, Picture)}
    opaque = Dictionary(Font=Dictionary(marks.fonts), XObject=Dictionary(images))
    for content, resources in (
        (drawing(marks.all, device_color), opaque),
        (bare, page.Resources),
        (lifted, page.Resources),
    ):
        trial = pdf.add_blank_page()
        trial.MediaBox, trial.Resources = page.MediaBox, resources
        trial.Contents = pdf.make_stream(content)
    return range(len(pdf.pages) - 3, len(pdf.pages))


def _patch(face: Face, marks: Marks, opaque: Face, bare: Face, lifted: Face) -> Patch | None:
    original = _Drawn(face, _COMPARED_DPI)
    wrong = original.differs_from(opaque)
    if not wrong:
        return None
    if original.differs_from(lifted):  # something lies over the text
        return Patch(*_Drawn(face, TEXT_DPI).cut_out(wrong), marks.all, (), True)
    under = [mark for mark in marks.all if not _is_lifted(mark)]
    has_text = any(
        wrong.left <= x / POINTS_PER_MM <= wrong.right
        and wrong.top <= face.size.height - y / POINTS_PER_MM <= wrong.bottom
        for x, y in marks.other_text
    )
    drawn = _Drawn(bare, TEXT_DPI if has_text else PICTURE_DPI)
    return Patch(*drawn.cut_out(wrong), under, _text_alone(marks), has_text)


class _Drawn:
    """A face with its bleed, as pixels. Its rectangles are in millimetres from the cut."""

    def __init__(self, face: Face, dpi: float) -> None:
        self.face, whole = face, Size(*(side + 2 * face.bleed for side in face.size))
        dpi = min(dpi, MM_PER_INCH * sqrt(_MOST_PIXELS / (whole.width * whole.height)))
        self.trim = Pixels.of(face.size, dpi)
        self.across, self.down = (a / b for a, b in zip(self.trim, face.size, strict=True))
        self.bleed = ceil(face.bleed * max(self.across, self.down))
        self.picture = self._draw(face)

    def _draw(self, face: Face) -> Image.Image:
        return draw(face, self.trim, Pixels(*(side + 2 * self.bleed for side in self.trim)))

    def _in_millimetres(self, box: Sequence[float]) -> Rect:
        scales = (self.across, self.down) * 2
        return Rect(*((edge - self.bleed) / by for edge, by in zip(box, scales, strict=True)))

    def differs_from(self, other: Face) -> Rect | None:
        drawn = self._draw(other)
        if not (box := _seen(ImageChops.difference(self.picture, drawn))):
            return None
        left, top = box[0] - 2, box[1] - 2
        one, two = (
            each.crop((left, top, box[2] + 2, box[3] + 2)) for each in (self.picture, drawn)
        )
        strays = ImageChops.lighter(_strays(one, two), _strays(two, one))
        if not (box := _seen(strays.filter(ImageFilter.BoxBlur(1)))):  # one faint pixel is a corner
            return None
        return self._in_millimetres(Rect(*box).moved(left, top))

    def cut_out(self, area: Rect) -> tuple[Image.Image, str]:
        """The pixels of `area`, and the matrix that puts them back on the face."""
        box = (
            max(0, floor((area.left - _MARGIN) * self.across) + self.bleed),
            max(0, floor((area.top - _MARGIN) * self.down) + self.bleed),
            min(self.picture.width, ceil((area.right + _MARGIN) * self.across) + self.bleed),
            min(self.picture.height, ceil((area.bottom + _MARGIN) * self.down) + self.bleed),
        )
        at = self._in_millimetres(box)
        matrix = at.width, 0, 0, at.height, at.left, self.face.size.height - at.bottom
        return self.picture.crop(box), " ".join(f"{each * POINTS_PER_MM:.4f}" for each in matrix)


def _seen(difference: Image.Image) -> tuple[int, int, int, int] | None:
    return difference.point(lambda level: level > _UNSEEN).getbbox()


def _strays(picture: Image.Image, other: Image.Image) -> Image.Image:
    """How far each pixel is lighter or darker than all those round its place in `other`.

    PDFium moves the edges of boxes to whole pixels, so an edge may differ by one.
    """
    darkest = lightest = other
    for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        darkest = ImageChops.darker(darkest, ImageChops.offset(darkest, *step))
        lightest = ImageChops.lighter(lightest, ImageChops.offset(lightest, *step))
    too_dark = ImageChops.subtract(darkest, picture)
    return ImageChops.lighter(too_dark, ImageChops.subtract(picture, lightest))
