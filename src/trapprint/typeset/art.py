"""Opens a GM's pictures, and hands them on in a form that prints as it looks on screen."""

import hashlib
import warnings
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

from trapprint.problems import Invalid

LONGEST_SIDE = 2400  # pixels: 200 dpi on a full page, and far more on a card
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
    content = path.read_bytes()
    content, media_type = _svg(content) if path.suffix.lower() == ".svg" else _raster(content)
    return Art(content, media_type, f"art:{hashlib.sha256(content).hexdigest()[:24]}")


def _svg(content: bytes) -> tuple[bytes, str]:
    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, ValueError, LookupError):
        raise Invalid(*_BROKEN) from None
    if root.tag.rpartition("}")[2] != "svg":
        raise Invalid(*_BROKEN)
    return content, "image/svg+xml"


def _raster(content: bytes) -> tuple[bytes, str]:
    from PIL import Image, ImageFile, ImageOps

    # WeasyPrint turns this on, and a file that was cut short would then print part black.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            original = Image.open(BytesIO(content), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP"))
            original.load()
        upright = original.getexif().get(_EXIF_ORIENTATION, 1) == 1
        image = ImageOps.exif_transpose(original)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Invalid(
            "has too many pixels", "scale it down to 3000 or so a side", "too-big"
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
