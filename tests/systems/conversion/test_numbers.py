"""A trap's numbers and ways in the new game."""

import pytest

import trapprint
from trapprint.systems.stat_block.numbers import average

GAMES = ("5e", "pf2e", "card-game")
USUAL = """
    traps:
      Slab:
        difficulty: 20
        conceal: 20
        type: melee
        to hit: +10
        save: DC 20 Reflex half
        damage: 4d6 smashing
        paths: {force: 25, reason: 15, manipulative: 20, agility: 20, secrets: 20}
        ways: {force: Prop the slab, reason: Count the steps, manipulative: Pin the latch}
        text: A slab falls.
"""
BELL = """
    system: stat-block
    game: Pathfinder 2e
    traps:
      Bell:
        level: 4
        traits: [mechanical, trap]
        stealth: DC 22 (trained) to see the wire
        disable: DC 20 Thievery (trained) to muffle the clapper, or Athletics DC 24 to hold the bell
        defenses: {ac: 21, fort: +14, hp: 48, immunities: fire}
        actions:
          Peal: {cost: reaction, trigger: A step., save: DC 21 basic Fortitude, damage: 4d8+10 sonic}
"""


@pytest.mark.parametrize(
    ("to", "level", "expected"),
    [
        ("5e", 1, (13, 13, "+6", "DC 13 Dexterity half", "11 (2d10) bludgeoning")),
        ("5e", 12, (17, 17, "+7", "DC 17 Dexterity half", "55 (10d10) bludgeoning")),
        ("pf2e", 1, (17, 17, "+13", "DC 17 basic Reflex", "2d6+5 bludgeoning")),
        ("pf2e", 12, (35, 35, "+29", "DC 32 basic Reflex", "6d10+27 bludgeoning")),
        ("pf2e", None, (25, 25, "+20", "DC 24 basic Reflex", "4d8+18 bludgeoning")),
    ],
)
def test_a_usual_trap_gets_the_tables_numbers(convert, to, level, expected):
    trap = convert(USUAL, to, level).trap
    harm = trap.harms()[-1]
    assert (trap.detect_dc, trap.disarm_dc, harm.attack, harm.save, harm.damage) == expected


@pytest.mark.parametrize("to", GAMES)
def test_a_well_hidden_weak_trap_stays_so(convert, to):
    deck = """
        traps:
          Sly: {difficulty: 20, conceal: 26, type: melee, damage: 2d6}
          Loud: {difficulty: 20, conceal: 15, type: melee, damage: 5d6}
    """
    sly, loud = (
        (trap.concealment, average(trap.types[0].damage))
        if to == "card-game"
        else (trap.detect_dc, average(trap.harms()[-1].damage))
        for trap in convert(deck, to, 12).traps.values()
    )
    assert sly[0] >= loud[0] + 6 and sly[1] < 0.5 * loud[1]


def test_a_number_far_off_its_level_is_held_and_says_so(convert):
    new = convert(
        "traps:\n  Sun: {difficulty: 10, conceal: 60, type: melee, damage: 90d6}", "5e", 1
    )
    assert (new.trap.detect_dc, new.trap.damage) == (20, "22 (4d10)")
    assert "held to the limit" in new.comments and "damage was lowered" in new.notes


@pytest.mark.parametrize("to", ["5e", "pf2e"])
def test_paths_become_countermeasures_and_come_back(convert, to):
    there = convert(USUAL, to, out="there.yaml").trap
    assert "to prop the slab" in f"{there.countermeasures}{there.disarm}"
    assert there.description == "A slab falls."
    (kind,) = convert("there.yaml", "card-game", 6).trap.types
    assert [kind.ways[path] for path in ("force", "reason", "manipulative")] == [
        "Prop the slab",
        "Count the steps",
        "Pin the latch",
    ]
    assert kind.path_dcs(20) == {
        "force": 25,
        "reason": 15,
        "manipulative": 20,
        "agility": 20,
        "secrets": 20,
    }


def test_a_low_level_keeps_the_easiest_paths_and_names_the_rest(convert):
    new = convert(USUAL, "card-game", 1)
    assert new.trap.types[0].path_dcs(12) == {"reason": 7, "manipulative": 12, "agility": 12}
    assert '"Prop the slab"' in new.comments


def test_the_library_is_the_same_at_its_own_strength(convert):
    def rules(trap):
        types = trap.as_json()["types"]
        stated = [(each["paths"], each["ways"], each["trigger"], each["name"]) for each in types]
        return trap.difficulty, trap.concealment, trap.bypass, trap.text.strip(), stated

    old = [each for each in trapprint.load("traps").entries if each.group == "trap"]
    assert list(map(rules, convert("traps", "card-game").traps.values())) == list(map(rules, old))


def test_a_hazard_changes_level_in_its_own_game(convert):
    trap = convert(BELL, "pf2e", 12).trap
    assert trap.detect == "DC 35 (trained) to see the wire"
    assert trap.disarm.startswith("DC 33 Thievery (trained) to muffle the clapper; or DC 37 Athl")
    assert trap.defenses == {"ac": "33", "fort": "+26", "hp": "84", "immunities": "fire"}
    (peal,) = trap.actions
    assert (peal.cost, peal.trigger, peal.damage) == ("reaction", "A step.", "6d10+27 sonic")


def test_what_5e_has_no_place_for_is_named(convert):
    new = convert(BELL, "5e", 3)
    assert (new.trap.actions[0].save, new.trap.actions[0].damage) == (
        "DC 13 Constitution half",
        "11 (2d10) thunder",
    )
    assert "hp 48" in new.comments and "Proficiency ranks" in new.comments


def test_a_complex_hazard_has_its_own_columns(convert):
    deck = """
        system: stat-block
        game: pf2e
        traps:
          Mill: {level: 6, stealth: +15, routine: It swings., melee: "flail +17, Damage 2d8+9 bludgeoning"}
    """
    trap = convert(deck, "pf2e", 12).trap
    assert (trap.detect, trap.actions[0].attack) == ("+25", "+26 flail")
    assert trap.actions[0].damage == "3d10+14 bludgeoning"


def test_a_trap_that_cannot_be_disarmed_gets_no_way_to(convert):
    deck = "system: d12\ntraps:\n  Rune: {spot: 5+, disarm: none, text: It flares for 4DD.}"
    assert convert(deck, "5e", 12).trap.disarm is None
    assert "manipulative" not in convert(deck, "card-game", 12).trap.types[0].path_dcs(28)


def test_damage_that_cannot_be_rolled_is_named(convert):
    new = convert("system: stat-block\ntraps:\n  Odd: {game: 5e, damage: 2d}", "card-game", 1)
    assert new.trap.types[0].damage == "none" and '"2d"' in new.notes


def test_an_unknown_game_keeps_its_words_and_is_called_a_guess(convert):
    deck = """
        system: stat-block
        traps:
          Idol: {game: Torchlight, detect: Wits test, disarm: Craft test, text: It costs 1d6 Luck.}
    """
    new = convert(deck, "pf2e", 1)
    assert (new.trap.detect, new.trap.disarm) == ("DC 17 (Wits test)", "DC 17 (Craft test)")
    assert '"Torchlight" is not known' in new.notes and '"1d6 Luck"' in new.notes
