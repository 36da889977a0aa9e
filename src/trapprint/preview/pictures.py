"""Faces as PNG pictures, drawn when they are first wanted."""

import struct
import zlib
from dataclasses import dataclass
from weakref import WeakValueDictionary

from PIL.Image import Image

from trapprint.export.raster import Pixels, draw
from trapprint.files.digests import digest
from trapprint.model.face import Face
from trapprint.model.sizes import MM_PER_INCH

_DPI, _LONGEST_SIDE = 240, 1900  # pixels: sharp when enlarged, and quick for a sheet
_MOST_KEPT = 400


def short_digest(content: bytes) -> str:
    return digest(content)[:24]


@dataclass(frozen=True, eq=False)
class Picture:
    """A face, named after its content so that a browser may cache it for good."""

    name: str
    face: Face

    def as_json(self) -> dict[str, object]:
        width, height = self.face.size
        return {"url": f"/pictures/{self.name}.png", "width": width, "height": height}


class Album:
    """Every picture that something still shows. Only the render thread may add or draw."""

    def __init__(self) -> None:
        self._pictures: WeakValueDictionary[str, Picture] = WeakValueDictionary()
        self._drawn: dict[str, bytes] = {}

    def add(self, face: Face) -> Picture:
        name = f"{short_digest(face.pdf)}-{face.page}"
        return self._pictures.setdefault(name, Picture(name, face))

    def drawn(self, name: str) -> bytes | None:
        return self._drawn.get(name)

    def draw(self, name: str) -> bytes | None:
        if name not in self._drawn and (picture := self._pictures.get(name)):
            size = picture.face.size
            dpi = min(_DPI, _LONGEST_SIDE * MM_PER_INCH / max(size))
            self._drawn[name] = quick_png(draw(picture.face, Pixels.of(size, dpi)))
            if len(self._drawn) > _MOST_KEPT:
                del self._drawn[next(iter(self._drawn))]
        return self.drawn(name)


def quick_png(rgb: Image) -> bytes:
    """Pillow always tries filters on each row, which doubles the time and only swells a card."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    # A row opens with 0 for no filter, which is the padding of the row before.
    rows = b"\0" + rgb.tobytes("raw", "RGB", 3 * rgb.width + 1)[:-1]
    head = struct.pack(">IIBBBBB", *rgb.size, 8, 2, 0, 0, 0)  # 8 bits each of red, green and blue
    chunks = chunk(b"IHDR", head), chunk(b"IDAT", zlib.compress(rows, 1)), chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)
