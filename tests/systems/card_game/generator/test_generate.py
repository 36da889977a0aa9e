"""Generated traps: legal, repeatable and varied."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from pdfs import Pdf

import trapprint
from trapprint.api.generating import generate
from trapprint.files import bundled
from trapprint.model.problems import Invalid
from trapprint.systems.card_game.generator.inventing import invent_trap, invent_traps
from trapprint.systems.card_game.generator.tables import tables
from trapprint.systems.card_game.terms import KINDS, SLOTS
from trapprint.systems.registry import bundled_rules

RULES = bundled_rules()["card-game"]


def test_every_difficulty_is_legal():
    for difficulty in range(1, 1000):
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
    assert {trap.types[0].damage.split()[0] for trap in easy} == {"2d6"}
    assert {trap.types[0].damage.split()[0] for trap in nasty} == {"10d6"}
    assert {len(trap.types) for trap in easy} == {1}
    assert {len(trap.types) for trap in nasty} == {1, 2}
    assert any(trap.bypass for trap in nasty) and any(trap.types[0].spells for trap in nasty)
    for trap in nasty:
        assert bool(trap.bypass) == ("**Bypass**" in trap.text)
        assert len(trap.clues) == len(trap.types)


def test_a_pit_is_as_deep_as_its_damage():
    trap = next(
        trap
        for trap in invent_traps(Random(1), RULES, 35, "pit", 8)
        if trap["icon"] == "floor-hatch"
    )
    assert trap["damage"] == "8d6 falling" and "an 80-foot shaft" in trap["text"]


def test_the_tables_are_whole():
    strengths, settings = len(tables().strengths), {lure.setting for lure in tables().lures}
    assert all(lure.weak_path in SLOTS for lure in tables().lures)
    for each in tables().mechanisms:
        assert len(each.effects) == len(each.areas) == strengths, each.name
        assert len(each.spells) == (strengths if each.kind == "magical" else 0), each.name
        assert each.icon in bundled.icons() and set(each.settings) <= settings, each.name
        words = " ".join([each.clue, *each.effects])
        assert words.count("$") == sum(map(words.count, ("$wall", "$above", "$floor", "$depth")))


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


def test_a_generated_deck_builds():
    deck = generate(15, seed=4, count=2)
    result = trapprint.build(deck, "out")
    assert [file.name for file in result.files] == ["generated.pdf"]
    assert all(trap.read_aloud in Pdf(result.files[0]).text for trap in deck.entries)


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
