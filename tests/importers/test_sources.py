"""An invented source in each format, in sources/, and what importing it must give."""

import json
import re
from functools import cache
from pathlib import Path

import pytest
import yaml

import trapprint
from trapprint.api.importing import import_sources

SOURCES = Path(__file__).parent / "sources"
PF2, SF = "Pathfinder 2e", "Starfinder"

# For each source: its format in the summary, and each trap's name, game and a few of its keys.
# A dotted key goes inside a trap, and a value that ends in "…" is only how the words start.
EXPECTED = {
    "pf2e-book.txt": ("Pathfinder 2e stat blocks", [
        ("Bell-Rope Snare", PF2, {"level": "2", "stealth": "DC 18 (trained)", "defenses.ac": "18", "defenses.hp": "30", "melee.attack": "rope +14", "melee.damage": "2d8+6 bludgeoning", "actions.Haul Away.cost": "reaction"}),
        ("Sulking Candle", PF2, {"level": "-1", "traits": "uncommon, haunt", "actions.Spit Wax.save": "DC 16 Reflex", "actions.Spit Wax.critical success": "The wax misses.", "actions.Spit Wax.failure": "Full damage."}),
        ("Threshing Floor", PF2, {"stealth": "+15 (expert)…", "defenses.Flail HP": "36 (BT 18)", "defenses.Belt HP": "20 (BT 10)", "defenses.hp": None, "routine": "(4 actions)…", "melee.cost": "1"}),
    ]),
    "pf2e-web.txt": ("Pathfinder 2e stat blocks", [
        ("Inkwell Geyser", PF2, {"level": "3", "traits": "magical, trap", "actions.Blot.cost": "reaction", "actions.Blot.damage": "2d10+11 fire", "details.Source": "Ledger…"}),
        ("Orrery of Knives", PF2, {"level": "9", "description": "Brass planets…", "defenses.hp": "68", "actions.Conjunction.trigger": "The brass sun is touched.", "melee.attack": "ring +21 (deadly d10)"}),
    ]),
    "pf2e-notes": ("Pathfinder 2e stat blocks in Obsidian", [
        ("Furious Loom", PF2, {"ranged.attack": "shuttle +18 (range 40 feet)", "ranged.damage": "2d10+9 piercing plus woad fever", "actions.Woad Fever.save": "DC 24 Fortitude", "actions.Woad Fever.details.Stage 2": "2d8 poison…"}),
        ("Tipping Font", PF2, {"stealth": "DC 23 (expert)", "defenses.Pivot HP": "18 (BT 9)", "actions.Upend.traits": "acid", "actions.Upend.success": "Half damage.", "reset": "The font must be righted and refilled."}),
    ]),
    "pf2e-foundry": ("Foundry hazards", [
        ("Antler Gate", PF2, {"stealth": "DC 20 (trained)", "disable": "DC 19 Thievery (trained) to ease the sapling", "defenses.hardness": "10", "defenses.will": None, "melee.damage": "2d10+8 piercing plus 1d4 bleed…"}),
        ("Winter Choirbook", PF2, {"stealth": "+18 (expert)…", "disable": "DC 28 Religion (expert)…", "defenses": None, "actions.Opening Verse.failure": "Slowed 1 for 1d4 rounds.", "routine": "(1 action) Everyone in a 20-foot emanation takes 2d10+11 cold damage (DC 26 basic Fortitude save)…"}),
    ]),
    "starfinder.txt": ("Starfinder stat blocks", [
        ("Coolant Purge Trap", SF, {"rating": "4", "type": "technological", "detect": "26", "save": "DC 15 Reflex", "damage": "4d10+2 cold", "details.XP": "1,200"}),
        ("Cargo Arm Trap", SF, {"initiative": "+14", "defenses.hp": "125", "initial effect.attack": "+20", "secondary effect.damage": "2d12 bludgeoning"}),
    ]),
    "starfinder-notes": ("Starfinder stat blocks", [
        ("Jingle Loop Trap", SF, {"rating": "7", "detect": "30", "initiative": "+12", "save": "DC 17 Will", "description": "A cursed vending…"}),
        ("Static Mat Trap", SF, {"rating": "1/2", "disarm": "Engineering DC 12…", "text": "shock (2d6 E); Fortitude DC 11 half"}),
    ]),
    "5e-run-in.txt": ("5e stat blocks (2014)", [
        ("Runaway Keg", "5e", {"detect": "12", "disarm": "13", "save": "DC 14 Dexterity", "damage": "11 (2d10) bludgeoning"}),
        ("Scalding Tap", "5e", {"type": "magic", "detect": "14", "save": "DC 13 Constitution", "countermeasures": "The DC is 14…"}),
        ("Vats", "5e", {"detect": "11", "damage": None, "actions.Dry Vat.damage": "7 (2d6) bludgeoning", "actions.Mash Vat.save": None}),
    ]),
    "5e-run-in.html": ("5e stat blocks (2014)", [
        ("Greased Stair", "5e", {"detect": "13", "save": "DC 12 Dexterity"}),
        ("Jealous Portrait", "5e", {"detect": "16", "damage": "22 (4d10) psychic"}),
    ]),
    "5e-simple-complex.md": ("5e stat blocks (2014)", [
        ("Snapping Lectern", "5e", {"level": "1-4", "rating": "Dangerous", "detect": "13", "disarm": "15", "attack": "+7", "trigger": "A creature turns…"}),
        ("Salt Mill", "5e", {"initiative": "The trap acts…", "active elements.1.save": "DC 17 Dexterity", "active elements.2.save": "DC 14 Constitution", "constant elements": "The floor…", "countermeasures": "Three DC 18…"}),
    ]),
    "5e-2024.md": ("5e stat blocks (2024)", [
        ("Hornet Lantern", "5e", {"detect": "13", "disarm": "14", "save": "DC 12 Constitution", "damage": "5 (1d10) Poison", "description": "**At Higher Levels.**…"}),
        ("Toppling Organ", "5e", {"detect": "15", "disarm": None, "save": "DC 16 Dexterity"}),
    ]),
    "5etools.json": ("5etools", [
        ("Kiln Door", "5e", {"rating": "Deadly Trap (Levels 1–4) or Nuisance Trap (Levels 5–10)", "detect": "12", "duration": "Instantaneous", "details.Source": "Small Perils, p. 3"}),
        ("Puppet Gallery", "5e", {"level": "5-10", "initiative": "Counts 20 and 10", "disarm": "16", "active elements.0.attack": "+8"}),
        ("Whisper Lichen", "5e", {"type": "hazard", "save": "DC 11 Wisdom"}),
    ]),
    "donjon.json": ("a donjon dungeon", [
        ("Latch Biter", "5e", {"room": "1", "detect": "13", "disarm": "16", "attack": "+5", "details.Where": "East wall, between rooms 1 and 2…"}),
        ("Vinegar Spout", "5e", {"room": "2", "detect": "17", "disarm": "12", "text": None}),
        ("Pepper Vent", "5e", {"room": "Corridor c", "save": "DC 12", "damage": "2d10 poison"}),
    ]),
    "donjon-other-editions.json": ("a donjon dungeon", [
        ("Rivet Spitter", "D&D 4e", {"subtitle": "3 of them", "disarm": "DC 18 Thievery", "attack": "+9", "damage": "2d6+3 fire"}),
        ("Mallet Trap", "D&D 4e", {"damage": "1d8"}),
        ("Shrinking Arch", "D&D 4e", {"text": None}),
    ]),
    "one-line-list.csv": ("a one-line list", [
        ("Whirling Ladle", "5e", {"level": "1-4", "rating": "Dangerous", "detect": "12", "disarm": "14", "attack": "+7"}),
        ("Soot Bellows", "5e", {"save": "DC 11", "damage": None}),
        ("Whirling Ladle", "5e", {"level": "11-16", "damage": "18d10 bludgeoning/fire"}),
    ]),
    "foundry-rolltable-v10.json": ("a Foundry roll table", [("Strength Tester", "5e", {"save": "DC 12 Dexterity", "damage": "2d6 bludgeoning"})]),
    "foundry-rolltable-v13.json": ("a Foundry roll table", [("Sawn Gangplank", "5e", {"save": "DC 13 Dexterity", "damage": "1d6 bludgeoning"})]),
    "rpg-cards.json": ("rpg-cards", [
        ("Thimble Needle", "5e", {"copies": "2", "icon": "wolf-trap", "detect": "14", "disarm": "12", "save": "DC 11 Constitution"}),
        ("Echo Well", PF2, {"actions.Answer.cost": "reaction", "actions.Answer.damage": "3d6 sonic", "text": "| Round | Range…"}),
    ]),
    "fantasy-statblocks.md": ("Fantasy Statblocks", [
        ("Boiler Sneeze", PF2, {"level": "4", "stealth": "DC 22 (trained)", "defenses.hp": "46", "actions.Burst.trigger": "The red wheel is turned.", "ranged.attack": "valve cap +17"}),
        ("Soap Slide", "5e", {"detect": "11", "rating": "CR 1/2", "actions.Skid.save": "DC 13 Dexterity"}),
    ]),
    "markdown-table.md": ("a table", [
        ("Loose Rail", "5e", {"detect": "12", "disarm": "10", "save": "DC 13 Dexterity"}),
        ("Lens Flash", "5e", {"text": "DC 14 Con save; 2d8 radiant | blinded 1 round"}),
        ("Gull Hatch", "5e", {"detect": "11", "disarm": None, "attack": "+5"}),
    ]),
    "markdown-list.md": ("a list in Obsidian", [
        ("Wasp Apple", "5e", {"save": "DC 12 Constitution"}),
        ("Sprung Bough", "5e", {"attack": "+6", "detect": "13"}),
        ("Cider Sump", "5e", {"save": "DC 14 Dexterity"}),
    ]),
    "homebrewery.md": ("5e stat blocks (2014) in Homebrewery", [
        ("Cuckoo Lance", "5e", {"detect": "14", "disarm": "13", "attack": "+6", "damage": "11 (2d10) piercing"}),
        ("Sandglass Cell", "5e", {"detect": "15", "save": "DC 12 Strength"}),
        ("Mainspring Whip", "5e", {"trigger": "Lifting the workbench lid", "damage": "22 (4d10) slashing"}),
    ]),
    "natural-columns.csv": ("a spreadsheet with your own columns", [
        ("Flour Bomb", "5e", {"level": "1-4", "detect": "12", "disarm": "13", "save": "DC 12 Dexterity", "countermeasures": "Snuff the candle first"}),
        ("Eel Bucket", "5e", {"disarm": None, "save": "DC 14 Constitution", "damage": "4d10 lightning"}),
        ("Wrong Bell", "5e", {"detect": "10", "save": None, "damage": None}),
    ]),
    "prose-sentence.html": ("Pathfinder 1e stat blocks", [
        ("Swinging Anvil Trap", "Pathfinder 1e", {"rating": "3", "detect": "21", "disarm": "19"}),
        ("Quench Trough Trap", "Pathfinder 1e", {"rating": "5"}),
    ]),
    "template-tags.md": ("d20 3.5 stat blocks", [
        ("Grain Chute", "d20 3.5", {"text": "DC 16 Reflex save avoids; 20 ft. deep (2d6, fall)"}),
        ("Pitchfork Rack", "d20 3.5", {"text": "Atk +11 melee (1d8+3/×3, fork)"}),
        ("Miller's Ward", "d20 3.5", {"trigger": "proximity (alarm)"}),
    ]),
}  # fmt: skip
WARNINGS = {
    "foundry-rolltable-v10.json": ["table-gap"],
    "foundry-rolltable-v13.json": ["missing-link"],
    "template-tags.md": ["unknown-tag"],
}
# Numbers that are in a source, but in none of its traps.
OF_NO_TRAP = {"markdown-table.md": {"1d6", "6d6", "2d6"}, "foundry-rolltable-v10.json": {"1d5"}}


@cache
def imported(name):
    return import_sources([SOURCES / name])


def deck_of(name):
    return yaml.load(imported(name).yaml, yaml.BaseLoader)


def value_at(data, path):
    for key in path.split("."):
        data = data[int(key)] if isinstance(data, list) else (data or {}).get(key)
    return data


def test_every_source_has_its_answers():
    assert {path.name for path in SOURCES.iterdir()} == set(EXPECTED)


@pytest.mark.parametrize("name", EXPECTED)
def test_traps_and_their_fields(name):
    its_format, expected = EXPECTED[name]
    deck = deck_of(name)
    traps = deck["traps"]
    traps = [(each["name"], each) for each in traps] if isinstance(traps, list) else traps.items()
    games = [(title, trap.get("game") or deck["game"]) for title, trap in traps]
    assert games == [(title, game) for title, game, _ in expected]
    for (_, trap), (_, _, keys) in zip(traps, expected, strict=True):
        for key, wanted in keys.items():
            value = value_at(trap, key)
            is_cut = wanted and wanted.endswith("…")
            assert (f"{value[: len(wanted) - 1]}…" if is_cut else value) == wanted, key
    (summary,) = imported(name).summaries
    assert (summary.formats, summary.traps) == ((its_format,), len(expected))
    assert [p.code for p in imported(name).problems if p.severity != "note"] == WARNINGS.get(
        name, []
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_every_dc_and_roll_is_in_the_deck_and_no_markup_is(name):
    path = SOURCES / name
    typed = "".join(
        each.read_text("utf-8") for each in ([*path.iterdir()] if path.is_dir() else [path])
    )
    words = json.dumps(deck_of(name), ensure_ascii=False)
    dcs = set(re.findall(r"(?i)\bdc[ :=]\s*(\d+)", typed.replace("(DC 15 to climb)", "")))
    rolls = set(
        re.findall(r"\b\d+d\d+(?:\+\d+)?", re.sub(r'"formula": "1d6"|\^1d4|1d4 Tr', "", typed))
    )
    assert dcs <= set(re.findall(r'(?:DC |"(?:detect|disarm|stealth|disable)": ")(\d+)', words))
    assert rolls - OF_NO_TRAP.get(name, set()) <= set(re.findall(r"\d+d\d+(?:\+\d+)?", words))
    assert not re.search(
        r"\[\[|\]\(|\{[@%]|\{\{|@\w+\[|</?[a-z]|&\w+;|`|%%|::|\\\\(page|col)", words
    )


def test_all_of_them_make_one_deck_that_has_no_faults(tmp_path):
    whole = import_sources([SOURCES])
    (tmp_path / "all.yaml").write_text(whole.yaml, encoding="utf-8")
    deck = trapprint.load(tmp_path / "all.yaml")
    assert [p for p in deck.problems if p.severity != "note"] == []
    traps = sum(len(expected) for _, expected in EXPECTED.values())
    assert sum(entry.group == "trap" for entry in deck.entries) == traps
    assert "hazards.md" in next(p.message for p in whole.problems if p.code == "passed-over")


def test_tables_cards_and_credits():
    assert list(deck_of("foundry-rolltable-v10.json")["tables"]["Fairground Traps"].items())[
        3:
    ] == [
        ("3", "Strength Tester"),
        ("4", "A booth marked “FREE PRIZES” shuts & rolls downhill."),
        ("5", "Roll again."),
    ]
    assert deck_of("markdown-table.md")["tables"] == {
        "Lighthouse traps": {
            "roll": "d6",
            "1-3": "Loose Rail",
            "4-5": "Lens Flash",
            "6": "Gull Hatch",
        }
    }
    assert deck_of("markdown-list.md")["tables"]["1d4 Triggers"]["2"] == "Gate latch."
    assert list(deck_of("rpg-cards.json")["cards"]) == ["Folding Pole"]
    assert "not for printing" not in imported("rpg-cards.json").yaml
    assert deck_of("pf2e-foundry")["credit"] == "Ledger of Small Perils; ORC License"
    assert "Towel Warden" in imported("fantasy-statblocks.md").problems[-1].message


@pytest.mark.parametrize("name", EXPECTED)
def test_as_a_deck_it_says_to_import_it(name):
    (problem,) = trapprint.load(SOURCES / name).problems
    assert problem.code == ("unknown-column" if name == "natural-columns.csv" else "needs-import")
    assert re.search(
        rf'trapprint import "?{re.escape(str(SOURCES / name))}"? -o \S+\.yaml', problem.hint
    )
