"""Opens a GM's pictures, and hands them on in a form that prints as it looks on screen."""

import hashlib
import warnings
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from trapprint.model.problems import Invalid

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

LONGEST_SIDE = 2400  # pixels: 200 dpi on a full page, and far more on a card
MOST_PIXELS, MOST_SHAPES = 64_000_000, 50_000
_EXIF_ORIENTATION = 0x0112
_BROKEN = ("is damaged, or is no picture", "save it again as PNG, JPEG, WebP or SVG", "bad-image")


@dataclass(frozen=True)
class Art:
    content: bytes = field(repr=False)
    media_type: str
    url: str  # made from the content, so the PDF is the same wherever the file lies


def open_art(path: Path) -> Art:
    """Raises Invalid if the file can't be printed."""
    try:
        status = path.stat()
        return _open_art(path, status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise Invalid(f"can't be read: {error.strerror}", "check the file", "bad-image") from None


@lru_cache(maxsize=128)
def _open_art(path: Path, modified: int, length: int) -> Art:
    return art_from(path.read_bytes())


def looks_like_a_picture(content: bytes) -> bool:
    """Whether Pillow would open this as a picture, as WeasyPrint does whatever its name."""
    from PIL import Image, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):
            return _is_xml(content) or bool(Image.open(BytesIO(content)))
    except Exception as error:
        return not isinstance(error, UnidentifiedImageError)


def _is_xml(content: bytes) -> bool:
    return content.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def art_from(content: bytes) -> Art:
    content, media_type = _svg(content) if _is_xml(content) else _raster(content)
    return Art(content, media_type, f"art:{hashlib.sha256(content).hexdigest()[:24]}")


def _svg(content: bytes) -> tuple[bytes, str]:
    from xml.etree import ElementTree

    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, ValueError, LookupError):
        raise Invalid(*_BROKEN) from None
    if root.tag.rpartition("}")[2] != "svg":
        raise Invalid(*_BROKEN)
    if _drawn_shapes(root) > MOST_SHAPES:
        message = f"draws over {MOST_SHAPES:,} shapes, or draws itself"
        raise Invalid(message, "save it as a PNG", "too-big")
    return content, "image/svg+xml"


def _drawn_shapes(root: "Element") -> float:
    """How many shapes an SVG draws. Ten levels of <use> can stand for billions."""
    by_id = {f"#{element.get('id')}": element for element in root.iter() if element.get("id")}
    counts: dict[Element, float] = {}

    def count(element: "Element") -> float:
        if element not in counts:
            counts[element] = inf  # met again while it is being counted, it draws itself
            links = (value for key, value in element.items() if key.endswith("href"))
            used = [by_id[link] for link in links if link in by_id]
            counts[element] = 1 + sum(map(count, [*element, *used]))
        return counts[element]

    try:
        return count(root)
    except RecursionError:
        return inf


def _raster(content: bytes) -> tuple[bytes, str]:
    from PIL import Image, ImageFile, ImageOps

    # WeasyPrint turns this on, and a file that was cut short would then print part black.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            original = Image.open(BytesIO(content), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP"))
            if original.width * original.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            original.load()
        upright = original.getexif().get(_EXIF_ORIENTATION, 1) == 1
        image = ImageOps.exif_transpose(original)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Invalid(
            f"has over {MOST_PIXELS // 10**6} million pixels",
            "scale it down to 3000 or so a side",
            "too-big",
        ) from None
    except Exception:  # Pillow's decoders fail in many ways on a damaged file
        raise Invalid(*_BROKEN) from None

    is_jpeg = original.format in ("JPEG", "MPO")
    if is_jpeg and upright and image.mode == "RGB" and max(image.size) <= LONGEST_SIDE:
        return content, "image/jpeg"
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        image = image.point(lambda level: level * (1 / 257)).convert("L")
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    image.info.clear()
    saved = BytesIO()
    image.save(saved, "JPEG" if is_jpeg else "PNG", quality=92, compress_level=3)
    return saved.getvalue(), "image/jpeg" if is_jpeg else "image/png"
