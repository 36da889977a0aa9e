import os
import re
from pathlib import Path

import pytest
from importers.stat_block_texts import PATHFINDER, SRD35, SRD52, import_text
from pdfs import Pdf, is_icon

import trapprint
from trapprint.files import bundled
from trapprint.systems.common.trap_pieces import in_words

# Published traps can't be kept in the repository. They lie beside it, if anywhere.
SAMPLES = Path(
    os.environ.get("TRAPPRINT_SAMPLES") or Path(__file__).parents[4] / "shared" / "samples"
)
GAMES = ["5e", "Pathfinder 1e", "Pathfinder 2e", "Starfinder", "3.5", "Torchlight"]
FIFTH = """
    system: stat-block
    game: 5e
    traps:
      Thirsty Well:
        level: 5-10
        subtitle: Deadly
        trigger: The bucket dips.
        detect: DC 15 Wisdom (Perception)
        disarm: DC 14 Dexterity (thieves' tools)
        save: DC 16 Strength, half
        damage: 22 (4d10) cold
        effect: The rope pulls.
        reset: At dawn.
        description: A hag dug it.
"""
HAZARD = """
    system: stat-block
    game: pf2e
    traps:
      Biting Gate:
        level: -1
        traits: mechanical, trap
        stealth: DC 15
        disable: DC 14 Thievery (trained) to pin it
        defenses: {ac: 15, fort: +8, hp: 12, bt: 6}
        melee: jaws +10, Damage 2d4+1 piercing
        actions:
          Snap: {cost: reaction, trigger: The latch lifts., effect: It bites.}
"""


def words_of(piece):
    flow = in_words([*piece.flow, *piece.story])
    stats = [f"{number} {label}" for label, number in piece.data["stats"].items()]
    return " ".join([piece.data["subtitle"], *stats, *(f"{p.lead} {p.source}" for p in flow)])


def large(card):
    """What is set at 12 pt or more."""
    return "".join(
        each.text for each in card.letters if each.size > 11.9 and not is_icon(each.text)
    )


def test_a_5e_trap_reads_like_its_books(build):
    pdf = build(FIFTH)
    play, story = pdf.cards
    assert pdf.problems == []
    for words in ("DEADLY · LEVELS 5–10", "PERCEPTION", "THIEVES’ TOOLS", "COLD (22)"):
        assert words in play.text
    assert re.search(
        r"Trigger\. .*DC 16.*Effect\. .*Detect\. DC 15 Wisdom \(Perception\).*Reset\. ", play.text
    )
    assert all(number in large(play) for number in ("15", "14", "16", "4d10"))
    assert "A hag dug it." in story.text and "hag" not in play.text


def test_a_pathfinder_2e_hazard_reads_like_its_books(build):
    play, _ = build(HAZARD).cards
    assert re.search(
        r"HAZARD −1 · SIMPLE.*MECHANICAL.*FORT.*BT 6.*Disable DC 14 Thievery \(trained\).*"
        r"Snap .*Trigger The latch lifts. Effect It bites. Melee jaws \+10",
        play.text,
    )
    assert all(number in large(play) for number in ("−1", "15", "14", "+8", "+10", "2d4+1"))


def test_a_cost_is_a_glyph_where_there_is_one_and_else_words(load, monkeypatch):
    icons = dict(bundled.icons())
    monkeypatch.setattr(bundled, "icons", lambda: icons)
    icons["reaction"] = icons["gears"]
    assert "Snap :reaction:" in words_of(load(HAZARD).pieces[0])
    assert "Snap [reaction]" in words_of(load(HAZARD.replace("pf2e", "sf1e")).pieces[0])
    del icons["reaction"]
    assert "Snap [reaction]" in words_of(load(HAZARD).pieces[0])
    assert "[2 actions]" in words_of(
        load(HAZARD.replace("pf2e", "x").replace("reaction", "2")).pieces[0]
    )


def test_a_number_keeps_its_place_when_the_other_is_missing(build):
    pdf = build(
        "system: stat-block\ngame: pf1\ntraps: {A: {detect: 20, disarm: 77}, B: {disarm: 77}}"
    )
    across = [
        next(each.box[0] for each in card.letters if each.text == "7") - card.trim[0]
        for card in pdf.pages[0].cards
    ]
    assert across[0] == pytest.approx(across[1], abs=0.1)
    assert "PERCEPTION" not in pdf.pages[0].cards[1].text


@pytest.mark.parametrize(
    ("damage", "large"),
    [
        ("7 (2d6) piercing plus 3 (1d6) poison", [("2d6+1d6", "Damage")]),
        ("10d10+20 fire and 10d10 cold", []),
        ("2d6 fire, or 4d6 fire in the vault", [("2d6", "Damage")]),
    ],
)
def test_the_large_damage_is_never_only_a_part(load, damage, large):
    (card,) = load(f"system: stat-block\ntraps: {{A: {{damage: '{damage}'}}}}").pieces
    assert [cell for row in card.flow if isinstance(row, dict) for cell in row["cells"]] == large
    assert card.flow[-1].source == damage


@pytest.mark.parametrize("game", GAMES)
def test_no_typed_word_is_lost_in_any_game(game, load):
    harm = """traits: [z@, z@], trigger: z@, attack: "z@ +7 (z@ 10 feet)", save: "z@ DC 12 z@",
        damage: 5 (2d4) z@ plus 1d6 z@, critical success: z@, success: z@, failure: z@,
        critical failure: z@, details: {z@: z@}"""
    deck = f"""{{system: stat-block, game: {game}, traps: {{A: {{{harm}, level: z@, subtitle: z@,
        rating: z@ z@ z@ z@ z@ z@ z@, type: z@, detect: DC 12 z@, disarm: z@ z@, initiative: z@,
        duration: z@, text: z@, routine: z@, countermeasures: z@, reset: z@, bypass: z@,
        description: z@, defenses: {{ac: 9 z@, eac: z@, z@: z@, immunities: [z@, z@]}},
        melee: z@ +3 z@, initial effect: z@, constant elements: z@,
        actions: {{z@: {{{harm}, cost: z@, requirements: z@, effect: z@}}}}}}}}}}"""
    letters = (one + other for one in "abcdefghij" for other in "abcdefghij")
    deck = re.sub("@", lambda _: next(letters), deck)
    loaded = load(deck)
    assert loaded.errors == []
    printed = words_of(loaded.pieces[0])
    assert [word for word in re.findall(r"\bz\w\w", deck) if word not in printed] == []


def test_a_skill_that_both_finds_and_disarms_is_not_lost(load):
    deck = load(FIFTH + "      Rune: {detect: Arcana DC 12, disarm: Arcana DC 16}")
    assert deck.pieces[1].data["stats"] == {"Detect": "12", "Disarm": "16"}
    assert words_of(deck.pieces[1]).count("Arcana") == 2


def test_imported_traps_are_one_card_each_in_their_own_words(build):
    text = "\n".join([SRD35.splitlines()[1], PATHFINDER.split("\n\n")[1], ""])
    pdf = build(import_text(text, "in.txt").yaml)
    pit, well = pdf.pages[0].cards
    for words in ("CR 3", "21", "SEARCH", "DISABLE DEVICE", "Open Lock DC 31"):
        assert words in pit.text
    for words in ("CR 6", "PERCEPTION", "Reset repair", "DC 22 Reflex avoids"):
        assert words in well.text
    assert "3,150 gp" in pdf.pages[1].text
    assert all(map(has_art, pdf.pages[1].cards))


def has_art(card):
    return any(is_icon(each.text) and each.size > 20 for each in card.letters)


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="set TRAPPRINT_SAMPLES to the published samples")
@pytest.mark.parametrize(
    ("name", "most"), [("srd35.txt", 35), ("pf1.txt", 11), ("srd52-all.md", 10)]
)
def test_published_traps_take_few_cards(name, most, build):
    pdf = build(import_text((SAMPLES / name).read_text(encoding="utf-8"), name).yaml)
    backs = [card for page in pdf.pages[1::2] for card in page.cards]
    assert len(backs) <= most
    assert name == "srd52-all.md" or (len(backs) == most and all(map(has_art, backs)))


@pytest.mark.parametrize(
    ("rating", "corner", "subtitle"),
    [
        ("Deadly Trap (Levels 1–4)", "1", "Deadly Trap (Levels 1–4)"),
        ("Deadly Trap (Levels 5–10) or Nuisance Trap (Levels 11–16)", "5", "Levels 5–16"),
    ],
)
def test_a_level_inside_a_rating_reaches_the_head(rating, corner, subtitle, load):
    (card,) = load(f"system: stat-block\ngame: 5e\ntraps:\n  A:\n    rating: {rating}").pieces
    assert (card.data["corner"], card.data["subtitle"]) == (corner, subtitle)
    assert rating in words_of(card)


def test_a_long_block_goes_on_with_its_table_whole(build):
    text = SRD52.replace("<th>Fire Damage</th>", "<th>Bludgeoning Damage</th><th>Save DC</th>")
    cards = build(import_text(text, "in.txt").yaml, backs="none", card="mini").cards
    (with_table,) = (card.text for card in cards if "55 (10d10)" in card.text)
    assert "33 (6d10)" in with_table
    assert "Bludgeoning" in with_table
    assert "|" not in with_table
    assert "A brass censer" not in with_table


def test_the_spreadsheet_to_start_from_is_known_by_its_columns():
    deck = trapprint.load(bundled.DECKS / "new" / "stat-block.csv")
    assert [trap.system for trap in deck.entries] == ["stat-block"] * 2
    assert deck.problems == []


def test_the_deck_to_start_from_has_sheets_and_a_worksheet(run):
    run("new", "--system", "stat-block", "mine.yaml")
    assert run("sheet", "mine.yaml").exit_code == 0
    axe, mirror, idol = Pdf("out/mine-traps.pdf").pages
    assert "Perception 14 35% 45%" in axe.text
    assert "Perception 18 15%" in mirror.text and "Saving Throw 18 15%" in mirror.text
    assert "2 the steps" in idol.text
    assert run("reference", "--system", "stat-block").exit_code == 0
    (page,) = Pdf("out/reference.pdf").pages
    assert page.text.count("COUNTERMEASURES") == 2
