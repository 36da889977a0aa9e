"""Every word of trapprint's own goes through the catalog, and no word of a GM's does."""

import json
import re
import runpy
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po
from pdfs import Pdf

import trapprint
from trapprint.files import bundled
from trapprint.files.catalogs import staleness
from trapprint.files.font_files import font_credits
from trapprint.files.languages import bundled_languages, translator
from trapprint.files.themes import default_theme
from trapprint.loader.rules_pages import load_reference
from trapprint.model.phrases import phrase
from trapprint.model.piece import Language
from trapprint.systems.registry import SYSTEMS

# A GM's words here are Greek, so that any Latin letter in print is trapprint's.
DECK = """\
title: Ω
reference cards: [skill-roll table]
traps:
  Α:
    {difficulty: 10, conceal: 9, bypass: 20, bypass guard: Β, clue: ω., read aloud: ω.,
     type: pit, range: short, area: some, attacks: charged 2, to hit: NA, damage: none,
     spells: [ω], table: {roll: d2, 1: ω., 2: {roll: d2, 1-2: ω.}}}
  Β: {difficulty: 5, conceal: 9, types: {Ξ: {type: melee}}}
cards: {Λ: {text: LONG}, Μ: {back: gm}}
tables: {Τ: {roll: d6, 1: Α, 2: Γ, 3: Δ, 4: Ε, 5-6: Υ}, Υ: {roll: d2, 1-2: Δ}}
---
system: 2d10
traps: {Γ: {size: 10 ft radius, detect: 20, disarm: 20, damage: 3}}
---
system: d12
traps: {Δ: {spot: 5, disarm: none, where: ω, text: ω.}}
---
system: stat-block
traps: {Ε: {game: 3.5, rating: 2, type: ω, detect: 20, disarm: 20, trigger: ω, reset: ω, text: ω.}}
---
game: pf2e
traps:
  Ζ: {level: 1, stealth: 17, defenses: {ac: 9, bt: 2}, melee: "ω +9, Damage 9 ω", routine: ω.,
      actions: {Η: {cost: 2, trigger: ω, effect: ω, save: 17, failure: ω}}}
  Θ: {game: 5e, level: 1-4, clue: ω., countermeasures: ω., actions: {Η: {cost: free}}}
""".replace("LONG", "ωωωωωωωω " * 120)
PIT = "traps: {A: {difficulty: 10, conceal: 9, type: pit, damage: 2W6 Wucht,"


def blotted(message):
    """With a Cyrillic letter for each Latin one, but in variables and the names of icons."""
    return re.sub(r"(\$\{?\w+|:[a-z-]+:)|[A-Za-z]", lambda match: match[1] or "і", message)


@pytest.fixture(scope="module")
def catalog_file(tmp_path_factory):
    """A GM's own, for `language: xx`, which blots out every phrase."""
    with bundled.PHRASES.open("rb") as file:
        catalog = read_po(file)
    for message in catalog:
        if message.id:
            message.string = (
                tuple(map(blotted, message.id)) if message.pluralizable else blotted(message.id)
            )
    with (path := tmp_path_factory.mktemp("blotted") / "xx.po").open("wb") as file:
        write_po(file, catalog)
    return path


@pytest.fixture
def tmp_path(catalog_file):
    """Every test works beside the one catalog, so that it and the fonts are loaded once."""
    yield catalog_file.parent
    for path in catalog_file.parent.iterdir():
        if path.is_dir():
            shutil.rmtree(path)


def english_in(*paths):
    text = " ".join(Pdf(path).text for path in paths)
    assert "ііі" in text
    authors = " ".join({name for icon in bundled.icons().values() for name in icon.authors}).split()
    fonts = font_credits(default_theme().fonts.values())
    authors += re.findall(r"\w+", f"{[list(it.values()) for it in fonts]} game-icons.net CC BY")
    # A page names its game.
    words = set(re.findall(r"[A-Za-z]{2,}", text)) - {
        "mm",
        "Pathfinder",
        *authors,
    }
    return sorted(words)


def test_no_catalog_is_stale():
    script = runpy.run_path(Path(__file__).parents[2] / "scripts/make_catalog.py")
    stale = [path.name for path, made in script["files"]().items() if path.read_bytes() != made]
    assert not stale, "run scripts/make_catalog.py"


def test_every_bundled_catalog_is_whole_and_keeps_what_it_must():
    faults = {path.name: staleness(path) for path in bundled.LANGUAGES.glob("*.po")}
    assert not any(faults.values()), faults


@pytest.mark.parametrize(
    "command",
    [
        "build",
        "build --card mini --backs fold --only Α --only Ζ --only Λ",
        "sheet --simulate --runs 2 --skill 0,9",
        "kit --only Α",
        "box",
        "book",
    ],
)
def test_every_word_on_a_decks_cards_and_pages(command, write, run):
    result = run(*command.split(), write(DECK), "--language", "xx")
    assert result.exit_code == 0, result.output
    assert english_in(*Path("out").glob("*.pdf")) == []


def test_every_word_on_the_games_own_cards(load):
    """The words of every card are looked up, and one card of each design is printed."""
    deck = load("title: Ω\nlanguage: xx\ninclude: complete")
    in_language = translator(deck.pieces[0].design.language)
    for piece in deck.pieces:
        keys = "name", "subtitle", "value", "large", "caption", "footer", "when"
        texts = [piece.data.get(key) or "" for key in keys]
        texts += (text for prose in piece.flow for text in (prose.source, prose.lead))
        assert not re.search("[A-Za-z]{2}", " ".join(map(in_language, texts))), piece.label
    designs = {(each.template, each.group, bool(each.data["value"])): each for each in deck.pieces}
    deck.pieces[:] = (replace(piece, copies=1) for piece in designs.values())
    assert english_in(*trapprint.build(deck).files) == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_word_on_the_reference_pages(system):
    deck = load_reference(system)
    listed = " ".join(entry.name for entry in trapprint.load("d12").entries)
    command = "trapprint new system stat block"
    english = english_in(*trapprint.build(deck, language="xx").files)
    assert [word for word in english if word not in f"{listed} {command}".split()] == []


def test_every_word_in_the_rulebook(write, run):
    write("cards: {A: a GM's own deck of that name}", "traps/own.yaml")
    assert run("rulebook", "--language", "xx").exit_code == 0
    library = "Spear and Blade"
    credits = " ".join(str(each.values()) for each in font_credits(bundled.FONTS.glob("*.ttf")))
    known = re.findall(r"\w+", f"{library} {credits} game-icons.net CC BY")
    assert [word for word in english_in("out/rulebook.pdf") if word not in known] == []


def test_every_word_on_the_test_leaf(run):
    assert run("calibrate", "--language", "xx").exit_code == 0
    assert english_in("out/calibration.pdf") == ["backs", "edge", "long", "offset", "short"]


def test_every_word_that_a_tabletop_shows(write, run):
    deck = write("title: Ω\nlanguage: xx\ninclude: starter")
    assert run("export", "tts", deck, "--only", "Tools +3").exit_code == 0
    (card,) = json.loads(Path("out/deck-tts/deck.json").read_text("utf-8"))["ObjectStates"]
    assert card["Nickname"] == "ііііі +3" and not re.search("[A-Za-z]", card["Description"])


def test_a_gms_own_words_are_left_alone(build):
    pdf = build("language: xx\noptions: {Tools: {text: Damage, value: +1}}")
    assert all(word in pdf.cards[0].text for word in ("Tools", "Damage", "ііі"))


@pytest.mark.parametrize(
    ("trap", "printed"),
    [
        ("system: stat-block\ntraps: {A: {save: SG 13 Flink, damage: 2W6 Wucht}}", "SG 13 FLINK"),
        ("system: stat-block\ntraps: {A: {save: Flink DD 13, damage: 2d6 Wucht}}", "DD 13 FLINK"),
        (f"{PIT} save: 13 Flink}}}}", "SG 13 FLINK"),
        (f"{PIT} save: CD 13}}}}", "CD 13 REF NEGIERT"),
    ],
)
def test_a_gms_dc_and_dice_are_set_large_in_any_language(trap, printed, build):
    text = build(f"language: de\n{trap}").cards[0].text
    assert printed in text and "2W6 WUCHT" in text


@pytest.mark.parametrize("language", bundled_languages()[1:])
def test_the_tightest_cards_fit_in_each_bundled_language(language, load):
    deck = load(f"language: {language}\ninclude: starter")
    tightest = {piece.name: replace(piece, copies=1) for piece in deck.pieces}
    deck.pieces[:] = (tightest[name] for name in ("Any Type", "Complexity", "Magical Effect"))
    result = trapprint.build(deck, backs="none")
    assert [problem.message for problem in result.problems] == []
    # The layout would cut a label that is too wide for its place in two, and call that a fit.
    labels = (translator(Language(language))(phrase(each)) for each in ("Range", "Attacks"))
    assert set(labels) <= set(Pdf(result.files[0]).cards[0].text.split())


@pytest.mark.parametrize("language", bundled_languages()[1:])
def test_names_that_differ_in_english_differ_in_each_bundled_language(language):
    in_language = translator(Language(language))
    english = {}
    for name in (piece.data["name"] for piece in trapprint.load("complete").pieces):
        assert english.setdefault(in_language(name), name) == name
