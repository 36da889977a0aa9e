"""A trap's story side, in each format."""

from pathlib import Path

import pytest
from pdfs import Pdf
from PIL import Image

DECK = """
    title: Vault
    traps:
      Pit:
        type: pit
        difficulty: 5
        conceal: 9
        damage: 2d6 falling
        room: 7
        ways: {force: Jam the lid}
        clues: Rats swerve.
        color: "#0000ff"
        copies: 2
      Well: {type: pit, difficulty: 5, conceal: 9, text: Echoes., color: "#00aa00"}
    cards: [Key]
"""


def pairs(manifest):
    return [(card["face"], card["back"]) for card in manifest["cards"]]


def colors(path):
    return {color[:3] for _, color in Image.open(path).getcolors(1 << 24)}


@pytest.mark.parametrize("form", ["png", "gamecrafter"])
def test_each_trap_has_a_back_file_of_its_own(export, read_json, form):
    result = export(form, *["--dpi=60"] * (form == "png"), deck=DECK)
    assert "3 fronts and 3 backs for 4 cards" in result.stdout
    assert "blank-back" not in result.stderr
    assert pairs(read_json(f"out/deck-{form}/manifest.json")) == [
        ("trap-pit.png", "back-trap-pit.png"),
        ("trap-well.png", "back-trap-well.png"),
        ("card-key.png", "back-plain.png"),
    ]
    front, back = (Path(f"out/deck-{form}/{side}trap-well.png") for side in ("", "back-"))
    assert (0, 170, 0) in colors(back) and front.read_bytes() != back.read_bytes()


def test_one_sided_traps_share_the_plain_back_and_its_pile(export, read_json):
    export("png", "--dpi=30", "--trap-cards=one-sided", deck=DECK)
    assert pairs(read_json("out/deck-png/manifest.json")) == [
        (f"{name}.png", "back-plain.png") for name in ("trap-pit", "trap-well", "card-key")
    ]
    assert "4 cards in 1 pile" in export("tts", "--trap-cards=one-sided", deck=DECK).stdout


def test_a_one_sided_trap_keeps_its_file_name_when_its_story_is_a_second_card(export, read_json):
    export("png", "--dpi=30", "--trap-cards=one-sided", deck=DECK.replace("Echoes.", "Echo " * 120))
    faces = [face for face, _ in pairs(read_json("out/deck-png/manifest.json"))]
    assert faces[1:3] == ["trap-well.png", "trap-well-story.png"]


def test_a_deck_printed_without_backs_still_exports_two_sides(export):
    export("png", "--dpi=30", deck=f"{DECK}    backs: none")
    assert Path("out/deck-png/back-trap-pit.png").exists()


def test_a_deck_whose_back_is_none_has_two_sides_in_build_and_export_alike(export, build):
    deck = f"{DECK}    back: none"
    export("pages", "--only=Well", deck=deck)
    for pdf in (Pdf("out/deck-pages.pdf"), build(deck, only="Well")):
        assert ["Echoes" in page.text for page in pdf.pages] == [False, True]


def test_each_card_of_a_long_trap_has_its_back(export, read_json):
    export("png", "--dpi=30", "--only=Well", deck=DECK.replace("Echoes.", "word " * 300))
    assert pairs(read_json("out/deck-png/manifest.json")) == [
        (f"trap-well-{n}-of-2.png", f"back-trap-well-{n}-of-2.png") for n in (1, 2)
    ]


def test_traps_are_one_pile_in_tabletop_simulator_with_both_sides_on_hover(export, read_json):
    export("tts", deck=DECK)
    traps, key = read_json("out/deck-tts/deck.json")["ObjectStates"]
    assert (traps["Nickname"], traps["DeckIDs"]) == ("Vault: Traps", [100, 100, 101])
    assert traps["CustomDeck"]["1"]["UniqueBack"] and not key["CustomDeck"]["2"]["UniqueBack"]
    hover = traps["ContainedObjects"][0]["Description"]
    for words in ("Room 7", "Conceal 9", "2d6 falling", "5† Jam the lid", "Clue Rats swerve."):
        assert words in hover
    assert "Bypass" not in hover


def test_traps_are_one_pile_in_foundry(export, read_json):
    export("foundry", "--dpi=30", deck=DECK)
    cards = read_json("out/deck-foundry/piles/pile-traps.json")["cards"]
    backs = [Path("out", card["back"]["img"]) for card in cards]
    assert [back.stem for back in backs] == ["back-trap-pit", "back-trap-pit", "back-trap-well"]
    assert all(back.is_file() for back in backs)
    assert read_json("out/deck-foundry/deck.json")["img"] == "deck-foundry/back-plain.png"


@pytest.mark.parametrize(
    ("backs", "expected"),
    [
        ("long-edge", "play story play story"),
        ("separate", "play play story story"),
        ("none", "both both"),
    ],
)
def test_pages_keep_each_story_in_step_with_its_front(export, backs, expected):
    result = export("pages", "--backs", backs, "--only=Pit", deck=DECK)
    sides = {(True, False): "play", (False, True): "story", (True, True): "both"}
    pages = Pdf("out/deck-pages.pdf").pages
    assert [sides["Jam" in page.text, "Rats" in page.text] for page in pages] == expected.split()
    assert "blank-back" not in result.stderr


def test_the_showcase_has_a_story_side(export, write):
    write(".side-story .art {background: #ff00ff}", "own.css")
    export("showcase", "--width=400", deck=f"{DECK}    stylesheet: own.css")
    assert (255, 0, 255) in colors("out/deck-showcase.png")


def test_an_icon_that_only_the_story_has_is_credited(export):
    for icon, is_credited in (("", False), (":acid:", True)):
        export("png", "--dpi=30", "--only=Well", deck=DECK.replace("Echoes.", f"'A {icon} b'"))
        assert ("sbed" in Path("out/deck-png/credits.txt").read_text("utf-8")) == is_credited


def test_the_story_side_is_held_to_the_safe_zone(export, write):
    write(".side-story .frame {left: 0}", "own.css")
    warned = export("gamecrafter", "--only=Well", deck=f"{DECK}    stylesheet: own.css").stderr
    assert 'warning[outside-safe-zone]: the story side of "Well"' in warned
