import pytest
from hypothesis import given
from hypothesis import strategies as st
from pdfs import Pdf

import trapprint
from trapprint.model.problems import Invalid
from trapprint.systems.two_d10.notation import Attack, Notation, read_notation

FIELDS = ("name", "size", "detect", "disarm", "attack_bonus", "attack", "damage", "text")
words = st.lists(
    st.sampled_from(["Arrow", "Bolt/Dart", "of", "Ærø", "Big-Blade"]), min_size=1, max_size=3
)
phrases = words.map(" ".join)
numbers = st.integers(0, 999)


@given(
    st.builds(
        Notation,
        name=phrases,
        size=st.none() | st.sampled_from(["5'", "20'", "5'R", "99'R"]),
        detect=numbers,
        disarm=numbers,
        attack=st.none()
        | st.builds(Attack, phrases)
        | st.builds(Attack, phrases, st.integers(-99, 99), numbers),
        notes=st.sampled_from(["", "One missile.", "2d10 darts; each: +1 (see TN 5/TN 6); often."]),
    )
)
def test_the_notation_writes_and_reads_back_without_loss(notation):
    assert read_notation(str(notation)) == notation


@given(st.text("TN 0129/;:+-−()'’Rx\u00a0\n", max_size=40), st.sampled_from(["", "A: TN 1/TN 2; "]))
def test_any_text_is_a_trap_or_a_problem(text, start):
    try:
        notation = read_notation(start + text)
    except Invalid as fault:
        assert fault.hint
    else:
        assert read_notation(str(notation)) == notation


LINE = "Darts (10’R):\u00a0TN\u00a015/TN 25; +6 Small Darts (2); Many; often poisoned."


@pytest.mark.parametrize(
    "written",
    [
        LINE.replace(":\u00a0", ": "),
        "- " + LINE.replace(":\u00a0", ": "),
        f'- "{LINE}"',
        f"- notation: '{LINE}'",
        "- {name: Darts, size: 10 ft radius, detect: TN 15, disarm: 25, attack: +6 Small Darts (2),"
        " notes: Many; often poisoned.}",
        "Darts (10'R): {detect: 15, disarm: 25, attack: Small Darts, attack bonus: +6, damage: 2,"
        " text: Many; often poisoned.}",
    ],
)
def test_a_trap_is_its_line_or_its_fields(load, written):
    deck = load(f"system: 2d10\ntraps:\n  {written}")
    listed = deck.entries[0].as_json()
    assert deck.problems == []
    assert [listed[key] for key in FIELDS] == [
        "Darts",
        "10'R",
        15,
        25,
        6,
        "Small Darts",
        2,
        "Many; often poisoned.",
    ]
    assert (
        listed["notation"] == "Darts (10'R): TN 15/TN 25; +6 Small Darts (2); Many; often poisoned."
    )


def test_a_name_may_have_a_colon(load):
    trap = load("system: 2d10\ntraps:\n  Trap 1: Darts (10'R): TN 15/TN 20; +3 Spike (4)").entries[
        0
    ]
    assert (trap.name, trap.size, trap.detect) == ("Trap 1: Darts", "10'R", 15)


def test_a_poison_attack_is_free_text(load):
    listed = load("system: 2d10\ntraps:\n  Gas: 20/22; Poison, save 15").entries[0].as_json()
    assert (listed["attack"], listed["attack_bonus"], listed["damage"]) == (
        "Poison, save 15",
        None,
        None,
    )


def test_the_bundled_traps():
    assert [str(entry.notation).rsplit(");", 1)[0] for entry in trapprint.load("2d10").entries] == [
        "Arrow Trap: TN 20/TN 25; +15 Arrow/Bolt (6",
        "Blade Trap: TN 25/TN 20; +24 Large Blade (9",
        "Dart Storm (10'R): TN 15/TN 25; +6 Darts (2",
        "Pit Trap (20'): TN 20/TN 25; +4 Fall (10",
    ]


def test_a_sheet_has_the_chances_of_2d10(run):
    run("sheet", "2d10", "--only", "Arrow Trap")
    assert "searching 20 1% 6% 15% 28% 45% 64% 79% 90% 97% 100%" in Pdf("out/2d10-traps.pdf").text
