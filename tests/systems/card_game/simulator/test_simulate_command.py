import json
import re

import pytest
from pdfs import Pdf

import trapprint
from trapprint.api.simulating import Simulator, read_skills, traps_to_play
from trapprint.systems.card_game.simulator.chart import percent
from trapprint.systems.card_game.simulator.figures import percentile, rate_margin

TRAPS = """
traps:
  Pit: {type: pit, difficulty: 15, conceal: 15, attacks: repeated, paths: [force, reason, agility, secrets]}
  Dart: {type: ranged, difficulty: 10, conceal: 12, bypass: 25, paths: [force, reason, agility]}
"""
OWN_CARDS = """
features: {Wobble: {text: It wobbles., copies: 9}}
options: {Blessing: {text: A bonus., copies: 9, %s}}
"""


@pytest.fixture
def simulate(run, write):
    return lambda *arguments: run("simulate", write(TRAPS), "--runs", "50", *arguments)


def test_json_has_an_object_for_each_trap_and_skill(simulate):
    result = simulate("--skill", "0,10", "--json", "--seed", "3", "--game", "full")
    figures = json.loads(result.stdout)
    assert [(f["name"], f["skill"]) for f in figures] == [("Pit", 0), ("Pit", 10), ("Dart", 0), ("Dart", 10)]  # fmt: skip
    for each in figures:
        assert (each["game"], each["runs"], each["seed"]) == ("full", 50, 3)
        assert each["defeated"] + each["spent"] + each["withdrew"] == pytest.approx(1)
        assert 0 <= each["bypassed"] <= each["defeated"] <= 1
        assert each["spent"] <= each["sprung"] <= 1
        assert 1 <= each["median_rolls"] <= each["p90_rolls"]
        assert {"defeated", "sprung", "withdrew", "median_rolls", "p90_rolls"} <= set(
            each["margins"]
        )
        assert "Flat Damage" in each["not_modelled"]
    assert "Policy" in result.stderr


def test_the_api_gives_what_the_command_does_whatever_else_is_simulated(simulate, load):
    printed = json.loads(simulate("--skill", "5", "--json", "--seed", "3", "--only", "da*").stdout)
    figures = trapprint.simulate(load(TRAPS), [0, 5], runs=50, seed=3)
    assert printed == [figures[3].as_json()]
    others = trapprint.simulate(load(TRAPS), [0, 5], runs=50, seed=4)
    assert [each.sprung for each in others] != [each.sprung for each in figures]


def test_the_report_states_its_seed_its_policy_and_what_is_not_modelled(simulate):
    text = simulate("--skill", "5").stdout
    seed = re.search(r"seed\s+was\s+(\d+)", text)[1]
    assert simulate("--skill", "5", "--seed", seed).stdout == text
    assert re.search(r"(?m)^Pit +\S+% ±\d", text)
    words = " ".join(text.split())
    assert "withdraw after 3 springs" in words
    assert "Not modelled: Side Effect, " in words
    assert "Trigger" not in words.partition("Not modelled")[2]


def test_a_range_draws_a_chart_and_a_list_does_not(simulate):
    chart = simulate("--skill", "14-16", "--only", "Dart", "--seed", "1").stdout
    assert re.search(r"100% \|█  █  █\n", chart)
    assert "█" not in simulate("--skill", "0,5,10").stdout


def test_the_log_tells_the_first_encounter_of_its_seed(simulate, load):
    result = simulate("--skill", "3", "--log", "--seed", "8")
    first = trapprint.simulate(load(TRAPS), 3, runs=1, seed=8)[0]
    rolls = re.findall(r"(?m)^Roll (\d+), (\w+): (-?\d+) against DC (\d+)", result.stdout)
    assert [int(roll[0]) for roll in rolls] == list(range(1, first.median_rolls + 1))
    assert rolls[0][1] == "Spot"
    assert f"after {first.median_rolls} rolls" in result.stdout
    assert "first of 2 traps" in result.stderr


def test_skill_helps_and_the_full_game_is_longer(load):
    weak, fair, strong = trapprint.simulate(load(TRAPS), "0,8,15", runs=150, seed=1, only="Pit")
    (full,) = trapprint.simulate(load(TRAPS), 8, runs=150, seed=1, only="Pit", game="full")
    assert weak.defeated < fair.defeated < strong.defeated
    assert weak.sprung > fair.sprung > strong.sprung
    assert full.median_rolls > 1.5 * fair.median_rolls


def test_the_bypass_is_found_as_often_as_the_dice_say(load, write):
    trap = load("traps: {A: {type: pit, difficulty: 10, conceal: 1, bypass: 16}}")
    cards = write(OWN_CARDS % "", "cards.yaml")
    (figures,) = trapprint.simulate(trap, 0, runs=2000, seed=1, cards=cards)
    assert abs(figures.bypassed - 0.25) < figures.margins["bypassed"] < 0.025


def test_a_gm_s_own_card_can_name_an_effect(load, write):
    def played_with(keys):
        cards = write(OWN_CARDS % keys, "cards.yaml")
        return trapprint.simulate(load(TRAPS), 0, runs=150, seed=1, cards=cards, only="Pit")[0]

    blank, bonus = played_with(""), played_with("effect: Bonus +5")
    assert (blank.not_modelled, bonus.not_modelled) == (("Wobble", "Blessing"), ("Wobble",))
    assert bonus.median_rolls < blank.median_rolls
    assert played_with("effect: bonus, value: +5").margins == bonus.margins


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("effect: bonsu", 'did you mean "bonus"'),
        ("effect: bonus", "needs a number"),
        ("effect: bonus -2", "has a minus number"),
        ("effect: defeat 2", "does not use"),
        ("effect: trigger 20", "can't have the effect"),
    ],
)
def test_a_bad_effect_is_reported_at_its_line(simulate, write, keys, message):
    result = simulate("--skill", "5", "--cards", write(OWN_CARDS % keys, "cards.yaml"))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "cards.yaml:3:" in result.stderr
    assert message in result.stderr


@pytest.mark.parametrize(
    ("typed", "skills"),
    [("+5", [5]), ("-2", [-2]), ("0, 5,5", [0, 5]), ("-2-1", [-2, -1, 0, 1]), ("1–2,9", [1, 2, 9]), (range(2), [0, 1])],
)  # fmt: skip
def test_skills(typed, skills):
    assert read_skills(typed) == skills


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("--skill high", 2, "is not a bonus"),
        ("--skill 9-3", 2, "write it as 3-9"),
        ("--skill 0-500", 2, "101 at most"),
        ("--skill 5000", 2, "out of range"),
        ("--skill 5 --runs 0", 2, "use 1 to"),
        ("--skill 0-5 --log", 2, "give one bonus"),
        ("--skill 5 --log --json", 2, "choose one"),
        ("--skill 5 --only Pti", 1, "matches nothing"),
        ("--skill 5 --cards nowhere", 1, "no such deck"),
        ("--skill 5 --cards deck.yaml", 1, "no Features or GM Mods"),
    ],
)
def test_bad_arguments(simulate, arguments, status, message):
    result = simulate(*arguments.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


@pytest.mark.parametrize("bad", [{"runs": 0}, {"runs": "9"}, {"game": "long"}, {"seed": "x"}, {"skill": []}, {"skill": None}])  # fmt: skip
def test_the_api_raises_deck_error(load, bad):
    with pytest.raises(trapprint.DeckError, match=next(iter(bad))):
        trapprint.simulate(load(TRAPS), **{"skill": 5} | bad)


def test_a_broken_trap_is_not_played(run, write):
    result = run("simulate", write("traps: {A: {type: pit, difficulty: 10}}"), "--skill", "5")
    assert (result.exit_code, "no-concealment" in result.stderr) == (1, True)


def test_other_systems_traps_are_named_not_dropped(run, write, simulate):
    other = write("system: d12\ntraps: {Snare: {spot: 7, disarm: 8, text: Snap.}}", "other.yaml")
    assert '"Snare" is not simulated' in simulate(other, "--skill", "5").stderr
    assert "no card-game trap" in run("simulate", other, "--skill", "5").stderr


def test_margins():
    assert rate_margin(0.5, 1000) == pytest.approx(0.031, abs=0.0005)
    assert [rate_margin(0, 1000), rate_margin(1, 1000)] == pytest.approx([0.0038] * 2, abs=0.0001)
    assert percentile(range(1, 101), 0.5) == (50, 11)
    assert percentile(range(1, 101), 0.9) == (90, 7)
    assert percentile([4], 0.9) == (4, 0)
    assert [percent(rate) for rate in (0, 0.001, 0.999, 1)] == ["0%", "<1%", ">99%", "100%"]


def test_the_sheet_prints_the_same_figures_labelled_as_simulated(run, write, load):
    options = "--simulate --skill 0,4,8 --runs 50 --seed 2 --only Pit"
    assert run("sheet", write(TRAPS), *options.split()).exit_code == 0
    (page,) = Pdf("out/deck-traps.pdf").pages
    figures = trapprint.simulate(load(TRAPS), [0, 4, 8], runs=50, seed=2, only="Pit")
    assert "simulated quick games" in page.text
    assert "Simulated, 50 games a column with Starter Deck (seed 2)" in page.text
    assert " ".join(percent(each.defeated) for each in figures) in page.text
    assert " ".join(percent(each.sprung) for each in figures) in page.text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("--runs 5", "add --simulate"), ("--simulate --skill 0-30", "room for")],
)
def test_the_sheet_ignores_no_option(run, write, arguments, message):
    result = run("sheet", write(TRAPS), *arguments.split())
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_every_starter_card_is_worth_holding(library):
    """At a difficulty 10 above the skill, over the bundled traps."""
    simulator = Simulator.of(40, 1, "quick", None)
    traps, _ = traps_to_play([library])
    figures = [simulator.figures(trap, trap.difficulty - 10) for trap in traps]
    assert min(each.option_played for each in figures) >= 0.5
    for same in zip(*(each.cards for each in figures), strict=True):
        drawn, played = sum(card.drawn for card in same), sum(card.played for card in same)
        assert drawn >= played > (0.2 if same[0].pile == "player" else 0.05) * drawn, same[0]


def test_each_card_s_figures_are_reported(run):
    command = ("simulate", "traps", "--only", "Spear*", "--skill", "5", "--runs", "50")
    assert "--each-card" in run(*command).stdout
    assert re.search(r"Tools \+3 +player +\d+% +\d+%", run(*command, "--each-card").stdout)
    (listed,) = json.loads(run(*command, "--json").stdout)
    assert {"name": "Trigger 12", "pile": "gm"}.items() <= listed["cards"][26].items()
