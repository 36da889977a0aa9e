"""A GM's own theme: a folder that a deck or a flag names."""

import json
import shutil
from pathlib import Path

import pytest
from pdfs import Pdf

import trapprint
from trapprint.files import bundled
from trapprint.files.themes import themes
from trapprint.preview.open_deck import OpenDeck
from trapprint.validation.options import PrintOptions

DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path fill="lime" d="M0 0h9v9H0z"/></svg>'
NIGHT = {
    "theme.yaml": """
        extends: low-ink
        stylesheet: night.css
        fonts: {title: Slanted.ttf}
        filled: yes
        colours:
          ground: #000080
          Paper: light yellow
    """,
    "night.css": ".ground {background: var(--theme-ground)} .foot {background: url(dot.svg)}",
    "dot.svg": DOT,
    "card.html": '{% extends "card.html" %}{% block foot %}By night{% endblock %}',
}


@pytest.fixture
def night(write):
    for name, content in NIGHT.items():
        write(content, f"night/{name}")
    shutil.copy(bundled.FONTS / "FiraSansCondensed-Italic.ttf", "night/Slanted.ttf")
    write("theme: night\ncards: {Owl: Hoots.}")


def edit(path, old, new):
    Path(path).write_text(Path(path).read_text().replace(old, new))


def colors(picture):
    return {color for count, color in picture.getcolors(1 << 24) if count > 300}


def faults(deck="deck.yaml"):
    return [(each.code, each.file, each.line) for each in trapprint.load(deck).problems]


def test_a_folder_sets_colours_fonts_css_and_templates(run, night):
    assert run("build", "deck.yaml").exit_code == 0
    front, back = Pdf("out/deck.pdf").cards
    assert front.text == "Owl Hoots. By night"
    assert {(0, 255, 0), (255, 255, 224)} <= colors(front.picture())
    assert (0, 0, 128) in colors(back.picture())
    assert (43, 38, 34) not in colors(front.picture().crop((30, 15, 220, 50)))  # low-ink's head

    assert run("box", "deck.yaml").exit_code == 0
    box = Pdf("out/deck-box.pdf")
    assert (0, 0, 128) in colors(box.pages[0].picture())
    assert [font for font in box.fonts if "Title" in font] == ["Trapprint-Title-Bold-Condensed"]


def test_the_cache_and_the_record_notice_an_edit_to_any_of_its_files(run, night):
    def changed():
        Path("out/deck-changed.pdf").unlink(missing_ok=True)
        run("build", "deck.yaml", "--changed")
        return Path("out/deck-changed.pdf").exists() and Pdf("out/deck-changed.pdf").cards[0]

    assert changed() and not changed()
    edit("night/theme.yaml", "light yellow", "pink")
    assert (255, 192, 203) in colors(changed().picture())
    edit("night/dot.svg", "lime", "cyan")
    assert (0, 255, 255) in colors(changed().picture())
    edit("night/card.html", "night", "day")
    assert "By day" in changed().text


def test_the_preview_reads_a_flags_folder_again_and_the_page_can_name_no_other(night, write):
    write("cards: {Owl: Hoots.}", "decks/owl.yaml")
    shutil.copytree("night", "other")
    opened = OpenDeck("decks/owl.yaml", given={"theme": "night"})
    try:
        assert Path("night").resolve() in opened._watcher._folders
        edit("night/theme.yaml", "light yellow", "pink")
        opened.thread.submit(0, opened.reload).result()
        assert opened.options.look.colors["paper"] == "#ffc0cb"
        for theme in ("low-ink", "night"):
            opened.thread.submit(0, lambda it=theme: opened.set_options({"theme": it})).result()
            assert opened.options.look.name == theme
        with pytest.raises(trapprint.DeckError, match="not one of the choices"):
            opened.set_options({"theme": "other"})
        edit("night/theme.yaml", "pink", "pinkish")
        opened.thread.submit(0, opened.reload).result()
        assert "pinkish" in str(json.loads(opened.bulletin.state.json)["problems"])
    finally:
        opened.close()


@pytest.mark.parametrize("name", themes())
def test_a_copy_is_the_same_theme_until_it_is_edited(run, name):
    assert f"{name} " in run("themes").output
    assert '--theme "mine"' in run("themes", "--copy", name, "mine").output
    mine, theirs = PrintOptions.of({"theme": "mine"}).look, themes()[name]
    for part in ("layers", "fonts", "colors", "filled"):
        assert getattr(mine, part) == getattr(theirs, part)
    assert "file-exists" in run("themes", "--copy", name, "mine").output


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("colors: {inc: red}", "unknown-key"),
        ("colors: {ink: reddish}", "bad-value"),
        ("colors: {ink: none}", "bad-value"),
        ("colors: {ink: }", "bad-value"),
        ("colors: red", "bad-value"),
        ("extends: night", "bad-value"),
        ("fonts: {title: Slanting.ttf}", "missing-file"),
        ("fonts: {title: dot.svg}", "bad-font"),
        ("stylesheet: ../deck.yaml", "outside-folder"),
    ],
)
def test_a_fault_in_its_settings_is_placed(run, night, write, line, code):
    write(f"about: Mine\n{line}", "night/theme.yaml")
    assert faults() == [(code, str(Path("night/theme.yaml")), 2)]
    flagged = run("build", "d12", "--theme", "night")
    assert flagged.exit_code == 1 and "theme.yaml:2" in flagged.output


def test_a_deck_reads_no_theme_outside_its_folder(night, write):
    write("theme: ../night\ncards: [Owl]", "decks/deck.yaml")
    assert faults("decks/deck.yaml") == [("outside-folder", "decks/deck.yaml", 1)]
    assert not trapprint.load("decks/deck.yaml", allow_folders=["night"]).problems
    Path("decks/linked").symlink_to("../night")
    write("theme: linked\ncards: [Owl]", "decks/deck.yaml")
    assert faults("decks/deck.yaml") == [("outside-folder", "decks/deck.yaml", 1)]


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("night.css", ".foot {background: url(../secret.svg)}", "outside-folder"),
        ("night.css", ".foot {color}", "bad-css"),
        ("card.html", '{% include "../secret.svg" %}', "bad-template"),
        ("ornaments/frame.html", "{{ color.__class__.__mro__ }}", "frame.html:1"),
        ("ornaments/frame.html", "{{ 'x' * 10**9 }}", "too-big"),
    ],
)
@pytest.mark.weasyprint_logs
def test_its_files_have_a_decks_limits(run, night, write, name, content, said):
    write(DOT, "secret.svg")
    write("cards: {Owl: Hoots.}", "decks/owl.yaml")
    write(content, f"night/{name}")
    result = run("build", "decks/owl.yaml", "--theme", "night")
    assert result.exit_code == 1 and said in result.output
