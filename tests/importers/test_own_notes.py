"""What is a trap in a GM's own notes and sheets, what is not, and what must be said."""

import io
import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from importers.stat_block_texts import import_text
from openpyxl import Workbook

import trapprint
from trapprint.api.importing import Upload, import_sources
from trapprint.importers.block import Harm
from trapprint.importers.lifting import lift_numbers
from trapprint.importers.text.prose import card_text

SOURCES = Path(__file__).parent / "sources"
LOG = "## Log\n**Trigger:** A wire.\n**Disarm:** DC 12\n**Effect:** +6 to hit, 3d6 bludgeoning.\n\n"


def deck(text, name="in.md", only=None):
    return yaml.load(import_text(text, name, only=only).yaml, yaml.BaseLoader)


def warnings(text, name="in.md"):
    return [(p.code, p.line) for p in import_text(text, name).problems if p.severity != "note"]


def faults(imported, folder):
    (folder / "deck.yaml").write_text(imported.yaml, encoding="utf-8")
    return [p for p in trapprint.load(folder / "deck.yaml").problems if p.severity == "error"]


@pytest.mark.parametrize(
    ("prose", "attack", "save", "damage"),
    [
        ("It attacks with a +8 bonus for 2 (1d4) piercing damage.", "+8", None, "2 (1d4) piercing"),
        ("It rolls initiative with a +8 bonus.", None, None, None),
        ("Dexterity Saving Throw: DC 15. Failure: 2d6 Fire damage.", None, "DC 15 Dexterity", "2d6 Fire"),
        ("a Con save (DC 12) or 1 piercing damage and 2d10 poison damage", None, "DC 12 Constitution", "1 piercing plus 2d10 poison"),
        ("1d4 cold damage and must make a DC 9 Str or Dex save, taking 1d6 acid damage", None, "DC 9 Strength or Dexterity", "1d4 cold plus 1d6 acid"),
        ("A DC 16 Strength check frees it in 1d4 rounds. Dealing 5 slashing damage cuts it.", None, None, None),
        ("1d3 darts, for 3 (1d6) poison damage per dart", None, None, "3 (1d6) poison per dart"),
    ],
)  # fmt: skip
def test_lifted_numbers(prose, attack, save, damage):
    lift_numbers(harm := Harm(effect=prose))
    assert (harm.attack, harm.save, harm.damage, harm.effect) == (attack, save, damage, prose)


def test_the_first_of_several_is_marked_as_a_guess():
    text = "Hall\nMagic trap\nIt forces a DC 12 Wisdom save. Later comes a DC 14 Strength save."
    assert "save: DC 12 Wisdom  # guess: the first" in import_text(text).yaml


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("@Check[type:reflex|dc:22|basic:true]{Dodge}", "DC 22 Dodge"),
        ("@Damage[(2d6+3)[persistent,fire],4[cold]|options:area]", "2d6+3 persistent fire plus 4 cold"),
        ("[[/r {2d6}[acid]]]{acid}", "2d6 acid"),
        ("{@b {@dc 14}} or {@dice 1d6|a die} {@odd tag}", "**DC 14** or a die (1d6) tag"),
        ("[[Page#Part|shown]] {% die_roll 2 6 1 %}", "shown 2d6+1"),
    ],
)  # fmt: skip
def test_a_number_inside_a_tag_survives_it(typed, words):
    assert card_text(typed) == words


@pytest.mark.parametrize(
    "write_up",
    [
        "## Rune\n\n### Trigger\nThe door.\n\n### Save\nDC 15 Dex\n\n### Damage\n4d6 fire",
        "## Rune\n| | |\n|-|-|\n| Trigger | The door. |\n| Save | DC 15 Dex |\n| Damage | 4d6 fire |",
        "# Traps\n\nRune\nTrigger: The door.\nEffect: DC 15 Dex save or 4d6 fire damage.",
        "# Traps\n1. **Rune**\n   - Trigger: The door.\n   - Effect: DC 15 Dex save or 4d6 fire damage.",
        "Trap\tTrigger\tDC\tSave\tDamage Type\tDamage\nRune\tThe door.\t15\tdex\tfire\t4d6",
    ],
)
def test_ways_to_write_one_trap_down(write_up):
    ((name, trap),) = deck(write_up)["traps"].items()
    assert (name, trap["trigger"]) == ("Rune", "The door.")
    assert (trap["save"], trap["damage"]) == ("DC 15 Dexterity", "4d6 fire")


@pytest.mark.parametrize(
    "prose",
    [
        "## Tips for traps\n1. **Telegraph It.** Give clues.\n2. **Be Fair.** A DC 15 is plenty.",
        "## Parts of a Trap\n**Trigger.** What sets it off.\n\n**Effect.** Perhaps 2d6 damage.",
        "## Goblin\n**Speed** 30 ft.\n**Trigger** It is hit.\n**Effect** 1d6 fire damage, DC 10 Dex save.",
        "## Weapons\n| Name | Cost | Damage |\n|-|-|-|\n| Club | 1 sp | 1d4 |",
        "## Trap damage\n| Level | Save DC | Damage |\n|-|-|-|\n| 1-4 | 12 | 2d10 |",
        "## Traps in d20 games\n1. Grades: 10 is easy, 20 is normal.",
        "## Reading a block\n**Trigger.** What sets it off.\n\n**Save.** The roll that its victim makes to resist.",
        "## Encounters\n| d4 | Monster |\n|-|-|\n| 1-4 | Rat |",
    ],
)
def test_what_is_no_trap_gives_none_and_no_warning(prose):
    found = deck(LOG + prose)
    assert (list(found["traps"]), found.get("tables"), warnings(LOG + prose)) == (["Log"], None, [])


@pytest.mark.parametrize(
    "unread",
    [
        "Dart Wall Level 2 Blaster\nTrap XP 125\nTrigger A step.\nAttack +7 vs. AC",
        "MAGICAL TRAP\nStealth DC 30 (expert)\nDisable DC 28 Thievery",
        "In the hall is a trap: DC 13 Dexterity save or 2d6 fire damage.",
    ],
)
def test_what_looks_like_a_trap_is_a_warning_at_its_line(unread):
    ((code, line),) = warnings(f"{LOG}## Elsewhere\n\n{unread}")
    assert code == "unread-trap" and line in (8, 9)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ('{"hazard": [{"name": "Pit", "stealth": {"dc": 18}, "entries": ["A pit."]}]}', "unknown-format"),
        ('{"name": "Goblin", "type": "npc"}', "no-traps"),
        ('{"trap": [\n{"name": ', "bad-json"),
        ("traps:\n  Pit:\n    Trigger: A step.\n    Disarm: DC 12", "no-traps"),
    ],
)  # fmt: skip
def test_an_unknown_format_is_refused(content, code):
    with pytest.raises(trapprint.DeckError, match=code):
        import_text(content)


def test_from_overrides_the_game_and_the_format(run):
    sheet = str(SOURCES / "natural-columns.csv")
    assert "game: Pathfinder 1e" in run("import", sheet, "--from", "Pathfinder 1e").stdout
    assert "cards:" in run("import", sheet, "--from", "deck").stdout
    assert list(deck("Name,Effect\nBell,It rings.", "in.csv", "table")["traps"]) == ["Bell"]
    assert run("import", str(SOURCES / "pf2e-book.txt"), "--from", "donjon").exit_code == 1
    assert 'did you mean "donjon"' in run("import", sheet, "--from", "donjun").stderr


def test_a_workbook_with_a_title_and_a_sheet_of_something_else():
    book, saved = Workbook(), io.BytesIO()
    for row in (
        ["Level two"],
        [],
        ["Name", "Trigger", "Save DC", "Damage"],
        ["Pit", "A step", 13, "2d6"],
    ):
        book.active.append(row)
    book.create_sheet("Loot").append(["Gold", 12])
    book.save(saved)
    imported = import_sources([Upload("mine.xlsx", saved.getvalue())])
    assert imported.documents[0]["traps"] == {
        "Pit": {"trigger": "A step", "save": "DC 13", "damage": "2d6"}
    }
    assert [p.worksheet for p in imported.problems if p.code == "no-header"] == ["Loot"]


def test_a_sheet_as_other_programs_save_it():
    sheet = "Name,Trigger,Spot DC,Disarm DC,Effect\nPit,A step,12.0,\uff11\uff13,# of darts\nTotal,,12,13,"
    assert deck(sheet, "in.csv")["traps"] == {
        "Pit": {"detect": "12", "disarm": "13", "trigger": "A step", "text": "# of darts"}
    }


def test_a_faulty_roll_table_builds_and_its_faults_are_named(tmp_path):
    rows = [
        "1 | **Pit.** DC 12 Dex save",
        "2-5 | **Pit.** DC 15 Dex save",
        "7-5 | Net",
        "9 | Bats",
        "x | Rats",
    ]
    imported = import_text("| d8 | Trap |\n|-|-|\n" + "\n".join(f"| {row} |" for row in rows))
    codes = {p.code for p in imported.problems}
    assert codes == {"bad-range", "table-gap", "table-overlap", "unrollable"}
    (table,) = yaml.load(imported.yaml, yaml.BaseLoader)["tables"].values()
    assert [table[key] for key in ("1", "2-4", "5", "8")] == [
        "Pit",
        "Pit (2)",
        "Pit (2). *Also:* Net.",
        "Roll again.",
    ]
    assert faults(imported, tmp_path) == []


def test_a_licence_is_kept_and_a_sign_that_no_font_has_is_named(tmp_path):
    notice = "Text © 2031 Lantern Press, licensed under CC BY 4.0."
    imported = import_text(f"{LOG.replace('wire', 'wire ' + chr(0xE123))}## Legal\n{notice}")
    assert f"# {notice}" in imported.yaml and "credit: CC BY 4.0" in imported.yaml
    assert "U+E123" in next(p.message for p in imported.problems if p.code == "missing-glyph")
    assert faults(imported, tmp_path) == []


def paths(data, above=()):
    inner = (
        data.items()
        if isinstance(data, dict)
        else enumerate(data)
        if isinstance(data, list)
        else ()
    )
    return [path for key, value in inner for path in [(*above, key), *paths(value, (*above, key))]]


JSON_SOURCES = [path.read_text("utf-8") for path in sorted(SOURCES.rglob("*.json"))]
ODD_VALUES = [
    None,
    "",
    0,
    -3,
    10**9,
    1.5,
    True,
    "x",
    "9-1",
    "|",
    "**",
    [],
    {},
    [None],
    [[1]],
    {"a": {}},
]


@st.composite
def damaged_json(draw):
    data = json.loads(draw(st.sampled_from(JSON_SOURCES)))
    for _ in range(3):
        *above, last = draw(st.sampled_from(paths(data) or [(0,)]))
        holder = data
        for key in above:
            holder = holder[key]
        holder[last] = json.loads(json.dumps(draw(st.sampled_from(ODD_VALUES))))
    return json.dumps(data)


@settings(max_examples=40)
@given(text=damaged_json())
def test_json_with_odd_values_gives_a_valid_deck_or_a_problem(tmp_path, text):
    try:
        imported = import_text(text, "in.json")
    except trapprint.DeckError as error:
        assert error.problems[-1].severity == "error"
    else:
        assert faults(imported, tmp_path) == []
