"""Make the page's pictures in docs/images: `python scripts/make_page_pictures.py`.

Name a scene, `tour` or `first`, to make only its pictures. It needs `chromium` on PATH.
"""

import os
import re
import shutil
import sys
import tempfile
import threading
from contextlib import chdir, closing, contextmanager
from io import BytesIO
from pathlib import Path

import yaml
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from trapprint.files import bundled
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.server import Server, listen

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
PATIENCE = 300_000  # milliseconds
IS_STILL = """() => !document.querySelector("[aria-busy=true], .waiting, progress") &&
    [...document.images].every(it => it.complete || it.getBoundingClientRect().top > innerHeight)"""
PASTED = """\
Lamplighter's Dart: CR 1; mechanical; touch trigger; manual reset; Atk +7 ranged (1d4+1, dart); \
Search DC 16; Disable Device DC 14.
Cistern Pit: CR 3; mechanical; location trigger; manual reset; DC 18 Reflex save avoids; \
30 ft. deep (3d6, fall); Search DC 21; Disable Device DC 19.
"""


@contextmanager
def served(with_decks: bool):
    """The address of a page whose folder has two decks, or none."""
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        os.environ["TRAPPRINT_CACHE"] = str(Path(scratch, ".cache"))
        if with_decks:
            library = (bundled.DECKS / "card-game" / "library.yaml").read_text("utf-8")
            Path("crypt.yaml").write_text(f"title: The Sunken Crypt\n{library}", "utf-8")
            shutil.copy(bundled.DECKS / "new" / "stat-block.csv", "Bell Tower.csv")
        deck = "crypt.yaml" if with_decks else None
        with listen(0) as listener, closing(OpenDeck(deck)) as open_deck:
            server = Server(open_deck, listener)
            thread = threading.Thread(target=server.serve_until_stopped)
            thread.start()
            try:
                yield server.url
            finally:
                server.stop()
                thread.join()


def save(page: Page, name: str, sign: str, is_cropped: bool = False) -> None:
    page.wait_for_selector(sign)
    page.mouse.move(0, 0)
    page.wait_for_function(IS_STILL)
    page.evaluate("document.fonts.ready")
    picture = Image.open(
        BytesIO((page.locator(sign) if is_cropped else page).screenshot())
    ).convert("RGB")
    # A palette would spoil the tints of the odds.
    picture = picture if name == "preview" else picture.quantize(255, Image.Quantize.FASTOCTREE)
    picture.save(IMAGES / f"{name}.png", optimize=True)


def tour(page: Page, url: str) -> None:
    page.goto(url)
    page.wait_for_selector(".tile")
    page.wait_for_function(IS_STILL)
    page.locator(".caption a").nth(2).click()
    save(page, "preview", "#odds")
    page.goto(f"{url}#decks")
    save(page, "preview-decks", ".deck")
    page.goto(f"{url}#cards")
    for number in (1, 3):
        page.locator(".caption input").nth(number).check()
    save(page, "preview-cards", ".bar")
    page.get_by_role("button", name="Untick all").click()
    page.goto(f"{url}#print")
    save(page, "preview-print", ".sheet")
    page.goto(f"{url}#add")
    page.get_by_label("Traps to bring in").fill(PASTED)
    page.get_by_role("button", name="Read what I pasted").click()
    page.set_viewport_size({"width": 1280, "height": 740})
    save(page, "preview-brought", ".tile")


def first(page: Page, url: str) -> None:
    """The steps of docs/first-deck.md, with the words of its example."""
    manual = (IMAGES.parent / "first-deck.md").read_text("utf-8")
    deck = yaml.safe_load(re.search(r"(?s)```yaml\n(.*?)```", manual)[1])
    ((name, trap),) = deck["traps"].items()
    page.set_viewport_size({"width": 900, "height": 720})
    page.goto(url)
    page.get_by_label("Title").fill(deck["title"])
    page.get_by_label("Game", exact=True).select_option(label="D&D 5e")
    save(page, "first-start", ".start", is_cropped=True)
    page.get_by_role("button", name="Start the deck").click()
    page.get_by_text("×").click()  # the word that it is saved
    page.set_viewport_size({"width": 1280, "height": 720})
    page.get_by_role("button", name="Stat block").click()
    trap |= {"name": name, "text": trap.pop("effect")}
    icon = trap.pop("icon")
    for key, value in trap.items():
        page.get_by_label(key.capitalize(), exact=True).first.fill(value)
    page.get_by_label("Icon", exact=True).fill(icon)
    page.get_by_role("button", name=icon.replace("-", " ")).first.click()
    page.evaluate("scrollTo(0, 0)")
    page.locator(".as-text", has_text=icon).wait_for()
    save(page, "first-form", ".proof img")


def main(names: list[str]) -> None:
    scenes = {"tour": tour, "first": first}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name in names or scenes:
            size = {"width": 1280, "height": 840}
            with (
                served(with_decks=name == "tour") as url,
                browser.new_page(viewport=size, reduced_motion="reduce") as page,
            ):
                page.set_default_timeout(PATIENCE)
                scenes[name](page, url)


if __name__ == "__main__":
    main(sys.argv[1:])
