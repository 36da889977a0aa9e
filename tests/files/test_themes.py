"""A theme is one folder, and no Python knows its name or its colours."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pdfs import Pdf

import trapprint
from trapprint.files import bundled
from trapprint.files.themes import themes

SOURCES = sorted(Path(trapprint.__file__).parent.rglob("*.py"))
NIGHT = {
    "theme.yaml": """
        extends: low-ink
        card stylesheets: [night.css]
        fonts: {title: Slanted.ttf}
        filled: yes
        colors: {ground: "#000080"}
    """,
    "night.css": ".ground {background: var(--theme-ground)} .foot {background: url(dot.svg)}",
    "dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path fill="lime" d="M0 0h9v9H0z"/></svg>',
    "card.html": '{% extends "color/card.html" %}{% block foot %}By night{% endblock %}',
}


@pytest.fixture
def run_with_night(write):
    """Runs a copy of the bundled files that has one more folder."""
    shutil.copytree(bundled.TEMPLATES, "templates")
    for name, content in NIGHT.items():
        write(content, f"templates/night/{name}")
    shutil.copy(bundled.FONTS / "FiraSansCondensed-Italic.ttf", "templates/night/Slanted.ttf")
    code = (
        "import pathlib, trapprint.files.bundled as b; b.TEMPLATES = pathlib.Path('templates').resolve();"
        "from trapprint.cli import run; run()"
    )
    return lambda *more: subprocess.run([sys.executable, "-c", code, *more], check=True)


def colors(picture):
    return {color for count, color in picture.getcolors(1 << 24) if count > 300}


def test_a_new_theme_is_one_folder_and_may_extend_another(run_with_night, write):
    write("theme: night\ncards: {Owl: Hoots.}")
    run_with_night("build", "deck.yaml")
    cards = Pdf("out/deck.pdf")
    front, back = cards.cards
    assert front.text == "Owl Hoots. By night"
    assert (0, 255, 0) in colors(front.picture()) and (0, 0, 128) in colors(back.picture())
    assert (43, 38, 34) not in colors(front.picture().crop((30, 15, 220, 50)))  # low-ink's head

    run_with_night("box", "deck.yaml")
    box = Pdf("out/deck-box.pdf")
    assert (0, 0, 128) in colors(box.pages[0].picture())
    assert "FiraSansCondensed-Italic" in box.fonts and "AlegreyaSC-Bold" not in box.fonts


def test_no_python_holds_a_colour_or_a_themes_name():
    others = "|".join(list(themes())[1:])
    # Black and white are the ink and the paper. The other colour is an example in two hints.
    wrong = re.compile(rf"#(?!000000|ffffff|1f5a96)[0-9a-f]{{6}}\b|[\"']({others})[\"']")
    assert [path.name for path in SOURCES if wrong.search(path.read_text("utf-8"))] == []
