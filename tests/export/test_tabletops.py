from dataclasses import replace
from io import BytesIO
from json import loads
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import trapprint
from trapprint.export import tts
from trapprint.export.job import Job, Settings
from trapprint.export.tts import SpriteSheet
from trapprint.export.wording import plain_text
from trapprint.imposition.imprint import Imprint
from trapprint.imposition.pen import Pen
from trapprint.model.face import Face, Printed
from trapprint.model.piece import Piece
from trapprint.model.problems import NOWHERE
from trapprint.model.sizes import CARDS, Rect
from trapprint.validation.options import PrintOptions


def local(url):
    return Path(url.removeprefix("file:///"))


def test_a_local_image_has_its_path_as_it_is(export, read_json):
    export("tts", "-o", "Zoë's cards #1", deck="cards: [A]")
    (card,) = read_json("Zoë's cards #1/deck-tts/deck.json")["ObjectStates"]
    for url in (card["CustomDeck"]["1"][side] for side in ("FaceURL", "BackURL")):
        assert url.startswith("file:///") and "Zoë's cards #1" in url and local(url).is_file()


def cell_of(card, open_image, side="FaceURL"):
    """The part of its sheet that the game would show for a card."""
    key, slot = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(key)]
    image = open_image(sheet[side])
    width, spare_across = divmod(image.width, sheet["NumWidth"])
    height, spare_down = divmod(image.height, sheet["NumHeight"])
    assert spare_across == spare_down == 0
    assert max(image.size) <= 4096
    row, column = divmod(slot, sheet["NumWidth"])
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def test_each_pile_is_a_deck_with_its_own_back_and_a_lone_card_is_a_card(export, read_json):
    export("tts")
    deep, lone = read_json("out/deck-tts/deck.json")["ObjectStates"]
    assert (deep["Name"], deep["Nickname"], lone["Name"]) == ("Deck", "Vault: Deep", "Card")
    assert "By Ann Author" in deep["Description"]
    assert (deep["Transform"]["rotY"], deep["Transform"]["rotZ"]) == (180, 180)
    assert deep["Transform"]["posX"] != lone["Transform"]["posX"]
    cards = [*deep["ContainedObjects"], lone]
    assert [card["CardID"] for card in cards] == [*deep["DeckIDs"], 200] == [100, 100, 101, 200]
    assert (cards[0]["Nickname"], cards[0]["Description"]) == ("Eel", "It bites (acid).")
    for pile, key, back in ((deep, "1", "back-deep-"), (lone, "2", "back-player-")):
        sheet = pile["CustomDeck"][key]
        assert (sheet["BackIsHidden"], sheet["UniqueBack"]) == (True, False)
        assert local(sheet["BackURL"]).is_file()
        assert local(sheet["BackURL"]).name.startswith(back)
    cells = [cell_of(card, lambda url: Image.open(local(url))) for card in cards[1:]]
    assert [cell.getpixel((650, 60)) for cell in cells] == [(0, 0, 255), (0, 170, 0), (255, 0, 0)]


@pytest.mark.parametrize("two_sided", [False, True])
def test_71_faces_make_two_sheets_with_no_gaps_and_ids_from_200(two_sided):
    size = CARDS["poker"]
    pen = Pen(size, Imprint(""))
    for number in range(72):  # plain colours, which cost far less than typeset cards
        with pen.new_page():
            pen.box(Rect(-1, -1, 99, 99), f"#{number:02x}0000")
    back = Face(pen.finish(), 71, size, 0, None)
    printed = [
        Printed(Piece("", {"name": str(n)}), (replace(back, page=n),), back) for n in range(71)
    ]
    if two_sided:
        printed = [
            replace(each, back=None, stories=(replace(back, page=71 - n),))
            for n, each in enumerate(printed)
        ]
    steps = []
    job = Job(
        *("deck", NOWHERE, printed, PrintOptions(), Imprint("Deck"), Settings(), Path.cwd()),
        progress=lambda *step: steps.append(step),
    )
    files = tts.export(job).files
    (deck,) = loads(files[Path.cwd() / "deck.json"])["ObjectStates"]
    assert deck["DeckIDs"] == [*range(100, 170), 200]
    sheets = deck["CustomDeck"].values()
    assert [(sheet["NumWidth"], sheet["NumHeight"]) for sheet in sheets] == [(10, 7), (1, 1)]
    assert [sheet["UniqueBack"] for sheet in sheets] == [two_sided] * 2
    urls = {sheet[side] for sheet in sheets for side in ("FaceURL", "BackURL")}
    images = {url: Image.open(BytesIO(files[local(url)])) for url in urls}
    for number, card in enumerate(deck["ContainedObjects"]):
        assert cell_of(card, images.get).getextrema() == ((number, number), (0, 0), (0, 0))
        if two_sided:
            assert cell_of(card, images.get, "BackURL").getextrema()[0] == (71 - number,) * 2
    assert len(urls) == (4 if two_sided else 3)
    assert steps == [(done + 1, len(urls)) for done in range(len(urls))]


@given(st.integers(1, 70), st.sampled_from([*CARDS.values(), CARDS["index"].turned]))
def test_every_sheet_keeps_to_the_games_limits(count, card):
    sheet = SpriteSheet.of(1, None, [None] * count, card)
    assert sheet.columns <= 10 and sheet.rows <= 7
    assert 0 <= sheet.columns * sheet.rows - count < sheet.columns
    assert max(sheet.columns * sheet.cell.width, sheet.rows * sheet.cell.height) <= 4096
    assert sheet.cell.width / sheet.cell.height == pytest.approx(card.width / card.height, rel=0.01)


def test_a_changed_sheet_gets_a_new_address_under_the_base_url(export, read_json):
    urls = []
    for text in ("old", "new"):
        export("tts", "--base-url", "https://example.com/cards/", deck=f"cards:\n  A: {text}")
        (card,) = read_json("out/deck-tts/deck.json")["ObjectStates"]
        (sheet,) = Path("out/deck-tts").glob("sheet-*")
        urls.append(card["CustomDeck"]["1"]["FaceURL"])
        assert urls[-1] == f"https://example.com/cards/{sheet.name}"
    assert urls[0] != urls[1]


def test_foundry_gets_a_card_for_each_copy_and_a_deck_for_each_pile(export, read_json):
    export("foundry", "--dpi", "50")
    deck = read_json("out/deck-foundry/deck.json")
    assert (deck["name"], deck["type"]) == ("Vault", "deck")
    assert "By Ann Author" in deck["description"]
    assert [card["name"] for card in deck["cards"]] == ["Eel", "Eel", "Pike", "Key"]
    assert deck["cards"][2] == {
        "name": "Pike",
        "type": "base",
        "description": "<p>1 &lt; 2</p>",
        "faces": [{"name": "Pike", "img": "deck-foundry/card-pike.png", "text": "<p>1 &lt; 2</p>"}],
        "back": {"name": "Deep", "img": "deck-foundry/back-deep.png", "text": ""},
        "face": 0,
        "sort": 2,
    }
    sides = [side for card in deck["cards"] for side in (*card["faces"], card["back"])]
    assert all(Path("out", side["img"]).is_file() for side in [deck, *sides])
    pile = read_json("out/deck-foundry/piles/pile-player.json")
    assert [card["name"] for card in pile["cards"]] == ["Key"]


@pytest.mark.parametrize("name", ["complete", "traps", "2d10", "d12"])
def test_hover_text_has_each_cards_numbers_and_no_markup(name):
    cards = [piece for piece in trapprint.load(name).pieces if piece.size == "card"]
    assert cards
    for piece in cards:
        text = plain_text(piece)
        assert text and not any(mark in text for mark in ("**", "{", "Icon(", "999"))
        for key, value in piece.data.get("stats", {}).items():
            assert not value or f"{key} {value}" in text
