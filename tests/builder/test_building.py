import os
import subprocess
import sys
from pathlib import Path

import pytest
from pdfs import Pdf

import trapprint

THREE = "cards: {Axe: Chop., Bow: {text: Twang., copies: 2}}\noptions: {Luck: {values: '+1, -2'}}"


def names(path):
    return [card.text.split()[0] for page in Pdf(path).pages[::2] for card in page.cards]


def test_the_python_api(load):
    result = trapprint.build(load(THREE), "made", paper="letter")
    assert isinstance(result, trapprint.BuildResult) and result.problems == []
    assert result.files == [Path("made/deck.pdf")]
    assert Pdf(result.files[0]).pages[0].size.width == pytest.approx(215.9, abs=0.01)
    with pytest.raises(trapprint.DeckError, match="a5x"):
        trapprint.build(load(THREE), paper="a5x")
    with pytest.raises(TypeError, match="papr"):
        trapprint.build(load(THREE), papr="a4")


def test_nothing_is_written_if_any_deck_has_an_error(run, write):
    bad = write("features: {A: " + "word " * 400 + "}", "bad.yaml")
    result = run("build", write(THREE), bad)
    assert result.exit_code == 1 and not Path("out").exists() and result.stdout == ""


def test_the_command_line_wins_over_the_deck_file(run, write):
    name = write("paper: letter\nCard: mini\nbacks: none\ncards: [A]")
    run("build", name, "--card", "tarot")
    (page,) = Pdf("out/deck.pdf").pages
    assert (min(page.size), page.cards[0].trim.width) == pytest.approx((215.9, 70), abs=0.01)


def test_a_gms_own_file_is_not_replaced_unasked(run, write):
    write("my adventure", "out/deck.pdf")
    result = run("build", write(THREE))
    assert result.exit_code == 1 and "--force" in result.stderr
    assert Path("out/deck.pdf").read_text() == "my adventure"
    assert (
        run("build", "deck.yaml", "--force").exit_code == run("build", "deck.yaml").exit_code == 0
    )


def test_two_decks_of_one_name_are_refused(run, write):
    result = run("build", write(THREE, "a/deck.yaml"), write(THREE, "b/deck.yaml"))
    assert result.exit_code == 1 and "same-name" in result.stderr


@pytest.mark.parametrize(
    ("only", "printed"),
    [
        (["axe"], ["Axe"]),
        (["B*", "luck -2"], ["Bow", "Bow", "Luck"]),
        (["options"], ["Luck", "Luck"]),
    ],
)
def test_only_takes_names_and_groups(load, only, printed):
    assert names(trapprint.build(load(THREE), only=only).files[0]) == printed


def test_only_that_matches_nothing_is_an_error(run, write):
    result = run("build", write(THREE), "--only", "Axe", "--only", "Boww")
    assert result.exit_code == 1 and 'did you mean "Bow"?' in result.stderr


def test_changed_prints_what_was_edited_or_added(run, write):
    run("build", write(THREE))
    whole = Path("out/deck.pdf").read_bytes()
    unchanged = run("build", write("# a comment\n" + THREE), "--changed")
    assert unchanged.output.lower().count("nothing has changed") == 1
    assert "Nothing has changed" in unchanged.stdout and not Path("out/deck-changed.pdf").exists()

    edited = THREE.replace("Chop.", "Hack., New: x").replace("copies: 2", "copies: 3")
    run("build", write(edited), "--changed")
    assert names("out/deck-changed.pdf") == ["Axe", "New", "Bow"]
    assert Path("out/deck.pdf").read_bytes() == whole
    assert "Nothing has changed" in run("build", "deck.yaml", "--changed").stdout


@pytest.mark.parametrize(
    ("name", "printed"),
    [("a.svg", ["A"]), ("own.html", ["A", "B"]), ("paper.svg", ["A", "B", "C"])],
)
def test_changed_sees_art_templates_and_what_stylesheets_use(run, write, name, printed):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><g id="x"/></svg>'
    (
        write(svg, "a.svg"),
        write(svg, "paper.svg"),
        write(".face {background: url(paper.svg)}", "own.css"),
    )
    write('<p id="x">{{ card.name }}</p>', "own.html")
    deck = write(
        "template: own.html\nstylesheet: own.css\ncards: {A: {image: a.svg}, B: }\nmods: [C]"
    )
    run("build", deck)
    write(Path(name).read_text().replace('"x"', '"y"'), name)
    run("build", deck, "--changed")
    assert names("out/deck-changed.pdf") == printed


@pytest.mark.parametrize("record", ["", "{", '{"format": 1, "printed": []}'])
def test_without_a_usable_record_everything_is_new(run, write, record):
    write(record, "out/.deck.build.json")
    assert "first-build" in run("build", write(THREE), "--changed").stderr
    assert len(names("out/deck-changed.pdf")) == 5


def test_blanks_fill_the_last_sheet_and_take_the_last_cards_back(build):
    front, back = build(THREE, blanks=True).pages
    assert [bool(card.text) for card in front.cards] == [True] * 5 + [False] * 4
    assert {card.text for card in back.cards[3:]} == {"Player Player"}


def test_a_pdf_has_bookmarks(build):
    with build("cards: {A: {copies: 9}}\noptions: [Luck]").raw.open_outline() as outline:
        assert [(item.title, [c.title for c in item.children]) for item in outline.root] == [
            ("Cards", ["A"]),
            ("Options", ["Luck"]),
        ]


def test_the_same_input_gives_the_same_bytes(write):
    from PIL import Image

    deck = "include: 2d10\npick: {traps: [Dart Storm]}\ncards: {A: {image: a.png, text: '★ *x* :flame:'}}\ntables: {T: {roll: d2, 1-2: x.}}"
    builds = []
    for seed in ("1", "2"):
        write(deck, f"{seed}/deck.yaml")
        Image.new("RGB", (600, 600), "red").save(f"{seed}/a.png")
        command = [sys.executable, "-m", "trapprint", "build", "deck.yaml", "--no-cache"]
        builds.append(
            subprocess.Popen(command, cwd=seed, env=os.environ | {"PYTHONHASHSEED": seed})
        )
    assert [build.wait() for build in builds] == [0, 0]
    for name in ("deck.pdf", "deck-sheets.pdf"):
        assert Path("1/out", name).read_bytes() == Path("2/out", name).read_bytes()
