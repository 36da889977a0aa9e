import re

import pytest
from pdfs import Pdf, is_icon

import trapprint
from trapprint.systems.common.traps import give_marks

SAME_WORDS = """
    traps:
      Scythe: {type: melee, difficulty: 10, conceal: 18, color: red, icon: scythe, clue: Rust.,
               room: 4, back: Secrets, read aloud: The floor is dusty.}
    ---
    system: d12
    traps:
      Gas: {spot: 6, disarm: 7, text: It hisses., read aloud: The floor is dusty.}
"""


def test_handouts_differ_only_in_their_marks_which_are_on_the_gm_s_cards(run, write):
    assert run("handouts", write(SAME_WORDS)).exit_code == run("build", "deck.yaml").exit_code == 0
    fronts, backs = Pdf("out/deck-handouts.pdf").pages
    marks = [card.text.split()[-1] for card in fronts.cards]
    assert [card.text for card in fronts.cards] == [
        f"You See The floor is dusty. {mark}" for mark in marks
    ]
    assert len({card.form for card in backs.cards}) == 1
    icons = [[each.text for each in card.letters if is_icon(each.text)] for card in fronts.cards]
    by_area = (sorted(card.picture().getcolors(10**6), reverse=True) for card in fronts.cards)
    colors = [{color for _, color in each[:3]} for each in by_area]
    assert icons[0] == icons[1] and colors[0] == colors[1]
    cards = Pdf("out/deck.pdf").cards
    for name, mark in zip(["Scythe", "Gas"], marks, strict=True):
        assert {name in card.text for card in cards if mark in card.text} == {True}


@pytest.mark.parametrize(
    ("aloud", "said"),
    [("", "note[blank-handout]"), (", read aloud: Gas hisses.", "warning[named-in-handout]")],
)
def test_a_handout_that_says_nothing_or_too_much_is_pointed_out(run, write, aloud, said):
    deck = write(f"system: stat-block\ntraps:\n  Gas: {{text: Cough.{aloud}}}")
    assert said in run("handouts", deck).stderr and "handout" not in run("check", deck).stderr


def test_no_two_traps_of_a_deck_share_a_mark(load):
    one, other = load("system: stat-block\ntraps: {T51: Bang., T66: Bang.}").entries
    assert one.mark != other.mark  # their names give the same one
    many = [one.model_copy(update={"name": f"T{number}"}) for number in range(2500)]
    give_marks(many)
    assert len({trap.mark for trap in many}) == len(many)


def test_the_key_is_in_the_order_of_the_rooms_and_ten_short_traps_fit_a_page(run, write):
    rooms = ["10", "2", "", "B1", "Room 3", "2a", "11", "12", "13", "14"]
    lines = (
        f"  Trap{n}x: {{type: pit, difficulty: 10, conceal: 18, damage: 2d6, room: '{room}',"
        " read aloud: The flagstones here are oddly clean., clue: They ring hollow.,"
        " text: The floor tips and drops whoever stands on it twenty feet.}"
        for n, room in enumerate(rooms)
    )
    assert run("key", write("\n".join(["traps:", *lines]))).exit_code == 0
    (page,) = Pdf("out/deck-key.pdf").pages
    entries = sorted(page.cards, key=lambda card: (round(card.trim.left), card.trim.top))
    assert len({round(card.trim.left) for card in entries}) == 2
    order = [rooms[int(n)] for n in re.findall(r"Trap(\d)x", page.text)]
    assert order == ["2", "2a", "Room 3", "10", "11", "12", "13", "14", "B1", ""]
    for words in ("oddly clean", "ring hollow", "twenty feet", "2d6", "18", "Force"):
        assert page.text.count(words) >= 10, words


def test_a_key_entry_longer_than_a_column_loses_no_word(run, write):
    words = [f"w{number}x" for number in range(1200)]
    deck = write(f"system: stat-block\ntraps: {{Long: {' '.join(words)}, Short: Bang.}}")
    assert run("key", deck).exit_code == 0
    text = Pdf("out/deck-key.pdf").text
    assert re.findall(r"w\d+x", text) == words and "Bang." in text


@pytest.mark.parametrize(
    ("name", "only"),
    [
        ("traps", ["Camouflaged Pit Trap", "Salt Cellar", "Second Thief"]),
        ("2d10", ["Dart Storm"]),
        ("d12", ["Gas", "Magic"]),
    ],
)
def test_the_key_has_all_the_words_of_each_trap(run, name, only):
    assert run("key", name, *(f"--only={each}" for each in only)).exit_code == 0
    printed = re.sub(r"\W", "", Pdf(f"out/{name}-key.pdf").text)
    traps = {each.name: each for each in trapprint.load(name).entries}
    for trap in map(traps.get, only):
        ways = (way for kind in getattr(trap, "types", ()) for way in kind.ways.values())
        for words in (trap.name, trap.read_aloud, *trap.clues, trap.text, *ways):
            assert re.sub(r"\W", "", words) in printed


def test_a_trap_s_page_leads_with_the_trap_and_a_table_s_page_has_the_clues(run, write):
    deck = write("""
        traps:
          Pit: {type: pit, difficulty: 10, conceal: 18, read aloud: Dust., clue: A draught.}
        tables:
          Hall: {roll: d2, 1: Pit, 2: Nothing.}
    """)
    assert run("sheet", deck).exit_code == run("build", deck, "--only=Hall").exit_code == 0
    (page,) = Pdf("out/deck-traps.pdf").pages
    text = "".join(each.text for each in sorted(page.letters, key=lambda it: round(it.baseline)))
    assert text.index("18") < text.index("Dust") < text.index("draught") < text.index("%")
    assert "A draught." in Pdf("out/deck-sheets.pdf").text
