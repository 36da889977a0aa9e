"""The bundled themes. Each is one folder, and no Python knows its name or its colours."""

import re
from fnmatch import fnmatch
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

import trapprint
from trapprint.files import bundled
from trapprint.files.themes import themes
from trapprint.model.sizes import Sides

SOURCES = sorted(Path(trapprint.__file__).parent.rglob("*.py"))


def test_no_python_holds_a_colour_or_a_themes_name():
    others = "|".join(list(themes())[1:])
    # Black and white are the ink and the paper. The other colour is an example in two hints.
    wrong = re.compile(rf"#(?!000000|ffffff|1f5a96)[0-9a-f]{{6}}\b|[\"']({others})[\"']")
    assert [path.name for path in SOURCES if wrong.search(path.read_text("utf-8"))] == []


def test_every_font_is_used_static_credited_and_has_the_letters_of_each_language():
    used = {font for theme in themes().values() for font in theme.fonts.values()}
    assert used == {font for font in bundled.FONTS.glob("*.ttf") if "Trapprint" not in font.name}
    credits = (bundled.FONTS.parent / "CREDITS.md").read_text("utf-8")
    licences = dict(re.findall(r"(?m)^\| `(\S+\.ttf)`.*\(fonts/(\S+)\)", credits))
    for path in used:
        (licence,) = (it for pattern, it in licences.items() if fnmatch(path.name, pattern))
        assert "Open Font License" in (bundled.FONTS / licence).read_text("utf-8")
        font = TTFont(path, lazy=True)
        assert "fvar" not in font
        assert set(map(ord, "äÖüßéÈçœŒîñÁ¿¡«»„“’–−")) <= set(font.getBestCmap()), path.name


@pytest.mark.parametrize("theme", ["parchment", "woodcut", "console"])
def test_the_fullest_cards_fit_the_least_size_in_a_themes_own_fonts(build, theme):
    names = ["Manipulative", "Any Type", "Tools +3", "Shaken*"]
    pdf = build("include: starter", only=names, card="mini", backs="none", theme=theme)
    assert {problem.severity for problem in pdf.problems} <= {"note"}
    assert not any("AlegreyaSC" in font for font in pdf.fonts)
    for card in pdf.cards:
        inside = card.trim.grown(Sides(*[-3.95] * 4))
        for box in (letter.box for letter in card.letters if not letter.text.isspace()):
            assert inside.left <= box.left and box.right <= inside.right, card.text
            assert inside.top <= box.top and box.bottom <= inside.bottom, card.text
