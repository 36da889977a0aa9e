"""One mistake gives one problem, which names it truly."""

import pytest

from trapprint.model.dice import Dice, tidy_dice
from trapprint.model.problems import Invalid

PIT = "traps:\n  Pit:\n    type: pit\n    difficulty: 4\n    conceal: 20\n    paths: [force]\n"
CARD = "cards:\n  Dart:\n"


@pytest.mark.parametrize(
    ("text", "said", "hint"),
    [
        (CARD + "    damage: 2d6 poison", '"damage" belongs to traps', "under `traps:`"),
        (CARD + "    Range: long", '"Range" belongs to traps', "under `traps:`"),
        (CARD + "    after: power", '"after" belongs to features', "under `features:`"),
        ("options:\n  A:\n    side: gm", '"side" belongs to mods', "under `mods:`"),
        (PIT + "    value: 3", '"value" belongs to', "`text`"),
        (PIT + "    roll: d6", '"roll" belongs to tables', "under `table:`"),
        (PIT.replace("traps", "cards"), '"conceal" and "paths" belong to traps', "`traps:`"),
        ("traps:\n  Pit: {spot: 6, disarm: 7}", "belong to d12 traps", "`system: d12`"),
        ("traps:\n  Pit: {cr: 1, search: 7}", "to stat-block traps", "`system: stat-block`"),
        (CARD + "    damage: 2\n    side: gm", "other kinds of entry", "`text`"),
    ],
)
def test_keys_of_another_kind_of_entry_are_one_error(load, text, said, hint):
    (error,) = load(text).problems
    assert error.code == "unknown-key" and said in error.message and hint in error.hint


@pytest.mark.parametrize(
    "text",
    [
        PIT.replace("type: pit", "types: {Pit: {image: pit.png}}"),
        CARD + "    values: {1: {damage: 2d6}}",
    ],
)
def test_nor_is_such_a_key_taken_for_a_slip_further_in(load, text):
    (error,) = load(text).problems
    assert "did you mean" not in error.hint


@pytest.mark.parametrize(
    "text",
    [
        CARD + "    mage: Merlin",
        CARD + "    collar: studded",
        CARD + "    alow: [this, that]",
        PIT.replace("paths: [force]", "baths: [hot, cold]"),
        "peper: hot\n" + CARD,
    ],
)
def test_a_guess_at_a_misspelt_key_brings_no_second_error(load, text):
    (error,) = load(text).problems
    assert "did you mean" in error.hint


def test_other_faults_beside_such_a_key_are_still_reported(load):
    for key in ("damage", "mage"):
        deck = load(CARD + f"    {key}: 2d6\n    copies: lots")
        assert [error.code for error in deck.errors] == ["unknown-key", "bad-value"]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        *((f"{CARD}    copies: {n}", 1000) for n in (999999999, "1,000,000", "1E+12", "9" * 99)),
        (CARD + "    copies: -99999999", 0),
        (PIT + "    to hit: +12345678", 99),
        (PIT + "    attacks: charged 12345678", 99),
        ("include: starter\npick: {features: {Dead End: 999999999 copies}}", 1000),
    ],
)
def test_a_huge_number_is_told_the_limit(load, text, limit):
    (error,) = load(text).problems
    assert error.message.endswith(f" is {limit}") and "whole number" not in error.message


@pytest.mark.parametrize(
    ("more", "warned"),
    [
        ("modifiers: {power: -10}", True),
        ("modifiers: {power: -4}", True),
        ("modifiers: {power: -3}", False),
        ("modifiers: {will: -10}", False),
        ("modifiers: {power: -10}\n    allow: low-dc", False),
    ],
)
def test_a_dc_below_one_names_its_modifier(load, more, warned):
    problems = load(f"{PIT}    {more}").problems
    assert [(p.severity, p.code, p.line) for p in problems] == [("warning", "low-dc", 7)] * warned
    assert all(more[12:-1] in problem.message for problem in problems)


@pytest.mark.parametrize(
    ("own", "warned"),
    [
        ("features:\n  Dead End:\n    copies: 3", True),
        ("features:\n  dead end: New words.", True),
        ("cards:\n  Dead End: {color: red}", True),
        ("pick: {paths: all}\nfeatures: [Dead End]", True),
        ("options:\n  Tools: {copies: 2}", True),
        ("options:\n  Tools: {value: +9, text: A new value.}", False),
        ("pick: {paths: all}\nfeatures:\n  Dead End: In place of the old one.", False),
        ("cards:\n  Dead End: Another kind of card.", False),
        ("allow: same-name\nfeatures: [Dead End]", False),
    ],
)
def test_an_entry_named_as_an_included_one_is_pointed_to_change(load, write, own, warned):
    base = "paths: [Force]\nfeatures: {Dead End: Stop.}\noptions: {Tools: {values: [+1, +2]}}"
    problems = load(f"include: {write(base, 'base.yaml')}\n{own}").problems
    assert [(p.severity, p.code) for p in problems] == [("warning", "same-name")] * warned


@pytest.mark.parametrize("name", ["Dead End", "Stop, Thief: Now"])
def test_the_change_that_is_suggested_works(load, write, name):
    write(f'features:\n  "{name}": Words.', "base.yaml")
    (warning,) = load(f'include: base.yaml\nfeatures:\n  "{name}": {{copies: 3}}').problems
    deck = load(f"include: base.yaml\n{warning.hint.split('`')[3]}")
    assert [(e.name, e.copies, e.text) for e in deck.entries] == [(name, 3, "Words.")]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("2W6 Sturz", "2d6 Sturz"),
        ("w20 + 1", "d20+1"),
        ("3 W 7-1W4", "3d7-1d4"),
        ("sent to room W1 for 2w", "sent to room W1 for 2w"),
    ],
)
def test_german_dice_in_damage(typed, read):
    assert tidy_dice(typed) == read


def test_german_dice_as_a_roll():
    assert [str(Dice.read(each)) for each in ("W6", "2w12+1", "W%", "W7")] == [
        *("d6", "2d12+1", "d100", "d7")
    ]
    with pytest.raises(Invalid):
        Dice.read("W0")


def test_german_dice_in_a_deck_are_listed_and_printed_with_d(load, build, write):
    write("2W6,Ergebnis\n2-12,Nichts.", "Wetter.csv")
    text = (
        f"{PIT}    damage: 2W6 Sturz\ntables:\n  Gang: {{roll: W6, 1-6: Pit}}\ninclude: Wetter.csv"
    )
    trap, *tables = (entry.as_json() for entry in load(text).entries)
    assert [trap["types"][0]["damage"], *(each["roll"] for each in tables)] == [
        *("2d6 Sturz", "d6", "2d6")
    ]
    assert "2d6 STURZ" in build(text).text
