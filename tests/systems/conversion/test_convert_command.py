"""Whole decks, and the files that `convert` writes."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from importers.stat_block_texts import PATHFINDER, SRD35, SRD51, SRD52
from pdfs import Pdf
from PIL import Image

import trapprint

GAMES = ("5e", "pf2e", "card-game")
SLAB = "traps:\n  Slab: {difficulty: 10, conceal: 12, type: melee, damage: 2d6, text: It falls.}\n"


@pytest.mark.parametrize(("to", "level"), [("5e", 1), ("pf2e", 12), ("card-game", 20)])
@pytest.mark.parametrize("deck", ["traps", "2d10", "d12"])
def test_a_bundled_deck_keeps_its_traps_and_tables(convert, deck, to, level):
    def kept(deck):
        return [
            (each.name, each.icon, each.table and str(each.table.dice), getattr(each, "clues", 0))
            for each in deck.entries
            if each.group in ("trap", "table")
        ]

    old, new = trapprint.load(deck), convert(deck, to, level).deck
    assert (new.title, sorted(kept(new), key=str)) == (old.title, sorted(kept(old), key=str))


@pytest.mark.parametrize("to", GAMES)
def test_imported_traps_of_every_game_convert(convert, run, write, to):
    run("import", write("\n".join([SRD35, PATHFINDER, SRD52, SRD51]), "in.txt"), "-o", "in.yaml")
    assert len(convert("in.yaml", to, 12).deck.entries) == 14


def test_import_as_card_game_is_the_same_conversion(convert, run, write):
    run("import", write(SRD35, "in.txt"), "-o", "in.yaml")
    run("import", "in.txt", "--as", "card-game", "-o", "imported.yaml")
    one, other = (
        [each.as_json() | {"icon": None} for each in deck.entries]
        for deck in (convert("in.yaml", "card-game").deck, trapprint.load("imported.yaml"))
    )
    assert one == other


def test_a_converted_trap_prints_as_one_card(convert):
    deck = convert("include: traps\npick: {traps: [Second Thief]}", "pf2e", 4).deck
    result = trapprint.build(deck, "out")
    text = " ".join(Pdf(result.files[0]).text.split())
    assert "to unhook the spring" in text and "A dead burglar" in text and "Paizo" in text
    assert "continued" not in [each.code for each in result.problems]


def test_the_rest_of_a_deck_is_kept(convert):
    deck = """
        title: Vault
        credit: By Ann
        paper: letter
        card: 60x90mm
        margin: 5,5,17,5
        offset: 0.5,-1
        numbering: yes
        back: Vault
        traps:
          Slab: {difficulty: 10, conceal: 12, type: pit, room: B2, copies: 2, color: teal, extra: {xp: 5}}
        cards:
          Potion: {text: Heals 2d4., values: [1, 2], icon: acid}
        options:
          Luck: {text: Roll again.}
        tables:
          Which: {roll: d%, 01-50: Slab, 51-00: Take a DC 15 check.}
    """
    new = convert(deck, "5e", 3)
    old = trapprint.load("deck.yaml")
    assert new.deck.options.plain() == old.options.plain()
    assert (new.trap.room, new.trap.copies, new.trap.extra) == ("B2", 2, {"xp": 5})
    assert new.deck.credit.startswith("By Ann; ") and new.deck.pieces[0].design.numbering
    others = [each.as_json() for each in old.entries if each.group in ("card", "table")]
    assert [each.as_json() for each in new.deck.entries[1:]] == others
    assert all(word in new.notes for word in ('"2d4"', '"DC 15"', '"Luck"'))
    assert "Luck" in [each.name for each in convert(deck, "card-game", 3).deck.entries]


def test_what_a_deck_says_of_itself_is_kept_or_pointed_out(convert, write):
    Image.new("RGB", (1800, 2400)).save("cover.png")
    write("title: Pits\nauthor: Bo\nlicence: CC BY\ncards: [Key]", "other.yaml")
    deck = """
        title: Vault
        author: Ann
        licence: Mine.
        cover: cover.png
        blurb: Read it.
        introduction: Start at the door.
        include: other.yaml
        rules: {difficulty per die: 10}
        traps: {Slab: {difficulty: 20, conceal: 20, type: melee}}
    """
    new = convert(deck, "card-game")
    assert new.deck.about == replace(trapprint.load("deck.yaml").about, included=())
    assert new.trap.types[0].damage == "2d6"
    assert all(words in new.comments for words in ("house `rules`", "Pits; Bo; CC BY"))


@pytest.mark.parametrize(
    ("out", "image"), [("new.yaml", "art/a.png"), ("far/new.yaml", "new-files/a.png")]
)
def test_pictures_are_found_from_the_new_file(convert, out, image):
    for folder, color in (("art", "red"), ("more", "blue")):
        Path(folder).mkdir()
        Image.new("RGB", (900, 900), color).save(f"{folder}/a.png")
    deck = "logo: more/a.png\nicons: {own: more/a.png}\n" + SLAB.replace(
        "}", ", image: art/a.png, icon: own}"
    )
    trap = convert(deck, "5e", out=out).trap
    assert trap.image.name == image
    assert trap.image.path.read_bytes() == Path("art/a.png").read_bytes()
    assert trap.icon.path.read_bytes() == Path("more/a.png").read_bytes()


def test_the_tables_are_credited(convert):
    assert "creativecommons.org/licenses/by/4.0" in convert(SLAB, "5e").comments
    assert "Open Game License" in convert(SLAB, "pf2e").comments
    assert convert(SLAB, "card-game", 3).deck.credit == ""


def test_the_deck_goes_to_standard_output_alone(run, write):
    shown = run("convert", write(SLAB), "--to", "5e")
    run("convert", "deck.yaml", "--to", "5e", "-o", "new")
    assert shown.stdout == Path("new.yaml").read_text(encoding="utf-8")


def test_a_file_is_replaced_only_with_force(run, write):
    command = ("convert", write(SLAB), "--to", "5e", "-o")
    assert run(*command, write("mine", "out.yaml")).exit_code == 1
    assert Path("out.yaml").read_text() == "mine"
    assert run(*command, "out.yaml", "--force").exit_code == 0
    assert run(*command, "deck.yaml", "--force").exit_code == 1
    assert Path("deck.yaml").read_text() == SLAB


def test_a_file_that_the_deck_includes_is_never_replaced(run, write):
    write(SLAB, "part.yaml")
    result = run("convert", write("include: part.yaml"), "--to", "5e", "-o", "part.yaml", "--force")
    assert (result.exit_code, Path("part.yaml").read_text()) == (1, SLAB)


@pytest.mark.parametrize(
    ("deck", "options", "exit_code", "said"),
    [
        (SLAB, "--to 5e --level 21", 2, "use 1 to 20"),
        (SLAB, "--to pf2e --level -2", 2, "use -1 to 24"),
        (SLAB, "--to gurps", 2, "pf2e"),
        ("cards: {A: b}", "--to 5e", 1, "error[no-traps]"),
        ("traps: {A: {difficulty: x}}", "--to 5e", 1, "error[bad-value]"),
    ],
)
def test_bad_input_writes_nothing(run, write, deck, options, exit_code, said):
    result = run("convert", write(deck), *options.split(), "-o", "new.yaml")
    assert (result.exit_code, said in result.stderr) == (exit_code, True)
    assert not Path("new.yaml").exists()


SCRAPS = re.split(
    " *[|] *",
    "DC 0 | DC 15 | DC 999 | Reflex | Athletics | to lift it | +99 | -5 | Atk +3 melee | 100d1000 | 1d4-9 | 0 | 7"
    " | 22 (4d10) | fire | damage | plus | or | ; | , | ( | ) | . | 2d | (trained) | none | 1/2 | 5-10 | {x} | $y | :",
)
WORDS = st.lists(st.sampled_from(SCRAPS), min_size=1, max_size=5).map(" ".join)
KEYS = "level rating detect disarm attack save damage text countermeasures bypass routine melee"


@settings(max_examples=40)
@given(
    fields=st.dictionaries(st.sampled_from(KEYS.split()), WORDS),
    game=st.sampled_from(["5e", "pf2e", "3.5", "Starfinder", "Other"]),
    to=st.sampled_from(GAMES),
    level=st.sampled_from([None, 1, 20]),
)
def test_any_valid_stat_block_converts_to_a_valid_deck(convert, load, fields, game, to, level):
    deck = f"system: stat-block\ngame: {game}\ntraps:\n  Odd: {json.dumps(fields)}\n"
    if all(each.severity == "note" for each in load(deck).problems):
        convert(deck, to, level)
