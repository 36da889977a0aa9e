"""Make the icon font and the symbol font from their npm packages.

Run it after editing fonts/icons.csv: `python scripts/make_fonts.py`. It needs npm.
"""

import json
import os
import subprocess
import tarfile
import tempfile
from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import SVGPath
from fontTools.ttLib import TTFont

from trapprint.files.bundled import FONTS, icons

EM, ASCENT, ICON_GRID = 1024, 870, 512
SYMBOL_BLOCKS = (
    (0x20, 0xA0),  # Pango sets a space in the font of the symbol before it
    range(0x2190, 0x2270),  # arrows and common mathematics
    range(0x2300, 0x2330),  # technical signs
    range(0x2460, 0x246A),  # circled digits
    range(0x25A0, 0x27C0),  # shapes, symbols, dice, suits and dingbats
    range(0x2B00, 0x2B55),  # heavy arrows and shapes
)


def from_npm(package: str, member: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            return archive.extractfile(f"package/{member}").read()


def make_icon_font() -> None:
    drawings = json.loads(from_npm("@iconify-json/game-icons@1.2.4", "icons.json"))["icons"]
    scale = EM / ICON_GRID
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for name in icons():
        pen = TTGlyphPen(None)
        svg = f"<svg>{drawings[name]['body']}</svg>"
        SVGPath.fromstring(svg, transform=(scale, 0, 0, -scale, 0, ASCENT)).draw(Cu2QuPen(pen, 0.5))
        glyphs[name] = pen.glyph()

    font = FontBuilder(EM)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(icon.glyph): name for name, icon in icons().items()})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (EM, glyph.xMin) for name, glyph in glyphs.items()})
    font.setupHorizontalHeader(ascent=ASCENT, descent=ASCENT - EM)
    font.setupOS2(usWinAscent=ASCENT, usWinDescent=EM - ASCENT, fsType=0)
    font.setupNameTable(
        {
            "familyName": "Trapprint Icons",
            "styleName": "Regular",
            "psName": "TrapprintIcons",
            "copyright": "Icons from game-icons.net, CC BY 3.0. Authors are in icons.csv.",
        }
    )
    font.setupPost(keepGlyphNames=False)
    font.save(FONTS / "TrapprintIcons.ttf")


def make_symbol_font() -> None:
    font = TTFont(BytesIO(from_npm("dejavu-fonts-ttf@2.37.3", "ttf/DejaVuSans.ttf")))
    subsetter = subset.Subsetter(subset.Options(hinting=False, drop_tables=["FFTM", "MATH"]))
    subsetter.populate(unicodes=[code for block in SYMBOL_BLOCKS for code in block])
    subsetter.subset(font)
    # DejaVu's licence asks that a changed font take another name.
    names = {1: "Trapprint Symbols", 3: "Trapprint Symbols", 4: "Trapprint Symbols"}
    for record in font["name"].names:
        record.string = (names | {6: "TrapprintSymbols"}).get(record.nameID, record.toUnicode())
    font.save(FONTS / "TrapprintSymbols.ttf")


if __name__ == "__main__":
    os.environ["SOURCE_DATE_EPOCH"] = "1700000000"
    make_icon_font()
    make_symbol_font()
