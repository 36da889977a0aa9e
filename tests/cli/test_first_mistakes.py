"""The mistakes of a first evening, and the way out that each is given."""

import json
from pathlib import Path

import pytest

PIT = "traps:\n  Pit:\n    type: pit\n    difficulty: 5\n    conceal: 20\n"


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (PIT + "    dmg: 2d6", 6, 'did you mean "damage"?'),
        (PIT + "    Picture: a.png", 6, 'did you mean "image"?'),
        (PIT + "    notes: Deep.", 6, "in `text`"),
        (PIT + "    dc: 12", 6, "`difficulty`"),
        (PIT + "    perception: 12", 6, "`system: stat-block`"),
        (PIT + "    disarm: 12", 6, "`system: stat-block`"),
        (PIT + "    spot: 12", 6, "`system: d12`"),
        ("system: d12\n" + PIT, 4, "`system: card-game`"),
        ("cards:\n  Pit:\n    difficulty: 5", 3, "under `traps:`"),
        ("traps:\nPit:\ntype: pit\ndifficulty: 5", 3, "indent it"),
        ("traps:\nPit:\ntype: pit\ndifficulty: 5", 4, "indent it"),
        ("traps:\nPit:\ntype: pit\ndifficulty: 5", 2, "under `traps:`"),
        (PIT + PIT.replace("Pit", "Pot"), 6, "delete this line"),
        ("traps:\n  Pit:\n    type = pit\n    difficulty = 5", 3, "`type: pit`"),
        ("system: D&D 5e", 1, "any other game"),
        ("system: stat-blok", 1, 'did you mean "stat-block"?'),
        (PIT, 2, "`paths: {force: 5, reason: 5}`"),
    ],
)
def test_the_hint_names_the_mend(load, text, line, said):
    assert any(said in p.hint for p in load(text).problems if p.line == line)


def test_a_split_name_is_still_reported_as_json(run, write):
    write(PIT, "my traps.yaml")
    assert "in quotes" in json.loads(run("check", "my", "traps.yaml", "--json").stdout)[0]["hint"]


def test_a_colour_may_be_two_words(load):
    assert load("cards: {A: {color: Dark Red}}").entries[0].color == "#8b0000"


@pytest.mark.parametrize(
    ("content", "name", "said"),
    [
        (b"%PDF-1.7\n\x81\x00", "book.pdf", "is a PDF"),
        (b"PK\x03\x04\x00\x00word/", "book.docx", "word processor"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00", "book.doc", "word processor"),
        (PIT, "deck.yaml", "trapprint build"),
    ],
)
def test_importing_the_wrong_kind_of_file(run, write, content, name, said):
    result = run("import", write(content, name))
    assert result.exit_code == 1 and said in result.stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["export", "my traps.yaml"], 'trapprint export png "my traps.yaml"'),
        (["export", "my traps.yaml", "png"], 'trapprint export png "my traps.yaml"'),
        (["export", "starter"], "trapprint export png starter"),
        (["export", "pdf", "starter"], "trapprint build"),
        (["check", "my", "traps.yaml"], 'in quotes: "my traps.yaml"'),
    ],
)
def test_slips_on_the_command_line(run, write, arguments, said):
    write(PIT, "my traps.yaml")
    result = run(*arguments)
    assert result.exit_code and said in result.stderr


@pytest.mark.parametrize("typed", ["crypt.yaml", "crypt"])
def test_an_ending_that_notepad_added_is_pointed_out(run, write, typed):
    write(PIT, "crypt.yaml.txt"), write(PIT, "crypts.yaml")
    assert '"crypt.yaml.txt"' in run("check", typed).stderr


@pytest.mark.parametrize("name", ["a.xls", "a.ods"])
def test_asking_for_another_kind_of_workbook_gives_a_workbook(run, name):
    assert "a.xlsx" in run("new", name).stdout and Path("a.xlsx").exists()


def test_roll_takes_the_only_table_even_if_it_is_a_traps(run, write):
    assert "Mud." in run("roll", write(PIT + "    table: {roll: d2, 1-2: Mud.}")).stdout


FLOUR = "traps:\n  Flour Blast: {type: pit, difficulty: 5, conceal: 20}\n"


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        (FLOUR, ["build", "deck.yaml", "--only", "flour"]),
        (FLOUR, ["export", "png", "deck.yaml", "--only", "BLAST"]),
        (FLOUR + "tables: {T: {roll: d2, 1-2: Flour}}", ["check", "deck.yaml"]),
        (PIT + "    bypass: 20, guarded by flour\ninclude: flour.yaml", ["check", "deck.yaml"]),
        ("include: flour.yaml\npick: {traps: [flour]}", ["check", "deck.yaml"]),
        ("tables: {Flour Blast: {roll: d2, 1-2: A.}}", ["roll", "deck.yaml", "flour"]),
    ],
)
def test_part_of_a_name_suggests_the_whole(run, write, text, arguments):
    write(FLOUR, "flour.yaml"), write(text)
    assert 'did you mean "Flour Blast"?' in run(*arguments).stderr


def test_a_part_that_many_names_share_suggests_a_few(run, write):
    deck = write("cards: [Red Key, Monkey, Blue Key, Old Key, Key Ring]")
    assert '"Red Key", "Blue Key" or "Old Key"?' in run("build", deck, "--only", "key").stderr


def test_only_says_when_its_card_has_no_copies(run, write):
    result = run("build", write("cards: {Axe: {copies: 0}, Bow: }"), "--only", "Axe")
    assert result.exit_code == 1 and "`copies`" in result.stderr


def test_a_name_matches_whichever_apostrophe_is_typed(run, write, load):
    assert (
        "A."
        in run("roll", write("tables: {Thief’s Luck: {roll: d2, 1-2: A.}}"), "thief's luck").stdout
    )
    deck = load(PIT.replace("Pit", "Thief’s Pit") + "    bypass: 20, guarded by Thief's Pit")
    assert "unknown-guard" not in [problem.code for problem in deck.problems]


@pytest.mark.parametrize("above", ["", "    roll: d2\n", "    Dice: d2  # two rows\n\n"])
@pytest.mark.parametrize("indent", ["    ", "      "])
def test_a_table_typed_as_a_dashed_list_is_told_to_number_its_rows(load, above, indent):
    (problem,) = load(f"tables:\n  Vermin:\n{above}{indent}- Rats.\n{indent}- Bats.\n").problems
    assert "`1: Rats.`" in problem.hint
