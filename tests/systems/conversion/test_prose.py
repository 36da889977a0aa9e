"""Dice and DCs inside a trap's words are changed, or pointed out."""

import json

import pytest

from trapprint.systems.conversion.effects import damages


def block(game, level, text, key="text"):
    trap = {"game": game, "level": level, key: text}
    return f"system: stat-block\ntraps:\n  Trap: {json.dumps(trap)}\n"


@pytest.mark.parametrize(
    ("game", "old", "new"),
    [
        ("5e", "a DC 13 Dexterity saving throw", "a DC 32 Reflex save"),
        ("5e", "a DC 13 Wisdom (Perception) check", "a DC 35 Perception check"),
        ("5e", "The DC to spot it is 13.", "The DC to spot it is 35."),
        ("5e", "takes **11 (2d10) Thunder** damage", "takes **6d10+27 sonic** damage"),
        ("5e", "It has +6 to hit.", "It has +29 to hit."),
        (
            "pf1",
            "Atk +10 melee (2d6/×3)",
            "It makes a melee attack, +29 to hit, for 6d10+27 damage.",
        ),
        ("pf1", "never miss; Reflex DC 16 half", "It never misses. DC 32 Reflex save half."),
        ("Starfinder", "jet (3d6 C)", "Jet (6d10+27 cold)."),
    ],
)
def test_numbers_in_the_text_change(convert, game, old, new):
    converted = convert(block(game, 1, old), "pf2e", 12)
    assert converted.trap.actions[0].effect == new
    assert "Left as it was" not in converted.notes


@pytest.mark.parametrize(
    "key", ["trigger", "reset", "bypass", "description", "clues", "flavor", "routine"]
)
def test_they_change_in_every_field(convert, key):
    trap = convert(block("5e", 1, "It takes a DC 13 check.", key), "5e", 12).trap
    assert "DC 17" in str(trap.as_json()) and "DC 13" not in str(trap.as_json())


@pytest.mark.parametrize(
    "number", ["1d4 spikes", "1d6 Con", "+8 bonus", "AC 17", "100 hit points", "d12", "9+"]
)
def test_other_numbers_are_pointed_out(convert, number):
    new = convert(block("5e", 1, f"It has {number}."), "5e", 12)
    assert number in new.trap.text
    assert f'"{number}"' in new.notes and f'"{number}"' in new.comments


def test_a_sub_table_changes_too(convert):
    deck = """
        system: d12
        traps:
          Gas:
            spot: 7+
            disarm: 8+
            text: Make a **Toughness** test, or roll.
            table: {roll: d6, 1-3: Half WS., 4-6: {text: Worse., roll: d2, 1: 4DD., 2: Nothing.}}
    """
    new = convert(deck, "5e", 12)
    assert new.trap.text == "Make a DC 17 Constitution save, or roll."
    assert new.trap.table.rows[1].table.rows[0].result == "55 (10d10) damage."
    assert '"WS"' in new.notes


def test_damage_in_a_sub_table_is_held_too(convert):
    deck = "system: d12\ntraps:\n  Gas: {spot: 7, disarm: 7, table: {roll: d2, 1-2: Take 40DD.}}"
    new = convert(deck, "5e", 1)
    assert new.trap.table.rows[0].result == "Take 22 (4d10) damage." and "lowered" in new.notes


def test_advice_on_higher_levels_is_left_out_and_said_to_be(convert):
    text = "It burns.\n\n**At Higher Levels.** More.\n\n| Levels | DC |\n| 5–10 | 15 |\n\n**Escape.** Run."
    new = convert(block("5e", 1, text), "5e", 12)
    assert new.trap.text == "It burns.\n\n**Escape.** Run."
    assert "At Higher Levels" in new.notes


def test_the_depth_of_a_pit_is_pointed_out(convert):
    assert '"30 ft. deep"' in convert(block("3.5", 2, "30 ft. deep (3d6, fall)"), "5e", 12).notes


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("1d4 spikes per target for 1d4+2 each", ["1d4+2"]),
        ("1d4+7 iron tentacles", []),
        ("2d4 acid/round for 1d6 rounds", ["2d4 acid"]),
        ("(1 plus poison, needle)", ["1"]),
        ("harm, 130 damage, DC 19 Will", ["130"]),
        ("2d6 Wis", ["2d6 Wis"]),
        ("900d6 fire", []),
    ],
)
def test_a_count_is_not_damage(words, expected):
    assert [f"{each.amount} {each.kind}".strip() for each in damages(words)] == expected


@pytest.mark.parametrize(
    "keys",
    [
        "detect: DC 14 Intelligence (Investigation)",
        "detect: 14, text: A DC 14 Investigation finds it.",
    ],
)
def test_a_trap_that_investigation_finds_is_still_found_by_it(convert, keys):
    deck = f"system: stat-block\ngame: 5e\ntraps: {{A: {{level: 1, damage: 2d10, {keys}}}}}"
    assert convert(deck, "5e", 12).trap.detect.endswith(" Investigation")


def test_the_file_says_that_a_way_s_skill_is_its_path_s(convert):
    deck = "traps:\n  A: {type: pit, difficulty: 5, conceal: 9, ways: {force: Wait for rain}}"
    assert "skill is that of its Path" in convert(deck, "pf2e", 3).comments


@pytest.mark.parametrize("saves", ["Reflex, Fortitude, or Will", "Fortitude or Will"])
def test_saves_that_share_a_dc_are_all_converted(convert, saves):
    trap = f"{{cr: 5, search: 20, text: 'Rainbow light (DC 18 {saves} save).'}}"
    text = convert(f"system: stat-block\ngame: 3.5\ntraps: {{A: {trap}}}", "5e", 5).trap.text
    assert "Constitution save" in text and "Wisdom save" in text and "Will" not in text
