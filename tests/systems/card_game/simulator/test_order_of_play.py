from collections import Counter

import pytest

import trapprint
from trapprint.api.simulating import traps_to_play
from trapprint.model.dice import D20
from trapprint.systems.card_game.simulator import encounter, moves, player
from trapprint.systems.card_game.simulator.piles import piles_of
from trapprint.systems.card_game.simulator.table import Chance, Pile, Setup, Table


def test_a_whole_encounter_with_scripted_dice(lay):
    scene = lay("type: pit, paths: {reason: 12}")
    scene.dice(5, 5, 17, 17, 17, 2)
    table = encounter.play(scene.table)
    # Four dealt, two for each failed look; the hand is then full for the Type and the Vacant.
    assert (scene.told("The GM takes"), scene.told("hand is full")) == (8, 2)
    assert scene.told("stacks 8 cards") == 1
    assert (table.ending, table.rolls, table.springs, table.chance.dice) == ("defeated", 5, 0, [2])


def test_the_deal(lay):
    table = lay().table
    encounter.deal(table)
    assert (len(table.gm_hand), len(table.player_hand)) == (4, 1)


def test_the_gm_draws_for_showing_a_type_and_for_a_picked_vacant(lay):
    scene = lay("type: pit, paths: [will]")
    encounter.take_a_turn(scene.table)
    assert (len(scene.table.gm_hand), scene.table.rolls) == (2, 0)


def test_but_not_for_what_the_player_exposes(lay):
    scene = lay("type: pit, paths: [will]")
    scene.roll(15, method="spot")
    assert (len(scene.table.type.hidden()), scene.table.gm_hand) == (3, [])


def test_the_gm_stacks_only_when_a_path_is_first_turned(scene):
    table = scene.table
    table.gm_hand = scene.cards("Area +1", "Trigger 12", "Trigger 25")
    moves.pick(table, scene.slot("Reason"))
    moves.pick(table, scene.slot("Force"))
    assert [card.name for card in scene.slot("Reason").stack] == ["Area +1", "Trigger 25"]
    assert (len(table.path.stack), len(table.gm_hand)) == (4, 1)


def test_cards_from_the_looks_stay_for_the_first_method_only(lay):
    scene = lay().show()
    scene.player_plays("Tools +3")
    moves.pick(scene.table, scene.slot("Force"))
    assert scene.needed() == 7
    moves.pick(scene.table, scene.slot("Reason"))
    assert scene.needed() == 10


def test_an_empty_stack_takes_one_more_expose(lay):
    scene = lay().on(stack=1)
    scene.roll(0)
    assert scene.table.ending is None
    scene.roll(0)
    assert scene.table.ending == "defeated"


def test_the_full_game_needs_every_path_beaten_and_every_slot_turned(lay):
    scene = lay(game="full")
    for path in "Force", "Reason", "Manipulative":
        scene.on(path).roll(0)
    moves.pick(scene.table, scene.slot("Agility"))
    assert scene.table.ending is None
    moves.pick(scene.table, scene.slot("Secrets"))
    assert scene.table.ending == "defeated"


def test_the_gm_s_cards_go_with_their_type(lay):
    scene = lay("types: [pit, melee]").on()
    scene.gm_plays("Difficulty +2")
    scene.roll(2)
    table = scene.table
    assert (table.ending, table.type.name, table.gm_played) == (None, "Melee", [])


@pytest.mark.parametrize(
    ("attacks", "springs", "ending"),
    [("", 1, "spent"), ("one time", 1, "spent"), ("charged 2", 2, "spent"), ("repeated", 3, "withdrew")],
)  # fmt: skip
def test_what_follows_a_spring(lay, attacks, springs, ending):
    scene = lay(f"type: pit, attacks: {attacks}, paths: {{force: 50}}").on()
    scene.dice(1, 1, 1)
    while not scene.table.ending:
        encounter.take_a_turn(scene.table)
    assert (scene.table.springs, scene.table.ending) == (springs, ending)


def test_the_player_gives_up_on_a_game_that_will_not_end(scene):
    scene.surprise("Sealed In")
    scene.table.rolls = player.MOST_ROLLS
    encounter.take_a_turn(scene.table)
    assert scene.table.ending == "withdrew"


@pytest.mark.parametrize(
    ("look", "bypass", "ending"),
    [("search", "25", "bypassed"), ("search", "26", None), ("spot", "25", None), ("search", "25 guarded by T", None)],
)  # fmt: skip
def test_a_search_total_finds_the_bypass(lay, look, bypass, ending):
    scene = lay(f"type: pit, bypass: {bypass}")
    scene.roll(5, method=look)
    assert scene.table.ending == ending


def test_discards_are_reshuffled_and_an_empty_pile_gives_nothing(scene):
    card = scene.card("Secret")
    pile = Pile([], [card])
    assert [pile.draw(Chance(1)), pile.draw(Chance(1))] == [card, None]


def test_the_d20_is_fair():
    chance = Chance(1)
    faces = Counter(chance.roll(D20) for _ in range(20_000))
    assert sorted(faces) == list(range(1, 21))
    assert all(880 < count < 1120 for count in faces.values())


def cards_by_side(table, kinds):
    stacks = [card for kind in kinds for slot in kind.slots for card in slot.stack]
    return [
        [*table.gm_pile.cards, *table.gm_pile.discards, *table.gm_hand, *table.gm_played, *stacks],
        [*table.player_pile.cards, *table.player_pile.discards, *table.player_hand, *table.player_played],
        [*table.surprise_pile.cards, *table.surprise_pile.discards, *table.surprises],
    ]  # fmt: skip


# So few cards that the piles run out, and the rare effects meet each other.
CROWDED = """
include: complete
pick:
  features: {Trigger: 25, Extra Path: 2 copies, Secret: all, Dead End: all, False Path: all, Change of Path: all}
  mods: {Surprise!: 4 copies, Requires Aid: 2}
  options: {Synergy: all, Creativity: all, Defeat: all, Lucky Break: all, Rethink: all, Tools: +2, Force: +2, Trigger Mod: -2}
  surprises: all
"""


@pytest.mark.parametrize("game", ["quick", "full"])
@pytest.mark.parametrize("cards", ["starter", "complete", "crowded"])
def test_no_card_is_ever_lost_or_doubled(library, load, monkeypatch, cards, game):
    deck = load(CROWDED) if cards == "crowded" else trapprint.load(cards)
    assert not deck.errors
    piles = piles_of(deck.entries)
    dealt = [set(piles.gm), set(piles.player), set(piles.surprises)]
    roll, rolls = encounter.roll, []

    def count_the_cards():
        for found, expected in zip(cards_by_side(table, kinds), dealt, strict=True):
            assert len(found) == len(expected)
            assert set(found) == expected
        assert len(table.gm_hand) <= 8

    def roll_and_count(*arguments, **keywords):
        roll(*arguments, **keywords)
        rolls.append(count_the_cards())

    monkeypatch.setattr(encounter, "roll", roll_and_count)
    for trap in traps_to_play([library])[0]:
        for gap in range(0, 20, 4):
            setup = Setup.of(trap, piles, trap.difficulty - gap, game)
            table = Table(setup, Chance(f"{trap.name}{gap}"))
            kinds = list(table.live_types)
            encounter.play(table)
            count_the_cards()
    assert len(rolls) > 1000
