import json
import subprocess
import sys
import textwrap
from shutil import copytree

import pytest

import trapprint
from trapprint.files import bundled
from trapprint.systems.registry import bundled_rules


@pytest.fixture
def one(load):
    """Loads a deck of one trap, whose fields start on line 5."""

    def one(fields, game="5e"):
        body = textwrap.indent(textwrap.dedent(fields).strip(), "    ")
        return load(f"system: stat-block\ngame: {game}\ntraps:\n  A:\n{body}")

    return one


def listed(deck):
    assert deck.errors == []
    return deck.entries[0].as_json()


@pytest.mark.parametrize(
    ("words", "dc"),
    [
        ("15", 15),
        ("DC 15 Wisdom (Perception)", 15),
        ("Thievery DC 21 (expert), or DC 25 Athletics", 21),
        ("22 (trained)", 22),
        ("Perception 18", 18),
        ("DC 0", 0),
        ("+15 (expert) or DC 27 (master)", 27),
        ("+15 (expert)", None),
        ("DC 25 + spell level", None),
        ("10 minutes of searching", None),
        ("2d6", None),
        ("Wits test", None),
    ],
)
def test_a_dc_is_found_in_its_words(words, dc, one):
    trap = listed(one(f"detect: {words}\ndisarm: {words}\nsave: {words}"))
    assert [trap[f"{key}_dc"] for key in ("detect", "disarm", "save")] == [dc] * 3
    assert str(trap["detect"]) == words or words == "DC 0"


@pytest.mark.parametrize(
    ("typed", "level"),
    [("-1", -1), ("–1", -1), ("0", 0), ("Hazard 4", 4), ("5 to 10", "5-10"), ("Novice", "Novice")],
)
def test_levels(typed, level, one):
    assert listed(one(f"level: {typed}"))["level"] == level


@pytest.mark.parametrize(
    "typed",
    [
        "{AC: 18, Fortitude: +11, hp: 30, bt: 15, Belt HP: 9, immunities: fire, poison}",
        "AC 18, Fort +11; HP 30 (BT 15); Belt HP 9; Immunities fire, poison",
    ],
)
def test_defenses(typed, one):
    assert listed(one(f"defenses: {typed}"))["defenses"] == {
        "ac": "18",
        "fort": "+11",
        "hp": "30",
        "bt": "15",
        "Belt HP": "9",
        "immunities": "fire, poison",
    }


def test_actions_as_the_books_write_them(one):
    deck = one("""
        melee: [one-action] flail +17 (sweep), Damage 2d8+9 bludgeoning
        ranged: {attack: dart +9, cost: two actions}
        actions:
          - Peal [reaction]: {save: DC 21 basic Fortitude, critical failure: Deafened.}
          - {name: Hum, cost: [free-action]}
          - Rattle: It wakes the dog.
    """)
    trap = listed(deck)
    assert [(each["name"], each["cost"], each["attack"]) for each in trap["actions"]] == [
        ("Peal", "reaction", None),
        ("Hum", "free", None),
        ("Rattle", None, None),
        ("Melee", 1, "flail +17 (sweep)"),
        ("Ranged", 2, "dart +9"),
    ]
    assert trap["save_dc"] == 21 and deck.problems == []


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("level: 10-5", "lower level first"),
        ("ac: 18", "under `defenses:`"),
        ("defenses: sturdy", "{ac: 18"),
        ("defenses: {ac: 18, sturdy}", "{ac: 18"),
        ("defenses: {fort: 1, fortitude: 2}", "keep one"),
        ("actions: It bites.", "a name"),
        ("actions: {Bite: {efect: Ouch.}}", '"effect"'),
        ("details: 500 gp", "{Price"),
        ("details: {Price: [1, 2]}", "quotes"),
        ("details: {Price: 1, Price: 2}", "rename"),
    ],
)
def test_bad_input_is_one_error_at_its_line(typed, hint, one):
    (error,) = one(f"text: Boom.\n{typed}").errors
    assert error.line == 6 and hint in error.hint


def test_a_description_alone_is_still_the_text(one):
    assert one("description: Boom.").entries[0].text == "Boom."
    assert listed(one("description: Old.\nroutine: Boom."))["text"] == "Old."
    both = listed(one("description: Old.\neffect: Boom."))
    assert (both["text"], both["description"]) == ("Boom.", "Old.")


def test_a_game_lasts_and_reaches_the_files_that_name_none(write):
    write("system: stat-block\ntraps: {A: Boom.}", "plain.yaml")
    write("system: stat-block\ngame: pf1\ntraps: {B: Boom.}", "own.yaml")
    write("name,game,detect,reset\nC,,12,none\nD,3.5,12,none", "rows.csv")
    deck = write("""
        system: stat-block
        game: 5e
        include: [plain.yaml, own.yaml, rows.csv]
        ---
        traps: {E: Boom., F: {game: Torchlight}}
    """)
    games = [trap.game for trap in trapprint.load(deck).entries]
    assert games == ["5e", "pf1", "5e", "3.5", "5e", "Torchlight"]


@pytest.mark.parametrize(
    ("game", "level", "typed", "code"),
    [
        ("5e", "1-4", "damage: 99 (18d10) fire", "damage-for-level"),
        ("5e", "17", "damage: 1d6", "damage-for-level"),
        ("5e", "1-4", "damage: 3d10 fire plus 4d10 acid", "damage-for-level"),
        ("5e", "1-4", "damage: 4d10, or 10d10 at level 5", None),
        ("5e", "5", "save: DC 25 Dexterity", "dc-for-level"),
        ("5e", "5", "save: DC 24 Dexterity", None),
        ("5e", "5", "attack: +20", "attack-for-level"),
        ("5e", "5", "attack: d20 with 25 darts", None),
        ("pf2e", "-1", "stealth: DC 30", "dc-for-level"),
        ("pf2e", "12", "disable: DC 15 Thievery", "dc-for-level"),
        ("pf2e", "12", "melee: jaws +8, Damage 6d10+27", "attack-for-level"),
        ("pf2e", "4", "stealth: +12", None),
        ("pf1", "1", "damage: 30d10", None),
    ],
)
def test_a_number_far_outside_its_level_gets_a_note(game, level, typed, code, one):
    fields = f"{typed}\nlevel: {level}\ntext: Boom."
    found = [(each.code, each.severity, each.line) for each in one(fields, game).problems]
    assert found == ([(code, "note", 5)] if code else [])
    assert not code or one(f"{fields}\nallow: [{code}]", game).problems == []


def test_a_misspelt_game_and_a_level_off_the_table_get_notes(load, one):
    (note,) = load("system: stat-block\ngame: Pathfindr 2e\ntraps: {A: Boom., B: Boom.}").problems
    assert (note.code, note.line) == ("unknown-game", 2) and "Pathfinder 2e" in note.hint
    assert [each.code for each in one("level: 40\ntext: Boom.").problems] == ["unknown-level"]


def test_each_row_of_guidance_fills_its_columns():
    for game in bundled_rules()["stat-block"].games:
        if game.guidance:
            assert {len(row) for row in game.guidance.levels.values()} == {
                len(game.guidance.columns)
            }


def test_a_new_game_is_one_file(write, tmp_path):
    copytree(bundled.DECKS, tmp_path / "decks")
    game = """
        name: Lanternfall
        keys: {notice: detect}
        stock_actions: [Last Gasp]
        labels: {detect: Notice, reset: Rewind}
        level: Depth $level
        play: [reset, trigger]
        guidance: {columns: [dc usual], levels: {1-3: [8-10]}}
    """
    write(game, "decks/rules/games/lanternfall.yaml")
    write("""
        system: stat-block
        game: lanternfall
        traps: {A: {level: 2, notice: 30, trigger: a, reset: b, last gasp: c}}
    """)
    # A process of its own, since the games are read once.
    script = """
        import json, pathlib, trapprint.files.bundled
        trapprint.files.bundled.DECKS = pathlib.Path("decks").resolve()
        deck = trapprint.load("deck.yaml")
        (card,) = deck.pieces
        head = [card.data["subtitle"], card.data["stats"]]
        print(json.dumps([head, [p.lead for p in card.flow], [p.code for p in deck.problems]]))
    """
    printed = subprocess.check_output([sys.executable, "-c", textwrap.dedent(script)])
    assert json.loads(printed) == [
        ["Depth 2", {"Notice": "30", "Disarm": ""}],
        ["Rewind", "Trigger", "Last Gasp"],
        ["dc-for-level"],
    ]
