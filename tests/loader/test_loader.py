import pytest

import trapprint


def labels(deck):
    return [(entry.label, entry.copies) for entry in deck.entries]


def codes(deck):
    return [problem.code for problem in deck.problems]


@pytest.mark.parametrize(
    "section",
    [
        "{Eels: Bite., Rats: {text: Bite.}}",
        "[{name: Eels, text: Bite.}, {NAME: Rats, Text: Bite.}]",
        "[Eels: Bite., Rats: {text: Bite.}]",
    ],
)
def test_a_section_is_a_mapping_or_a_list(load, section):
    deck = load(f"cards: {section}")
    assert [(entry.name, entry.text) for entry in deck.entries] == [
        ("Eels", "Bite."),
        ("Rats", "Bite."),
    ]


def test_text_stays_as_typed(load):
    deck = load("cards: {no: 010, 1.10: '1:30', 'null': +5}")
    assert [(e.name, e.text) for e in deck.entries] == [
        ("no", "010"),
        ("1.10", "1:30"),
        ("null", "+5"),
    ]


@pytest.mark.parametrize(
    ("values", "text", "cards"),
    [
        ("1, 2", "Add +$value.", [(1, "Add +1."), (2, "Add +2.")]),
        ("[+1, -2]", "At +$value, by $amount.", [(1, "At +1, by 1."), (-2, "At −2, by 2.")]),
        ("1,000, 007", "$value", [("1,000", "1,000"), ("007", "007")]),
        ("acid", "${value}ic, $5, $other", [("acid", "acidic, $5, $other")]),
    ],
)
def test_values_make_a_family(load, values, text, cards):
    deck = load(f"cards:\n  A:\n    values: {values}\n    text: '{text}'")
    assert [(entry.as_json()["value"], entry.text) for entry in deck.entries] == cards


def test_includes_keep_their_place_and_their_own_system(load, write):
    write("system: d12\ntraps: {Gas: {spot: 5, disarm: 6, text: Cough.}}", "more/gas.yaml")
    deck = load("cards: [First]\ninclude: [more/gas.yaml, 2d10]\noptions: [Last]")
    assert [entry.name for entry in deck.entries][:3] == ["First", "Gas", "Arrow Trap"]
    assert (deck.entries[-1].name, deck.problems) == ("Last", [])


def test_a_problem_in_an_included_file_names_that_file(load, write):
    write("cards:\n  A: {copies: many}", "more/bad.yaml")
    (problem,) = load("include: more/bad.yaml").problems
    assert (problem.file.replace("\\", "/"), problem.line) == ("more/bad.yaml", 2)


def test_an_include_cycle_is_an_error(load, write):
    write("include: deck.yaml", "other.yaml")
    assert codes(load("include: other.yaml")) == ["include-cycle"]


def test_pick_chooses_values_and_copies(load):
    deck = load("""
        include: complete
        pick:
          features: {trigger: "12, 30, 2 copies", Extra Path: 1 copy}
          surprises: [Maker's Mark]
        """)
    assert labels(deck) == [
        ("Trigger 12", 2),
        ("Trigger 30", 2),
        ("Extra Path", 1),
        ("Maker’s Mark", 1),
    ]


@pytest.mark.parametrize(
    "pick", ["{feature: all}", "{features: [Triger]}", "{features: {Trigger: 13}}"]
)
def test_a_pick_that_matches_nothing_is_an_error(load, pick):
    assert codes(load(f"include: complete\npick: {pick}")) == ["bad-value"]


def test_a_folder_is_one_deck_and_takes_an_included_file_once(write):
    write("paper: letter\ninclude: b.yaml\ncards: [A]", "set/a.yaml")
    write("cards: [B]", "set/b.yaml")
    write("cards: [C]", "set/c.yml")
    deck = trapprint.load("set")
    assert (deck.name, labels(deck)) == ("set", [("B", 1), ("A", 1), ("C", 1)])
    assert deck.options.paper.width == 215.9


def test_a_folders_files_may_not_disagree_on_an_option(write):
    write("paper: letter\ncards: [A]", "set/a.yaml")
    write("paper: a4\ncards: [B]", "set/b.yaml")
    assert codes(trapprint.load("set")) == ["conflict"]


def test_a_folder_names_the_files_that_it_could_not_take(write):
    write("cards: [A]", "set/a.yaml"), write("cards: [B]", "set/b.yaml.txt")
    assert codes(trapprint.load("set")) == ["left-out"]


def test_a_unit_that_is_a_word_stands_apart(load):
    deck = load("cards: {A: {value: 10, unit: gold}, B: {value: +2, unit: d6}}")
    assert [piece.data["value"] for piece in deck.pieces] == ["10 gold", "+2d6"]


def test_a_missing_deck_is_a_problem_with_the_likely_name(write):
    write("cards: [A]", "dungeon.yaml")
    assert trapprint.load("dungeon").problems[0].hint == 'did you mean "dungeon.yaml"?'
    assert trapprint.load("startr").problems[0].hint == 'did you mean "starter"?'
