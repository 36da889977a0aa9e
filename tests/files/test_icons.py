"""Every icon of game-icons.net, by name."""

import subprocess
import sys

import pytest
from fontTools.ttLib import TTFont
from pdfs import Pdf

import trapprint
from trapprint.files import bundled
from trapprint.files.icons import search_icons
from trapprint.model.piece import Prose
from trapprint.render.markup import Icons, plain_lines
from trapprint.render.pool import pool


@pytest.mark.parametrize("path", [bundled.ICON_FONT, bundled.ALL_ICONS_FONT], ids=lambda p: p.stem)
def test_each_font_draws_all_that_its_list_names(path):
    font = TTFont(path)
    glyphs = font.getBestCmap()
    assert sorted(glyphs) == [ord(icon.glyph) for icon in bundled.icons_in(path).values()]
    assert all(font["glyf"].glyphs[name].data for name in glyphs.values())
    assert path.stat().st_size < 3_000_000 and max(glyphs) <= 0xF8FF


def test_an_icon_is_the_same_drawing_in_both_fonts():
    def outline(font, icon):
        return list(font["glyf"][font.getBestCmap()[ord(icon.glyph)]].coordinates)

    few, every = TTFont(bundled.ICON_FONT), TTFont(bundled.ALL_ICONS_FONT)
    for name in ("acid", "mantrap", "wooden-door"):
        copy = bundled.icons_in(bundled.ALL_ICONS_FONT)[name]
        assert outline(few, bundled.icons()[name]) == outline(every, copy)


def test_every_icon_has_an_author_who_is_credited():
    credits = (bundled.FONTS.parent / "CREDITS.md").read_text(encoding="utf-8")
    assert all(icon.authors for icon in bundled.icons_in(bundled.ALL_ICONS_FONT).values())
    authors = {name for icon in bundled.icons().values() for name in icon.authors}
    assert len(authors) == 36 and [name for name in authors if name not in credits] == []


def test_a_card_prints_any_icon_and_credits_it(write):
    deck = "cards:\n  Fool: {icon: Tarot 00 The Fool, text: 'Pay 2:3d-glasses: or a :bat:'}"
    (file,) = trapprint.build(trapprint.load(write(deck)), "out", backs="none").files
    pdf = Pdf(file)
    letters = {letter.text for letter in pdf.cards[0].letters}
    assert {bundled.icons()[n].glyph for n in ("tarot-00-the-fool", "3d-glasses", "bat")} < letters
    assert "Icons by Caro Asercion, Delapouite and Skoll" in pdf.text
    assert any("All-Icons" in name for name in pdf.fonts)


def test_the_large_font_may_be_loaded_late(write):
    """The preview keeps its engine from one save to the next."""
    first, second = (
        trapprint.load(write(f"cards:\n  A: {{icon: {name}}}", f"{name}.yaml"))
        for name in ("key", "kangaroo")
    )
    alone = trapprint.build(second, "alone", cache=False)
    with pool():
        trapprint.build(first, "out", cache=False)
        after = trapprint.build(second, "out", cache=False)
    assert after.problems == [] and after.files[0].read_bytes() == alone.files[0].read_bytes()


def test_a_build_that_uses_no_other_icon_opens_neither_the_long_list_nor_its_font(write):
    script = """
import sys, trapprint
opened = []
sys.addaudithook(lambda event, given: event == "open" and opened.append(str(given[0])))
trapprint.build(trapprint.load(sys.argv[1]), "out", cache=False)
print([name for name in opened if "icons." in name.lower()])
"""
    deck = write("cards:\n  Wolf: {icon: wolf-trap, text: 'A :key: at 10:30:00'}")
    done = subprocess.run([sys.executable, "-c", script, deck], capture_output=True, check=True)
    assert b"TrapprintIcons.ttf" in done.stdout
    assert b"AllIcons" not in done.stdout and b"all-icons" not in done.stdout


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Speed:fly:30, Type:cat: big", "Speed:fly:30, Type:cat: big"),
        ("a:key:b", "a(key)b"),
        (":cat::fly: +1:cat:.", "(cat)(fly) +1(cat)."),
    ],
)
def test_plain_words_between_colons_stay_words(typed, printed):
    assert list(plain_lines(Prose(typed), Icons())) == [printed]


def test_a_search_takes_any_order_case_and_plural_and_puts_whole_words_first():
    assert search_icons("HEADS, dragon") == search_icons("dragon_head") != []
    rats = search_icons("rat")
    assert rats[0] == "rat" and "pirate-flag" in rats
    cats = search_icons("cats")
    assert cats.index("hollow-cat") < cats.index("catapult")
    assert search_icons("???") == [] and len(search_icons("")) == len(bundled.icons()) > 4000


def test_the_command_names_authors_and_suggests_a_spelling(run):
    assert run("icons", "wolf", "trap", "--authors").stdout == "wolf-trap  Lorc\n"
    assert 'did you mean "kangaroo"?' in run("icons", "kangeroo").stderr


def test_a_misspelt_icon_is_matched_against_them_all(write):
    deck = trapprint.load(
        write("cards:\n  A: {icon: kangeroo}\n  B: {text: ':wolf-trp: :gorila:'}")
    )
    hints = [f'did you mean "{name}"?' for name in ("kangaroo", "wolf-trap", "gorilla")]
    assert [problem.hint for problem in deck.problems] == hints


def test_a_word_that_is_no_icon_suggests_some_that_have_it(load):
    (problem,) = load("cards: {A: {icon: skull}}").problems
    assert problem.code == "unknown-icon" and "try alien-skull, animal-skull or" in problem.hint
