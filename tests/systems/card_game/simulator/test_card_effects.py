import pytest

from trapprint.systems.card_game.simulator import encounter, moves
from trapprint.systems.card_game.simulator.vocabulary import EFFECTS, split_effect
from trapprint.systems.card_game.terms import METHODS


def names(cards):
    return [card.name for card in cards]


def paths(scene):
    return [slot.name for slot in scene.table.type.slots if slot.is_path]


def test_every_effect_is_on_a_card_and_its_number_is_printed(complete):
    cards = [card for card in complete.entries if getattr(card, "effect", None)]
    assert {split_effect(card.effect)[0] for card in cards} == set(EFFECTS)
    for card in cards:
        if (number := split_effect(card.effect)[1]) is not None:
            assert f"{number}**" in card.text


@pytest.mark.parametrize(
    ("card", "die", "springs"),
    [("Trigger 20", 10, 0), ("Trigger 20", 11, 1), ("Trigger 12", 2, 0), ("Trigger 12", 3, 1), ("Trigger 30", 20, 0)],
)  # fmt: skip
def test_trigger_shifts_the_rating(scene, card, die, springs):
    scene.dice(die)
    scene.gm_plays(card)
    assert (scene.table.springs, names(scene.table.gm_pile.discards)) == (springs, [card])


def test_trigger_uses_the_type_s_own_rating(lay):
    scene = lay("type: pit, trigger: 5").on()
    assert scene.table.springs_on(scene.card("Trigger 30")) == 15


def test_trigger_needs_a_failure_and_only_one_follows_it(scene):
    scene.table.gm_hand = scene.cards("Trigger 20", "Trigger 15")
    scene.roll(0)
    assert len(scene.table.gm_hand) == 2
    scene.roll(-10, 6)
    assert (scene.table.springs, names(scene.table.gm_hand)[0]) == (1, "Trigger 20")


def test_exposed_triggers_wait_and_go_one_a_failure(scene):
    scene.table.path.stack += scene.cards("Trigger 20", "Trigger 15")
    scene.roll(10)
    assert (scene.table.springs, len(scene.table.gm_played)) == (0, 2)
    scene.roll(-1, 6)
    assert (scene.table.springs, names(scene.table.gm_played)) == (1, ["Trigger 20"])


def test_trigger_mods_total_five_a_side_and_last_one_roll(scene):
    scene.gm_plays("Trigger Mod +3", "Trigger Mod +5")
    assert scene.table.springs_on(scene.card("Trigger 20")) == 6
    scene.player_plays("Trigger Mod -2")
    scene.dice(7)
    scene.gm_plays("Trigger 20")
    assert scene.told("on 8 or more") == 1
    assert (scene.table.springs, scene.table.gm_played, scene.table.player_played) == (0, [], [])


@pytest.mark.parametrize("card", ["Difficulty +3", "Any DC +3", "Power DC +3"])
def test_a_dc_card_raises_one_method(scene, card):
    scene.gm_plays(card)
    assert (scene.needed("power"), scene.needed("disable")) == (13, 10)


def test_dc_rises_total_five_and_the_player_s_mods_lower_it(scene):
    scene.gm_plays("Difficulty +3", "Power DC +5", "Will DC +1")
    assert scene.needed() == 15
    scene.player_plays("Power DC -2", "Will DC -5")
    assert scene.needed() == 13


def test_a_look_s_dc_can_be_raised(lay):
    scene = lay()
    scene.gm_plays("Search DC +2")
    assert (scene.needed("spot"), scene.needed("search")) == (10, 12)


def test_path_defeat_counts_once_the_stack_is_empty(scene):
    scene.gm_plays("Path Defeat +3")
    scene.player_plays("Path Defeat -1")
    assert scene.needed() == 10
    scene.table.path.stack.clear()
    assert scene.needed() == 12


@pytest.mark.parametrize(("wanted", "other"), [("Tools", "Aid"), ("Aid", "Tools")])
def test_a_requirement_holds_until_its_option_is_played(scene, wanted, other):
    scene.gm_plays(f"Requires {wanted} 5")
    scene.player_plays(f"{other} +1")
    assert scene.needed() == 14
    scene.player_plays(f"{wanted} +1")
    assert scene.needed() == 8


def test_a_requirement_counts_toward_the_limit_on_dc_rises(scene):
    scene.gm_plays("Requires Tools 5", "Requires Aid 5", "Difficulty +2")
    assert scene.needed() == 15


@pytest.mark.parametrize(
    ("card", "helped"),
    [
        ("Force +2", {"search", "power", "disable"}),
        ("Insight +2", {"spot", "search", "complexity", "will"}),
        ("Dexterity +2", {"complexity", "disable", "will"}),
        ("Reflexes +2", {"spot", "complexity", "reflex"}),
        ("Serendipity +2", set(METHODS)),
        ("Clarity +2", set(METHODS) - {"spot"}),
        ("Tools +2", {"spot", "search", "power", "complexity", "disable"}),
        ("Aid +2", {"power", "disable", "reflex", "will"}),
    ],
)
def test_a_bonus_helps_the_rolls_that_it_names(scene, card, helped):
    scene.player_plays(card)
    rolls = METHODS
    bonuses = {roll: scene.table.bonus(roll, scene.table.player_played) for roll in rolls}
    assert bonuses == {roll: 2 * (roll in helped) for roll in rolls}


def test_bonuses_total_five(scene):
    scene.player_plays("Force +3", "Tools +5")
    scene.roll(-6)
    assert scene.told("19 against DC 20") == 1


def test_clarity_waits_for_search_and_helps_one_roll(lay):
    scene = lay()
    table = scene.table
    table.player_hand = scene.cards("Clarity +5")
    scene.dice(1, 5)
    encounter.play_free_and_roll(table, "spot")
    assert table.player_hand
    encounter.play_free_and_roll(table, "search")
    assert (table.failed, names(table.player_pile.discards)) == (False, ["Clarity +5"])


def test_one_card_that_names_a_roll_is_free_before_it(scene):
    table = scene.table
    table.player_hand = scene.cards("Insight +5", "Force +2", "Tools +3")
    scene.dice(2)
    encounter.take_a_turn(table)
    assert names(table.player_played) == ["Tools +3"] and scene.told("15 against DC 20")


def test_defeat_before_a_roll_spares_it(lay):
    scene = lay().on()
    scene.table.player_hand = scene.cards("Defeat")
    encounter.take_a_turn(scene.table)
    assert (scene.table.ending, scene.table.rolls) == ("defeated", 0)


def test_creativity_s_path_has_no_stack_and_beats_another(scene):
    table = scene.table
    table.gm_hand, force = scene.cards("Area +1"), table.path
    scene.player_plays("Creativity")
    new = next(slot for slot in table.type.open_paths() if slot is not force)
    assert not new.stack
    moves.beat_path(table, new)
    assert force.beaten


def test_extra_path_adds_a_path_that_must_be_beaten(lay):
    scene = lay().show()
    scene.gm_plays("Extra Path")
    assert len(paths(scene)) == 4
    scene.on("Force").roll(0)
    assert scene.table.ending is None
    scene.on("Reason").roll(0)
    assert scene.table.ending == "defeated"


def test_extra_path_is_too_late_once_a_path_shows(scene):
    scene.gm_plays("Extra Path")
    assert (len(paths(scene)), names(scene.table.gm_pile.discards)) == (3, ["Extra Path"])


def test_secret_goes_to_the_bottom_of_the_stack(scene):
    scene.table.gm_pile.cards.insert(0, scene.card("Trigger 12"))
    scene.gm_plays("Secret")
    assert names(scene.table.path.stack) == ["Trigger 12", *["Blank"] * 4]


def test_dead_end_discards_the_played_cards_and_bans_nothing(scene):
    scene.player_plays("Force +3", "Tools +1")
    scene.gm_plays("Dead End")
    assert (scene.needed(), len(scene.table.player_pile.discards)) == (10, 2)
    assert scene.table.path.name == "Force"


def test_false_path_moves_the_stack_to_a_vacant_slot_and_must_be_rolled(lay):
    scene = lay("type: pit, paths: {force: 20}, modifiers: {will: +3}").on(stack=2)
    scene.player_plays("Force +3")
    scene.gm_plays("False Path")
    table = scene.table
    assert (paths(scene), table.path.dc, len(table.path.stack)) == (["Secrets"], 23, 2)
    assert table.player_played == []
    table.springs = 3
    scene.dice(13)
    encounter.take_a_turn(table)
    assert (table.last_roll, table.ending) == ("will", None)


def test_false_path_can_change_places_with_a_path(lay):
    scene = lay("type: pit, paths: {force: 20, reason: 25}").on(stack=2)
    scene.gm_plays("False Path")
    assert (paths(scene), scene.table.path.name) == (["Force", "Reason"], "Reason")
    assert (scene.slot("Force").turned, scene.slot("Force").stack) == (False, [])


def test_an_expose_earned_before_false_path_does_not_beat_the_new_path(lay):
    scene = lay("type: pit, paths: {force: 20, reason: 25}").on()
    scene.table.path.stack = scene.cards("False Path")
    scene.roll(15)
    assert (scene.table.path.name, scene.table.ending) == ("Reason", None)


def test_change_of_path_needs_a_hidden_path_and_a_hidden_vacant(lay):
    scene = lay("type: pit, paths: {force: 20, reason: 12}, modifiers: {will: +3}").on()
    scene.gm_plays("Change of Path")
    assert paths(scene) == ["Force", "Secrets"]
    scene.slot("Secrets").turned = True
    scene.gm_plays("Change of Path")
    assert (paths(scene), scene.told("can’t apply")) == (["Force", "Secrets"], 1)


def test_synergy_keeps_the_player_s_cards_and_leaves_the_gm_s(scene):
    scene.slot("Manipulative").turned = True
    scene.gm_plays("Difficulty +5")
    scene.player_plays("Tools +3", "Synergy")
    assert (scene.table.method, scene.needed()) == ("disable", 7)
    assert scene.table.next_roll == 2


def test_creativity_makes_a_path_of_a_removed_vacant(scene):
    moves.turn_slot(scene.table, scene.slot("Secrets"))
    scene.player_plays("Creativity")
    assert [slot.name for slot in scene.table.type.open_paths()] == ["Force", "Secrets"]


def test_defeat_needs_an_empty_stack(scene):
    scene.player_plays("Defeat")
    assert scene.table.ending is None
    scene.table.path.stack.clear()
    scene.player_plays("Defeat")
    assert scene.table.ending == "defeated"


def test_lucky_break_discards_one_card_in_play(scene):
    scene.gm_plays("Difficulty +1", "Requires Aid 5")
    scene.player_plays("Lucky Break")
    assert (scene.needed(), names(scene.table.gm_pile.discards)) == (11, ["Requires Aid 5"])


def test_rethink_draws_as_many_as_it_discards(scene):
    scene.table.player_hand = scene.cards("Insight +2", "Reflexes +2", "Force +2")
    scene.player_plays("Rethink")
    assert names(scene.table.player_hand) == ["Force +2", *["Blank"] * 3]
    assert len(scene.table.player_pile.discards) == 3


def test_a_card_with_no_effect_does_nothing_and_says_so(scene):
    scene.gm_plays("Flat Damage +10", "Side Effect")
    assert (scene.needed(), scene.told("not modelled")) == (10, 2)
    assert names(scene.table.gm_played) == ["Flat Damage +10"]
