from trapprint.systems.card_game.simulator import encounter, moves


def test_lights_out_is_for_one_roll(scene):
    scene.surprise("Lights Out")
    scene.roll(1)
    assert scene.table.failed
    scene.roll(0)
    assert not scene.table.failed


def test_sealed_in_stops_a_withdrawal(scene):
    scene.surprise("Sealed In")
    scene.table.springs = 3
    scene.dice(10)
    encounter.take_a_turn(scene.table)
    assert (scene.table.ending, scene.table.rolls) == (None, 1)


def test_rewound_rearms_a_spent_type_once(lay):
    scene = lay("type: pit").on()
    scene.surprise("Rewound")
    scene.roll(-20)
    assert scene.table.ending is None
    scene.roll(-20)
    assert scene.table.ending == "spent"


def test_maker_s_mark_gives_an_option(scene):
    scene.surprise("Maker’s Mark")
    assert len(scene.table.player_hand) == 1


def test_countdown_springs_after_four_rolls(scene):
    scene.surprise("Countdown")
    springs = []
    for _ in range(5):
        scene.roll(-1)
        springs.append(scene.table.springs)
    assert springs == [0, 0, 0, 1, 1]


def test_countdown_ends_with_its_type(lay):
    scene = lay("types: [pit, melee]").on()
    scene.surprise("Countdown")
    scene.roll(0)
    assert (scene.table.type.name, scene.table.surprises) == ("Melee", [])


def test_caught_fast_holds_the_player_until_a_pass(scene):
    table = scene.table
    scene.surprise("Caught Fast")
    scene.slot("Reason").turned, table.springs = True, 3
    for die in 9, 10:
        scene.dice(die)
        encounter.take_a_turn(table)
        assert (table.method, table.ending) == ("power", None)
    encounter.take_a_turn(table)
    assert table.ending == "withdrew"


def test_rising_water_starts_after_three_rolls_and_stays(scene):
    scene.surprise("Rising Water")
    failed = []
    for _ in range(5):
        scene.roll(1)
        failed.append(scene.table.failed)
    assert failed == [False, False, False, True, True]


def test_sleight_of_hand_takes_a_played_card_or_else_one_from_hand(scene):
    scene.player_plays("Force +3")
    scene.table.player_hand = scene.cards("Aid +1")
    scene.surprise("Sleight of Hand")
    assert (scene.table.player_played, len(scene.table.player_hand)) == ([], 1)
    scene.surprise("Sleight of Hand")
    assert scene.table.player_hand == []


def test_last_victim_turns_a_slot_and_the_gm_draws_nothing(lay):
    scene = lay("type: pit, paths: [force]").on()
    scene.surprise("Last Victim")
    assert (len(scene.table.type.hidden()), scene.table.gm_hand) == (3, [])


def test_shared_spring_springs_a_second_type(lay):
    scene = lay("types: {pit: {attacks: repeated}, melee: }").on()
    scene.surprise("Shared Spring")
    moves.spring(scene.table)
    assert (scene.table.springs, [kind.name for kind in scene.table.live_types]) == (2, ["Pit"])


def test_or_the_only_type_strikes_twice(scene):
    scene.surprise("Shared Spring")
    moves.spring(scene.table)
    moves.spring(scene.table)
    assert scene.table.springs == 3


def test_running_commentary_adds_to_the_cost_of_a_reroll(lay):
    scene = lay()
    scene.surprise("Running Commentary")
    scene.roll(-1, 11, method="spot")
    assert len(scene.table.gm_hand) == 3


def test_misfire_gives_an_expose_after_the_next_spring(scene):
    scene.surprise("Misfire")
    scene.roll(-20)
    scene.roll(-20)
    assert len(scene.table.path.stack) == 3


def test_company_counts_as_aid(scene):
    scene.gm_plays("Requires Aid 5")
    scene.surprise("Company")
    assert (scene.needed("power"), scene.needed("complexity")) == (7, 10)
