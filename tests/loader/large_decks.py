"""Decks of any size in which each entry refers to others, by the name of what they try."""

import json
from random import Random

PIT = "type: pit, difficulty: 4, conceal: 20, paths: [force]"
WORDS = [
    "ash",
    "bone",
    "coil",
    "dart",
    "ember",
    "fang",
    "glass",
    "hook",
    "iron",
    "jaw",
    "knot",
    "lime",
    "moss",
    "net",
    "oil",
    "pike",
]


def names(count):
    pick = Random(1).choice
    return [f"{pick(WORDS)} {pick(WORDS)} {number}".title() for number in range(count)]


def misspelt(name):
    return f"{name[0]}x{name[2:]}"


def section(key, entries):
    return f"{key}:\n" + "".join(f"  {name}: {body}\n" for name, body in entries)


def traps(all_names, fields=PIT):
    return section("traps", ((name, f"{{{fields}}}") for name in all_names))


def tables(results):
    return section("tables", ((f"T{n}", f"{{roll: d2, 1-2: {r}}}") for n, r in enumerate(results)))


def unknown_guards(all_names):
    guarded = (f"{{{PIT}, bypass: 20, bypass guard: {misspelt(name)}}}" for name in all_names)
    return {"deck.yaml": section("traps", zip(all_names, guarded, strict=True))}


def tables_that_name_traps(all_names):
    return {"deck.yaml": traps(all_names) + tables(all_names)}


def tables_with_unknown_names(all_names):
    return {"deck.yaml": traps(all_names) + tables(map(misspelt, all_names))}


def a_chain_of_tables(all_names):
    return {"deck.yaml": tables([*(f"T{n}" for n in range(1, len(all_names))), "The end."])}


def d12_traps_in_tables(all_names):
    return {
        "deck.yaml": "system: d12\n" + traps(all_names, "spot: 6, disarm: 6") + tables(all_names)
    }


def a_pile_with_its_own_back(all_names):
    return {"deck.yaml": section("options", ((name, "{back: Mine}") for name in all_names))}


def picked_by_name(all_names):
    picked = "".join(f"    {name}: all\n    {misspelt(name)}: all\n" for name in all_names)
    cards = section("cards", ((name, "Text.") for name in all_names))
    return {"deck.yaml": f"include: all.yaml\npick:\n  cards:\n{picked}", "all.yaml": cards}


def misspelt_pictures(all_names):
    cards = section("cards", ((name, f"{{image: {misspelt(name)}.png}}") for name in all_names))
    return {"deck.yaml": cards, **{f"{name}.png": "" for name in all_names}}


def escaped_letters_that_no_font_has(all_names):
    return {"deck.yaml": section("cards", ((name, json.dumps("罠")) for name in all_names))}


def a_spreadsheet_with_faults_in_each_row(all_names):
    cards = "".join(f"{name},,,#REF!\n" for name in all_names)
    lacking = "".join(f"{name},3,long,\n" for name in all_names)
    return {"deck.csv": f"name,difficulty,range,text\n{cards}{lacking}"}


LARGE_DECKS = {
    make.__name__.replace("_", " "): make
    for make in (
        unknown_guards,
        tables_that_name_traps,
        tables_with_unknown_names,
        a_chain_of_tables,
        d12_traps_in_tables,
        a_pile_with_its_own_back,
        picked_by_name,
        misspelt_pictures,
        escaped_letters_that_no_font_has,
        a_spreadsheet_with_faults_in_each_row,
    )
}


def write_deck(kind, count, folder):
    """Returns the path of its main file."""
    folder.mkdir(parents=True)
    files = LARGE_DECKS[kind](names(count))
    for name, content in files.items():
        (folder / name).write_text(content, encoding="utf-8")
    return folder / next(iter(files))
