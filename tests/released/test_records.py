"""What a release left in `out` is still understood."""

import json
import shutil
from pathlib import Path

import pytest
from pdfs import Pdf
from released.record import THEMES, lost, stored

RELEASE = Path(__file__).parent / "format-1"
RECORDS = RELEASE / "records"
# For each deck: some words to replace, and the one card or table that has them.
EDITS = {
    "printed/cards.yaml": ("Calls the dog", "Tin Whistle"),
    "printed/card-game.yaml": ("It hoots", "Owl"),
    "printed/2d10.yaml": ("It swings twice", "Flail"),
    "printed/d12.yaml": ("The bees wake", "Bee Box"),
    "printed/stat-block.yaml": ("The handle flies up", "Rake"),
    "printed/tables.yaml": ("Only hens", "Yard"),
    "printed/mini.yaml": ("Es staubt", "Mehl"),
    "design/whole.yaml": ("Signed in flour", "Charter"),
    "design/blocks.yaml": ("It is tin", "Scoop"),
    "design/styled.yaml": ("It burns for an hour", "Lamp"),
}


def edit(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def test_a_record_of_format_1_is_still_understood(run, write):
    write((RECORDS / "format-1.json").read_text(), "out/.format-1.build.json")
    assert json.loads((RECORDS / "format-1.json").read_text())["format"] == 1
    command = ("build", str(RECORDS / "format-1.yaml"), "--changed")
    first, second = run(*command), run(*command)
    assert "Nothing has changed" in first.stdout and "note[one-sided]" in first.stderr
    assert "Nothing has changed" in second.stdout and "one-sided" not in second.stderr


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("name", EDITS)
def test_nothing_has_changed_until_one_card_is_edited(run, name, theme):
    deck, (words, title) = Path(name), EDITS[name]
    shutil.copytree(RELEASE / deck.parent, deck.parent)
    shutil.copytree(RECORDS / theme, "out")
    command = ("build", name, "--changed", "--theme", theme)
    assert run(*command).exit_code == 0 and not list(Path("out").glob("*.pdf"))

    shutil.copytree(RECORDS / theme, "out", dirs_exist_ok=True)
    edit(deck, words, "Zebra")
    assert run(*command).exit_code == 0
    pages = Path(f"out/{deck.stem}-sheets-changed.pdf")
    if deck.stem == "tables":
        assert list(Path("out").glob("*.pdf")) == [pages]
        assert "Zebra" in Pdf(pages).text and "owes money" not in Pdf(pages).text
    else:
        (front,) = Pdf(f"out/{deck.stem}-changed.pdf").pages[0].cards
        assert "Zebra" in front.text and title.casefold() in front.text.casefold()
        assert pages.exists() == (deck.stem == "d12")  # its table prints the trap's effect


@pytest.mark.parametrize("key", ["room: 7", "subtitle: Old", "ways: {force: Jam it}", "save: 12"])
def test_a_trap_that_gains_a_newer_key_has_changed(run, write, key):
    write((RECORDS / "format-1.json").read_text(), "out/.format-1.build.json")
    deck = (RECORDS / "format-1.yaml").read_text().replace("Deep.", f"Deep., {key}")
    assert run("build", str(write(deck, "format-1.yaml")), "--changed").exit_code == 0
    (front,) = Pdf("out/format-1-changed.pdf").pages[0].cards
    assert "Pit" in front.text


@pytest.mark.parametrize(("command", "suffix"), [("kit", "kit"), ("sheet", "traps")])
def test_the_record_of_a_kit_or_a_sheet_is_added_to(run, command, suffix):
    """Neither has `--changed`, so the records themselves are compared."""
    deck, name = RELEASE / "printed/card-game.yaml", f".card-game-{suffix}.build.json"
    shutil.copytree(RECORDS / "color", "out")
    assert run(command, str(deck), "--only", "Grain Chute").exit_code == 0
    assert lost(stored(RECORDS / "color" / name), stored(Path("out", name))) == []


def test_an_export_replaces_and_clears_its_own_files_alone(run):
    shutil.copytree(RELEASE / "exported", ".", dirs_exist_ok=True)
    oats, rye, salt, yeast = (
        Path(f"out/mill-png/card-{name}.png") for name in ("oats", "rye", "salt", "yeast")
    )
    before = oats.read_bytes()
    assert rye.exists() and salt.exists()
    salt.write_bytes(b"retouched")
    yeast.write_bytes(b"retouched")
    command = ("export", "png", "mill.yaml", "--dpi", "50", "--only", "Oats")

    refused = run(*command, "--only", "Yeast")
    assert refused.exit_code == 1 and yeast.name in refused.stderr
    assert oats.read_bytes() == before and rye.exists()

    result = run(*command)
    assert result.exit_code == 0 and "stale-file" in result.stderr
    assert oats.read_bytes() != before and not rye.exists()
    assert salt.read_bytes() == yeast.read_bytes() == b"retouched"
