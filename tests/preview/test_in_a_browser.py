"""The page, as a GM uses it, in Chromium."""

import re
from io import BytesIO
from pathlib import Path

from pdfs import Pdf
from PIL import Image
from playwright.sync_api import expect

import trapprint

DECK = """\
# My deck
title: <i>Crypt</i>
cards:
  Serendipity: Found at the bottom of a pit.
  <img src=x>: <script>alert(1)</script>
  Tools +3:
    text: Holds.
    copies: 2
traps:
  Pit: {type: pit, difficulty: 4, conceal: 9, bypass: 12, paths: [force]}
"""
PASTED = "Oar: CR 2; mechanical; touch trigger; manual reset; Atk +9 melee (2d4, oar); Search DC 18; Disable Device DC 12."


def tile(page, name):
    return page.locator(f'.tile[data-name="{name}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def box(page, label):
    return page.get_by_label(label, exact=True).first


def go(page, view):
    page.locator("nav").get_by_role("link", name=view).click()


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name).click()
    download.value.save_as(path := Path("out", download.value.suggested_filename))
    return path


def overflows(page):
    return page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )


def restart(page, serve, **how):
    page.preview = serve(port=page.preview.port, **how)
    expect(page.locator("#offline")).to_be_hidden()


def stop(page):
    page.preview.stop()
    expect(page.locator("#offline")).to_be_visible()


def test_from_an_empty_folder_to_a_printed_trap(visit):
    page = visit()
    box(page, "Title").fill("Crypt")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Card-game trap").click()
    expect(page.locator("#verdict")).to_contain_text("Fill it in")
    assert not page.locator("#problems-button").count()
    expect(box(page, "Name")).to_be_focused()
    page.keyboard.type("Needle Lock")
    box(page, "Difficulty").fill("10")
    button(page, "Add to the deck").click()
    expect(page.locator("[data-key=conceal] .problem")).to_contain_text("Concealment is missing")
    box(page, "Concealment").fill("15")
    page.get_by_role("radio", name="Pit").check()
    expect(page.locator("#facts")).to_contain_text("up to 3 Paths")
    box(page, "Secrets DC").fill("12")
    expect(page.locator(".slots .problem.error")).to_contain_text("4 Paths; difficulty 10 allows 3")
    page.get_by_role("checkbox", name="Force").uncheck()
    expect(page.locator("#odds tr", has_text="Secrets").locator("td").nth(1)).to_have_text("45%")

    back = page.get_by_alt_text("Needle Lock: Back")
    plain = back.get_attribute("src")
    box(page, "Icon").fill("padlok")
    box(page, "Name").focus()
    expect(page.locator("[data-key=icon] .problem")).to_contain_text("padlok")
    box(page, "Icon").fill("padlock open")
    page.locator(".icons button", has_text="padlock open").first.click()
    expect(back).not_to_have_attribute("src", plain)
    page.reload()
    expect(box(page, "Secrets DC")).to_have_value("12")
    button(page, "Add to the deck").dblclick()
    expect(button(page, "Enlarge Needle Lock")).to_be_focused()
    (trap,) = trapprint.load("crypt.yaml").entries
    assert trap.types[0].path_dcs(10) == {"reason": 10, "manipulative": 10, "secrets": 12}
    assert trap.icon.name == "padlock-open" and not page.locator(".problem.error").count()
    assert "Needle Lock" in Pdf(downloaded(page, "Download PDF")).text


def test_cards_are_found_ticked_and_arranged_by_keyboard_and_text_stays_text(visit):
    page = visit(DECK)
    expect(page.locator(".tile.ready")).to_have_count(4)
    expect(page.get_by_role("heading", level=1)).to_have_text("<i>Crypt</i>")
    expect(page.get_by_alt_text("Back of <img src=x>")).not_to_have_js_property("naturalWidth", 0)
    names = page.locator(".tile .caption b")
    page.keyboard.press("/")
    for words, found in {
        "pit": ["Pit", "Serendipity"],
        "tools+3": ["Tools +3"],
        "BYPASS": ["Pit"],
    }.items():
        page.keyboard.press("Control+a")
        page.keyboard.type(words)
        expect(names).to_have_text(found)
    button(page, "Print it").press("Enter")
    expect(page.locator(".printout h3")).to_contain_text("1 card on 1 sheet")
    assert "Holds" not in Pdf(downloaded(page, "Download deck.pdf")).text

    go(page, "Cards")
    box(page, "Search").fill("")
    button(page, "Enlarge Serendipity").press("Enter")
    button(page, "Move later").press("Enter")
    expect(names).to_have_text(["<img src=x>", "Serendipity", "Tools +3", "Pit"])
    page.keyboard.press("Escape")
    expect(button(page, "Enlarge Serendipity")).to_be_focused()
    button(page, "Delete").press("Enter")  # the Pit, which is still ticked
    expect(names).to_have_count(3)
    for name in ("Pit", "Serendipity"):
        expect(button(page, "Undo").first).to_have_attribute("title", re.compile(name))
        page.keyboard.press("Control+z")
    expect(names).to_have_text(["Serendipity", "<img src=x>", "Tools +3", "Pit"])
    assert Path("deck.yaml").read_text() == DECK


def test_an_enlarged_card_follows_its_file_and_back_closes_it(visit, save):
    page = visit("cards:\n  Rope:\n    copies: 2\n")
    expect(page.locator(".tile.ready")).to_have_count(1)
    button(page, "Enlarge Rope").click()
    save("cards:\n  Chain:\n    copies: 2\n")
    zoom = page.get_by_role("dialog", name="Chain")
    expect(zoom.get_by_role("button", name="PNG")).to_have_count(2)
    save("cards:\n  Chain:\n    copies: many\n")
    expect(zoom).to_contain_text(re.compile("last good picture.*many", re.S))
    save("cards:\n" + "".join(f"   Coin {number}: {{copies: x}}\n" for number in range(12)))
    expect(zoom).to_contain_text("no longer in the deck")
    page.go_back()
    expect(zoom).to_be_hidden()
    expect(page.locator("#deck-problems .problem")).to_have_count(8)
    button(page, "and 4 more").click()
    expect(page.get_by_role("dialog").locator(".problem")).to_have_count(12)


def test_a_narrow_page_keeps_its_place_through_a_broken_save(visit, save):
    deck = "backs: none\ncards:\n  Key:\n  Lamp:\n  Rope:\n    copies: 2\n"
    page = visit(deck)
    page.set_viewport_size({"width": 320, "height": 300})
    expect(page.locator(".tile.ready")).to_have_count(3)
    rope = tile(page, "Rope")
    button(page, "Enlarge Rope").focus()
    rope.evaluate("tile => scrollBy(0, tile.getBoundingClientRect().top + 10)")
    top = rope.bounding_box()["y"]
    save(deck.replace("2", "many"))
    expect(rope).to_contain_text(re.compile("last good picture.*many", re.S))
    expect(button(page, "Enlarge Rope")).to_be_focused()
    assert abs(rope.bounding_box()["y"] - top) < 2 and not overflows(page)


def test_nothing_is_lost_or_misread_when_the_server_stops(visit, serve):
    page = visit("cards: [Key]\n")
    go(page, "Print")
    box(page, "Paper").select_option("letter")
    expect(page.locator(".printout h3")).to_contain_text("Letter")

    stop(page)
    box(page, "Theme").select_option("low-ink")
    expect(page.locator(".options .problem")).to_contain_text("not running")
    expect(box(page, "Theme")).to_have_value("color")
    button(page, "Download PDF").click()
    expect(page.locator(".toast")).to_contain_text("not running")
    restart(page, serve)  # with no deck named
    expect(page.locator(".problem")).to_have_count(0)
    expect(page.locator(".printout[aria-busy=false] h3")).to_contain_text("Letter")
    for picture in page.locator(".sheet img").all():
        assert page.preview.ask(picture.get_attribute("src")).status == 200
        picture.scroll_into_view_if_needed()
        expect(picture).not_to_have_js_property("naturalWidth", 0)

    go(page, "Cards")
    page.get_by_role("link", name="Edit Key").click()
    expect(page.locator("#verdict")).to_contain_text("Ready")
    stop(page)
    box(page, "Text").fill("Opens the gate.")
    url, context = page.preview.url, page.context
    page.close()
    serve(name="deck.yaml", port=page.preview.port)
    page = context.new_page()
    page.goto(url)
    page.get_by_role("link", name="Carry on").click()
    expect(box(page, "Text")).to_have_value("Opens the gate.")
    button(page, "Save").click()
    expect(page.locator(".toast")).to_contain_text("is saved")
    assert trapprint.load("deck.yaml").entries[0].text == "Opens the gate."


def test_on_a_phone_a_problem_is_beside_its_field_and_undo_covers_random_traps(visit):
    page = visit("title: Mine\n")
    page.set_viewport_size({"width": 320, "height": 640})
    go(page, "Add")
    page.get_by_role("button", name="Card-game trap").click()
    name = box(page, "Name")
    name.fill("My own")
    seen = ["My own"]
    for _ in range(2):
        button(page, "Random trap").click()
        expect(button(page, "Random trap")).not_to_have_attribute("aria-busy", "true")
        seen.append(name.input_value())
    for expected, turn in [(seen[1], "Undo"), (seen[0], "Undo"), (seen[1], "Redo")]:
        button(page, turn).click()
        expect(name).to_have_value(expected)
    box(page, "Attacks").fill("charged -1")
    problem = page.locator("[data-key=attacks] .problem")
    expect(problem).to_contain_text("-1")
    expect(problem).to_be_in_viewport()
    assert not overflows(page)
    button(page, "Discard").click()
    button(page, "Undo").first.click()
    expect(page.locator(".notice")).to_contain_text(f"You have not saved “{seen[1]}”")
    button(page, "Redo").click()
    expect(page.locator(".notice")).to_have_count(0)
    for view, sign in {"Add": ".choice", "Print": ".offer", "Settings": ".themes"}.items():
        go(page, view)
        expect(page.locator(sign).first).to_be_visible()
        assert not overflows(page), view


def test_a_spreadsheet_is_copied_and_given_traps_art_a_table_and_a_title(visit, write):
    page = visit(name=write("name,text\nKey,Opens.\n", "loot.csv"))
    button(page, "Make an editable copy").click()
    page.get_by_role("link", name="Edit Key").click()
    Image.new("RGB", (900, 900), "red").save(art := BytesIO(), "PNG")
    expect(box(page, "Art")).to_be_visible()
    page.evaluate(
        """bytes => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], "Red Key.png"));
            document.querySelector(".proof").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        list(art.getvalue()),
    )
    expect(box(page, "Art")).to_have_value("art/red-key.png")
    button(page, "Save").click()
    expect(page.locator(".toast")).to_contain_text("is saved")

    go(page, "Add")
    picture = {"name": "key.png", "mimeType": "image/png", "buffer": art.getvalue()}
    page.locator(".bring input[type=file]").set_input_files(picture)
    expect(page.locator(".bring .problem")).to_contain_text("use it as art")
    box(page, "Traps to bring in").fill("cards:\n  Coin: {copies: many}\n")
    button(page, "Read what I pasted").click()
    expect(page.locator(".bar")).to_contain_text("“Coin” won’t print")
    button(page, "Untick it").click()
    expect(page.locator(".bar")).to_contain_text("0 of 1 ticked")
    button(page, "Not now").click()
    box(page, "Traps to bring in").fill(PASTED)
    button(page, "Read what I pasted").click()
    expect(tile(page, "Oar").locator("img")).to_have_count(2)
    button(page, "Add to this deck").click()
    expect(button(page, "Enlarge Oar")).to_be_focused()

    go(page, "Add")
    page.get_by_role("button", name="Roll table").click()
    for label, words in {
        "Name": "Hall",
        "Dice": "d2",
        "Roll of row 1": "1",
        "Result of row 1": "Oar",
    }.items():
        box(page, label).fill(words)
    button(page, "Add a row").click()
    box(page, "Result of row 2").fill("Dust.")
    page.keyboard.press("Control+s")
    expect(button(page, "Enlarge Hall")).to_be_focused()

    go(page, "Settings")
    box(page, "Title").fill("Hoard")
    page.keyboard.press("Tab")
    expect(page.get_by_role("heading", level=1)).to_have_text("Hoard")
    deck = trapprint.load("loot.yaml")
    assert not deck.errors and {entry.name for entry in deck.entries} == {"Key", "Oar", "Hall"}
    assert Path("loot.csv").read_text() == "name,text\nKey,Opens.\n"
