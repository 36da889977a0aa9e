"""Faces to pixels."""

from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from os import cpu_count
from pathlib import Path
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image, ImageDraw
from PIL.PngImagePlugin import PngInfo

from trapprint.export.job import Job
from trapprint.imposition.document import CREATOR
from trapprint.model.face import Face
from trapprint.model.problems import NOWHERE, DeckError
from trapprint.model.sizes import MM_PER_INCH, POINTS_PER_MM, Size

CORNER_RADIUS = 3  # millimetres
MOST_PIXELS = 60_000_000
_MOST_THREADS = 4  # one thread draws for them all, and can't feed more


class Pixels(NamedTuple):
    width: int
    height: int

    @classmethod
    def of(cls, size: Size, dpi: float) -> "Pixels":
        return cls(*(max(1, round(side * dpi / MM_PER_INCH)) for side in size))

    def __str__(self) -> str:
        return f"{self.width} x {self.height}"


def draw(face: Face | None, trim: Pixels, whole: Pixels | None = None) -> Image.Image:
    """A face whose trim is exactly `trim`, in the middle of `whole`; the rest is its bleed."""
    whole = whole or trim
    if whole.width * whole.height > MOST_PIXELS:
        message = f"a picture of {whole} pixels is too big to make"
        raise DeckError([NOWHERE.error("too-big", message, "use a lower --dpi")])
    if face is None:
        return Image.new("RGB", whole, "white")
    across, down = (pixels / side for pixels, side in zip(trim, face.size, strict=True))
    left = (whole.width - trim.width) / 2 - face.bleed * across
    top = (whole.height - trim.height) / 2 - face.bleed * down
    # A matrix, since PDFium's own scaling rounds up and can't start on half a pixel.
    matrix = pdfium.FS_MATRIX(across / POINTS_PER_MM, 0, 0, down / POINTS_PER_MM, left, top)
    with (
        closing(pypdfium2.PdfDocument(face.pdf)) as document,
        closing(document[face.page]) as page,
        closing(pypdfium2.PdfBitmap.new_native(*whole, pdfium.FPDFBitmap_BGR)) as bitmap,
    ):
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *whole)
        pdfium.FPDF_RenderPageBitmapWithMatrix(
            bitmap, page, matrix, pdfium.FS_RECTF(0, 0, *whole), 0
        )
        picture: Image.Image = bitmap.to_pil().convert("RGB")
    return picture


def with_round_corners(picture: Image.Image, card: Size) -> Image.Image:
    radius = max(1, round(min(CORNER_RADIUS / card.width, 0.5) * picture.width))
    large = Image.new("L", (8 * radius, 8 * radius))  # Pillow's curves are jagged at full size
    ImageDraw.Draw(large).ellipse((0, 0, 8 * radius - 1, 8 * radius - 1), fill=255)
    disc, mask = large.reduce(4), Image.new("L", picture.size, 255)
    for x, left in ((0, 0), (radius, picture.width - radius)):
        for y, top in ((0, 0), (radius, picture.height - radius)):
            mask.paste(disc.crop((x, y, x + radius, y + radius)), (left, top))
    rounded = picture.convert("RGBA")
    rounded.putalpha(mask)
    return rounded


def as_png(picture: Image.Image, job: Job, dpi: float | None = None) -> bytes:
    facts = PngInfo()
    facts.add_text("Title", job.imprint.title)
    facts.add_text("Software", CREATOR)
    if job.credits:
        facts.add_text("Copyright", " · ".join(job.credits))
    saved = BytesIO()
    picture.save(saved, "PNG", pnginfo=facts, dpi=(dpi, dpi) if dpi else None)
    return saved.getvalue()


def png_files(
    pictures: Iterable[tuple[Path, Image.Image]], total: int, job: Job, dpi: float | None = None
) -> dict[Path, bytes]:
    """Compress on every core while this thread draws the next picture.

    Compression is most of the work, and Pillow does it without Python's lock, so threads serve.
    PDFium is not thread-safe, and stays on this one.
    """
    threads = min(cpu_count() or 1, _MOST_THREADS)
    files: dict[Path, bytes] = {}
    waiting: deque[tuple[Path, Future[bytes]]] = deque()

    def collect(leave: int) -> None:
        while len(waiting) > leave:
            path, compressed = waiting.popleft()
            files[path] = compressed.result()
            if job.progress:
                job.progress(len(files), total)

    with ThreadPoolExecutor(threads) as pool:
        for path, picture in pictures:
            waiting.append((path, pool.submit(as_png, picture, job, dpi)))
            collect(leave=threads)
        collect(leave=0)
    return files
