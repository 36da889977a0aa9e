"""A released template or stylesheet does what it did."""

from pathlib import Path

import pytest
from pdfs import Pdf
from released.record import every, fronts, short, stored, texts

import trapprint

DESIGN = Path(__file__).parent / "format-1/design"


def words(printed):
    """Their order in the PDF and their capitals are the bundled design's, which may change."""
    return {key: [sorted(text.casefold().split()) for text in printed[key]] for key in printed}


def area(face, color):
    """The square millimetres of a face that have this colour."""
    wanted = bytes.fromhex(color)
    counts = face.picture(dpi=200).getcolors(1 << 16)
    near = (
        n for n, rgb in counts if all(abs(a - b) <= 2 for a, b in zip(rgb, wanted, strict=True))
    )
    return sum(near) * (25.4 / 200) ** 2


@pytest.mark.parametrize("recorded", every("design/*.json"), ids=short)
def test_a_template_prints_the_words_that_it_did(recorded):
    assert words(texts(recorded.with_suffix(""))) == words(stored(recorded))


def test_a_whole_template_has_its_stylesheet_icon_and_picture():
    charter, portrait = fronts(DESIGN / "whole.yaml", only=["Charter", "Portrait"])
    page, trim = charter.page.picture(dpi=25.4), charter.trim
    for inset in (1.5, -1.5):  # the background runs on into the bleed
        assert page.getpixel((int(trim.left + inset), int(trim.top + 40))) == (255, 255, 204)
    assert area(charter, "003399") >= 75  # the swatches of --own and --own-dark
    assert area(charter, "ffffff") == pytest.approx(40, abs=4)  # that of --own-on
    assert area(charter, "004400") > 1  # .p
    assert area(charter, "ff00ff") > 50 and 1 < area(portrait, "ff00ff") < 50  # the icon
    assert area(portrait, "ff8800") == pytest.approx(55 * 15, rel=0.1)  # the picture


def test_a_stylesheet_sets_every_property_of_the_bundled_design():
    cards, pages = map(Pdf, trapprint.build(trapprint.load(DESIGN / "styled.yaml")).files)
    lamp, nerve = cards.pages[0].cards
    assert area(lamp, "880000") > 100 and area(lamp, "ffff00") > 1  # --accent, --on-accent
    assert area(lamp, "ddeeff") > 100 and area(lamp, "000088") > 1  # --paper, --ink
    assert area(nerve, "006600") > 100 and area(nerve, "880000") < 1  # .group-option
    assert 50 < area(nerve, "ccffcc") < 63 * 12 < area(lamp, "ccffcc")  # --tint, --art-height
    letters = {letter.text: letter for letter in reversed(nerve.letters)}
    for letter, points in ((letters["v"], 16), (letters["c"], 11)):  # of the title, of the text
        assert letter.size == pytest.approx(points, abs=0.1)
        # In the deck's own fonts, every letter is a block 0.65 em high.
        assert letter.box.height == pytest.approx(0.65 * points * 25.4 / 72, rel=0.02)
    for back in cards.pages[1].cards:
        assert area(back, "004444") > 1000 and area(back, "00ffff") > 1  # --ground, --on-ground
    assert (0x55, 0, 0x55) in [rgb for _, rgb in pages.pages[0].picture().getcolors(1 << 16)]
