"""Traps that are read, invented or converted, and then kept."""

from base64 import b64encode
from pathlib import Path

import pytest

import trapprint
from trapprint.importers.choices import CHOICES
from trapprint.preview.gallery import Gallery

pytestmark = pytest.mark.usefixtures("without_pictures")

DECK = "# Mine\ntraps:\n  Dart: {type: ranged, difficulty: 10, conceal: 15}\n"
PASTED = """\
Dart: CR 1; mechanical; touch trigger; manual reset; Atk +7 ranged (1d4, dart); Search DC 16; Disable Device DC 9.
Oar: CR 2; mechanical; touch trigger; manual reset; Atk +9 melee (2d4, oar); Search DC 18; Disable Device DC 12.
Net: CR 2; mechanical; touch trigger; manual reset; Atk +5 melee (1d4, net); Search DC 20; Disable Device DC 15.
"""


def read(preview, only="", **texts):
    files = [
        {"name": name, "content": b64encode(it.encode()).decode()} for name, it in texts.items()
    ]
    return preview.ask("/api/bring/read", {"files": files, "only": only})


def names(deck="deck.yaml"):
    loaded = trapprint.load(deck)
    assert not loaded.errors
    return [entry.name for entry in loaded.entries]


def test_what_is_read_is_shown_first_and_only_the_ticked_are_kept(serve):
    preview = serve(DECK)
    batch = read(preview, traps=PASTED, shopping="Eggs and flour.").json
    assert [card["name"] for card in batch["cards"]] == ["Dart", "Oar", "Net"]
    assert [each["file"] for each in batch["unread"]] == ["shopping"]
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("deck.yaml", DECK)]

    preview.do(
        "bring/keep", batch=batch["id"], left_out=[batch["cards"][1]["id"]], deck="deck.yaml"
    )
    assert names() == ["Dart", "Dart 2", "Net"] and Path("deck.yaml").read_text().startswith(DECK)
    assert preview.ask("/api/bring/keep", {"batch": batch["id"], "deck": None}).codes == ["gone"]
    preview.undo()
    assert Path("deck.yaml").read_text() == DECK


def test_text_with_no_trap_is_refused_without_a_word_of_commands(serve):
    (problem,) = read(serve(), notes="Eggs and flour.").json["problems"]
    assert problem["says"] == "no trap was found" and problem["way_out"].startswith("give each")


def test_a_format_can_be_chosen_when_the_guess_finds_nothing(serve):
    preview, notes = serve(), "- Wasp Apple: 1d6 poison damage.\n- Loose Step: 2d6 damage.\n"
    assert read(preview, notes=notes).status != 200
    cards = read(preview, "list", notes=notes).json["cards"]
    assert [card["name"] for card in cards] == ["Wasp Apple", "Loose Step"]
    readings = dict(preview.ask("/api/forms").json["readings"])
    assert tuple(readings) == CHOICES and all(key != label for key, label in readings.items())


def test_brought_traps_are_tried_in_the_decks_language(serve, monkeypatch):
    preview, shown = serve("language: de\n" + DECK), []
    monkeypatch.setattr(Gallery, "show", lambda self, deck: shown.extend(deck.pieces))
    read(preview, traps=PASTED)
    assert {piece.design.language.tag for piece in shown} == {"de"} and len(shown) >= 3


def test_another_gms_deck_is_taken_as_it_is(serve):
    preview = serve()
    preview.do(
        "bring/keep", batch=read(preview, pasted="title: Gift\n" + DECK).json["id"], deck=None
    )
    assert Path("gift.yaml").read_text() == "title: Gift\n" + DECK and preview.deck == "gift.yaml"


@pytest.mark.parametrize("rules", ["", "rules: {most paths: 3}\n"])
def test_invented_traps_join_the_decks_own(serve, rules):
    preview = serve(rules + DECK)
    batch = preview.do("bring/invent", difficulty="20", type="pit", count="3")
    preview.do("bring/keep", batch=batch["id"], deck="deck.yaml")
    assert names() == ["Dart", *(card["name"] for card in batch["cards"])] and len(names()) == 4
    assert "---" not in Path("deck.yaml").read_text()


def test_a_conversion_is_kept_as_a_new_deck(serve):
    preview = serve(DECK)
    assert preview.ask("/api/bring/convert", {"to": "5e", "level": "99"}).codes == ["bad-value"]
    batch = preview.do("bring/convert", to="5e", level="5")
    guesses = [it["cards"] for it in batch["problems"] if "Damage was guessed" in it["says"]]
    assert guesses and all(cards == ["trap/Dart/1"] for cards in guesses)
    preview.do("bring/keep", batch=batch["id"], deck=None)
    again = preview.do("entry/try", draft=preview.draft("Dart"))["problems"]
    assert ["damage"] in [each["field"] for each in again if each["code"] == "remark"]
    (trap,) = trapprint.load(preview.deck).entries
    assert (trap.name, trap.game) == ("Dart", "5e") and Path("deck.yaml").read_text() == DECK
