"""All that the page offers to print or export."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from pdfs import Pdf
from PIL import Image

from trapprint.builder.result import BuildResult
from trapprint.export.formats import formats
from trapprint.preview import offers

DECK = """\
traps:
  Pit: {type: pit, difficulty: 5, conceal: 9, read aloud: Dust., text: Deep.}
  Net: {type: melee, difficulty: 5, conceal: 9, read aloud: Rope., text: Wide.}
"""


def printed(preview, what, *names, **wishes):
    cards = [*map(preview.card, names)] or None
    file = preview.do("print", deck=preview.deck, what=what, cards=cards, wishes=wishes)["files"][0]
    Path(".got").mkdir(exist_ok=True)
    (path := Path(".got", file["name"])).write_bytes(preview.ask(file["url"]).body)
    return path


def decks_built(monkeypatch):
    built = []
    monkeypatch.setattr(
        offers, "build", lambda it, *_, **__: built.append(it) or BuildResult([], [])
    )
    return built


def test_every_export_is_offered_and_each_offer_says_what_it_gives():
    listed = {offer["id"]: offer for offer in offers.offers_as_json()}
    assert listed.keys() == offers.offers().keys() >= formats().keys()
    assert all(offer["gives"] and offer["glyph"] for offer in listed.values())


@pytest.mark.usefixtures("without_pictures")
def test_each_printout_holds_only_the_ticked_trap_and_ignores_anothers_error(serve, monkeypatch):
    preview = serve(DECK.replace("conceal: 9, read aloud: Rope.", "conceal: soon"))
    assert preview.ask("/api/print", {}).status == 422
    for what, name in [
        ("cards", "deck.pdf"),
        ("handouts", "deck-handouts.pdf"),
        ("key", "deck-key.pdf"),
        ("book", "deck-book.pdf"),
        ("pages", "deck-pages.pdf"),
    ]:
        path = printed(preview, what, "Pit")
        words = Pdf(path).text.lower()
        assert path.name == name and "wide" not in words, what
        assert "pit" in words or "dust" in words, what
    with ZipFile(printed(preview, "png", "Pit", corners=True)) as images:
        fronts = [name for name in images.namelist() if name.endswith(".png")]
        assert len(fronts) == 2 and Image.open(images.open(fronts[0])).mode == "RGBA"
    assert not Path("out").exists()

    built = decks_built(monkeypatch)  # these two are slow, and are built as the key is
    for what in ("sheets", "kits"):
        preview.do("print", what=what, cards=[preview.card("Pit")])
    pit = preview.server.open_deck.deck.entries[0].place
    assert [(deck.name, deck.errors, {p.origin for p in deck.pieces}) for deck in built] == [
        ("deck-traps", [], {pit}),
        ("deck-kit", [], {pit}),
    ]


@pytest.mark.usefixtures("without_pictures")
def test_the_rules_and_the_box_are_printed_as_the_deck_is(serve, monkeypatch):
    preview = serve("paper: letter\nrules: {roll: 2d10}\n" + DECK)
    for what in ("box", "calibration"):
        (page, *_) = preview.do("print", what=what)["files"][0]["pages"]
        assert min(page["width"], page["height"]) == pytest.approx(215.9, abs=0.1)
    built = decks_built(monkeypatch)
    for what in ("reference", "rulebook"):
        preview.do("print", what=what)
    own = preview.server.open_deck.deck
    assert [deck.name for deck in built] == ["reference", "rulebook"]
    assert all((deck.options, deck.rules) == (own.options, own.rules) for deck in built)


def test_a_cards_picture_is_sharp_enough_to_print(serve):
    preview = serve("cards: [Old Key]")
    (card,) = preview.state()["cards"]
    file = preview.do("print/png", card=card["id"], picture=card["back"]["url"])
    assert file["name"] == "old-key-back.png"
    assert Image.open(BytesIO(preview.ask(file["url"]).body)).size == (744, 1039)


@pytest.mark.usefixtures("without_pictures")
def test_a_printout_tells_its_progress_and_can_be_stopped(serve, monkeypatch):
    preview, seen = serve(DECK), []

    def build(deck, out, progress):
        progress(1, 3)
        seen.append(preview.ask("/api/progress").json)
        preview.do("print/stop")
        progress(2, 3)

    monkeypatch.setattr(offers, "build", build)
    assert preview.ask("/api/print", {}).codes == ["cancelled"]
    assert seen == [{"done": 1, "total": 3}]


@pytest.mark.usefixtures("without_pictures")
def test_an_address_that_the_command_refuses_is_refused_on_the_page(serve):
    preview = serve(DECK)
    for what, url, said in [("tts", "example.com", "https://"), ("foundry", "my art", "no space")]:
        answer = preview.ask("/api/print", {"what": what, "wishes": {"base_url": url}})
        assert answer.status == 422 and said in answer.json["problems"][0]["way_out"]
    assert not Path("out").exists()
