"""The bundled traps."""

import re

import pytest
from pdfs import Pdf, is_icon

import trapprint
from trapprint.systems.card_game.terms import KINDS
from trapprint.systems.registry import bundled_rules

RULES = bundled_rules()["card-game"]


@pytest.fixture(scope="module")
def deck():
    return trapprint.load("traps")


@pytest.fixture(scope="module")
def traps(deck):
    return [entry for entry in deck.entries if entry.group == "trap"]


@pytest.fixture(scope="module")
def library(traps):
    """Without the game's own two traps, whose stats are fixed by its rules."""
    return traps[2:]


def test_it_passes_the_strict_check(run):
    assert run("check", "--strict", "traps").exit_code == 0


def test_it_covers_the_game(library):
    assert len({trap.name for trap in library}) == len(library) >= 25
    assert {RULES.grade(trap.difficulty) for trap in library} == set(RULES.grades.values())
    assert {trap.types[0].type for trap in library} == set(KINDS)
    assert any(len(trap.types) > 1 for trap in library)
    assert any(trap.bypass_guard for trap in library)


def test_every_trap_has_its_words(traps):
    for trap in traps:
        assert trap.read_aloud and trap.clues and trap.text, trap.name
        assert "'" not in "".join([trap.name, trap.read_aloud, *trap.clues, trap.text]), trap.name
        assert not trap.bypass or "Bypass" in trap.text, trap.name


def test_every_stat_is_filled_in_and_agrees_with_the_rest(library):
    for trap in library:
        assert trap.icon and (trap.bypass is None or trap.bypass > trap.conceal), trap.name
        for kind in trap.types:
            stats = kind.range, kind.area, kind.attacks, kind.to_hit, kind.damage, kind.trigger
            assert None not in stats and kind.paths, trap.name
            assert kind.spells or kind.type != "magical", trap.name
            for path, dc in kind.path_dcs(trap.difficulty).items():
                assert dc == trap.difficulty + kind.modifier(path), (trap.name, path)


def test_the_table_names_every_trap_and_favours_the_easy_ones(deck, traps):
    rows = re.findall(r"(?m)^ +(\d\d)(?:-(\d\d))?: (.+)$", deck.path.read_text(encoding="utf-8"))
    chances = {
        name: (int(last or first) or 100) - (int(first) or 100) + 1 for first, last, name in rows
    }
    easiest_first = [chances[trap.name] for trap in sorted(traps, key=lambda trap: trap.difficulty)]
    assert sum(easiest_first) == 100
    assert easiest_first == sorted(easiest_first, reverse=True)
    assert easiest_first[0] > easiest_first[-1]


def test_every_path_has_a_way_of_its_own(traps):
    ways = []
    for trap in traps:
        for kind in trap.types:
            assert set(kind.ways) == set(kind.path_dcs(trap.difficulty)), trap.name
            ways += kind.ways.values()
    assert len(set(ways)) == len(ways)


def test_each_is_one_card_with_its_art_and_its_ways_in_full_size_type(deck, traps):
    result = trapprint.build(deck, "out", only=[trap.name for trap in traps])
    assert not {"continued", "text-shrunk"} & {problem.code for problem in result.problems}
    pages = Pdf(result.files[0]).pages
    fronts, backs = ([card for page in pages[side::2] for card in page.cards] for side in (0, 1))
    assert len(fronts) == len(backs) == len(traps) == 30
    for front, back in zip(fronts, backs, strict=True):
        assert "Turn over" not in front.text, front.text
        assert any(is_icon(letter.text) for letter in back.letters), back.text
