"""Make the icon, symbol and emoji fonts from their npm packages.

Run it after editing either list of icons in fonts/: `python scripts/make_fonts.py`. It needs npm.
"""

import json
import os
import re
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
from fontTools.ttLib.scaleUpem import scale_upem

from trapprint.files.bundled import ALL_ICONS_FONT, EMOJI_FONT, ICON_FONT, SYMBOL_FONT, icons_in
from trapprint.model.characters import PICTURES, plain_characters

EM, ASCENT, ICON_GRID = 1024, 870, 512
SYMBOL_BLOCKS = (
    (0x20, 0xA0),  # Pango sets a space in the font of the symbol before it
    range(0x2016, 0x205F),  # primes, bullets and other punctuation
    (0x2139,),  # an "i" for information
    range(0x2190, 0x2270),  # arrows and common mathematics
    range(0x2300, 0x2330),  # technical signs
    range(0x2460, 0x246A),  # circled digits
    range(0x25A0, 0x27C0),  # shapes, symbols, dice, suits and dingbats
    range(0x27F0, 0x2800),  # round and long arrows
    range(0x2B00, 0x2B55),  # heavy arrows and shapes
)
EMOJI_EM = 512  # a quarter of Noto's, which makes the file far smaller


def diamonds(count: int, hollow: bool = False) -> tuple[int, str]:
    """The width and the SVG path of diamonds in a row."""
    centres = [176 + 304 * index for index in range(count)]
    path = "".join(f"M{x} 84l152 190l-152 190l-152-190z" for x in centres)
    path += "".join(f"M{x} 160l-91 114l91 114l91-114z" for x in centres if hollow)
    return 48 + 304 * count, path


TURN_BACK = (
    440,
    "M24 190L174 70V152H250A152 152 0 0 1 250 456H110V380H250A76 76 0 0 0 250 228H174V310z",
)
# Our own drawings for actions, by icon's name, with the characters that players type for each.
ACTIONS = {
    "one-action": (diamonds(1), "⬻⬥⯁"),
    "two-actions": (diamonds(2), "⬺"),
    "three-actions": (diamonds(3), "⬽"),
    "reaction": (TURN_BACK, "⬲⤾⤿⤶⮌⮐"),
    "free-action": (diamonds(1, hollow=True), "⭓⬦"),
}


def from_npm(package: str, member: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            return archive.extractfile(f"package/{member}").read()


def glyph_of(svg: str, em: int):
    pen, scale = TTGlyphPen(None), em / ICON_GRID
    transform = (scale, 0, 0, -scale, 0, ASCENT * em / EM)
    SVGPath.fromstring(f"<svg>{svg}</svg>", transform=transform).draw(Cu2QuPen(pen, 0.5))
    return pen.glyph()


def action_glyph(name: str, em: int):
    """The glyph and its width."""
    (width, path), _ = ACTIONS[name]
    return glyph_of(f'<path d="{path}"/>', em), width * em // ICON_GRID


def subset_of(source: bytes, codes, name: str, **options) -> TTFont:
    """It is renamed, as DejaVu's licence asks of a changed font."""
    font = TTFont(BytesIO(source))
    dropped = ["FFTM", "MATH", "STAT", "vhea", "vmtx"]
    subsetter = subset.Subsetter(subset.Options(hinting=False, drop_tables=dropped, **options))
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    names = {1: name, 3: name, 4: name, 6: name.replace(" ", "")}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.toUnicode())
    return font


def game_icons() -> dict[str, dict]:
    """Each drawing by its name, and by any name that it used to have."""
    package = json.loads(from_npm("@iconify-json/game-icons@1.2.4", "icons.json"))
    drawings = package["icons"]
    return drawings | {name: drawings[old["parent"]] for name, old in package["aliases"].items()}


def make_icon_font(path: Path, family: str, listing: str, drawings: dict[str, dict]) -> None:
    glyphs, widths = {".notdef": TTGlyphPen(None).glyph()}, {}
    for name in icons_in(path):
        if name in ACTIONS:
            glyphs[name], widths[name] = action_glyph(name, EM)
        else:
            glyphs[name] = glyph_of(drawings[name]["body"], EM)

    font = FontBuilder(EM)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(icon.glyph): name for name, icon in icons_in(path).items()})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(
        {name: (widths.get(name, EM), glyph.xMin) for name, glyph in glyphs.items()}
    )
    font.setupHorizontalHeader(ascent=ASCENT, descent=ASCENT - EM)
    font.setupOS2(usWinAscent=ASCENT, usWinDescent=EM - ASCENT, fsType=0)
    font.setupNameTable(
        {
            "familyName": family,
            "styleName": "Regular",
            "psName": path.stem,
            "copyright": f"Icons from game-icons.net, CC BY 3.0. Authors are in {listing}.",
        }
    )
    font.setupPost(keepGlyphNames=False)
    font.save(path)


def make_symbol_font() -> None:
    source = from_npm("dejavu-fonts-ttf@2.37.3", "ttf/DejaVuSans.ttf")
    codes = [code for block in SYMBOL_BLOCKS for code in block]
    font = subset_of(source, codes, "Trapprint Symbols")
    for name, (_, letters) in ACTIONS.items():
        glyph, width = action_glyph(name, font["head"].unitsPerEm)
        glyph.recalcBounds(font["glyf"])
        font["glyf"][name], font["hmtx"][name] = glyph, (width, glyph.xMin)
        for table in font["cmap"].tables:
            table.cmap.update(dict.fromkeys(map(ord, letters), name) if table.isUnicode() else {})
    font.setGlyphOrder(font["glyf"].glyphOrder)
    font.save(SYMBOL_FONT)


def make_emoji_font() -> None:
    """Single pictures only: `plain_characters` takes joined ones apart."""
    member = "600SemiBold/NotoEmoji_600SemiBold.ttf"
    source = from_npm("@expo-google-fonts/noto-emoji@0.4.7", member)
    letters = set(map(chr, TTFont(BytesIO(source)).getBestCmap()))
    letters -= set(map(chr, TTFont(SYMBOL_FONT).getBestCmap()))
    kept = [
        each
        for each in re.findall(f"[{PICTURES}]", "".join(letters))
        if plain_characters(each) == each
    ]
    font = subset_of(source, map(ord, [" ", *kept]), "Trapprint Emoji", layout_features=[])
    scale_upem(font, EMOJI_EM)
    font["hmtx"][font.getBestCmap()[ord(" ")]] = EMOJI_EM // 4, 0  # Noto's is as wide as a picture
    font.save(EMOJI_FONT)


if __name__ == "__main__":
    os.environ["SOURCE_DATE_EPOCH"] = "1700000000"
    drawings = game_icons()
    make_icon_font(ICON_FONT, "Trapprint Icons", "icons.csv", drawings)
    make_icon_font(ALL_ICONS_FONT, "Trapprint All Icons", "all-icons.csv", drawings)
    make_symbol_font()
    make_emoji_font()
