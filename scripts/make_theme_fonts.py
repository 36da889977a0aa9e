"""Make the themes' fonts from their npm packages: `python scripts/make_theme_fonts.py`.

Each is cut down to the Latin alphabets. It is also scaled to about the width of the default
theme's font, and given that font's line, so that what fits a card in one theme fits it in all.
"""

import os
from io import BytesIO

from fontTools.ttLib import TTFont
from make_fonts import from_npm, subset_of

from trapprint.files.bundled import FONTS
from trapprint.files.themes import default_theme

LETTERS = (
    *range(0x20, 0x180),
    *range(0x218, 0x21C),  # Romanian
    *range(0x2002, 0x203B),  # spaces, dashes, quotes and daggers
    *map(ord, "ẞ€™−≤≥"),
)
# Their dagger looks like an arrow, so the default theme's stands in.
LEFT_OUT = {"Grenze": "†", "GrenzeGotisch": "†"}
# A small blackletter A reads as an R, so these take the font's roman form.
ROMAN = {"GrenzeGotisch": "AÀÁÂÃÄÅĀĂĄ"}
LEAST_SPACE = 0.2  # of an em: words run together on a small card with less
FEATURES = ["kern", "mark", "ccmp", "lnum", "case"]
# A package, the name of its family, and the scale of each style that is taken from it.
FAMILIES = {
    "alegreya@0.4.2": (
        "Alegreya",
        {"500Medium": 1, "500Medium_Italic": 1.03, "800ExtraBold": 1, "800ExtraBold_Italic": 1},
    ),
    "alegreya-sans@0.4.2": ("AlegreyaSans", {"500Medium": 1.03, "700Bold": 1.03}),
    "cinzel@0.4.2": ("Cinzel", {"800ExtraBold": 0.84}),
    "grenze@0.4.2": (
        "Grenze",
        {
            "400Regular": 1.13,
            "400Regular_Italic": 1.15,
            "700Bold": 1.08,
            "700Bold_Italic": 1.08,
            "500Medium": 1.06,
            "600SemiBold": 1.04,
        },
    ),
    "grenze-gotisch@0.4.2": ("GrenzeGotisch", {"700Bold": 1.2}),
    "barlow-semi-condensed@0.4.1": (
        "BarlowSemiCondensed",
        {
            "400Regular": 1.03,
            "400Regular_Italic": 1.03,
            "600SemiBold": 1.03,
            "600SemiBold_Italic": 1.03,
        },
    ),
    "chakra-petch@0.4.1": ("ChakraPetch", {"700Bold": 0.8}),
    "rajdhani@0.4.1": ("Rajdhani", {"600SemiBold": 1, "700Bold": 1.02}),
}


def make_font(package: str, family: str, style: str, scale: float) -> None:
    name = f"{family}-{style[3:].replace('_', '').replace('RegularItalic', 'Italic')}"
    whole = TTFont(BytesIO(from_npm(package, f"{style}/{family}_{style}.ttf")))
    roman = {code: f"{whole.getBestCmap()[code]}.ss01" for code in map(ord, ROMAN.get(family, ""))}
    for table in whole["cmap"].tables:
        table.cmap |= roman if table.isUnicode() else {}
    whole.save(source := BytesIO())
    letters = set(LETTERS) - set(map(ord, LEFT_OUT.get(family, "")))
    font = subset_of(source.getvalue(), letters, f"Trapprint {name}", layout_features=FEATURES)
    font["name"].setName(whole["name"].getBestFamilyName(), 16, 3, 1, 0x409)  # a book credits it
    em = font["head"].unitsPerEm = round(font["head"].unitsPerEm / scale)
    width, bearing = font["hmtx"][space := font.getBestCmap()[ord(" ")]]
    font["hmtx"][space] = max(width, round(LEAST_SPACE * em)), bearing
    usual = TTFont(default_theme().fonts["text"])
    ascent, descent = (
        round(em * each / usual["head"].unitsPerEm)
        for each in (usual["hhea"].ascent, usual["hhea"].descent)
    )
    line, metrics = font["hhea"], font["OS/2"]
    line.ascent = metrics.sTypoAscender = metrics.usWinAscent = ascent
    line.descent = metrics.sTypoDescender = descent
    metrics.usWinDescent = -descent
    line.lineGap = metrics.sTypoLineGap = 0
    font.save(FONTS / f"{name}.ttf")


if __name__ == "__main__":
    os.environ["SOURCE_DATE_EPOCH"] = "1700000000"
    for short_name, (family, styles) in FAMILIES.items():
        package = f"@expo-google-fonts/{short_name}"
        (FONTS / f"LICENSE-{family}.txt").write_bytes(from_npm(package, "LICENSE_FONT"))
        for style, scale in styles.items():
            make_font(package, family, style, scale)
