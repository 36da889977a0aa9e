import csv
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pdfs import Pdf, difference
from PIL import Image

from trapprint.export.names import Names, slug

FOLDER = Path("out/deck-png")


def test_each_front_and_back_is_one_image_and_the_manifest_pairs_them(export, read_json):
    export("png", "--dpi", "100")
    cards = read_json(FOLDER / "manifest.json")["cards"]
    assert [(card["face"], card["back"], card["copies"]) for card in cards] == [
        ("card-eel.png", "back-deep.png", 2),
        ("card-pike.png", "back-deep.png", 1),
        ("card-key.png", "back-player.png", 1),
    ]
    assert [Image.open(path).size for path in FOLDER.glob("*.png")] == [(248, 346)] * 5
    with (FOLDER / "manifest.csv").open(encoding="utf-8-sig") as table:
        assert list(csv.DictReader(table)) == [{k: str(v) for k, v in c.items()} for c in cards]


def test_an_image_is_the_card_that_build_prints(export, run):
    export("png", "--dpi", "100", "--only", "Eel", "--theme", "low-ink")
    run("build", "deck.yaml", "--theme", "low-ink")
    eel, _, pike = Pdf("out/deck.pdf").cards[:3]
    image = Image.open(FOLDER / "card-eel.png")
    alike, unlike = (
        difference(
            image.reduce(4), card.picture(400).resize(image.size, Image.Resampling.BOX).reduce(4)
        )
        for card in (eel, pike)
    )
    assert alike < 15 < unlike
    assert not (FOLDER / "card-pike.png").exists()


def test_round_corners_are_transparent(export):
    export("png", "--corners", "round", "--only", "Key")
    image = Image.open(FOLDER / "back-player.png")
    corners = [(0, 0), (743, 0), (0, 1038), (743, 1038)]
    assert [image.getpixel(point)[3] for point in corners] == [0] * 4
    assert image.getpixel((372, 0))[3] == 255
    assert round(image.info["dpi"][0]) == 300


def test_two_cards_of_one_name_and_a_slash_make_three_files_inside_the_folder(export, read_json):
    names = ("Twin", "Twin", "A/B")
    deck = "cards:\n" + "".join(f"  - {{name: {name}, back: none}}\n" for name in names)
    export("png", "--dpi", "30", deck=deck)
    files = ["card-a-b.png", "card-twin-2.png", "card-twin.png"]
    assert sorted(Path().rglob("*.png")) == [FOLDER / name for name in files]
    assert [card["back"] for card in read_json(FOLDER / "manifest.json")["cards"]] == [None] * 3


def test_a_continued_card_has_an_image_for_each_part(export):
    export("png", "--dpi", "30", deck=f"cards:\n  Saga: {'word ' * 300}")
    assert {"card-saga-1-of-2.png", "card-saga-2-of-2.png"} <= {p.name for p in FOLDER.iterdir()}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Tools +3", "tools-plus-3"),
        ("Tools −3", "tools-minus-3"),
        ("Maker’s Mark", "makers-mark"),
        ("../../Ловушка", "ловушка"),
    ],
)
def test_names_are_readable(name, expected):
    assert slug(name) == expected


@given(st.lists(st.text(max_size=300) | st.sampled_from(["a", "A", "a 2", "", "con"])))
def test_names_are_unique_and_safe(titles):
    names = Names()
    taken = [names.take("card", title) for title in titles]
    assert len({name.casefold() for name in taken}) == len(titles)
    assert all(len(name.encode()) < 200 and not set(name) & set('/\\.:*?"<>| \0') for name in taken)


@pytest.mark.parametrize("form", ["png", "gamecrafter", "tts", "foundry", "showcase"])
def test_credits_travel_with_every_image(export, form):
    export(form, "--only", "Eel", *["--width=400"] * (form == "showcase"))
    credits = [Image.open(path).info["Copyright"] for path in Path("out").rglob("*.png")]
    if form != "showcase":
        credits.append(Path(f"out/deck-{form}/credits.txt").read_text(encoding="utf-8"))
    assert credits
    assert all("By Ann Author" in text and "Lorc" in text and "CC BY" in text for text in credits)


def test_the_showcase_shows_the_cards_in_the_order_named(export):
    export("showcase", "--width=600", "--background=none", "--only=Key", "--only=Eel")
    picture = Image.open("out/deck-showcase.png")
    assert picture.width == 600
    assert picture.getpixel((0, 0))[3] == 0
    strips = {x: picture.crop((x, 0, x + 1, picture.height)) for x in range(picture.width)}
    columns = {color: x for x, strip in strips.items() for _, color in strip.getcolors(1 << 16)}
    assert columns[255, 0, 0, 255] < columns[0, 0, 255, 255]
    assert (0, 170, 0, 255) not in columns


def test_the_showcase_says_when_a_hand_cannot_hold_all_that_is_named(export):
    result = export("showcase", "--width=400", "--only=*", deck="cards: [A, B, C, D, E, F, G]")
    assert "hand-full" in result.stderr
    assert "a hand of 6 cards" in result.stdout
