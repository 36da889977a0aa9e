"""The page, in Chromium."""

import re
from pathlib import Path

from pdfs import Pdf
from playwright.sync_api import expect

import trapprint

DECK = """\
# My deck
title: <i>Crypt</i>
cards:
  Key: Opens the gate.
  <img src=x>: <script>alert(1)</script>
  Rope:
    text: Holds.
    copies: 2
traps:
  Pit: {type: pit, difficulty: 4, conceal: 9, paths: [force]}
"""


def tile(page, name):
    return page.locator(f'.tile[data-name="{name}"]')


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    download.value.save_as(download.value.suggested_filename)
    return Path(download.value.suggested_filename)


def overflows(page):
    return page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )


def test_cards_are_found_and_enlarged_by_keyboard_and_text_stays_text(visit):
    page = visit(DECK)
    expect(page.locator(".tile.ready")).to_have_count(4)
    expect(page.get_by_role("heading", level=1)).to_have_text("<i>Crypt</i>")
    expect(tile(page, "<img src=x>").locator(".caption b")).to_have_text("<img src=x>")
    expect(page.get_by_alt_text("Back of Key")).not_to_have_js_property("naturalWidth", 0)

    names = page.locator(".tile:visible .caption b")
    page.keyboard.press("/")
    page.keyboard.type("GATE")
    expect(names).to_have_text(["Key"])
    for key in ["Control+a", "Delete", "Tab", "Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(names).to_have_text(["Pit"])
    for key in ["Tab", "Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_role("dialog", name="Pit").locator("img")).to_have_count(2)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Enlarge Pit")).to_be_focused()

    page.preview.server.stop()
    expect(page.locator("#offline")).to_be_visible()


def test_each_card_of_a_long_trap_has_its_own_back(visit):
    page = visit(f"traps: {{Pit: {{type: pit, difficulty: 4, conceal: 9, text: {'word ' * 300}}}}}")
    expect(page.locator(".tile.ready .pair .back")).to_have_count(2)
    (card,) = page.preview.state()["cards"]
    pairs = zip(card["fronts"], card["stories"], strict=True)
    page.get_by_role("button", name="Enlarge Pit").click()
    sources = "images => images.map(image => image.getAttribute('src'))"
    assert (
        page.locator(".tile img").evaluate_all(sources)
        == page.locator("#zoom img").evaluate_all(sources)
        == [side["url"] for pair in pairs for side in pair]
    )
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Print options").click()
    page.locator("select[data-option=trap_cards]").select_option("one-sided")
    expect(page.locator(".tile .back")).to_have_count(1)


def test_a_narrow_page_keeps_its_place_through_good_and_broken_saves(visit, save):
    page = visit(DECK)
    page.set_viewport_size({"width": 320, "height": 300})
    expect(page.locator(".tile.ready")).to_have_count(4)
    rope, picture = tile(page, "Rope"), page.get_by_alt_text("Rope", exact=True)
    rope.get_by_role("button").focus()
    rope.evaluate("tile => scrollBy(0, tile.getBoundingClientRect().top + 10)")
    top, first = rope.bounding_box()["y"], picture.get_attribute("src")

    save(DECK.replace("Holds", "Frays"))
    expect(picture).not_to_have_attribute("src", first)
    good = picture.get_attribute("src")
    save(DECK.replace("copies: 2", "copies: many"))
    expect(rope.locator(".problem")).to_contain_text(re.compile(r"line 8.*copies: many.*digits"))
    expect(rope).to_contain_text("last good picture")
    expect(picture).to_have_attribute("src", good)
    expect(rope.get_by_role("button")).to_be_focused()
    assert abs(rope.bounding_box()["y"] - top) < 2 and not overflows(page)

    page.get_by_role("button", name="Download PDF").click()
    expect(page.locator("#download-problems")).to_contain_text("no PDF until")
    page.get_by_role("link", name="New trap").click()
    page.get_by_role("button", name="Print options").click()
    expect(page.locator("#odds table")).to_be_visible()
    assert not overflows(page)


def test_print_options_change_the_sheets_and_the_download(visit):
    page = visit("cards: [Key]")
    page.get_by_role("link", name="Sheets").click()
    expect(page.locator(".sheet")).to_have_count(2)
    page.get_by_role("button", name="Print options").click()
    page.get_by_label("Gap").fill("wide")
    page.keyboard.press("Enter")
    expect(page.locator("#option-problems")).to_contain_text("is not a length")
    page.locator("select[data-option=backs]").select_option("none")
    page.locator("select[data-option=paper]").select_option("letter")
    expect(page.locator("#files h2")).to_contain_text("1 card on 1 sheet of Letter")
    expect(page.locator(".sheet")).to_have_count(1)
    assert len(Pdf(downloaded(page, "Download PDF")).pages) == 1

    page.get_by_role("button", name="Undo my changes").click()
    expect(page.locator("#files h2")).to_contain_text("of A4")
    expect(page.get_by_label("Gap")).to_have_value("0")


def test_from_no_deck_to_a_printed_trap(visit):
    page = visit()
    expect(page.get_by_alt_text("New Trap, card 1", exact=True)).to_be_visible()
    page.get_by_label("Name", exact=True).fill("Needle Lock")
    page.get_by_label("Difficulty").fill("10")
    expect(page.locator("#facts")).to_contain_text("up to 3 Paths")
    page.get_by_label("Secrets DC").fill("12")
    expect(page.locator("#trap-problems")).to_contain_text("has 4 Paths; difficulty 10 allows 3")
    page.get_by_role("button", name="Save as a new file").click()
    expect(page.locator("#save-problems")).to_contain_text("has 4 Paths")

    page.get_by_role("checkbox", name="Force").uncheck()
    expect(page.locator("#verdict")).to_contain_text("Legal")
    expect(page.locator("#odds tr", has_text="Secrets").locator("td").nth(1)).to_have_text("45%")
    expect(page.locator("#yaml")).to_contain_text("paths: [reason, manipulative, secrets 12]")
    page.get_by_label("Secrets way").fill("Ask the needle")
    expect(page.locator("#yaml")).to_contain_text("secrets: Ask the needle")
    for side in ("Needle Lock, card 1", "Back of Needle Lock, card 1"):
        expect(page.get_by_alt_text(side, exact=True)).to_be_visible()
    assert downloaded(page, "Download this card").name == "needle-lock.pdf"

    page.reload()
    expect(page.get_by_label("Secrets DC")).to_have_value("12")
    page.get_by_label("Name of the new file").press("Enter")
    page.get_by_role("button", name="See it in the deck").click()
    expect(page.get_by_role("button", name="Enlarge Needle Lock")).to_be_focused()
    (trap,) = trapprint.load("my-traps.yaml").entries
    assert trap.types[0].path_dcs(10) == {"reason": 10, "manipulative": 10, "secrets": 12}


def test_a_random_trap_is_added_to_the_open_deck(visit):
    before = "# Keep me\ncards: [Key]\n"
    page = visit(before)
    page.get_by_role("link", name="New trap").click()
    name = page.get_by_label("Name", exact=True)
    name.fill("Mine")
    page.get_by_label("Difficulty").fill("4")
    page.get_by_label("Type of the random trap").select_option("magical")
    page.get_by_role("button", name="Random trap").click()
    expect(page.get_by_role("radio", name="Magical")).to_be_checked()
    invented = name.input_value()
    page.get_by_role("button", name="Add another Type").click()
    page.get_by_role("button", name="Add to deck.yaml").click()
    expect(page.locator("#saved")).to_contain_text("Added to deck.yaml")
    assert Path("deck.yaml").read_text("utf-8").startswith(before)
    trap = trapprint.load("deck.yaml").entries[-1]
    assert (trap.name, [kind.type for kind in trap.types]) == (invented, ["magical", "melee"])

    page.get_by_role("button", name="Undo", exact=True).click()
    expect(name).to_have_value("Mine")
