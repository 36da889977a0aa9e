"""Every spring can be resolved from what is printed."""

import pytest

import trapprint
from trapprint.systems.card_game.springs import Spring
from trapprint.systems.common.outline import as_number


@pytest.mark.parametrize(
    ("keys", "to_hit", "save", "damage"),
    [
        ("type: pit", "", "DC 17 Reflex avoids†", "3d6†"),
        ("type: ranged, to hit: NA, damage: 2d4 acid", "", "DC 17 Reflex half†", "2d4 acid"),
        ("type: magical, save: 12", "", "DC 12 Will half†", "3d6†"),
        ("type: magical, damage: none", "", "DC 17 Will avoids†", ""),
        ("type: melee, to hit: +3", "+3", "", "3d6†"),
        ("type: melee, to hit: +3, save: 9 Fortitude", "+3", "DC 9 Fortitude", "3d6†"),
    ],
)
def test_a_ruling_supplies_only_what_is_missing_and_marks_it(load, keys, to_hit, save, damage):
    (trap,) = load(f"traps: {{A: {{difficulty: 17, conceal: 9, {keys}}}}}").entries
    spring = Spring.of(trap.types[0], trap.difficulty)
    assert (spring.to_hit, spring.save, spring.damage) == (to_hit, save, damage)
    assert "†" not in str(trap.as_json())


def test_the_game_s_own_traps_print_all_that_a_spring_needs():
    pit, spear = (repr(piece.flow) for piece in trapprint.load("traps").pieces[:2])
    for words in "DC 10", "Reflex avoids†", "5d6", "some 10 ft†", "**10†**":
        assert words in pit
    assert spear.count("('3d6', 'Damage†')") == 2 and "single†" in spear


@pytest.mark.parametrize(
    ("damage", "large"),
    [
        ("3d6 falling + 8d4 smothering", ("3d6+8d4", "Damage")),
        ("12d6 falling plus 2d10+1 crushing", None),
        ("2d6+1 fire", ("2d6+1", "fire")),
    ],
)
def test_the_first_of_several_rolls_never_passes_for_the_whole(damage, large):
    assert as_number(damage, "Damage")[0] == large
