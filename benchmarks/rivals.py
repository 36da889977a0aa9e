"""The same plain cards through trapprint, WeasyPrint, Typst and Chromium, in one run.

python benchmarks/rivals.py [--cards 250 2500] [--rounds 3]

Typst (`pip install typst`) and Chromium (on PATH) are left out if they are not installed.
"""

import argparse
import importlib.util
import json
import os
import random
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from measuring import cost_of, in_turns, show, trapprint

from trapprint.files.bundled import FONTS

WORDS = "the a trap door spike blade falls swings from hidden recess and strikes each creature"
CARD = "<h1>{name}</h1><h2>{subtitle}</h2><p>{text}</p>"
CARD_CSS = "h1{font-size:14pt;margin:0}h2{font-size:8pt;margin:1mm 0 3mm}p{margin:0}"
FIRA = (FONTS / "FiraSansCondensed").as_uri()
PAGE_CSS = f"""
@font-face{{font-family:F;src:url({FIRA}-Regular.ttf)}}
@font-face{{font-family:F;font-weight:bold;src:url({FIRA}-SemiBold.ttf)}}
@page{{size:A4;margin:16mm 10mm}} body{{margin:0;font:9pt/1.2 F}}
.page{{break-after:page;height:264mm}}
.card{{float:left;box-sizing:border-box;width:63mm;height:88mm;padding:4mm}}"""
TYPST = """
#set page(paper: "a4", margin: (x: 10mm, y: 16mm))
#set text(font: "Fira Sans Condensed", size: 9pt)
#grid(columns: (63mm,) * 3, rows: 88mm, inset: 4mm, ..json("cards.json").map(card => [
  #text(14pt, strong(card.name)) \\ #text(8pt, strong(card.subtitle)) #parbreak() #card.text]))
"""


def write_inputs(folder: Path, count: int) -> None:
    """Three in five cards are distinct, and each has about 270 characters of text."""
    chance, distinct = random.Random(1), count * 3 // 5
    cards = [
        {
            "name": f"Card {number}",
            "subtitle": "Item",
            "text": " ".join(chance.choices(WORDS.split(), k=46)),
            "copies": 1 + (number < count - distinct),
        }
        for number in range(distinct)
    ]
    deck = "template: own.html\nstylesheet: own.css\nbacks: none\ncards:\n"
    for card in cards:
        deck += (
            "  {name}:\n    subtitle: {subtitle}\n    copies: {copies}\n    text: {text}\n".format(
                **card
            )
        )
    every = [card for card in cards for _ in range(card["copies"])]
    faces = [f'<div class="card">{CARD.format(**card)}</div>' for card in every]
    pages = (f'<div class="page">{"".join(faces[n : n + 9])}</div>' for n in range(0, count, 9))
    files = {
        "deck.yaml": deck,
        "own.html": CARD.replace("{", "{{ card.").replace("}", " }}"),
        "own.css": CARD_CSS,
        "cards.html": f"<style>{PAGE_CSS}{CARD_CSS}</style>{''.join(pages)}",
        "cards.json": json.dumps(every),
        "cards.typ": TYPST,
    }
    for name, text in files.items():
        (folder / name).write_text(text)


def contenders(folder: Path) -> dict:
    pdf, html = folder / "other.pdf", folder / "cards.html"

    def cold_build():
        with tempfile.TemporaryDirectory() as empty:
            build = trapprint("build", folder / "deck.yaml", "-o", empty)
            return cost_of(build, Path(empty, "deck.pdf"), {"TRAPPRINT_CACHE": f"{empty}/cache"})

    tries = {
        "trapprint": cold_build,
        "WeasyPrint": partial(cost_of, [sys.executable, "-m", "weasyprint", html, pdf], pdf),
    }
    if chromium := shutil.which("chromium"):
        offline = "--disable-background-networking --disable-component-update --disable-sync"
        flags = f"--headless --disable-gpu --disable-quic --no-first-run {offline}".split()
        flags += ["--no-sandbox"] * (os.geteuid() == 0) + [f"--user-data-dir={folder}/profile"]
        command = [
            chromium,
            *flags,
            "--no-pdf-header-footer",
            f"--print-to-pdf={pdf}",
            html.as_uri(),
        ]
        tries["Chromium"] = partial(cost_of, command, pdf)
    if importlib.util.find_spec("typst"):
        code = "import sys, typst; typst.compile(*sys.argv[1:3], font_paths=sys.argv[3:])"
        command = [sys.executable, "-c", code, folder / "cards.typ", pdf, FONTS]
        tries["Typst"] = partial(cost_of, command, pdf)
    return tries


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, nargs="+", default=[250, 2500])
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    for count in arguments.cards:
        with tempfile.TemporaryDirectory() as scratch:
            write_inputs(Path(scratch), count)
            costs = in_turns(contenders(Path(scratch)), arguments.rounds)
            show(f"{count:,} plain cards", costs, against="WeasyPrint")
