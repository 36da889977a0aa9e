"""`trapprint book`, read back from its PDF."""

import re
from pathlib import Path

import pikepdf
import pytest
from click.testing import CliRunner
from pdfs import Pdf, is_icon
from PIL import Image

import trapprint
from trapprint.cli import main
from trapprint.model.sizes import Rect

MIXED = f"""
title: The <Vault> & Co
author: Ann Author
licence: Share it freely.
blurb: Doors that *bite*.
introduction: |
  Welcome in.
  # On doors
  Most are shut.
cover: art.png
logo: art.png
stylesheet: own.css
system: stat-block
game: Pathfinder 1e
include: [2d10, d12]
pick: {{traps: [Arrow Trap, Mantrap]}}
traps:
  Flood: {{rating: 10, effect: {"The water rises. " * 400} It stops.}}
  Door: {{rating: 2, effect: It bites., image: art.png, icon: art.png}}
  Nail: {{rating: 1/2, effect: It pricks.}}
tables:
  Corridor: {{roll: d4, 1-2: Nail, 3: Only dust., 4: Mantrap}}
cards:
  Lantern: It glows.
"""


def book_of(deck, out, *arguments):
    result = CliRunner().invoke(
        main, ["book", str(deck), "-o", str(out), *arguments], catch_exceptions=False
    )
    assert result.exit_code == 0 and "warning" not in result.stderr, result.output
    return Pdf(out / f"{Path(deck).stem}-book.pdf")


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return book_of("traps", tmp_path_factory.mktemp("library"))


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mixed")
    Image.new("RGB", (1000, 1400), "teal").save(folder / "art.png")
    (folder / "own.css").write_text(":root {--accent: navy}")
    (folder / "deck.yaml").write_text(MIXED)
    return book_of(folder / "deck.yaml", folder, "--paper", "6x9in")


def bookmarks(pdf):
    """The page of each, from 1."""
    places = pikepdf.NameTree(pdf.raw.Root.Names.Dests)
    with pdf.raw.open_outline() as outline:
        items = [each for top in outline.root for each in (top, *top.children)]
    targets = (it.destination for it in items)
    pages = ((it if isinstance(it, pikepdf.Array) else places[str(it)])[0] for it in targets)
    return {it.title: pikepdf.Page(page).index + 1 for it, page in zip(items, pages, strict=True)}


def test_every_page_number_and_link_leads_to_its_trap(library):
    pages, places = bookmarks(library), pikepdf.NameTree(library.raw.Root.Names.Dests)
    names = [each.name for each in trapprint.load("traps").entries if each.group == "trap"]
    assert len(names) == 30 and [name for name in pages if name in names] == names
    for name in names:  # in the contents, the roll table and the index
        assert library.text.count(f"{name} {pages[name]} ") == 3, name
        assert name in library.pages[pages[name] - 1].text
    links = [link for link in library.pages[pages["Index"] - 1].raw.Annots if "/Dest" in link]
    led_to = {pikepdf.Page(places[str(link.Dest)][0]).index + 1 for link in links}
    assert led_to == {pages[name] for name in names}


def test_each_trap_is_whole_on_its_page_and_is_read_in_order(library):
    pages, read = bookmarks(library), {}
    for trap in (each for each in trapprint.load("traps").entries if each.group == "trap"):
        text, start = library.pages[pages[trap.name] - 1].text, read.get(pages[trap.name], 0)
        for words in (trap.name, trap.read_aloud.split()[-1], trap.text.split()[-1].strip("*")):
            start = text.index(words, start)
        read[pages[trap.name]] = start
    assert library.raw.Root.MarkInfo.Marked and all(library.fonts.values())


def test_inner_pages_are_well_filled_and_have_a_head_and_a_number(library):
    for number, page in enumerate(library.pages[2:-1], 3):
        head, foot = (
            "".join(each.text for each in page.letters_in(Rect(0, top, 210, top + 18))).strip()
            for top in (0, 279)
        )
        assert foot == str(number) and head and (head == "TRAPS") == (number % 2 == 0)
        within = page.picture(10).convert("L").crop((0, 0, 83, 107))
        assert within.point(lambda shade: shade < 250).getbbox()[3] > 0.55 * 117, number


def test_the_credits_name_the_makers_of_the_icons_and_the_fonts(library):
    credits = library.pages[bookmarks(library)["Credits"] - 1].text
    assert all(name in credits for name in ("Lorc", "CC BY 3.0", "Alegreya SC (Juan Pablo"))


def test_the_covers_and_the_title_page_take_the_decks_keys(mixed):
    cover, title, *_, back = mixed.pages
    assert cover.size == pytest.approx((152.4, 228.6), abs=0.01)
    assert cover.text == "The <Vault> & Co 5 traps · 1 roll table Ann Author"
    assert cover.picture(20).getpixel((0, 0)) == pytest.approx((0, 128, 128), abs=3)
    assert title.text.endswith("Ann Author Share it freely.")
    assert "Doors that bite." in back.text and str(mixed.raw.docinfo.Author) == "Ann Author"
    assert list(bookmarks(mixed))[:3] == ["Introduction", "On doors", "Contents"]


def test_every_system_a_trap_longer_than_a_page_tables_and_cards(mixed):
    text, pages = mixed.text, bookmarks(mixed)
    assert text.count("rises.") == 400 and pages["Door"] > pages["Flood"]
    assert all(words in text for words in ("It stops.", "It glows.", "single missile"))
    assert f"1–2 Nail {pages['Nail']} 3 Only dust. 4 Mantrap {pages['Mantrap']}" in text
    assert re.findall(r"CR \S+", text[text.rindex("Index CR") :]) == ["CR 1/2", "CR 2", "CR 10"]


@pytest.mark.parametrize(
    ("theme", "arguments", "size"),
    [
        ("parchment", ["--paper=a5"], (148, 210)),
        ("woodcut", ["--paper=letter"], (215.9, 279.4)),
        ("console", ["--booklet"], (297, 210)),
    ],
)
def test_other_themes_and_papers(write, tmp_path, theme, arguments, size):
    deck = write("title: Tiny\nblurb: Small.\nsystem: stat-block\ntraps: {Nail: It pricks.}")
    pdf = book_of(deck, tmp_path, "--theme", theme, *arguments)
    assert pdf.pages[0].size == pytest.approx(size, abs=0.01)
    assert "It pricks." in pdf.text and "Trapprint" not in pdf.text
    assert any(is_icon(letter.text) for letter in pdf.pages[0].letters)
    if "--booklet" in arguments:
        assert "Small." in pdf.pages[0].text


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("cover: lost.png", "deck.yaml:1:8: error[missing-file]"),
        ("cover: deck.yaml", "deck.yaml:1:8: error[bad-image]"),
        ("author: 陷阱", "error[missing-glyph]"),
        (f"title: A\nblurb: {'Far too long. ' * 250}", "2 | blurb: Far"),
    ],
)
def test_mistakes_are_explained(run, write, head, expected):
    result = run("book", write(f"{head}\nsystem: stat-block\ntraps: {{Nail: It pricks.}}"))
    assert result.exit_code == 1 and expected in result.stderr, result.output
    assert not Path("out").exists()


def test_a_book_past_its_limit_is_refused(run, monkeypatch):
    monkeypatch.setattr("trapprint.builder.binding.MOST_TRAPS", 3)
    assert "up to 3 traps, and this would have 4" in run("book", "2d10").stderr
