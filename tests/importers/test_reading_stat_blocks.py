import json
import os
import re
from dataclasses import replace
from pathlib import Path

import pytest
from importers.stat_block_texts import PATHFINDER, SHAPES, SRD35, SRD51, SRD52

from trapprint.importers.harvest import Upload
from trapprint.importers.reading import read_file
from trapprint.model.problems import NOWHERE

SAMPLES = Path(os.environ.get("TRAPPRINT_SAMPLES") or Path(__file__).parents[3] / "shared/samples")
OWN = {"3.5": SRD35, "Pathfinder": PATHFINDER, "5e": SRD52, "5.1": SRD51}
ONE = "Slab: CR 2; mechanical; touch trigger; no reset; Search DC 20; Disable Device DC 18."


def read_blocks(text, name, problems):
    found = read_file(Upload(name, text.encode()))
    problems += found.problems
    return found.blocks


def read(text):
    """The blocks, without their places, and the warnings."""
    problems = []
    blocks = [replace(block, place=NOWHERE) for block in read_blocks(text, "in.txt", problems)]
    return blocks, [problem for problem in problems if problem.severity != "note"]


def numbers(text):
    return [(block.name, block.rating, block.detect, block.disarm) for block in read(text)[0]]


def sample(name):
    if not SAMPLES.is_dir():
        pytest.skip("set TRAPPRINT_SAMPLES to the published samples")
    return (SAMPLES / name).read_text(encoding="utf-8")


def test_35_blocks_give_their_own_numbers():
    assert numbers(SRD35) == [
        ("Lamplighter’s Dart", "1/3", 16, 9),
        ("Cistern Drop (30 Ft. Deep)", "3", 21, 19),
        ("Sigil of the Drowned Choir", "5", 29, 28),
        ("Wire across the Stair", "2", 17, 14),
        ("Cistern Drop (30 Ft. Deep)", "4", 23, 22),
        ("Moth and Lantern trap", "10", 30, 31),
    ]


def test_35_clauses_go_to_their_fields():
    pit = read(SRD35)[0][1]
    assert (pit.type, pit.trigger, pit.reset) == ("mechanical", "location", "repair")
    assert pit.bypass == "hidden lock (Search DC 27, Open Lock DC 31)"
    assert pit.text.startswith("DC 18 Reflex save avoids; 30 ft. deep (3d6, fall), pit spikes (")
    assert pit.details == {"Market Price": "3,150 gp"}


def test_pathfinder_blocks_give_their_fields():
    assert numbers(PATHFINDER)[:2] == [
        ("Ferryman's Oar Trap", "1/2", 18, 16),
        ("Well of Thorns", "6", 26, 21),
    ]
    sleet = read(PATHFINDER)[0][2]
    assert (sleet.trigger, sleet.duration, sleet.reset) == ("proximity (alarm)", "4 rounds", "none")


def test_5e_dcs_come_only_from_detect_and_disarm():
    assert numbers(SRD52) == [
        ("Swinging Censer", "Deadly Trap (Levels 5–10) or Nuisance Trap (Levels 11–16)", 13, 16),
        ("Tar Step", "Nuisance Trap (Levels 1–4)", 12, None),
    ]
    assert "13 and 18" in read(SRD52)[0][0].guesses["detect"]


def test_51_traps_give_the_first_dc_that_says_what_it_is_for():
    problems = []
    sacks, wheel = read_blocks(SRD51, "in.md", problems)
    assert numbers(SRD51) == [("Flour Sacks", None, 12, 14), ("Wailing Wheel", None, 15, None)]
    assert (sacks.game.name, sacks.type, wheel.type) == ("5e", "mechanical", "magic")
    assert "**Louder Wheel.** This" in wheel.text
    assert [(p.code, p.line) for p in problems] == [("dc-in-text", 9)]
    assert "15 and 10" in wheel.guesses["detect"] and "DC 20" in problems[0].message


@pytest.mark.parametrize(
    ("prose", "detect", "disarm"),
    [
        ("The DC is 15 to notice the plate.", 15, None),
        ("A DC 11 Wisdom (Perception) check reveals it. The DC to spot it is 11.", 11, None),
        ("A DC 11 Perception check spots it. The DC to spot the other is 16.", 11, None),
        ("A DC 12 Intelligence (Investigation) check opens the puzzle box.", None, None),
        ("A DC 12 Wisdom (Perception) check finds the bypass lever.", None, None),
        ("Disabling it takes a DC 17 Dexterity (Sleight of Hand) check.", None, 17),
        ("A DC 13 Intelligence (Arcana) check disables the rune.", None, 13),
        ("A DC 10 Dexterity check keeps your feet. It can't be disarmed.", None, None),
        ("Failing to disarm it forces a DC 10 Dexterity saving throw.", None, None),
        ("Once it is disarmed, a DC 10 Strength check lifts the lid.", None, None),
    ],
)
def test_51_dcs(prose, detect, disarm):
    assert numbers(f"Plate\nMechanical trap\n{prose}") == [("Plate", None, detect, disarm)]


def test_a_51_trap_may_have_a_level():
    (block,), _ = read("Jaws\nSimple trap (level 1–4, dangerous threat)\nTrigger. A foot.")
    assert (block.type, block.level, block.rating) == ("simple", "1-4", "Dangerous")


@pytest.mark.parametrize("game", ["Pathfinder", "5e"])
def test_magic_trap_may_be_the_name_of_another_format(game):
    text = re.sub("Ferryman's Oar Trap |Swinging Censer", "Magic Trap\n", OWN[game])
    blocks, warnings = read(f"Dungeon Hazards\n\n{text}")
    assert (blocks[0].name, warnings) == ("Magic Trap", [])


@pytest.mark.parametrize("game", OWN)
def test_every_shape_reads_alike(game):
    plain = read(OWN[game])[0]
    for name, shape in SHAPES.items():
        assert read(shape(OWN[game])) == (plain, []), name


@pytest.mark.parametrize("game", OWN)
def test_commas_for_semicolons(game):
    assert numbers(OWN[game].replace(";", ",")) == numbers(OWN[game])


@pytest.mark.parametrize("marked", ["(_ [alarm](a.md#_alarm)_)", "( *alarm*)", "(<i>alarm</i>)"])
def test_untidy_italics(marked):
    assert read(PATHFINDER.replace("(alarm)", marked)) == read(PATHFINDER)


def test_formats_may_be_mixed():
    assert numbers("\n".join(OWN.values())) == [row for t in OWN.values() for row in numbers(t)]


@pytest.mark.parametrize("name", [*OWN, "srd35.txt", "pf1.txt", "srd52.md"])
def test_no_word_is_lost(name):
    text = OWN.get(name) or sample(name)
    labels = "CR Search Perception Disable Device DC Type Trigger trigger Duration Reset reset no "
    labels += "Bypass bypass Effect Effects"
    text = re.sub(r"<[^>]+>", " ", text[text.find("####") :] if "####" in text else text)
    if "####" in text or "\nEffects\n" in text:
        blocks = re.split(r"(?m)\n(?=####|.* CR \S+$)", text.strip())
    else:
        blocks = text.splitlines()
    for typed, block in zip(
        blocks, read(text if name != "srd52.md" else sample(name))[0], strict=True
    ):
        kept = " ".join(map(str, vars(block).values())).replace("\\n", " ")
        assert set(re.findall(r"[^\W_]+", typed)) <= set(re.findall(r"[^\W_]+", f"{kept} {labels}"))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("name", ["srd35", "pf1"])
def test_published_samples_match_their_answer_keys(name, shape):
    key = json.loads(sample(f"{name}.expected.json"))
    assert numbers(SHAPES[shape](sample(f"{name}.txt"))) == [tuple(row.values()) for row in key]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("CR 2; ", "", (None, 20, 18)),
        ("CR 2", "CR —", (None, 20, 18)),
        ("CR 2", "CR ½", ("½", 20, 18)),
        (": CR", "\nCR", ("2", 20, 18)),
        ("DC 20", "DC 25 + spell level", ("2", "25 + spell level", 18)),
        ("DC 18", "DC 18 (22 from below)", ("2", 20, "18 (22 from below)")),
        ("DC 18", "DC —", ("2", 20, None)),
        ("no reset;", "no reset; switch bypass, Search DC 25;", ("2", 20, 18)),
        ("no reset;", "no reset. Note: Search DC 30 finds the key.", ("2", 20, 18)),
        ("no reset;", "no reset; Atk +3 melee (1d6;", ("2", 20, 18)),
        ("reset;", "reset;\n\n", ("2", 20, 18)),
    ],
)
def test_odd_35_blocks(old, new, expected):
    assert numbers(ONE.replace(old, new)) == [("Slab", *expected)]
    assert not read(ONE.replace(old, new))[1]


@pytest.mark.parametrize(
    ("head", "rating"),
    [
        ("Slab", None),
        ("Slab (CR 1/3)", "1/3"),
        ("SlabCR 4", "4"),
        ("Slab\tCR 4\nXP 1,200", "4"),
        ("## Slab\n\nCR 4", "4"),
        ("<p><b>Slab CR 4</b></p>", "4"),
    ],
)
def test_odd_pathfinder_heads(head, rating):
    rest = PATHFINDER.split("\n\n")[0].partition("\n")[2]
    assert numbers(f"{head}\n{rest}") == [("Slab", rating, 18, 16)]


@pytest.mark.parametrize(
    "damaged",
    [
        "Broken: CR 3; mechanical; location trigger; manual reset.",
        "Broken; location trigger; manual reset; Search DC 20; Disable Device DC 20.",
        "Broken Trap CR 3\nEffects\nTrigger touch; Reset none",
        "Broken\nMechanical trap",
        "It has no name.\nMechanical trap\nA needle hides in the lock.",
    ],
)
def test_an_unreadable_trap_is_one_warning_at_its_line(damaged):
    blocks, (warning,) = read(f"{ONE}\n\n{damaged}\n\n{ONE}")
    assert [block.name for block in blocks] == ["Slab", "Slab"]
    assert warning.code == "unread-trap"
    assert 3 <= warning.line <= 3 + damaged.count("\n")


def test_a_missing_dc_is_a_warning_and_no_other_dc_stands_in():
    (block,), (warning,) = read(ONE.replace("Search DC 20", "lever bypass (Search DC 25)"))
    assert (block.detect, block.disarm, warning.code) == (None, 18, "missing-part")


def test_text_that_is_left_out_is_named_by_its_lines():
    problems = []
    text = f"---\ntitle: x\n---\n{ONE}\n\nIt is very heavy.\nRun.\n\n{ONE}"
    assert [block.place.line for block in read_blocks(text, "in.txt", problems)] == [4, 9]
    assert [problem.message for problem in problems] == ["left out 2 lines of other text, at 6-7"]
