"""What websites, converters and GMs leave in and around their traps."""

import json

import pytest
import yaml
from importers.stat_block_texts import import_text

from trapprint import DeckError
from trapprint.importers.block import Harm
from trapprint.importers.lifting import lift_numbers
from trapprint.importers.text.prose import card_text

HARM = "A DC 13 Dexterity saving throw, or 2d6 fire damage."
BELL = {"Bell": {"type": "magic", "save": "DC 13 Dexterity", "damage": "2d6 fire", "text": HARM}}
PF1 = "Type magic; Perception DC 26; Disable Device DC 25\nTrigger touch; Reset none\nEffect 2d6 acid\n"
DARTS = "Darts: DC 15 to find, DC 10 to disable; 2d10 damage"


def traps(text, name="in.md"):
    return yaml.load(import_text(text, name).yaml, yaml.BaseLoader)["traps"]


@pytest.mark.parametrize(
    ("prose", "damage"),
    [
        ("Hit: 7 (1d8 + 3) piercing damage.", "7 (1d8 + 3) piercing"),
        ("It deals 2d6 + 1d4 fire damage.", "2d6 + 1d4 fire"),
        ("1d8 + 3 piercing + 1d6 fire damage", "1d8 + 3 piercing plus 1d6 fire"),
    ],
)
def test_a_sum_is_one_roll(prose, damage):
    lift_numbers(harm := Harm(effect=prose))
    assert harm.damage == damage


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ('a <span data-pf2-check="reflex" data-pf2-dc="23">Reflex</span> save', "a DC 23 Reflex save"),
        ("@Check[flat|dc:11] or @Check[flat|dc:5] check", "DC 11 flat check or DC 5 flat check"),
        ("[[/check ability=wis skill=prc dc=14]]", "DC 14 Wisdom (Perception) check"),
        (":ref:`srd:dispel-magic` or ``this`` `page <http://a.example>`__", "dispel magic or this page"),
        ("A [web][w] or [net][^1] [+9].\n\n[w]: /web\n[net]: /net", "A web or net [+9]."),
        ("A ![][image1] net.\n\n[image1]: <data:image/png;base64,a/b>", "A net."),
        ("A trigger trig-\ngers razor-\nsharp cut-\nting.", "A trigger triggers razor-sharp cutting."),
    ],
)  # fmt: skip
def test_markup_becomes_its_words(typed, shown):
    assert card_text(typed) == shown


@pytest.mark.parametrize(
    "text",
    [
        f".. _srd:bell:\n\nBell\n^^^^\n\n*Magic trap*\n\n{HARM}\n\n.. index:: bell\n",
        f"<h3>Bell<a href='#b'>¶</a></h3><p>Magic trap</p><p>{HARM}</p><footer>Privacy</footer></body>",
        f"<h3>Bell<span>[<a href=e>edit</a>]</span></h3><p>Magic trap</p><p>{HARM}</p>",
        f"<table><tr><td><p>Bell</p><p>Magic trap</p><p>{HARM}</p></td></tr></table>",
        json.dumps({"Traps": {"content": "Rules.", "Bell": {"content": ["*Magic trap*", HARM]}}}),
        json.dumps([{"name": "Traps", "url": "/a", "desc": f"### Bell\n\n*Magic trap*\n\n{HARM}"}]),
        json.dumps({"pages": [{"name": "Bell", "text": {"content": f"<p>Magic trap</p><p>{HARM}"}}]}),
    ],
)  # fmt: skip
def test_every_rendering_of_the_srd_gives_the_same_trap(text):
    assert traps(text) == BELL


def test_json_with_fields_of_its_own_is_not_half_read():
    with pytest.raises(DeckError, match="not in a form"):
        traps(json.dumps([{"name": "Bell", "desc": f"Magic trap\n\n{HARM}", "trigger": "Touch"}]))


@pytest.mark.parametrize("head", ["Mist\n{}\nCR 3", "Mist (CR 3)\n{}", "Mist CR 3\nXP 800\n{}"])
def test_a_source_line_is_not_a_pathfinder_traps_name(head):
    mist = traps(f"{head.format('Source Small Perils pg. 12')}\n{PF1}")["Mist"]
    assert (mist["rating"], mist["details"]["Source"]) == ("3", "Small Perils pg. 12")


def test_a_whole_page_of_archives_of_nethys():
    urn = traps(
        "PFS StandardUrnHazard 2\nThere is a Legacy version here.\nMechanicalTrap\nStealth DC 20\n"
        "Disable DC 18 Thievery\nReset After 1 hour.\nSite Owner: Someone\nSpam Checker\n"
    )["Urn"]
    assert (urn["traits"], urn["reset"]) == ("mechanical, trap", "After 1 hour.")
    assert "description" not in urn


def test_linked_traits_in_an_obsidian_box():
    urn = traps(
        "# Urn *Hazard 2*\n\n- **Stealth** DC 20\n\n```ad-embed-ability\ntitle: Spit [R](a.md)\n"
        "[cold iron](traits/a.md)  [attack](traits/b.md)  \n\n- **Trigger**: A step\n```\n"
    )["Urn"]
    assert urn["actions"]["Spit"] == {
        "cost": "reaction",
        "traits": "cold iron, attack",
        "trigger": "A step",
    }


@pytest.mark.parametrize(
    "text",
    [
        f"Room #1\nTrap\t{DARTS}\n",
        f"North Entry\tTrapped Door\nⓉ {DARTS}\n→ Leads to room #7\n",
        f"<tr><td>North</td><td><p>Door (DC 20; 60 hp)</p><p>Ⓣ {DARTS}</p><p>→ Leads to room #2</p></td></tr>",
    ],
)
def test_donjons_page(text):
    assert {name: each["text"] for name, each in traps(text).items()} == {"Darts": "2d10 damage."}


def test_a_second_trigger_under_a_bold_name_is_another_trap():
    fields = f"**Trigger:** A step.\n\n**Disarm:** DC 12\n\n**Effect:** {HARM}\n\n"
    found = traps(f"## Bell\n*Magic trap*\n\n{fields}**Wax Door**\n\n{fields}")
    assert [each["trigger"] for each in found.values()] == ["A step.", "A step."]


def test_the_next_item_is_no_part_of_a_listed_trigger():
    bell = traps(f"## Bell\n*Magic trap*\n\n- **Trigger** A step\n- **Size** Huge\n\n{HARM}")[
        "Bell"
    ]
    assert bell["trigger"] == "A step"


def test_a_notes_properties_are_its_fields():
    found = traps("---\ntrigger: A sip\nsave_dc: 14\ndamage: 3d6\ntags: [trap]\n---\nIt spits.", "Font.md")  # fmt: skip
    assert found == {
        "Font": {"trigger": "A sip", "save": "DC 14", "damage": "3d6", "text": "It spits."}
    }


def test_a_heading_among_a_sheets_rows():
    text = "#,Trap,Save,Damage\n,LEVEL 2,,\n1,Bees,DEX 13,2d6\n"
    assert traps(text, "in.csv") == {"Bees": {"save": "DC 13 Dexterity", "damage": "2d6"}}
    assert "not-a-trap" in [each.code for each in import_text(text, "in.csv").problems]


@pytest.mark.parametrize(
    "other",
    [
        "## Loot\n\n| Name | Cost | Damage |\n|-|-|-|\n| Sword | 10 gp | 1d8 |\n",
        f"## Glyph\n\n**Casting Time:** 1 hour\n\n**Range:** Touch. {HARM}\n",
        f"## Mimic\n\n**Hit Points** 58 (9d8)\n\n**Glue.** {HARM}\n\n**Bite.** {HARM}\n\n**Slam.** {HARM}",
        f"## Mimic\n\n### Actions\n\n**Bite.** {HARM}\n\n**Slam.** {HARM}",
    ],
)
def test_gear_spells_and_monsters_among_traps(other):
    imported = import_text(f"# Traps\n\n## Bees\n\n- **Bee Box.** {HARM}\n\n{other}", "in.md")
    assert imported.holds == "1 trap (5e)"


def test_a_rooms_treasure_is_no_trap():
    text = f"## Gallery\n\n**Dart Trap.** DC 12 to spot. {HARM}\n\n**Treasure.** 20 gp.\n"
    assert list(traps(text)) == ["Dart Trap"]


def test_a_nameless_trap_in_json_is_a_warning():
    imported = import_text(json.dumps({"trap": [{"entries": [HARM]}]}), "in.json")
    assert [each.message for each in imported.problems] == ['"Unnamed Trap" has no name']


def test_json_in_a_fence_with_a_comment():
    stated = json.dumps({"trap": [{"name": "Bell", "trapHazType": "MAG", "entries": [HARM]}]})
    assert traps(f"```json\n// mine\n{stated}\n```\n", "in.json") == BELL


def test_from_list_takes_named_lines_that_have_no_numbers(run, write):
    source = write("- Wasp Apple: it stings.\n- Rude Door: it slams.\n", "notes.md")
    assert run("import", source).exit_code == 1
    written = run("import", source, "--from", "list").stdout
    assert "Wasp Apple:" in written and "it slams" in written.lower()
