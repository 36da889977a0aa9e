"""The decks that come with trapprint, as data and in print."""

from collections import Counter
from dataclasses import replace

import pytest
from pdfs import Pdf, ink, is_icon

import trapprint
from trapprint.files import bundled
from trapprint.loader.rules_pages import load_reference
from trapprint.model.sizes import CARDS

BUNDLED_FONTS = {"Trapprint", "FiraSansCondensed"}


def counts(name):
    totals = Counter()
    for entry in (each.as_json() for each in trapprint.load(name).entries):
        totals[" ".join(filter(None, [entry.get("side"), entry["group"]]))] += entry["copies"]
    return totals


def test_the_decks_have_the_games_cards():
    shared = {"path": 19, "method": 8, "type": 9}
    assert counts("starter") == shared | {"feature": 19, "gm mod": 17, "option": 27, "surprise": 9}
    assert counts("complete") == shared | {
        "feature": 27,
        "gm mod": 79,
        "player mod": 53,
        "option": 45,
        "surprise": 18,
    }


@pytest.mark.parametrize(
    "name", [*bundled.decks(), *sorted((bundled.DECKS / "new").glob("*.yaml"))]
)
def test_no_bundled_deck_has_a_warning(name):
    assert [each for each in trapprint.load(name).problems if each.severity != "note"] == []


def test_every_card_has_finished_text_and_its_piles_back():
    piles = {"path": "path", "type": "type", "method": "player", "option": "player"}
    for card in (entry.as_json() for entry in trapprint.load("complete").entries):
        assert len(card["text"]) > 25 and "$" not in card["text"], card
        pile = "player" if card.get("side") == "player" else piles.get(card["group"], "game master")
        assert card["back"] == pile
        assert card["group"] != "surprise" or "†" in card["text"]


def test_the_skill_roll_effects_say_when_a_card_may_be_played():
    after = {e.name: e.as_json().get("after") for e in trapprint.load("complete").entries}
    assert after["Tools"] == ["spot", "search", "power", "complexity", "disable"]
    assert after["Secret"] == ["spot", "search", "complexity", "will"]
    assert after["Defeat"] == ["power", "disable"]
    assert len(after["Rethink"]) == 7


def test_a_trigger_prints_its_shift():
    texts = {e.number: e.text for e in trapprint.load("complete").entries if e.name == "Trigger"}
    assert "Trigger rating −2" in texts[18] and "Trigger rating +10" in texts[30]


def assert_well_set(pdf):
    assert all(embedded for embedded in pdf.fonts.values()) and not pdf.images
    assert all(name.startswith(tuple(BUNDLED_FONTS)) for name in pdf.fonts), pdf.fonts
    for card in {card.form: card for card in pdf.cards}.values():
        for letter in card.letters:
            if not letter.text.isspace():
                box, trim = letter.box, card.trim
                edges = box.left - trim.left, box.top - trim.top
                edges += trim.right - box.right, trim.bottom - box.bottom
                assert min(edges) >= 3.95, (card.text, letter)
                assert is_icon(letter.text) or letter.size >= 5.99, (card.text, letter)


def test_the_default_build(run):
    result = run("build")
    assert result.exit_code == 0 and "108 cards on 12 sheets of A4" in result.stdout
    starter, traps, reference = (
        Pdf(f"out/{name}.pdf") for name in ("starter", "traps", "reference")
    )
    assert len(starter.pages) == 24
    for pdf in (starter, traps, reference):
        assert_well_set(pdf)

    fronts = [card for page in starter.pages[::2] for card in page.cards]
    backs = [card for page in starter.pages[1::2] for card in page.cards]
    piles = [
        e.as_json()["back"] for e in trapprint.load("starter").entries for _ in range(e.copies)
    ]
    assert [back.text.lower() for back in backs] == [f"{pile} {pile}" for pile in piles]
    assert len({back.form for back in backs}) == 4
    vacant = next(card.text for card in fronts if card.text.startswith("Vacant"))
    assert not {"Force", "Reason", "Manipulative", "Agility", "Secrets"} & set(vacant.split())
    assert "Failed Roll" in traps.text and "Trap defeated" in traps.text

    assert len(Pdf("out/rulebook.pdf").pages) == 8


def test_low_ink_takes_a_third_of_the_ink():
    deck = trapprint.load("starter")
    deck.pieces[:] = [replace(piece, copies=1) for piece in deck.pieces[::5]][:18]
    color, light = (
        sum(ink(page.picture(40)) for page in Pdf(trapprint.build(deck, theme=it).files[0]).pages)
        for it in ("color", "low-ink")
    )
    assert light <= color / 3


def test_the_complete_deck_prints_at_full_size_on_29_sheets():
    result = trapprint.build(trapprint.load("complete"), paper="letter")
    pdf = Pdf(result.files[0])
    assert len(pdf.pages) == 58 and result.files[0].stat().st_size < 2_000_000
    assert {problem.code for problem in result.problems} <= {"title-shrunk"}
    assert_well_set(pdf)


@pytest.mark.parametrize("card", [size for size in CARDS if not size.startswith("poker")])
def test_every_kind_of_card_fits_every_preset(card):
    """The card of each template and group that has the most to hold stands for the rest.

    On a small size, so does one of each width of value. On the least, so does a trap of each
    system and number of Types.
    """
    deck = trapprint.load("complete")
    for other in map(trapprint.load, ["traps", "2d10", "d12"] if card == "mini" else ["traps"]):
        deck.entries.extend(other.entries)
        deck.pieces.extend(other.pieces)
    is_small = CARDS[card].width < CARDS["poker"].width
    traps = (entry for entry in deck.entries if entry.group == "trap")
    sorts = {trap.name: (trap.system, len(getattr(trap, "types", ()))) for trap in traps}
    fullest = {}
    for piece in sorted(deck.pieces, key=lambda piece: len(str(piece.flow)) + 9 * len(piece.name)):
        if piece.size == "card":
            width = is_small and min(4, len(piece.data.get("value", "")))
            sort = card == "mini" and sorts.get(piece.name)
            fullest[piece.template, piece.group, width, sort] = replace(piece, copies=1)
    deck.pieces[:] = fullest.values()
    result = trapprint.build(deck, card=card)
    assert {problem.severity for problem in result.problems} <= {"note"}
    assert_well_set(Pdf(result.files[0]))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_reference_sheets(paper):
    result = trapprint.build(load_reference("card-game"), paper=paper)
    pdf = Pdf(result.files[0])
    play, tables, skill_roll, player, mods, *mat = (page.text for page in pdf.pages)
    for text in (play, skill_roll, player):
        assert "Take or play up to 5, or spring the trap now" in text and "Trap defeated" in text
    assert "Order of play" in play
    assert all(part in tables for part in ("When it springs", "very hard", "15–19", "False Path"))
    assert "Mods and Options" in mods and "Athletics" in mods and len(mat) == 4
    assert all(slot in " ".join(mat) for slot in ("Concealment", "Secrets", "Springs", "Beaten"))
    for page in pdf.pages[:5]:
        sizes = Counter(round(letter.size) for letter in page.letters if letter.text.isalpha())
        assert sizes.most_common(1)[0][0] >= 9


def test_the_skill_roll_table_fits_a5():
    deck = load_reference("card-game")
    result = trapprint.build(deck, paper="148x210mm", only="Skill-Roll Table")
    assert len(Pdf(result.files[0]).pages) == 1
