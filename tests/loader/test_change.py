"""`change` edits included entries, with only the fields that differ."""

import json

import pytest
from PIL import Image

import trapprint
from trapprint.model.phrases import Phrase

BASE = """\
features:
  Dead End: {text: Stop., flavor: Old., copies: 2, icon: gears}
  Snare:
    values: {1: , 2: {text: Own $value., copies: 3}, 5: }
    text: Add +$value.
mods:
  - {name: Any DC, values: [+1, +2], text: Raise it by $amount.}
  - {name: Any DC, values: [-1, -2], text: Lower it by $amount.}
traps:
  Gate:
    difficulty: 20
    conceal: 20
    types:
      Spear: {type: ranged, damage: 1d8, to hit: +5, paths: [force, reason, agility]}
      Blade: {type: melee, damage: 2d6, paths: {force: 12, secrets: 14}}
  Listed:
    difficulty: 5
    conceal: 9
    types: [{type: pit, damage: 1d6}, {type: pit, damage: 2d6}, {name: Saw, type: melee}]
tables:
  Guests: {roll: d4, 1-2: Rats., 3-4: Bats.}
---
system: stat-block
traps:
  Bell:
    detect: 20
    disarm: 20
    defenses: {ac: 21, hp: 48}
    actions: {Peal: It tolls., Swing: {cost: 1, effect: It swings.}}
---
system: 2d10
traps:
  - "Darts (10'R): TN 15/TN 25; +6 Darts (2)"
"""


@pytest.fixture
def changed(write, load):
    write(BASE, "parts/base.yaml")
    return lambda text, top="": load(f"include: parts/base.yaml\nchange:\n  {text}\n{top}")


def named(deck, name):
    assert not deck.errors, deck.errors
    return [each.as_json() for each in deck.entries if each.name == name]


def cards(deck, name):
    return [(each["value"], each["copies"], each["text"]) for each in named(deck, name)]


def test_only_the_given_fields_change_and_the_order_stays(changed, load):
    before = [each.as_json() for each in load("include: parts/base.yaml").entries]
    deck = changed("features:\n    dead end:\n      Flavour: Room #3: new.")
    before[0]["flavor"] = "Room #3: new."
    assert [each.as_json() for each in deck.entries] == before
    assert deck.entries[0].place.file == "deck.yaml"  # where a text that doesn't fit is blamed


@pytest.mark.parametrize("deck", ["complete", "traps", "2d10", "d12"])
def test_an_idle_change_of_every_bundled_entry_changes_nothing(load, deck):
    before = trapprint.load(deck)
    sections = {}
    for entry in before.entries:
        if entry.group != "card":
            sections.setdefault(entry.group + "s", {})[entry.name] = {"allow": "same-name"}
    after = load(f"include: {deck}\nchange: {json.dumps(sections, ensure_ascii=False)}")
    assert not after.errors
    assert [(p.data, p.flow, p.copies) for p in after.pieces] == [
        (p.data, p.flow, p.copies) for p in before.pieces
    ]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Snare: Take +$value.", [(1, 1, "Take +1."), (2, 3, "Take +2."), (5, 1, "Take +5.")]),
        ("Snare 5: {copies: 4}", [(1, 1, "Add +1."), (2, 3, "Own 2."), (5, 4, "Add +5.")]),
        ("Snare +5: {value: 6}", [(1, 1, "Add +1."), (2, 3, "Own 2."), (6, 1, "Add +6.")]),
        ("Snare: {values: [2, 7]}", [(2, 3, "Own 2."), (7, 1, "Add +7.")]),
        ("Snare: {values: {1: ~, 5: Five.}}", [(2, 3, "Own 2."), (5, 1, "Five.")]),
    ],
)
def test_a_family_changes_whole_or_by_value(changed, typed, expected):
    deck = changed(f"features:\n    {typed}")
    assert cards(deck, "Snare") == expected
    notes = [(p.line, p.message) for p in deck.problems if p.code == "changes-several"]
    several = [(4, "this changes each of 3 entries: Snare +1, Snare 2 and Snare +5")]
    assert notes == (several if "Take" in typed else [])


def test_a_new_value_is_worded_as_those_of_its_sign(changed):
    deck = changed("mods: {Any DC: {values: [+4, -4]}}")
    assert cards(deck, "Any DC") == [(4, 1, "Raise it by 4."), (-4, 1, "Lower it by 4.")]


def test_what_pick_chose_is_kept(changed):
    deck = changed("features: {Snare: {flavor: New.}}", "pick: {features: {Snare: [5, 4 copies]}}")
    assert cards(deck, "Snare") == [(5, 4, "Add +5.")]


def test_an_empty_field_is_taken_away(changed):
    assert named(changed("features: [{name: Dead End, flavor: }]"), "Dead End")[0]["flavor"] == ""


def test_named_parts_change_one_by_one(changed):
    def types(typed, name="Gate"):
        (trap,) = named(changed(f"traps: {{{name}: {typed}}}"), name)
        return [(each["name"], each["damage"], each["paths"]) for each in trap["types"]]

    spear, blade = {"force": 20, "reason": 20, "agility": 20}, {"force": 12, "secrets": 14}
    assert types("{types: {spear: {paths: {reason: 9}}, Blade: {damage: 9d6}}}") == [
        ("Spear", "1d8", spear | {"reason": 9}),
        ("Blade", "9d6", blade),
    ]
    assert types("{damage: 3d4, types: {Blade: ~}}") == [("Spear", "3d4", spear)]
    assert [each[:2] for each in types("{types: {Saw: {damage: 4d4}}}", "Listed")] == [
        (None, "1d6"),
        (None, "2d6"),
        ("Saw", "4d4"),
    ]
    assert {each[1] for each in types("{damage: 4d4}", "Listed")} == {"4d4"}


def test_every_system_can_be_changed(changed):
    deck = changed(
        "traps: {Darts: {detect: 9}, Bell: {defenses: {HP: 60}, actions: {Peal: {cost: 2}}}}\n"
        "  tables: {Guests: {3-4: ~, 3: Cats., 4: Gnats.}}"
    )
    (darts,), (bell,) = named(deck, "Darts"), named(deck, "Bell")
    assert (darts["detect"], darts["disarm"], darts["damage"]) == (9, 25, 2)
    assert bell["defenses"] == {"ac": "21", "hp": "60"}
    assert [(each["cost"], each["effect"]) for each in bell["actions"]] == [
        (2, "It tolls."),
        (1, "It swings."),
    ]
    assert [row["result"] for row in named(deck, "Guests")[0]["rows"]] == [
        "Rats.",
        "Cats.",
        "Gnats.",
    ]


def test_each_picture_is_found_beside_the_file_that_names_it(write, load, tmp_path):
    write("cards: {Key: {icon: a.png}}", "parts/base.yaml")
    write("include: ../parts/base.yaml\nchange: {cards: {Key: {image: b.png}}}", "mid/mid.yaml")
    for name in ("parts/a.png", "mid/b.png", "c.png"):
        Image.new("RGB", (900, 900)).save(name)
    deck = load("include: mid/mid.yaml\nchange: {cards: {Key: {back: c.png}}}")
    (key,) = deck.entries
    paths = [each.path.relative_to(tmp_path).as_posix() for each in (key.icon, key.image, key.back)]
    assert (paths, deck.errors) == (["parts/a.png", "mid/b.png", "c.png"], [])


def test_a_bundled_card_is_translated_but_for_the_gms_own_words(load):
    deck = load("include: starter\nchange: {features: {Dead End: {flavor: Mine.}}}")
    card = next(each for each in deck.entries if each.name == "Dead End")
    assert isinstance(card.text, Phrase) and not isinstance(card.flavor, Phrase)


@pytest.mark.parametrize(
    ("typed", "line", "message", "hint"),
    [
        ("features:\n    Ded End: {copies: 2}", 4, "no included entry is named", '"Dead End"?'),
        ("features:\n    Snare 9: {copies: 2}", 4, "no included entry is named", "Snare"),
        ("features:\n    Gate: {copies: 2}", 4, "is not among the features", "`traps:`"),
        ("Dead End: {copies: 2}", 3, "nothing is included under", "`features:`"),
        ("featurs: {Dead End: {copies: 2}}", 3, "nothing is included under", '"features"?'),
        ("features:\n    Snare:\n      copies: many", 5, "not a whole number", "digits"),
        ("features:\n    Snare:\n      flavr: x", 5, "is not a key", '"flavor"?'),
        ("features:\n    Snare:\n      damage: 2d6", 5, "belongs to", "`traps:`"),
        ("features:\n    Snare: {value: 3}", 4, "can't share a value", '"Snare +1"'),
        ("features:\n    Snare: {name: Noose}", 4, "can't be renamed", "copies: 0"),
        ("features:\n    Snare:", 4, "has no fields", "indented"),
        ("features:\n    - {copies: 2, text: x}", 4, "has no name", "name"),
        ("traps:\n    Gate:\n      types: {Speer: {damage: 1}}", 5, "type is missing", "type"),
        ("[Dead End]", 3, "needs a section", "change: {"),
        ("mods: {Any DC: x}\npick: {features: all}", 3, "left out by `pick`", "pick it"),
    ],
)
def test_a_faulty_change_is_one_error_on_its_own_line(changed, typed, line, message, hint):
    (error,) = changed(typed).errors
    assert (error.file, error.line) == ("deck.yaml", line)
    assert message in error.message and hint in error.hint


def test_a_change_needs_an_include(load):
    (error,) = load("cards: [Key]\nchange: {cards: {Key: x}}").errors
    assert (error.line, error.message) == (2, "change has nothing to change")
