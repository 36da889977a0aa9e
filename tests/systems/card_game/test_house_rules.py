"""A deck's `rules`, which the check, the cards, the sheets and the simulator all follow."""

import pytest
from pdfs import Pdf

import trapprint
from trapprint.loader.loading import load_form
from trapprint.loader.rules_pages import load_reference, load_rulebook
from trapprint.systems.registry import bundled_rules

PIT = "traps: {Pit: {type: pit, difficulty: 8, conceal: 30, paths: [force, reason, agility]}}\n"
RULES = """\
rules:
  roll: 2d10
  grades: {1: tricky}
  difficulty per path: 4
  difficulty per card: 2
  most in total: 3
  names: {power: Might, force: Brawn}
  skills: {power: Heave}
  effects: {power: {rewards: [aid]}}
"""
TABLE = """\
rules:
  skill roll:
    failed by 6+: {gm: "Take or play 2, or spring the trap", player: Next roll at -3}
    failed by 1-5: {gm: Take 1}
    passed by 0-9: {player: Expose 1}
    passed by 10 or more: {player: Trap defeated}
"""


def words_of(deck):
    return repr([piece.content for piece in deck.pieces])


def test_the_check_and_the_json_follow_the_decks_rules(load):
    usual, house = load(PIT), load(PIT + RULES)
    assert [problem.code for problem in usual.problems] == ["too-many-paths"]
    assert house.problems == []
    listed = [deck.entries[0].as_json() for deck in (usual, house)]
    assert [(each["grade"], each["gm_hand"]) for each in listed] == [
        ("very easy", 1),
        ("tricky", 4),
    ]


def test_no_usual_name_or_number_is_left_on_a_card_or_a_sheet(load):
    deck = load(RULES + "include: [complete, traps]")
    assert not deck.errors
    pieces = [piece for piece in deck.pieces if piece.group != "trap"]
    printed = repr([piece.content for piece in (*pieces, *load_reference(deck=deck).pieces)])
    for usual in "Power", "d20 ", "**d20", "5 at most", "than 5 in all", "Athletics", "$":
        assert usual not in printed
    labels = {(piece.group, piece.label) for piece in deck.pieces}
    assert {("path", "Brawn"), ("method", "Might"), ("mod", "Might DC +1")} <= labels
    assert ("option", "Force +1") in labels


@pytest.mark.parametrize(
    ("cell", "rerolls", "defeats"),
    [("Trap defeated", False, True), ("May reroll", True, False), ("Nothing", False, False)],
)
def test_the_rules_speak_only_of_rows_that_the_table_has(load, cell, rerolls, defeats):
    deck = load(TABLE.replace("Trap defeated", cell) + "reference cards: [skill-roll table]")
    (book,) = load_rulebook(deck).pieces
    rules = repr([value for key, value in book.data.items() if key != "example"])
    for printed in (words_of(deck), words_of(load_reference(deck=deck)), rules):
        assert ("failed reroll" in printed) == rerolls
        assert ("can’t defeat a trap" in printed) == ("Trap defeated" in printed) == defeats


def test_a_short_skill_roll_table_leaves_no_gap_on_a_sheet(load):
    sheets = load_reference(deck=load(TABLE + "cards: [Key]"))
    only = ["Game Master’s Sheet", "Skill-Roll Table", "Player’s Sheet"]
    pages = Pdf(trapprint.build(sheets, only=only).files[0]).pages
    for page, most_millimetres in zip(pages, (15, 15, 20), strict=True):
        inked = page.picture(25.4).convert("L").point(lambda grey: grey < 250).getprojection()[1]
        assert bytes(most_millimetres) not in bytes(inked[10:285])


def test_the_effects_say_which_rolls_a_card_may_follow(load):
    options = {card.name: card for card in load(RULES + "options: [Aid, Tools]").entries}
    assert "power" in options["Aid"].rolls and "power" not in options["Tools"].rolls


def test_a_trap_may_use_the_new_names(load):
    deck = load(RULES + "traps: {A: {type: pit, difficulty: 3, conceal: 9, paths: {might: 7}}}")
    assert deck.entries[0].as_json()["types"][0]["paths"] == {"force": 7}


def test_the_odds_use_the_dice(write):
    page = load_form("sheet", write(RULES + PIT))
    assert "on 2d10" in words_of(page) and "79%" in words_of(page)  # 8 or more


def test_the_simulator_plays_the_table_s_words_and_dice(load):
    trap = (
        "traps: {A: {type: pit, difficulty: 4, conceal: 4, paths: {force: 4}, attacks: repeated}}"
    )
    always = load(TABLE.replace("rules:", "rules:\n  roll: d2+13") + trap)
    (figures,) = trapprint.simulate(always, 0, runs=20, seed=1)
    assert always.problems == [] and (figures.defeated, figures.p90_rolls) == (1, 3)
    assert trapprint.simulate(always, -30, runs=20, seed=1)[0].sprung == 1
    assert "−3" in words_of(load(TABLE + "include: starter\npick: {methods: [Shaken]}"))


def test_the_usual_table_can_be_typed_as_it_is_printed(load):
    usual = bundled_rules()["card-game"].skill_roll
    rows = [f'    {r.result} by {r.by}: {{gm: "{r.gm}", player: "{r.player}"}}' for r in usual]
    deck = load("\n".join(["rules:", "  skill roll:", *rows, "cards: [Key]"]))
    typed = deck.rules["card-game"].skill_roll
    assert deck.problems == []
    assert [(r.by, r.color, r.plays) for r in typed] == [(r.by, r.color, r.plays) for r in usual]


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "words"),
    [
        ("1-5", "1-3", "table-gap", 3, "no row for failed by 4–5"),
        ("10 or more", "10-19", "table-gap", 3, "no row for passed by 20+"),
        ("0-9", "0-12", "table-overlap", 6, "two rows for passed by 10–12"),
        ("1-5", "5-1", "bad-range", 4, "runs backwards"),
        ("1-5", "0-5", "bad-range", 4, "a tie"),
        ("failed by 1-5", "nearly", "bad-range", 4, "not a row"),
        ("Take 1", "Tkae 1", "not-simulated", 4, "tkae 1"),
        ("{gm: Take 1}", "Take 1", "bad-value", 4, "whose column"),
        ("{gm: Take 1}", "{dm: Take 1}", "unknown-key", 4, "dm"),
        ("  skill roll:", "  roll: a coin\n  skill roll:", "bad-value", 2, "not a roll"),
        ("  skill roll:", "  most paths: 6\n  skill roll:", "bad-value", 2, "the most is 5"),
        ("  skill roll:", "  names: {power: Will}\n  skill roll:", "bad-value", 2, "told apart"),
        ("  skill roll:", "  effects: {will: Toosl}\n  skill roll:", "unknown-card", 2, "Toosl"),
        ("  skill roll:", "  grades: easy\n  skill roll:", "bad-value", 2, "keys and values"),
        ("rules:", "system: d12\nrules:", "bad-value", 3, "d12"),
    ],
)
def test_a_fault_is_reported_once_at_its_line(load, old, new, code, line, words):
    (problem,) = load(TABLE.replace(old, new) + "cards: [A]").problems
    assert (problem.code, problem.place.line) == (code, line) and words in problem.message


@pytest.mark.parametrize("held", [RULES, RULES.replace("rules:\n", "").replace("\n  ", "\n")[2:]])
def test_rules_may_be_a_file_and_hold_for_a_whole_folder(write, held):
    write(held, "mine/house.yaml")
    write(PIT, "mine/a.yaml")
    write("rules: house.yaml\ncards: [A]", "mine/b.yaml")
    deck = trapprint.load("mine")
    assert deck.problems == [] and deck.entries[0].as_json()["grade"] == "tricky"


def test_rules_in_an_included_file_hold_unless_they_differ(load, write):
    write(RULES, "house.yaml")
    assert load(PIT + "include: house.yaml").problems == []
    (problem,) = load(TABLE + "include: house.yaml\ncards: [A]").problems
    assert problem.code == "conflict" and "deck.yaml, line 2" in problem.message


def test_the_simulator_deals_the_starter_deck_under_the_traps_rules(load):
    effects = "{spot: none, search: none, power: none, complexity: none, disable: none}"
    deck = load(
        f"rules: {{effects: {effects}}}\n"
        "traps: {A: {type: pit, difficulty: 15, conceal: 30, paths: [force]}}"
    )
    (figures,) = trapprint.simulate(deck, 5, runs=100, seed=1)
    # Aid now names only Reflex and Will, for which this trap has no Path.
    aid = [card for card in figures.cards if card.name.startswith("Aid")]
    assert sum(card.played for card in aid) < 0.3 * sum(card.drawn for card in aid)


def test_cards_with_other_house_rules_than_the_traps_are_refused(load):
    with pytest.raises(trapprint.DeckError, match="does not share"):
        trapprint.simulate("traps", 5, runs=1, cards=load("include: starter\nrules: {roll: 2d10}"))
