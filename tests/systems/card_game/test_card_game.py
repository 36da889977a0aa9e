import io

import pikepdf
import pypdfium2
import pytest
from pdfs import Pdf, difference

import trapprint
from trapprint.systems.registry import bundled_rules

RULES = bundled_rules()["card-game"]


@pytest.fixture
def trap(load):
    def trap(fields):
        deck = load(f"traps:\n  A: {{difficulty: 20, conceal: 20, {fields}}}")
        assert not deck.errors
        return deck.entries[0].as_json()

    return trap


def test_the_path_limit():
    limits = [RULES.path_limit(difficulty) for difficulty in (1, 4, 5, 9, 10, 14, 15, 19, 20, 99)]
    assert limits == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


def test_the_opening_hand_keeps_to_the_hand_limit():
    assert [RULES.opening_hand(difficulty) for difficulty in (4, 10, 44, 50)] == [0, 2, 8, 8]


def test_a_difficulty_takes_the_lower_grade():
    grades = [RULES.grade(difficulty) for difficulty in (1, 14, 15, 29, 35, 90)]
    assert grades == ["very easy", "very easy", "easy", "difficult", "very hard", "nasty"]


def test_the_games_two_traps():
    pit, spear = (entry.as_json() for entry in trapprint.load("traps").entries[:2])
    assert (pit["difficulty"], pit["conceal"], pit["bypass"]) == (10, 25, 30)
    assert pit["types"][0].items() >= {
        "type": "pit", "range": "short", "area": "some", "attacks": "repeated", "to_hit": None,
        "damage": "5d6", "trigger": 10,
    }.items()  # fmt: skip
    assert pit["types"][0]["paths"] == {"force": 10, "manipulative": 10, "secrets": 10}
    assert {kind["name"]: kind["paths"] for kind in spear["types"]} == {
        "Spear": {"force": 12, "reason": 18, "manipulative": 15},
        "Blade": {"force": 16, "reason": 18, "manipulative": 15, "agility": 15},
    }


@pytest.mark.parametrize(
    "paths",
    [
        "{force: 12, secrets: }",
        "{Will: , POWER: DC 12, agility: vacant}",
        "[secret, force: 12, vacant, vacant]",
        "'force 12, will, reason vacant'",
    ],
)
def test_paths_can_be_written_many_ways(trap, paths):
    kind = trap(f"type: pit, modifiers: {{will: -3}}, paths: {paths}")["types"][0]
    assert kind["paths"] == {"force": 12, "secrets": 17}


@pytest.mark.parametrize(
    ("types", "named"),
    [
        ("type: [melee, Pit, pit]", [(None, "melee"), (None, "pit"), (None, "pit")]),
        ("types: 'melee, magical'", [(None, "melee"), (None, "magical")]),
        ("types: {Melee: {area: many}, Drop: pit}", [(None, "melee"), ("Drop", "pit")]),
        ("type: pit, types: [One, {name: Two, type: melee}]", [("One", "pit"), ("Two", "melee")]),
    ],
)
def test_types_can_be_written_many_ways_and_share_the_traps_fields(trap, types, named):
    kinds = trap(f"{types}, damage: 5 D6 + 1 fire")["types"]
    assert [(kind["name"], kind["type"]) for kind in kinds] == named
    assert {kind["damage"] for kind in kinds} == {"5d6+1 fire"}


def test_the_rules_files_spellings(load):
    deck = load(
        "traps: {A: {Diff: 1, Concealment: 9, TYPE: Pit, AOE: Many, ToHit: +2, path: Complex}}"
    )
    kind = deck.entries[0].as_json()["types"][0]
    assert (kind["area"], kind["to_hit"], kind["paths"], deck.problems) == (
        "many",
        2,
        {"reason": 1},
        [],
    )


def test_a_bypass_may_name_its_guard(trap):
    listed = trap("type: pit, bypass: '25, guarded by Needle Lock'")
    assert (listed["bypass"], listed["bypass_guard"]) == (25, "Needle Lock")


FULL = """
    traps:
      Wyrm Gate:
        difficulty: 27
        conceal: 31
        bypass: 36
        read aloud: A warm draught.
        clue: Soot on the lintel.
        text: The door breathes fire.
        types:
          Breath:
            type: magical
            range: line of sight
            area: many
            attacks: charged 3
            to hit: -2
            damage: 6d8-1 fire
            trigger: 14
            modifiers: {reflex: -4}
            spells: [Fireball, Fear, Light, Alarm]
            paths: {force: 41, reason: 42, disable: 43, agility: , secrets: 45}
    """


def test_a_stat_card_shows_every_field(build):
    (card,) = build(FULL, backs="none").cards
    for field in (
        "Wyrm Gate", "27", "DIFFICULT TRAP", "31 CONCEAL", "36 BYPASS", "5 GM HAND", "Breath",
        "Magical", "line of sight", "many", "charged 3", "−2 TO HIT", "6d8−1 FIRE", "14+ TRIGGER",
        "23 Reflex", "41 Power", "Fireball, Fear, Light, Alarm", "A warm draught.",
        "Soot on the lintel.", "The door breathes fire.",
    ):  # fmt: skip
        assert field.replace(" ", "") in card.text.replace(" ", ""), field


def test_too_many_types_go_on_to_a_second_card(build):
    types = ", ".join(f"Part{letter}: melee" for letter in "ABCD")
    pdf = build(f"traps: {{A: {{difficulty: 20, conceal: 20, types: {{{types}}}}}}}", backs="none")
    assert len(pdf.pages[0].cards) == 2 and "2 of 2" in pdf.pages[0].cards[1].text
    assert [pdf.text.count(f"Part{letter}") for letter in "ABCD"] == [1] * 4


def test_a_sheet_has_the_stat_block_and_the_exact_chances(run, write):
    assert run("sheet", write(FULL)).exit_code == 0
    (page,) = Pdf("out/deck-traps.pdf").pages
    assert "+0 +4 +8 +12 +16 +20 +24 +28" in page.text
    assert "Reflex −4 23 0% 10% 30% 50% 70% 90% 100%" in page.text
    assert all(part in page.text for part in ("A warm draught.", "Soot on", "Charges", "Fireball"))


def test_a_kit_lays_the_trap_out_and_gives_nothing_away(run, write):
    trap = FULL.replace(", disable: 43", "").replace("difficulty: 27", "difficulty: 17")
    deck = write(trap + "  Other: {type: pit, difficulty: 5, conceal: 5}")
    assert "9 cards on 1 sheet" in run("kit", deck, "--only", "wyrm*").stdout
    fronts, backs = (page.cards for page in Pdf("out/deck-kit.pdf").pages)
    concealment, kind, *slots, stat_card, player = (card.text for card in fronts)
    assert [text.split()[0] for text in slots] == [
        "Force",
        "Reason",
        "Vacant",
        "Agility",
        "Secrets",
    ]
    assert "41" in slots[0] and "13" in slots[3] and "31" in concealment
    assert "6d8−1 fire" in kind and "Force" not in kind and "41" not in kind
    assert "Wyrm Gate" in stat_card and "A warm draught." in player
    assert not any("Wyrm" in text for text in (concealment, kind, *slots, player))
    assert not any(secret in player for secret in ("Soot", "fire", "Magical", "17", "31", "36"))

    run("build", "starter", "--only", "Vacant", "--only", "Pit")
    deck_backs = {card.text: card for card in Pdf("out/starter.pdf").pages[1].cards}
    for back in backs[1:8]:  # the first is the dark edge under the trap's story
        assert alone(back).tobytes() == alone(deck_backs[back.text]).tobytes()
    assert difference(alone(backs[1]), alone(backs[2])) > 100


def alone(card):
    """A card's picture with its form at the page's origin, so that both fall on the same pixels."""
    pdf = pikepdf.new()
    page = pdf.add_blank_page(page_size=(179, 250))
    form = pdf.copy_foreign(card.page.pdf.raw.get_object(card.form))
    page.Resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary(Back=form))
    page.Contents = pdf.make_stream(b"/Back Do")
    saved = io.BytesIO()
    pdf.save(saved)
    return pypdfium2.PdfDocument(saved.getvalue())[0].render(2).to_pil().convert("RGB")


def test_other_systems_have_no_kit(run):
    refused = run("kit", "d12")
    assert refused.exit_code == 1 and "no-traps" in refused.stderr
