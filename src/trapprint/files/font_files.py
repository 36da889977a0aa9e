"""Which characters a font file has, and who made it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from trapprint.model.problems import Invalid


def characters_of(font: Path) -> frozenset[int]:
    """Raises Invalid if the file is no font."""
    return _characters_of(font, font.stat().st_mtime_ns)


@lru_cache(maxsize=32)
def _characters_of(font: Path, modified: int) -> frozenset[int]:
    import logging

    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    try:
        with TTFont(font, lazy=True, fontNumber=0) as opened:
            return frozenset(opened.getBestCmap())
    except Exception:  # fontTools fails in many ways on a damaged file
        raise Invalid(
            "is not a font that can be read", "use a .ttf or .otf file", "bad-font"
        ) from None


def font_credits(fonts: Iterable[Path]) -> list[dict[str, str]]:
    """Each family's name and maker, as its files give them."""
    from fontTools.ttLib import TTFont

    makers: dict[str, str] = {}
    for path in dict.fromkeys(fonts):
        with TTFont(path, lazy=True, fontNumber=0) as opened:
            names = opened["name"]
            # The designer, the foundry, or the copyright line.
            maker = next(filter(None, map(names.getDebugName, (9, 8, 0))), "")
            family = names.getBestFamilyName() or path.stem
            if cut_down := re.fullmatch(r"Trapprint (\w+)-\w+", family):  # as a theme's are named
                family = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cut_down[1])
            makers.setdefault(family, maker)
    return [{"name": name, "maker": maker} for name, maker in makers.items()]
