"""Which characters a font file has."""

import logging
from functools import lru_cache
from pathlib import Path

from trapprint.model.problems import Invalid


def characters_of(font: Path) -> frozenset[int]:
    """Raises Invalid if the file is no font."""
    return _characters_of(font, font.stat().st_mtime_ns)


@lru_cache(maxsize=32)
def _characters_of(font: Path, modified: int) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    try:
        with TTFont(font, lazy=True, fontNumber=0) as opened:
            return frozenset(opened.getBestCmap())
    except Exception:  # fontTools fails in many ways on a damaged file
        raise Invalid(
            "is not a font that can be read", "use a .ttf or .otf file", "bad-font"
        ) from None
