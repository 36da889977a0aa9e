"""Make the page's pictures in docs/images: `python scripts/make_page_pictures.py`.

It needs `chromium` on PATH.
"""

import os
import shutil
import tempfile
import threading
from contextlib import chdir, closing, contextmanager
from io import BytesIO
from pathlib import Path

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
def served():
    """The address of a page whose folder has two decks."""
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        os.environ["TRAPPRINT_CACHE"] = str(Path(scratch, ".cache"))
        library = (bundled.DECKS / "card-game" / "library.yaml").read_text("utf-8")
        Path("crypt.yaml").write_text(f"title: The Sunken Crypt\n{library}", "utf-8")
        shutil.copy(bundled.DECKS / "new" / "stat-block.csv", "Bell Tower.csv")
        with listen(0) as listener, closing(OpenDeck("crypt.yaml")) as open_deck:
            server = Server(open_deck, listener)
            thread = threading.Thread(target=server.serve_until_stopped)
            thread.start()
            try:
                yield server.url
            finally:
                server.stop()
                thread.join()


def save(page: Page, name: str, sign: str) -> None:
    page.wait_for_selector(sign)
    page.mouse.move(0, 0)
    page.wait_for_function(IS_STILL)
    page.evaluate("document.fonts.ready")
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(255, Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


def main() -> None:
    with served() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 840}, reduced_motion="reduce")
        page.set_default_timeout(PATIENCE)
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
        page.set_viewport_size({"width": 1280, "height": 680})
        save(page, "preview-brought", ".tile")


if __name__ == "__main__":
    main()
