"""Each kind of page against a stored picture.

After a change that you have looked at, run these with UPDATE_REFERENCES=1.
"""

import os
from pathlib import Path

import pytest
from pdfs import Pdf, difference
from PIL import Image

from trapprint.model.sizes import MM_PER_INCH, Sides

REFERENCES = Path(__file__).parent / "references"
UNSEEN = 8  # of 255: room for another PDFium's smoothing
DPI, INSIDE = 120, Sides(-1, -1, -1, -1)
DECK = "title: Look\ninclude: [starter, traps, d12]"
CARDS = ["Manipulative", "Disable", "Melee", "Trigger 12", "Tools +3", "Spear and Blade", "Gas"]
BUILD = ["build", "deck.yaml", *(f"--only={name}" for name in CARDS)]
# A command, and the names of the first pages that it writes.
PRINTS = {
    "cards": (BUILD, ["fronts", "backs"]),
    "low ink": ([*BUILD, "--theme=low-ink"], ["low-ink-fronts", "low-ink-backs"]),
    **{
        theme: ([*BUILD, f"--theme={theme}"], [f"{theme}-fronts", f"{theme}-backs"])
        for theme in ("parchment", "woodcut", "console")
    },
    "trap page": (["sheet", "traps", "--only=Spear and Blade"], ["trap-page"]),
    "roll table": (["build", "d12", "--only=Chest"], ["roll-table"]),
    "reference": (["reference"], ["reference"]),
    "box": (["box", "2d10"], ["box"]),
}


@pytest.fixture
def pictures(run, write):
    def pictures(name):
        command, names = PRINTS[name]
        write(DECK)
        assert run(*command).exit_code == 0
        (pdf,) = map(Pdf, Path("out").glob("*.pdf"))
        pages = zip(names, pdf.pages[: len(names)], strict=True)
        return {REFERENCES / f"{each}.png": page.picture(DPI).reduce(2) for each, page in pages}

    return pictures


def worst(pictures):
    return max(difference(each, Image.open(path).convert("RGB")) for path, each in pictures.items())


@pytest.mark.parametrize("name", PRINTS)
def test_the_look_has_not_changed(pictures, name):
    printed = pictures(name)
    for path, picture in printed.items() if os.environ.get("UPDATE_REFERENCES") else ():
        picture.save(path, optimize=True)
    assert worst(printed) < UNSEEN


@pytest.fixture
def first_card(build, write):
    """The references of the cards, with the first card's two sides printed again over them."""

    def first_card(css):
        deck = f"stylesheet: {write(css, 'own.css')}\n{DECK}"
        pictures = {}
        for name, page in zip(PRINTS["cards"][1], build(deck, only=CARDS[0]).pages, strict=True):
            path, card = REFERENCES / f"{name}.png", page.cards[0]
            box = [round(edge / MM_PER_INCH * DPI / 2) for edge in card.trim.grown(INSIDE)]
            pictures[path] = Image.open(path).convert("RGB")
            pictures[path].paste(page.picture(DPI).reduce(2).crop(box), box)
        return pictures

    return first_card


@pytest.mark.parametrize(
    "css",
    [
        ':root {--title-font: "Trapprint Text"}',
        ".flavor {font-style: normal}",
        ":root {--ground: #363029}",
        ".foot {color: #756f67}",
        ".text {padding-left: .65rem}",
    ],
)
def test_a_small_change_of_font_colour_or_margin_would_be_noticed(first_card, css):
    assert worst(first_card(css)) > UNSEEN


def test_a_stylesheet_that_changes_nothing_would_not(first_card):
    assert worst(first_card("")) < UNSEEN


@pytest.mark.parametrize("side", ["fronts", "backs"])
def test_woodcut_has_no_colour_whatever_its_cards_have(side):
    colors = Image.open(REFERENCES / f"woodcut-{side}.png").convert("RGB").getcolors(1 << 24)
    assert all(red == green == blue for _, (red, green, blue) in colors)
