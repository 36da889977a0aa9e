"""Generated traps: legal, repeatable and varied."""

import os
import re
import shlex
import subprocess
import sys
import textwrap
from collections import Counter
from pathlib import Path
from random import Random
from statistics import mean

import pytest
from pdfs import Pdf, is_icon

import trapprint
from trapprint.api.generating import generate
from trapprint.files import bundled
from trapprint.model.dice import Dice
from trapprint.model.problems import Invalid
from trapprint.systems.card_game.generator.inventing import invent_trap, invent_traps
from trapprint.systems.card_game.generator.tables import tables
from trapprint.systems.card_game.terms import KINDS, SLOTS
from trapprint.systems.registry import bundled_rules

RULES = bundled_rules()["card-game"]


def types_of(trap):
    return list(trap.get("types", {"": trap}).values())


def mean_damage(traps):
    def average(damage):
        rolls = (Dice.read(roll).totals for roll in re.findall(r"\d+d\S+", damage))
        return sum(map(mean, rolls))

    return mean(average(trap.types[0].damage) for trap in traps)


def test_every_difficulty_is_legal():
    for difficulty in (*range(1, 100), *range(100, 1000, 29)):
        deck = generate(difficulty, seed=difficulty)
        assert deck.problems == [] and deck.entries[0].difficulty == difficulty


@pytest.mark.parametrize(("kind", "difficulty"), list(zip(KINDS, (1, 20, 35, 999), strict=True)))
def test_a_hundred_of_one_type_are_legal_and_all_differ(kind, difficulty):
    deck = generate(difficulty, type=kind, seed=1, count=100)
    assert deck.problems == []
    assert len({trap.name for trap in deck.entries}) == 100
    assert len({trap.text for trap in deck.entries}) == 100
    assert {each.type for trap in deck.entries for each in trap.types} == {kind}


def test_a_short_run_repeats_no_scene_and_no_mechanism():
    names = [trap["name"].split() for trap in invent_traps(Random(5), RULES, 20, count=15)]
    assert [len(set(words)) for words in zip(*names, strict=True)] == [15, 15]


def test_running_out_of_names_is_an_error():
    with pytest.raises(Invalid, match="no new trap"):
        invent_traps(Random(1), RULES, 10, "pit", 1000)


def test_harder_traps_do_more():
    easy, nasty = (generate(grade, seed=2, count=40).entries for grade in ("easy", "nasty"))
    assert 7 < mean_damage(easy) < 11 and 30 < mean_damage(nasty) < 38
    assert {len(trap.types) for trap in easy} == {1}
    assert {len(trap.types) for trap in nasty} == {1, 2}
    assert any(trap.bypass for trap in nasty) and any(trap.types[0].spells for trap in nasty)
    for trap in nasty:
        assert bool(trap.bypass) == ("**Bypass**" in trap.text)
        assert {len(kind.ways) for kind in trap.types} == {5 if len(trap.types) == 1 else 3}


@pytest.mark.parametrize("kind", [None, *KINDS])
@pytest.mark.parametrize("difficulty", [5, 20, 40])
def test_thirty_traps_vary(kind, difficulty):
    for seed in range(3):
        traps = invent_traps(Random(seed), RULES, difficulty, kind, 30)
        types = [each for trap in traps for each in types_of(trap)]
        assert len({tuple(re.findall(r"\d+d\S+", each["damage"])) for each in types}) >= 4
        prose = [text for t in traps for text in (t["read aloud"], t["text"], *t["clues"])]
        sentences = Counter(part for text in prose for part in re.split(r"(?<=\.)\s+", text))
        sentences.update(way for each in types for way in each["ways"].values())
        assert sentences.most_common(1)[0][1] <= 3


def test_every_type_has_a_save_and_a_way_for_each_path():
    for trap in generate(36, seed=1, count=40).entries:
        for kind in trap.types:
            assert re.fullmatch(r"DC 3\d (Fortitude|Reflex|Will)( half| avoids)?", kind.save)
            assert list(kind.ways) == list(kind.path_dcs(36))
            # After a hit, the save is against what follows it, and the text says what that is.
            assert (kind.to_hit != "none") == (len(kind.save.split()) == 3)
        assert trap.text.count("On a failed save") == sum(k.to_hit != "none" for k in trap.types)


def test_a_pit_is_as_deep_as_its_fall():
    depths = set()
    for trap in invent_traps(Random(1), RULES, 35, "pit", 40):
        depth = 10 * int(re.match(r"(\d+)d6 falling", trap["damage"])[1])
        assert f" {depth}-foot" in trap["text"] and " a 80-" not in trap["text"]
        depths.add(depth)
    assert len(depths) >= 6 and 80 in depths


def test_nothing_comes_out_of_a_floor_that_has_gone():
    floors = {lure.name: lure.floor for lure in tables().lures}
    after_pits = [
        (trap["text"].split("\n\n")[1], floors[trap["name"].split()[0]])
        for trap in invent_traps(Random(1), RULES, 40, count=300)
        if "types" in trap and types_of(trap)[0]["type"] == "pit"
    ]
    assert len(after_pits) > 15 and not any(floor in text for text, floor in after_pits)


def test_the_tables_are_whole():
    strengths, settings = len(tables().strengths), {lure.setting for lure in tables().lures}
    assert all(lure.weak_path in SLOTS for lure in tables().lures)
    for each in tables().mechanisms.values():
        assert len(each.effects) == len(each.areas) == strengths, each.name
        assert len(each.spells) == (strengths if each.kind == "magical" else 0), each.name
        assert each.icon in bundled.icons() and set(each.settings) <= settings, each.name
        assert tuple(each.ways) == SLOTS and bool(each.fall) == (each.kind == "pit"), each.name
        words = " ".join([*each.clues, *(line for effect in each.effects for line in effect)])
        assert set(re.findall(r"\$(\w+)", words)) <= {"spot", "wall", "above", "floor", "depth"}
        # No "Opening the book opens a hatch".
        acts = {lure.act[:4].lower() for lure in tables().lures if lure.setting in each.settings}
        assert not acts & {effect[0][:4] for effect in each.effects}, each.name


HOUSE = """\
roll: 2d6
grades: {6: Simple, 9: tricky, 12: Deadly Stuff}
difficulty per path: 3
difficulty per die: 2
most paths: 4
names: {force: Might, power: Heave Ho}
"""
HOUSE_DECK = "cards: [Key]\nrules:\n" + textwrap.indent(HOUSE, "  ")


@pytest.mark.parametrize("text", [HOUSE, HOUSE_DECK, "rules: inner.yaml"])
def test_a_file_made_under_house_rules_carries_them(run, write, text):
    write(HOUSE, "inner.yaml")
    write(text, "my house.yaml")
    options = "--difficulty", "deadly-stuff", "--seed", "1", "--count", "12"
    made = run("generate", *options, "--rules", "my house.yaml").stdout
    assert "might: " in made and "heave ho: " in made and "force:" not in made.split("traps:")[1]
    assert run(*shlex.split(made.partition("\n")[0])[4:]).stdout == made

    Path("elsewhere").mkdir()
    deck = trapprint.load(write(made, "elsewhere/made.yaml"))
    from_api = generate("Deadly Stuff", seed=1, count=12, rules="my house.yaml")
    assert deck.problems == from_api.problems == [] and deck.rules == from_api.rules
    assert [e.as_json() for e in deck.entries] == [e.as_json() for e in from_api.entries]


def test_the_numbers_follow_house_rules(write):
    house = trapprint.load(write(HOUSE_DECK))
    simple, deadly = (generate(d, seed=1, count=30, rules=house).entries for d in (6, 12))
    assert {len(trap.types[0].path_dcs(6)) for trap in simple} == {3}
    assert {len(trap.types[0].path_dcs(12)) for trap in deadly} == {2, 4}
    # The last grade has the strongest effects, though 12 is very easy in the usual game.
    assert {len(t.types) for t in simple} == {1} and {len(t.types) for t in deadly} == {1, 2}
    types = [kind for trap in deadly for kind in trap.types]
    assert {kind.trigger for kind in types} == {7, 8}  # 58% and 42% on 2d6
    assert {dc for kind in types for dc in kind.path_dcs(12).values()} <= set(range(10, 15))
    assert 21 < mean_damage(deadly) < 28  # seven dice, where the usual rules give under two


@pytest.mark.parametrize("rules", ["roll: d100", "roll: d2", "roll: 20d100", "grades: {1: a}"])
def test_odd_house_rules_still_give_legal_traps(write, rules):
    for difficulty in (1, 50, 999):
        assert generate(difficulty, seed=1, count=3, rules=write(rules)).problems == []


@pytest.mark.parametrize(
    ("text", "said"),
    [("roll: 2d", "deck.yaml:1:7"), ("rules: {roll: 2d}", "deck.yaml:1:15"), ("[", "bad-yaml")],
)
def test_faulty_house_rules_are_reported(run, write, text, said):
    result = run("generate", "--difficulty", "10", "--rules", write(text, "deck.yaml"))
    assert result.exit_code == 1 and said in result.stderr and not result.stdout


def test_a_deck_with_no_house_rules_is_pointed_out(run):
    result = run("generate", "--difficulty", "10", "--rules", "starter")
    assert result.exit_code == 0 and "starter has no house rules" in result.stderr


def test_a_seed_gives_the_same_bytes_under_any_hash_seed_and_console():
    command = [sys.executable, "-m", "trapprint", "generate", "--difficulty", "40", "--seed", "7"]
    outputs = set()
    for hash_seed, encoding in (("1", "utf-8"), ("2", "ascii")):
        env = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONIOENCODING": encoding}
        done = subprocess.run([*command, "--count", "30"], env=env, capture_output=True, check=True)
        assert "’" in done.stdout.decode()
        outputs.add(done.stdout)
    assert len(outputs) == 1
    assert invent_trap(Random(1), RULES, 20) != invent_trap(Random(2), RULES, 20)


def test_the_file_passes_the_strict_check_and_holds_what_the_api_gives(run, write):
    made = run("generate", "--difficulty", "Very-Hard", "--seed", "3", "--count", "30")
    file = write(made.stdout_bytes)
    assert run("check", "--strict", file).exit_code == 0
    from_file, from_api = trapprint.load(file), generate(35, seed=3, count=30)
    assert [e.as_json() for e in from_file.entries] == [e.as_json() for e in from_api.entries]


def test_the_heading_makes_the_same_file_again(run):
    first = run("generate", "--difficulty", "hard", "--type", "magic").stdout
    arguments = first.splitlines()[0].partition("trapprint ")[2].split()
    assert run(*arguments).stdout == first


def test_a_generated_deck_builds_with_room_for_art_beside_two_types():
    deck = generate(40, seed=3, count=3)
    result = trapprint.build(deck, "out")
    assert [file.name for file in result.files] == ["generated.pdf"]
    assert {len(trap.types) for trap in deck.entries} == {1, 2}
    backs = Pdf(result.files[0]).pages[1].cards
    for trap, back in zip(deck.entries, backs, strict=True):
        assert trap.read_aloud in back.text and any(is_icon(each.text) for each in back.letters)


def test_a_file_is_replaced_only_with_force(run, write):
    command = "generate", "--difficulty", "10", "-o", write("mine", "crypt.yaml")
    refused = run(*command)
    assert refused.exit_code == 1 and "file-exists" in refused.stderr
    assert Path("crypt.yaml").read_text() == "mine"
    assert run(*command, "--force").exit_code == 0
    assert len(trapprint.load("crypt.yaml").entries) == 1


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["--difficulty", "0"], "from 1 to 999"),
        (["--difficulty", "-5"], "from 1 to 999"),
        (["--difficulty", "1000"], "from 1 to 999"),
        (["--difficulty", "12.5"], "from 1 to 999"),
        (["--difficulty", "nastty"], 'did you mean "nasty"'),
        (["--difficulty", "10", "--type", "mele"], 'did you mean "melee"'),
        (["--difficulty", "10", "--count", "101"], "100"),
    ],
)
def test_wrong_usage_is_explained(run, arguments, advice):
    result = run("generate", *arguments)
    assert result.exit_code == 2 and advice in result.stderr and not result.stdout


def test_the_api_reports_every_bad_argument_together():
    with pytest.raises(trapprint.DeckError) as raised:
        generate(0, type="sword", seed=1.5, count=0)
    assert len(raised.value.problems) == 4
