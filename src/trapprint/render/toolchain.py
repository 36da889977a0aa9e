"""A digest of trapprint itself and its libraries. It imports little, as a build asks it first."""

import ctypes
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from trapprint.files.bundled import DECKS, FONTS, LANGUAGES, TEMPLATES
from trapprint.files.digests import digest
from trapprint.render.weasy.pango import STAMP, own_pango

_LIBRARIES = (
    *("weasyprint", "cssselect2", "pydyf", "pyphen", "tinycss2", "tinyhtml5"),
    *("fonttools", "jinja2", "markdown-it-py", "pillow", "pikepdf", "reportlab"),
)
_SYSTEM_LIBRARIES = {"libpango-1.0": "pango_version_string", "libharfbuzz": "hb_version_string"}


@cache
def toolchain() -> str:
    """All that can change the print besides a GM's files: our code and data, and libraries."""
    folders = (Path(__file__).parents[1], DECKS, TEMPLATES, FONTS, LANGUAGES)
    parts = sorted(each for folder in folders for each in _stamps(str(folder)))
    parts += map(version, _LIBRARIES)
    parts += _pango_versions()
    return digest("\n".join(parts).encode())


def _pango_versions() -> Iterator[str]:
    if folder := own_pango():  # the system's HarfBuzz, once loaded, would take the place of its own
        yield (folder / STAMP).read_text("utf-8")
        return
    for name, function in _SYSTEM_LIBRARIES.items():
        for ending in (".so.0", ".0.dylib", "-0.dll"):
            with suppress(OSError):
                ask = getattr(ctypes.CDLL(name + ending), function)
                ask.restype = ctypes.c_char_p
                yield str(ask())


def _stamps(folder: str) -> Iterator[str]:
    """The name, size and time of each file below it."""
    for entry in os.scandir(folder):
        if not entry.is_dir():
            yield f"{entry.name} {entry.stat().st_size} {entry.stat().st_mtime_ns}"
        elif entry.name != "__pycache__":
            yield from _stamps(entry.path)
