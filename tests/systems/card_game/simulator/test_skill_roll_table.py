import re

import pytest

from trapprint.systems.card_game.simulator import encounter, gm, player
from trapprint.systems.registry import bundled_rules

RULES = bundled_rules()["card-game"]

ROWS = pytest.mark.parametrize("row", RULES.skill_roll, ids=lambda row: f"{row.result} {row.by}")


def allowed(words):
    """The actions and the count in the first clause of a printed cell."""
    clause = re.split("[,;] (?:or spring|if so)", words.replace("*", "").lower())[0]
    if "reroll" in clause or not (verbs := re.findall("take|expose|play", clause)):
        return set(), 0
    return set(verbs), int(re.search(r"\d", clause)[0])


def number_in(pattern, words):
    match = re.search(pattern, words.replace("*", ""))
    return int(match[1]) if match else 0


@ROWS
def test_the_numbers_agree_with_the_printed_words(row):
    plays = row.plays
    assert (set(plays.gm_may), plays.gm_actions) == allowed(row.gm)
    assert (set(plays.player_may), plays.player_actions) == allowed(row.player)
    assert plays.may_spring == ("spring" in row.gm)
    assert plays.player_answers == number_in(r"player takes or plays (\d) more", row.gm)
    assert plays.next_roll == number_in(r"Next roll at (-\d)", row.player)
    assert plays.reroll_costs == number_in(r"reroll; the GM then takes or plays (\d)", row.player)
    assert plays.defeats_trap == ("defeated" in row.player)


@ROWS
def test_a_row_covers_the_margins_that_it_prints(row):
    low, high = [*map(int, re.findall(r"\d+", row.by)), 5000][:2]
    sign = -1 if row.result == "Failed" else 1
    assert RULES.outcome(sign * low) is RULES.outcome(sign * high) is row


@pytest.mark.parametrize(
    ("margin", "taken", "next_roll"),
    [(-19, 4, -2), (-15, 4, -2), (-14, 3, 0), (-10, 3, 0), (-9, 2, 0), (-5, 2, 0), (-4, 1, 0), (-1, 1, 0)],
)  # fmt: skip
def test_a_failure_gives_the_gm_cards(scene, margin, taken, next_roll):
    scene.roll(margin)
    table = scene.table
    assert (len(table.gm_hand), table.next_roll, table.springs) == (taken, next_roll, 0)
    assert (len(table.path.stack), table.player_hand) == (4, [])


def test_a_failure_by_twenty_springs_the_trap(scene):
    scene.roll(-20)
    assert (scene.table.springs, scene.table.gm_hand, scene.table.next_roll) == (1, [], -4)


def test_or_it_gives_the_gm_five(scene, monkeypatch):
    monkeypatch.setattr(gm, "SPRINGS_WHEN_ALLOWED", False)
    scene.roll(-20)
    assert (scene.table.springs, len(scene.table.gm_hand)) == (0, 5)


def test_the_penalty_is_for_one_roll(scene):
    scene.roll(-15)
    scene.roll(1)
    assert scene.table.failed
    scene.roll(0)
    assert not scene.table.failed


def test_a_reroll_gives_the_gm_one_more_at_once(scene, monkeypatch):
    monkeypatch.setattr(player, "rerolls", lambda table, method: True)
    scene.roll(-1, 11)
    table = scene.table
    assert (table.rolls, len(table.gm_hand), len(table.path.stack)) == (2, 2, 3)


@pytest.mark.parametrize("die", [10, 1])
def test_a_failed_reroll_has_no_result_and_so_no_second_reroll(lay, die):
    scene = lay()
    scene.roll(-1, die, method="spot")
    assert (scene.table.rolls, len(scene.table.gm_hand)) == (2, 2)


@pytest.mark.parametrize(
    ("margin", "exposed"), [(0, 1), (4, 1), (5, 1), (9, 1), (10, 2), (14, 2), (15, 3), (19, 3)]
)
def test_a_pass_gives_the_player_exposes(scene, margin, exposed):
    scene.roll(margin)
    table = scene.table
    assert (4 - len(table.path.stack), table.gm_hand, table.player_hand) == (exposed, [], [])


@pytest.mark.parametrize(
    ("margin", "gm_plays", "player_takes"), [(0, 1, 0), (5, 1, 1), (10, 1, 1), (15, 0, 0)]
)
def test_the_gm_may_play_one_on_a_pass_and_the_player_answer(scene, margin, gm_plays, player_takes):
    scene.table.gm_hand = scene.cards("Difficulty +1", "Difficulty +2")
    scene.roll(margin)
    assert (2 - len(scene.table.gm_hand), len(scene.table.player_hand)) == (gm_plays, player_takes)


def test_the_gm_acts_first(scene):
    scene.table.gm_hand = scene.cards("Difficulty +1")
    scene.roll(0)
    lines = [line for line in scene.table.story if line.startswith("The ")]
    assert lines[0] == "The GM plays Difficulty +1."
    assert lines[1].startswith("The player exposes")


def test_the_player_may_play_in_place_of_exposing(scene):
    scene.table.player_hand = scene.cards("Force +3")
    scene.roll(0)
    assert (scene.needed(), len(scene.table.path.stack)) == (7, 4)


@pytest.mark.parametrize(("margin", "taken"), [(4, 0), (5, 1)])
def test_the_player_may_take_only_from_a_pass_by_five(lay, margin, taken):
    scene = lay().show()
    for slot in scene.table.type.slots:
        slot.turned = True
    scene.roll(margin, method="spot")
    assert len(scene.table.player_hand) == taken


def test_a_pass_by_twenty_defeats_the_whole_trap(lay):
    scene = lay("types: [pit, melee]", "full").on(stack=4)
    scene.roll(20)
    assert scene.table.ending == "defeated"


@pytest.mark.parametrize("look", ["spot", "search"])
def test_but_not_on_a_look(lay, look):
    scene = lay()
    scene.roll(30, method=look)
    assert scene.table.ending is None
    assert scene.told("The player exposes") + scene.told("The player takes") == 3


def test_a_card_follows_only_the_rolls_that_it_names(lay):
    for path, played in ("Force", 0), ("Reason", 1):
        scene = lay().on(path, stack=4)
        scene.table.gm_hand = scene.cards("Secret")
        encounter.gm_acts(scene.table, ["play"], 1)
        assert scene.told("The GM plays Secret") == played
    scene = lay().on("Reason", stack=4)
    scene.table.player_hand = scene.cards("Aid +5")
    scene.roll(0)
    assert not scene.table.player_played
