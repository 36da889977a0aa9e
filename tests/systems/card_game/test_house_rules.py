"""The rules are a value that a deck carries, so two decks may have different ones at once."""

import pytest
from pdfs import Pdf

import trapprint
from trapprint.systems.registry import bundled_rules

PIT = "traps: {Pit: {type: pit, difficulty: 8, conceal: 30, paths: [force, reason, agility]}}"


@pytest.fixture
def house(load, monkeypatch):
    usual = bundled_rules()["card-game"]
    changes = {
        "grades": {1: "tricky"},
        "difficulty_per_path": 4,
        "difficulty_per_card": 2,
        "names": usual.names | {"power": "Might"},
        "skill_roll": usual.skill_roll[-1:],  # every roll defeats the trap
    }
    rules = {**bundled_rules(), "card-game": usual.model_copy(update=changes)}
    with monkeypatch.context() as patch:
        patch.setattr("trapprint.loader.loading.bundled_rules", lambda: rules)
        return load(PIT)


def test_the_check_and_the_json_follow_the_decks_rules(house, load):
    usual = load(PIT)
    assert [problem.code for problem in usual.problems] == ["too-many-paths"]
    assert house.problems == [] and house.rules["card-game"] is house.entries[0].rules
    listed = [deck.entries[0].as_json() for deck in (usual, house)]
    assert [(each["grade"], each["gm_hand"]) for each in listed] == [
        ("very easy", 1),
        ("tricky", 4),
    ]


def test_the_card_and_the_simulator_follow_the_decks_rules(house):
    card = Pdf(trapprint.build(house).files[0]).cards[0].text
    assert "TRICKY" in card and "Might" in card and "Power" not in card
    (figures,) = trapprint.simulate(house, 0, runs=20, seed=1)
    assert (figures.defeated, figures.p90_rolls) == (1, 1)
