"""Text that YAML would drop, join or garble is kept, or is a problem."""

import pytest

TRAP = "traps:\n  Pit:\n    type: pit\n    difficulty: 15\n    conceal: 20\n    paths: [force, reason, agility, secrets]\n"
CARD = "cards:\n  A:\n    "
TABLE = "tables:\n  Loot:\n    roll: d2\n    "


@pytest.mark.parametrize(
    ("typed", "name", "text"),
    [
        ("Map: #3 of the set", "Map", "#3 of the set"),
        ("Locker # 12: holds gold", "Locker # 12", "holds gold"),
        ('"#1 Fan": cheers', "#1 Fan", "cheers"),
        ("- #1 Fan", "#1 Fan", ""),
        ("A:\n    text: Go to\n      #3 now", "A", "Go to #3 now"),
        ("A:\n    text:\n      #3 now", "A", "#3 now"),
    ],
)
def test_a_hash_and_a_digit_are_text(load, typed, name, text):
    deck = load(f"cards:\n  {typed}")
    assert ([(e.name, e.text) for e in deck.entries], deck.problems) == ([(name, text)], [])


@pytest.mark.parametrize("typed", ["#1 Fan: cheers", "#1 Fan:\n    text: cheers"])
def test_an_entry_that_starts_with_a_hash_may_be_commented_out(load, typed):
    (problem,) = load(f"cards:\n  {typed}").problems
    assert (problem.code, problem.line) == ("two-readings", 2) and '"#1 Fan":' in problem.hint


def test_a_value_and_a_table_row_may_start_with_a_number_sign(load):
    assert load(CARD + "value: #3").entries[0].value == "#3"
    table = load(TABLE + "1: Gem.\n    #2: Old.\n    2: #2 key.").entries[0].as_json()
    assert [row["result"] for row in table["rows"]] == ["Gem.", "#2 key."]


@pytest.mark.parametrize(
    ("typed", "corrected"),
    [
        ("cards:\n  Key: Opens #north", 'Key: "Opens #north"'),
        ("cards:\n- Key: 20 #gold", '- Key: "20 #gold"'),
        (CARD + "text: #blessed by the gods", 'text: "#blessed by the gods"'),
        (CARD + "text:\n      Opens #north", '"Opens #north"'),
        (TRAP + "    damage: 2d6 #fire", 'damage: "2d6 #fire"'),
        (TABLE + "2: Rope.\n    1: Gem. #north", '1: "Gem. #north"'),
    ],
)
def test_a_hash_and_a_word_have_two_readings(load, typed, corrected):
    (problem,) = load(typed).problems
    assert (problem.code, problem.line) == ("two-readings", typed.count("\n") + 1)
    assert f"`{corrected}`" in problem.hint
    assert load(typed[: typed.rindex(problem.source.strip())] + corrected).problems == []


@pytest.mark.parametrize(
    "typed",
    [
        TRAP + "    clues: [Dust, Use the #red key\n      ]",
        TRAP + "    clues: [Dust, #red key,\n      Bones]",
        TRAP + "    clues: [ #red key,\n      Bones]",
        TRAP + "    clues: [Dust, #red key\n      ]",
        "cards:\n  Key: {\n    copies: 2, text: Opens door #B\n  }",
        "cards:\n  Key: {text: Go to room # 3\n    , copies: 2}",
        "cards:\n  Key: {text: #blessed\n    }",
        "cards: {Key #brass\n  }",
        "{cards: {Key: Opens #north\n}}",
    ],
)
def test_a_hash_and_a_word_in_brackets_have_two_readings(load, typed):
    (problem,) = load(typed).problems
    assert (problem.severity, problem.code) == ("warning", "two-readings") and "#" in problem.source
    assert load(typed.replace("# 3", "#3").replace(" #", "  # ")).problems == []


def test_ordinary_comments_in_brackets_change_nothing(load):
    commented = """\
traps: { #mine
  Pit: {type: pit, #deep
    difficulty: 15 #hard
    , conceal: 20, paths: [force, #one
      reason, agility, secrets #four
    ], clues: [ #two
      #Dust,
      "A hole" #small
      , Bones, #old
      Ash  #cold
    ]} #done
}
"""
    deck, clean = load(commented), load(TRAP + "    clues: [A hole, Bones, Ash]")
    assert deck.problems == []
    assert [e.as_json() for e in deck.entries] == [e.as_json() for e in clean.entries]


def test_ordinary_comments_change_nothing(load):
    commented = """\
#1 of my decks: traps
traps: #1 batch
  #note
  Pit: #deep
    type: pit #for now
    #text: old
    difficulty: 15 #hard
      # note
    conceal: 20 #hard
    paths: [force, reason, agility, secrets] #one
    copies: #later
    flavor: # to do
    color: #ff0000 #red
    clues: #two
    - A hole  #small
    #2 more: later
cards: #none yet
"""
    deck, clean = load(commented), load(TRAP + "    color: red\n    clues: [A hole]")
    assert deck.problems == []
    assert [e.as_json() for e in deck.entries] == [e.as_json() for e in clean.entries]


@pytest.mark.parametrize("stray", ["Damage: 2d6", "TO HIT: +2", "Read-aloud: Hush", "Damage:2d6"])
def test_a_known_key_indented_too_far_is_not_text(load, stray):
    (problem,) = load(f"{TRAP}    text: Deep.\n     {stray}").problems
    assert (problem.code, problem.line) == ("two-readings", 8)
    assert f"`    {stray}`" in problem.hint


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("text: Deep.\n      Warning: it bites", "Deep. Warning: it bites"),
        ("text: Para\n      - a\n        goes on\n      - b", "Para\n- a goes on\n- b"),
        ("text:\n      1. Pull\n      2. Push", "1. Pull\n2. Push"),
        ("text: Beat DC\n      15. It falls.", "Beat DC 15. It falls."),
        ("text:\n      One\n      line", "One line"),
        ("One\n    line", "One line"),
        ("text: One\n\n\n      Two", "One\n\nTwo"),
        ("text: One\n\n      # note\n      Two\n\n      # note", "One\n\nTwo"),
        ("text: >\n      One\n      line", "One line"),
    ],
)
def test_line_breaks_that_are_meant_are_kept(load, typed, text):
    deck = load(CARD + typed)
    assert (deck.entries[0].text, deck.problems) == (text, [])


def test_a_list_may_be_typed_with_no_dashes(load):
    deck = load("cards:\n  Key  # brass\n  # Lamp\n  Rope\n  #1 Fan")
    assert [entry.name for entry in deck.entries] == ["Key", "Rope", "#1 Fan"]
    trap = load(TRAP + "    spells:\n      Fireball\n      Web").entries[0]
    assert trap.as_json()["types"][0]["spells"] == ["Fireball", "Web"]
