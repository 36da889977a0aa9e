"""Bad decks carry each problem that they must give as a comment on its line."""

import re
from pathlib import Path

import pytest

import trapprint

FIXTURES = sorted((Path(__file__).parent / "invalid").glob("*.yaml"))
SHARED = Path(__file__).parents[3] / "shared/examples"


def expected(path):
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    comments = (
        (number, re.search(r"# (error|warning|note): (\S+)", line)) for number, line in lines
    )
    return {(number, *comment.groups()) for number, comment in comments if comment}


def found(path):
    return {(each.line, each.severity, each.code) for each in trapprint.load(path).problems}


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.name)
def test_a_bad_deck_gives_just_the_problems_in_its_comments(path):
    assert found(path) == expected(path)
    for problem in trapprint.load(path).problems:
        assert problem.hint and problem.source and problem.column and problem.file == str(path)


@pytest.mark.skipif(not SHARED.is_dir(), reason="the shared examples are not here")
def test_the_shared_examples():
    for path in (SHARED / "valid").glob("*.yaml"):
        assert {severity for _, severity, _ in found(path)} <= {"note"}, path
    for path in (SHARED / "invalid").glob("*.yaml"):
        assert found(path) >= expected(path), path


def test_each_rule_names_its_trap():
    path = next(path for path in FIXTURES if path.name == "rules.yaml")
    deck = trapprint.load(path)
    for problem in deck.problems:
        owner = [entry for entry in deck.entries if entry.place.line <= problem.line][-1]
        assert f'"{owner.name}"' in problem.message


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("damge: 2d6", "damage"),
        ("too hit: 2", "to hit"),
        ("area: singel", "single"),
        ("icon: wolftrap", "wolf-trap"),
        ("paths: [forse]", "force"),
    ],
)
def test_a_slip_is_given_its_spelling(load, line, meant):
    deck = load(f"traps:\n  A:\n    type: pit\n    difficulty: 1\n    conceal: 9\n    {line}")
    assert [problem.hint for problem in deck.problems] == [f'did you mean "{meant}"?']


def test_a_problem_prints_with_its_place_source_and_hint(load):
    deck = load("""\
        traps:
          Needle Lock:
            type: ranged
            difficulty: 10
            conceal: 20
            paths: [force, reason, agility, secrets]
        """)
    assert str(deck.problems[0]).splitlines() == [
        'deck.yaml:6:5: error[too-many-paths]: "Needle Lock" has 4 Paths; difficulty 10 allows 3',
        "    6 |     paths: [force, reason, agility, secrets]",
        "  hint: remove one Path, or raise the difficulty to 15",
    ]


@pytest.mark.parametrize("place", ["allow: [no-concealment]\n{}", "{}    allow: no_concealment"])
def test_a_deck_or_an_entry_can_switch_a_rule_off(load, place):
    trap = "traps:\n  A:\n    type: pit\n    difficulty: 1\n    paths: [force]\n"
    assert [problem.code for problem in load(trap).problems] == ["no-concealment"]
    assert load(place.format(trap)).problems == []
