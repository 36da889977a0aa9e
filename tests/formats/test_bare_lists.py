"""A list typed without YAML's dashes has an item to a line, or says how it was read."""

import pytest

TRAP = "traps:\n  Pit:\n    type: pit\n    difficulty: 5\n    conceal: 20\n    paths: [force, reason]\n    "
LONG = "The eighth and tenth steps of the stair are chipped, as if by the tail of"


def typed(*lines):
    return "\n      ".join(lines)


@pytest.mark.parametrize(
    ("lines", "clues"),
    [
        (["clues:", "No lamp hangs here.", "Rats hide."], ["No lamp hangs here.", "Rats hide."]),
        (["clue:", "Dust", "Bones  # old"], ["Dust", "Bones"]),
        (["clues:", "wet boards", "a noise, far off"], ["wet boards", "a noise, far off"]),
        (["clues: Dust.", "Bones."], ["Dust.", "Bones."]),
        (["clues:", "* Dust", "  on it", "* Bones"], ["Dust on it", "Bones"]),
        (["clues:", "1. Dust.", "Old dust.", "2) Bones"], ["Dust. Old dust.", "Bones"]),
        (["clues:", "* Dust"], ["Dust"]),
        (["clues:", "-Dust", "-Bones"], ["Dust", "Bones"]),
        (["clues:", "-2 to Spot", "*Old* bones"], ["-2 to Spot", "*Old* bones"]),
        (["clues:", "Dust", "- Bones"], ["Dust", "Bones"]),
        (["clues:", "Dust", "", "# later", "bones"], ["Dust", "bones"]),
        (["clues:", "Dust,", "Bones and all"], ["Dust, Bones and all"]),
        (["clues:", '"Go back"', '"Or die"'], ['"Go back"', '"Or die"']),
        (["clues:", LONG, "a dragon.", "Dust."], [f"{LONG} a dragon.", "Dust."]),
        (["clues:", f"{LONG} it.", "Dust."], [f"{LONG} it.", "Dust."]),
        (["clues:", "- Dust.", "  Old dust."], ["Dust. Old dust."]),
        (["clues: >", "Dust.", "Old dust."], ["Dust. Old dust."]),
    ],
)
def test_clues(load, lines, clues):
    deck = load(TRAP + typed(*lines))
    assert (list(deck.entries[0].clues), deck.problems) == (clues, [])


@pytest.mark.parametrize(
    "lines",
    [["clues:", LONG, "Orcus."], ["clues:", "Dust", "bones"], [f"clues: {LONG} it.", "Dust."]],
)
def test_a_line_that_may_be_wrapped_is_joined_with_a_note(load, lines):
    deck = load(TRAP + typed(*lines))
    (note,) = deck.problems
    assert (note.severity, note.code, note.line) == ("note", "two-readings", 6 + len(lines))
    assert len(deck.entries[0].clues) == 1


@pytest.mark.parametrize(
    "lines",
    [
        ["spells: Fireball", "Web"],
        ["spells: Fireball,", "Web"],
        ["spells:", "* Fireball", "* Web"],
        ["spells:", "1. Fireball", "2. Web"],
        ["spells:", "-Fireball", "-Web"],
    ],
)
def test_spells(load, lines):
    deck = load(TRAP + typed(*lines))
    assert (deck.entries[0].types[0].spells, deck.problems) == (("Fireball", "Web"), [])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("cards: Key\n  Rope", ["Key", "Rope"]),
        ("cards:\n  * Key\n  * Rope", ["Key", "Rope"]),
        ("cards:\n  1. Key\n  2. Rope", ["1. Key", "2. Rope"]),
        ("cards:\n  Coin:\n    values: -1\n      -2", ["Coin", "Coin"]),
        ("include: d12\npick:\n  traps: Pit\n    Gas", ["Gas", "Pit"]),
    ],
)
def test_other_lists(load, text, names):
    deck = load(text)
    assert (sorted(entry.name for entry in deck.entries), deck.errors) == (names, [])


@pytest.mark.parametrize("name", ["Clue", "Spells", "- Clue"])
def test_a_card_named_as_a_list_is_still_text(load, name):
    deck = load(f"cards:\n  {name}: Dust.\n      Bones.")
    assert (deck.entries[0].text, deck.problems) == ("Dust. Bones.", [])


def test_a_sign_on_a_value_is_no_bullet(load):
    deck = load("cards:\n  Curse:\n    values:\n      -Str\n      -Dex")
    assert [entry.as_json()["value"][1:] for entry in deck.entries] == ["Str", "Dex"]


def test_paths_in_braces_need_no_colons(load):
    deck = load(TRAP.replace("[force, reason]", "{force 12, reason DC 14}"))
    assert deck.entries[0].as_json()["types"][0]["paths"] == {"force": 12, "reason": 14}
