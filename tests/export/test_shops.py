from pathlib import Path

import pytest
from pdfs import Pdf
from PIL import Image, ImageChops, ImageColor

import trapprint
from trapprint.export.formats import find_format
from trapprint.export.job import Job, Settings
from trapprint.export.shop_checks import unsafe_text
from trapprint.export.shop_presets import read_shop
from trapprint.export.wording import plain_text
from trapprint.files import bundled
from trapprint.imposition.imprint import Imprint
from trapprint.model.problems import NOWHERE
from trapprint.model.sizes import POINTS_PER_MM
from trapprint.render.batching import typeset

PRESET = """
    title: Corner Shop
    dpi: 100
    sizes:
      - cards: tarot
        file: 336 x 532
        trim: 276 x 472
        safe: 250 x 446
"""


def inked(image):
    return ImageChops.invert(image).convert("L").point(lambda level: level > 100).getbbox()


@pytest.mark.parametrize(
    ("shop", "card", "file", "trim"),
    [
        ("gamecrafter", "poker", (825, 1125), (750, 1050)),
        ("makeplayingcards", "poker", (816, 1110), (744, 1038)),
        ("makeplayingcards", "poker-us", (822, 1122), (750, 1050)),
    ],
)
def test_the_design_is_laid_out_for_the_trim_with_real_bleed(export, shop, card, file, trim):
    export(shop, "--card", card, "--only", "Eel")
    front, back = (Image.open(f"out/deck-{shop}/{name}.png") for name in ("card-eel", "back-deep"))
    assert (front.size, front.mode) == (back.size, back.mode) == (file, "RGB")
    edge = 3 / 25.4 * 300  # the frame is 3 mm inside the cut, whatever the card's size
    left, top = ((whole - cut) / 2 + edge for whole, cut in zip(file, trim, strict=True))
    assert inked(front) == pytest.approx((left, top, file[0] - left, file[1] - top), abs=1)
    back.paste((0, 0, 0), (1, 1, file[0] - 1, file[1] - 1))
    assert back.convert("L").getextrema()[1] < 90


def test_a_proof_has_the_lines_and_a_folder_of_its_own(export):
    export("gamecrafter", "--proof", "--only", "Key")
    proof = Image.open("out/deck-gamecrafter-proof/card-key.png")
    assert proof.getpixel((37, 500)) == ImageColor.getrgb("#ff1744")
    assert proof.getpixel((75, 500)) == ImageColor.getrgb("#00b0ff")
    assert not Path("out/deck-gamecrafter").exists()


def test_text_outside_the_safe_zone_is_reported_at_its_card(export, write):
    write('<div style="position: absolute; left: 2.6mm; top: 9mm">{{ card.name }}</div>', "a.html")
    deck = "template: a.html\ncards:\n  Edge:"
    warned = export("gamecrafter", deck=deck).stderr
    assert 'deck.yaml:3:3: warning[outside-safe-zone]: "Edge" has text 0.6 mm outside' in warned
    assert "outside the safe zone of DriveThruCards" in export("drivethrucards", deck=deck).stderr
    assert "0.4 mm outside the safe zone of most shops" in export("pages", deck=deck).stderr
    assert "safe-zone" not in export("makeplayingcards", deck=deck).stderr  # its zone is wider


@pytest.mark.parametrize("shop", ["gamecrafter", "drivethrucards", "pages"])
def test_art_under_300_dpi_is_reported_once_at_its_line(export, write, shop):
    for name, size in {"fine": (750, 1050), "poor": (450, 300), "paper": (100, 140)}.items():
        Image.new("RGB", size, "tan").save(f"{name}.png")
    write(".foot { background: url(paper.png) 0 0 / 1in no-repeat }", "a.css")
    deck = "stylesheet: a.css\nback: fine.png\ncards:\n  A:\n  B: {image: poor.png}"
    warned = export(shop, "--card", "poker-us", deck=deck).stderr
    assert 'deck.yaml:5:14: warning[under-300-dpi]: "poor.png" prints at 201 dpi on "B"' in warned
    assert '"paper.png" prints at 100 dpi' in warned
    assert warned.count("warning[") == 2


def fullest_cards(deck):
    """For each design in the deck, the card with the longest name and that with the most text."""
    designs = {}
    for piece in deck.pieces:
        if piece.size == "card":
            designs.setdefault((piece.template, piece.group), []).append(piece)
    measures = (lambda piece: len(piece.label), lambda piece: len(plain_text(piece)))
    return [max(pieces, key=measure) for pieces in designs.values() for measure in measures]


# The starter deck's cards are all in the complete one.
@pytest.mark.parametrize("name", sorted(set(bundled.decks()) - {"starter"}))
def test_the_fullest_bundled_cards_keep_within_the_narrowest_safe_zone(name):
    deck, shop = trapprint.load(name), read_shop(find_format("gamecrafter").preset)
    size = shop.size_for(deck.options)
    options = shop.options_for(size, deck.options)
    printed, _ = typeset(fullest_cards(deck), options)
    job = Job(name, NOWHERE, printed, options, Imprint(name), Settings(), Path())
    assert printed
    assert list(unsafe_text(job, shop.safe_zone(size))) == []


def test_a_card_size_that_the_shop_lacks_is_an_error(export):
    result = export("gamecrafter", deck="card: tarot\ncards: [A]", status=1)
    assert "deck.yaml:1:1: error[no-shop-size]" in result.stderr
    assert "--card poker or poker-us" in result.stderr


def test_a_card_without_a_back_gets_a_white_one_and_a_note(export):
    assert "blank-back" in export("gamecrafter", deck="cards:\n  A: {back: none}").stderr
    assert inked(Image.open("out/deck-gamecrafter/back-blank.png")) is None


def test_a_new_shop_is_a_file_and_may_have_a_wider_bleed(export, write):
    export(write(PRESET, "corner.yaml"), "--card", "tarot", "--only", "Key")
    back = Image.open("out/deck-corner/back-player.png")
    assert back.size == (336, 532)
    assert max(back.getpixel((0, 0)) + back.getpixel((335, 531))) < 90


@pytest.mark.parametrize(
    ("good", "bad", "expected"),
    [
        ("336 x 532", "wide", "corner.yaml:6:11: error[bad-value]"),
        ("336 x 532", "200 x 532", "the trim in the file"),
        ("safe: 250 x 446", "", "this size lacks safe"),
        ("title: Corner Shop", "", "title is missing"),
        (PRESET, "title: Empty", "sizes is missing"),
    ],
)
def test_a_bad_preset_is_reported(export, write, good, bad, expected):
    assert expected in export(write(PRESET.replace(good, bad), "corner.yaml"), status=1).stderr


def test_pages_have_one_card_each_with_trim_and_bleed_boxes(export):
    export("pages", "--bleed", "5")
    pdf = Pdf("out/deck-pages.pdf")
    names = ["eel", "deep", "eel", "deep", "pike", "deep", "key", "player"]
    assert [page.text.split()[0].lower() for page in pdf.pages] == names
    for page in pdf.pages:
        trim, bleed = (
            [float(edge) / POINTS_PER_MM for edge in box]
            for box in (page.raw.TrimBox, page.raw.BleedBox)
        )
        assert trim == pytest.approx([5, 5, 68, 93], abs=0.01)
        assert bleed == pytest.approx([0, 0, 73, 98], abs=0.01)
        assert [card.trim for card in page.cards] == [pytest.approx(trim, abs=0.01)]
    assert max(pdf.pages[1].picture().getpixel((1, 1))) < 90
    assert not pdf.images
    assert pdf.raw.docinfo.Author == "By Ann Author"
    assert "Lorc" in str(pdf.raw.docinfo.Subject)


@pytest.mark.parametrize(
    ("backs", "expected"),
    [("long-edge", ["a", "", "b", "z"]), ("separate", ["a", "b", "", "z"]), ("none", ["a", "b"])],
)
def test_a_missing_back_keeps_the_pages_in_step(export, backs, expected):
    export("pages", "--backs", backs, deck="cards:\n  A: {back: none}\n  B: {back: Z}")
    assert [page.text[:1].lower() for page in Pdf("out/deck-pages.pdf").pages] == expected


@pytest.mark.parametrize(
    ("shop", "card", "size"),
    [
        ("makeplayingcards", "poker", "63 x 88 mm"),
        ("makeplayingcards", "poker-us", "63.5 x 88.9 mm"),
    ],
)
def test_the_advice_names_the_card_and_not_its_size_in_pixels(export, shop, card, size):
    assert f"choose cards of {size}." in export(shop, "--card", card, deck="cards: [A]").stdout
