import pytest
from fontTools.ttLib import TTFont
from pdfs import Pdf, is_icon

import trapprint
from trapprint.files import bundled
from trapprint.loader.loading import load_form

FACE = "@font-face {font-family: Wide; src: url(wide.ttf)}"


@pytest.fixture(autouse=True)
def wide_font():
    """Each letter takes half as much room again, which is more than in DejaVu Sans Bold."""
    font = TTFont(bundled.FONTS / "FiraSansCondensed-Regular.ttf")
    widths = font["hmtx"].metrics
    widths.update({name: (width * 3 // 2, left) for name, (width, left) in widths.items()})
    font.recalcBBoxes = False
    font.save("wide.ttf")


def built(write, css, deck, form=None, **options):
    write(FACE + css, "own.css")
    result = trapprint.build(
        load_form(form, write(f"stylesheet: own.css\ninclude: {deck}")), **options
    )
    warnings = [problem.code for problem in result.problems if problem.severity != "note"]
    pdfs = [Pdf(file) for file in result.files]
    assert all("Wide" in " ".join(pdf.fonts) for pdf in pdfs) or warnings
    return " ".join(pdf.text for pdf in pdfs), warnings


@pytest.mark.parametrize(
    ("deck", "form", "only", "words"),
    [
        ("traps", None, "Camouflaged*", "MANIPULATIVE · DISABLE"),
        ("traps", "sheet", "Camouflaged*", "Turned Beaten"),
        ("traps", "kit", "Camouflaged*", "FORCE · POWER"),
        ("complete", None, "Magical", "Attacks"),
        ("complete", None, "Tools +5", "Search · Power"),
        ("[]\ntables: {Chest: {roll: d12, 1-7: Gold., 8-12: Dust.}}", None, "Chest", "58.3%"),
    ],
)
def test_the_bundled_faces_take_a_wide_font(write, deck, form, only, words):
    css = ":root {--text-font: Wide; --title-font: Wide}"
    text, warnings = built(write, css, deck, form, only=only, backs="none")
    assert words in text and warnings == []


def test_what_cannot_fit_in_the_font_is_printed_in_the_bundled_one_with_a_warning(write):
    css, deck = ":root {--label-font: Wide}", "traps"
    text, warnings = built(write, css, deck, "sheet", only="Camouflaged*")
    assert "Manipulative Disable +0" in text and warnings == ["font-too-wide"]


@pytest.mark.parametrize("card", ["poker", "mini"])
def test_a_word_fits_as_a_value_beside_an_icon(build, card):
    values = ["Low", "WOW", "Ebb", "High", "WORMS", "Overwhelming", "Very high at the full moon"]
    pdf = build(
        f"cards: {{Tide: {{icon: moon, values: [{', '.join(values)}]}}}}", backs="none", card=card
    )
    for face, value in zip(pdf.cards, values, strict=True):
        assert value in face.text and sum(is_icon(each.text) for each in face.letters) == 2
        inked = [each for each in face.letters if each.text.strip()]
        assert all(each.box.right < face.trim.right - 3.5 for each in inked)
