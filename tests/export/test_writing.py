import json
from hashlib import sha256
from pathlib import Path

import pytest

FOLDER = Path("out/deck-png")
TABLE = "tables:\n  Weather:\n    roll: d6\n    1-3: Rain.\n    4-6: Sun.\n"


@pytest.fixture
def png(export):
    return lambda cards, *more, **checks: export(
        "png", "--dpi=30", *more, deck=f"cards: [{cards}]", **checks
    )


def fronts():
    return sorted(path.name for path in FOLDER.glob("card-*"))


def test_a_new_export_removes_our_stale_images_and_nothing_else(png):
    png("A, B, C")
    (FOLDER / "card-c.png").write_bytes(b"retouched")
    (FOLDER / "card-mine.png").write_bytes(b"mine")
    result = png("A")
    assert fronts() == ["card-a.png", "card-c.png", "card-mine.png"]
    assert "card-c.png: warning[stale-file]" in result.stderr


def test_an_edited_image_is_replaced_only_with_force(png):
    png("A")
    (FOLDER / "card-a.png").write_bytes(b"retouched")
    assert "file-exists" in png("A, B", status=1).stderr
    assert fronts() == ["card-a.png"]
    assert (FOLDER / "card-a.png").read_bytes() == b"retouched"
    png("A, B", "--force")
    assert (FOLDER / "card-a.png").read_bytes().startswith(b"\x89PNG")


def test_a_gms_own_file_in_the_way_of_a_single_file_is_left_alone(export, write):
    write("mine", "out/deck-pages.pdf")
    assert "file-exists" in export("pages", deck="cards: [A]", status=1).stderr
    assert Path("out/deck-pages.pdf").read_text() == "mine"


def test_a_ledger_cannot_remove_files_outside_its_export(png, write):
    png("A")
    write("keep", "out/notes.txt")
    names = dict.fromkeys(["notes.txt", "deck-png/../notes.txt"], sha256(b"keep").hexdigest())
    write(json.dumps(names), "out/.deck-png.export.json")
    png("A")
    assert Path("out/notes.txt").exists()


def test_an_error_in_one_deck_writes_nothing_for_any(export, write):
    export("gamecrafter", write("card: mini\ncards: [B]", "b.yaml"), deck="cards: [A]", status=1)
    assert not Path("out").exists()


def test_two_decks_of_one_name_are_an_error(png, write):
    assert "same-name" in png("A", write("cards: [B]", "other/deck.yaml"), status=1).stderr


def test_pages_are_not_cards(export):
    assert "no-cards" in export("png", deck=TABLE, status=1).stderr
    assert "pages-left-out" in export("png", "--dpi=30", deck=f"{TABLE}cards: [A]").stderr
    assert fronts() == ["card-a.png"]


@pytest.mark.parametrize(
    ("arguments", "status", "expected"),
    [
        (["gamecraftr"], 2, 'did you mean "gamecrafter"?'),
        (["gamecrafter", "--dpi=600"], 2, "--dpi is for png and foundry, not gamecrafter"),
        (["tts", "--base-url=example.com"], 2, "give a whole address"),
        (["showcase", "--background=blurple"], 2, "blurple"),
        (["png", "--only=Nothing"], 1, "no-match"),
        (["png", "--only=Key", "--card=300x300mm", "--dpi=1200"], 1, "use a lower --dpi"),
        (["lost.yaml"], 1, "lost.yaml"),
    ],
)
def test_mistakes_are_explained(export, arguments, status, expected):
    assert expected in export(*arguments, status=status).stderr
    assert not Path("out").exists()
