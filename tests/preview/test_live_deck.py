"""The deck's pictures and PDFs, from one save to the next."""

from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from pdfs import Pdf
from PIL import Image

from trapprint.preview import proofs
from trapprint.preview.pictures import quick_png
from trapprint.preview.watching import matters
from trapprint.render.weasy.engine import Engine

DECK = "cards:\n  Key:\n    text: Opens.\n  Rope:\n    text: Holds.\n    copies: 2\n"


def fronts(state):
    return {card["name"]: [front["url"] for front in card["fronts"]] for card in state["cards"]}


def states(state):
    return [card["state"] for card in state["cards"]]


def png(color, side=900):
    saved = BytesIO()
    Image.new("RGB", (side, side), color).save(saved, "PNG")
    return saved.getvalue()


@pytest.fixture
def typeset_names(monkeypatch):
    names, real = [], proofs.typeset

    def typeset(pieces, *rest):
        names.extend(piece.name for piece in pieces)
        if any(piece.name == "Cursed" for piece in pieces):
            raise RuntimeError("a fault in a library")
        return real(pieces, *rest)

    monkeypatch.setattr(proofs, "typeset", typeset)
    return names


def test_a_save_typesets_only_the_card_that_changed(serve, save, typeset_names):
    preview = serve(DECK)
    first = preview.state()
    front, back = (
        Image.open(BytesIO(preview.ask(side["url"]).body))
        for side in (*first["cards"][0]["fronts"], first["cards"][0]["back"])
    )
    assert front.width / front.height == pytest.approx(63 / 88, abs=0.01)
    assert min(front.getpixel((5, 5))) == 255 and max(back.getpixel((5, 5))) < 90

    typeset_names.clear()
    save("# Every line moves down.\n" + DECK.replace("Holds", "Frays"))
    second = preview.state(lambda state: fronts(state) != fronts(first))
    assert typeset_names == ["Rope"]
    assert fronts(second)["Key"] == fronts(first)["Key"]


@pytest.mark.parametrize("size", [(1, 1), (7, 5), (300, 200)])
def test_a_picture_keeps_every_pixel(size):
    noise = Image.frombytes("RGB", size, Random(1).randbytes(3 * size[0] * size[1]))
    Image.open(BytesIO(saved := quick_png(noise))).verify()
    assert Image.open(BytesIO(saved)).tobytes() == noise.tobytes()


def test_a_trap_has_its_story_for_a_back_until_it_is_one_sided(serve, save):
    deck = "traps: {Pit: {type: pit, difficulty: 5, conceal: 9, clues: Rats.}}\ncards: [Key]"
    preview = serve(deck)
    pit, key = preview.state()["cards"]
    assert pit["stories"] == [pit["back"]] != [key["back"]] and key["stories"] == []
    assert "Rats" in pit["text"] and "row.html" not in pit["text"]

    save(deck.replace("Rats", "Bats"))
    edited = preview.state(lambda state: "Bats" in state["cards"][0]["text"])["cards"][0]
    assert edited["stories"] != pit["stories"]

    preview.ask("/api/options", {"options": {"trap_cards": "one-sided"}})
    pit, key = preview.state()["cards"]
    assert (len(pit["fronts"]), pit["stories"], pit["back"]) == (1, [], key["back"])


@pytest.mark.cold
def test_a_key_in_a_traps_story_leaves_its_play_side_laid_out_and_the_same(serve, monkeypatch):
    preview = serve("traps: {Pit: {type: pit, difficulty: 5, conceal: 9, clues: Rats.}}")
    (saved,), laid_out, real = preview.state()["cards"], [], Engine._lay_out_together
    monkeypatch.setattr(
        Engine, "_lay_out_together", lambda it, faces: laid_out.extend(faces) or real(it, faces)
    )
    (typed,) = preview.do("entry/try", draft=preview.draft("Pit", clues="Bats."))["cards"]
    assert laid_out and all("Bats" in face for face in laid_out)
    for side, is_same in {"fronts": True, "stories": False}.items():
        before, after = (preview.ask(card[side][0]["url"]).body for card in (saved, typed))
        assert (before == after) == is_same


def test_an_edited_card_does_not_wait_for_a_page(serve, save, monkeypatch):
    deck = "backs: none\ntables: {T: {roll: d2, 1-2: Pit}}\ntraps: {Pit: {type: pit, difficulty: 5, conceal: 9, text: Deep.}}"
    preview = serve(deck)
    first, batches, real = preview.state(), [], proofs.typeset
    monkeypatch.setattr(
        proofs,
        "typeset",
        lambda new, *rest: batches.append([p.name for p in new]) or real(new, *rest),
    )
    save(deck.replace("Deep", "Wide"))
    preview.state(lambda state: fronts(state) != fronts(first))
    assert batches == [["Pit"], ["T"]]


def test_saving_an_included_template_updates_the_card(serve, save, write):
    write('{% include "part.html" %}', "own.html")
    write("One", "part.html")
    preview = serve("template: own.html\ncards: [A]")
    first = preview.state()
    save("Two", "part.html")
    assert fronts(preview.state(lambda state: fronts(state) != fronts(first))) != fronts(first)


def test_a_broken_save_keeps_the_last_good_pictures(serve, save):
    preview = serve(DECK)
    good = fronts(preview.state())

    save(DECK.replace("copies: 2", "copies: many").replace("Opens", "Sticks"))
    state = preview.state(lambda state: state["problems"])
    (problem,) = state["problems"]
    assert (problem["line"], problem["source"].strip()) == (6, "copies: many") and problem["hint"]
    assert problem["cards"] == [state["cards"][1]["id"]] and states(state) == ["ready", "broken"]
    assert fronts(state)["Rope"] == good["Rope"] and fronts(state)["Key"] != good["Key"]
    assert preview.ask("/api/sheets").status == 422

    for broken, code in [(DECK + "paper: a9\n", "bad-value"), ("cards: [\n", "bad-yaml")]:
        save(broken)
        held = preview.state(
            lambda now, code=code: now["held"] and now["problems"][0]["code"] == code
        )
        assert fronts(held) == fronts(state) and held["problems"][0]["cards"] == []
    assert preview.ask(good["Rope"][0]).status == 200

    save(DECK)
    assert fronts(preview.state(lambda state: not state["problems"])) == good


def test_a_new_card_that_is_broken_borrows_no_picture(serve, save):
    preview = serve(DECK)
    preview.state()
    save(DECK.replace("cards:\n", "cards:\n  Lamp: {copies: many}\n"))
    assert fronts(preview.state(lambda state: state["problems"]))["Lamp"] == []


def test_one_piece_that_fails_leaves_the_rest(serve, typeset_names):
    state = serve("cards:\n  Key: Opens.\n  Cursed: No.\n  Rope: Holds.\n").state()
    assert states(state) == ["ready", "broken", "ready"]
    assert [(p["code"], p["line"], p["cards"]) for p in state["problems"]] == [
        ("internal", 3, ["card/Cursed/1"])
    ]


def test_a_warning_stays_with_its_own_card_as_lines_move(serve, save, write):
    write(png("red", 20), "art.png")
    deck = "cards:\n  Key: Opens.\n  Map:\n    image: art.png\n"
    preview = serve(deck)
    found = [(p["code"], p["line"], p["cards"]) for p in preview.state()["problems"]]
    assert found == [("low-resolution", 4, ["card/Map/1"])]
    save("title: Loot\n" + deck)
    state = preview.state(lambda state: state["deck"]["title"] == "Loot")
    assert [(p["line"], p["cards"]) for p in state["problems"]] == [(5, ["card/Map/1"])]


def test_saving_art_or_a_template_updates_the_card(serve, save, write):
    write(png("red"), "art/map.png")
    write("<p>{{ card.name }}</p><img src='art/map.png' style='width:20mm'>", "face.html")
    preview = serve("template: face.html\nbacks: none\ncards:\n  Map:\n")
    seen = [fronts(preview.state())]
    for content, name in [(png("blue"), "art/map.png"), ("<b>{{ card.name }}</b>", "face.html")]:
        save(content, name)
        state = preview.state(lambda state: fronts(state) not in seen)
        assert states(state) == ["ready"]
        seen.append(fronts(state))

    save("<b>{{ card.name </b>", "face.html")
    state = preview.state(lambda state: state["problems"])
    assert state["problems"][0]["file"] == "face.html" and fronts(state) == seen[-1]


def test_a_big_deck_shows_its_first_cards_before_the_rest_are_set(serve, monkeypatch):
    real, ready_counts = proofs.Proofs.make, []
    preview = serve()
    open_deck = preview.server.open_deck

    def make(*arguments):
        ready_counts.append(open_deck.bulletin.state.json.count(b'"ready"'))
        real(*arguments)

    monkeypatch.setattr(proofs.Proofs, "make", make)
    Path("deck.yaml").write_text("cards: [A, B, C, D, E]")
    open_deck.thread.submit(0, lambda: open_deck.open("deck.yaml")).result()
    assert states(preview.state()) == ["ready"] * 5
    assert ready_counts[0] == 0 and 0 < ready_counts[1] < 5


def test_options_reach_the_pdf_and_bad_ones_are_refused(serve, write):
    preview = serve(
        DECK + "paper: a3\ntables:\n  Loot:\n    roll: d2\n    1: Gold.\n    2: Dust.\n",
        backs="none",
    )
    assert preview.ask("/api/options", {"options": {"paper": "letter"}}).status == 200
    cards, pages = preview.ask("/api/sheets").json["files"]
    assert (cards["name"], pages["name"]) == ("deck.pdf", "deck-sheets.pdf")
    assert cards["holds"] == "3 cards on 1 sheet of Letter"
    assert [page["width"] for page in cards["pages"]] == [pytest.approx(215.9, abs=0.1)]
    assert preview.ask(cards["pages"][0]["url"]).body.startswith(b"\x89PNG")
    assert Pdf(Path(write(preview.ask(cards["url"]).body, "got.pdf"))).text.count("Holds.") == 2
    assert not Path("out").exists()

    assert preview.ask("/api/options", {"options": {"gap": "wide"}}).codes == ["bad-value"]
    assert preview.ask("/api/options", {"options": {"out": "x"}}).codes == ["unknown-key"]
    preview.ask("/api/options", {"options": None})
    values = {control["name"]: control["value"] for control in preview.state()["controls"]}
    assert (values["paper"], values["backs"], values["margin"]) == ("a3", "none", "5")


def test_a_card_too_big_for_the_paper_is_a_problem(serve):
    state = serve("paper: 50x50mm\nbacks: none\ncards: [Key]\n").state()
    assert [problem["code"] for problem in state["problems"]] == ["no-room"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("deck.yaml", True),
        ("art/a.png", True),
        ("out/deck.pdf", False),
        (".git/index", False),
        ("deck.yaml~", False),
    ],
)
def test_builds_and_scratch_files_are_not_watched(name, expected):
    folder = Path("/games/out/.mine")
    assert matters(folder / name, [folder]) is expected
