import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pdfs import is_icon
from PIL import Image

import trapprint
from trapprint.files import bundled
from trapprint.model.colors import contrast, shades
from trapprint.model.piece import Prose
from trapprint.model.sizes import Rect
from trapprint.render.fonts import USUAL_MARKS, characters_of
from trapprint.render.markup import Icons, paragraphs

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="red"/></svg>'


def encoded(image, kind, **how):
    saved = io.BytesIO()
    image.save(saved, kind, **how)
    return saved.getvalue()


def pixel(card, x, y):
    return card.picture(25.4 * 2).getpixel((int(x * 2), int(y * 2)))


def near(color):
    return pytest.approx(color, abs=25)


def marked(source):
    def shown(run):
        text = f"<{run.icon.name}>" if run.icon else run.text
        return f"[{'b' * run.bold}{'i' * run.italic}:{text}]" if run.bold or run.italic else text

    found = paragraphs(Prose(source), Icons(()))
    return "|".join(
        "•" * ("item" in each.classes) + "".join(map(shown, each.runs)) for each in found
    )


@pytest.mark.parametrize(
    ("source", "read"),
    [
        ("**a** *b* ***c***", "[b:a] [i:b] [bi:c]"),
        ("a\n\nb\n- c\n  d\n- e\nf", "a|b|•c d|•e|f"),
        (":flame: x:key: 10:30:45 :nope:", "<flame> x<key> 10:30:45 :nope:"),
        ("at -2, 1-6 and 10-ft", "at −2, 1-6 and 10-ft"),
        ("2d6*10 or 1d4*5, a \\* b, _x_ __y__", "2d6*10 or 1d4*5, a * b, _x_ __y__"),
        ("# <b>&amp;</b> [a](b) `c` 1. \\n * d", "# <b>&amp;</b> [a](b) `c` 1. \\n * d"),
    ],
)
def test_the_markup(source, read):
    assert marked(source) == read


def test_html_prints_as_typed(build):
    text = "<i>&lt;</i> <img src=x> {{ 7*7 }}"
    assert build(f"cards: {{'<u>': '{text}'}}", backs="none").cards[0].text == f"<u> {text}"


def test_an_icon_sits_on_the_baseline_alone_and_after_a_word(build):
    (face,) = build('cards: {A: "x\\n\\n:flame:\\n\\nx :flame:\\n\\nx"}', backs="none").cards
    first, second, last = (each.baseline for each in face.letters if each.text == "x")
    alone, after = (each.baseline for each in face.letters if is_icon(each.text))
    assert after == pytest.approx(second, abs=0.01)
    assert alone - first == pytest.approx(last - second, abs=0.02)


def test_every_bundled_symbol_and_script_prints_in_a_bundled_font(build):
    symbols = "".join(map(chr, sorted(characters_of(bundled.FONTS / "TrapprintSymbols.ttf"))))
    spaced = " ".join(symbols[start : start + 9] for start in range(2, len(symbols), 9))
    pdf = build(
        f"cards: {{'★ Ώρα Ёж': '★ ● ✓ ☐ ⚠\ufe0f Łódź Tiếng 5\u2011ft **✓** *⚔* {spaced}'}}",
        backs="none",
    )
    assert "★ ● ✓ ☐ ⚠ Łódź Tiếng 5-ft" in pdf.text and {p.severity for p in pdf.problems} <= {
        "note"
    }
    assert all(name.startswith(("Trapprint", "Fira")) for name in pdf.fonts)


@pytest.mark.parametrize(
    "top", ["fonts: [own.ttf]", "stylesheet: own.css"], ids=["fonts", "font-face"]
)
def test_a_deck_can_bring_a_font(build, load, write, top):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0)), pen.lineTo((400, 700)), pen.lineTo((800, 0)), pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "trap"])
    font.setupCharacterMap({ord("罠"): "trap"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "trap": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (500, 0), "trap": (900, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Own", "styleName": "Regular", "psName": "Own"})
    font.setupOS2(fsType=0), font.setupPost(), font.save("own.ttf")
    write("@font-face {font-family: Own; src: url(own.ttf)} .face {--text-font: Own}", "own.css")

    assert [problem.code for problem in load("cards: {A: 罠}").problems] == ["missing-glyph"]
    pdf = build(f"{top}\ntitle: 罠\ncards: {{A: 罠}}", backs="none")
    assert pdf.cards[0].text == "A 罠" and pdf.text.count("罠") == 2 and pdf.problems == []


def test_a_file_that_is_no_font_is_an_error(load, write):
    write("not a font", "own.ttf")
    assert [problem.code for problem in load("fonts: own.ttf\ncards: [A]").problems] == ["bad-font"]


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp", "svg"])
def test_oversized_art_is_clipped_to_its_own_card(build, write, kind):
    write(
        SQUARE if kind == "svg" else encoded(Image.new("RGB", (3000, 700), RED), kind), f"a.{kind}"
    )
    pdf = build(
        f"cards: [{{name: A, copies: 4}}, {{name: B, image: a.{kind}, back: a.{kind}}}, {{name: C, copies: 4}}]"
    )
    for page in pdf.pages:
        assert pixel(page.cards[4], 31, 30) == near(RED)
        for other in page.cards[:4] + page.cards[5:]:
            inner = Rect(
                other.trim.left + 0.5,
                other.trim.top + 0.5,
                other.trim.right - 0.5,
                other.trim.bottom - 0.5,
            )
            assert not any(
                r > 200 and g < 60 for _, (r, g, _) in page.picture(30, inner).getcolors(99999)
            )
    assert (
        pixel(pdf.cards[4], 1.5, 30) == pixel(pdf.cards[4], 31, 60) == WHITE and pdf.problems == []
    )


def test_exif_rotation_is_honoured(build, write):
    sideways = Image.new("RGB", (900, 900), BLUE)
    sideways.paste(RED, (0, 0, 450, 900))
    exif = Image.Exif()
    exif[0x0112] = 6  # to be turned clockwise, which takes the left half to the top
    write(encoded(sideways, "jpeg", exif=exif), "a.jpg")
    face = build("cards: {A: {image: a.jpg}}").cards[0]
    assert [pixel(face, 45, 20), pixel(face, 15, 45)] == [near(RED), near(BLUE)]


@pytest.mark.parametrize(
    ("image", "kind", "color"),
    [
        (Image.new("I;16", (900, 900), 32768), "png", (127, 127, 127)),
        (Image.new("CMYK", (900, 900), (0, 255, 255, 0)), "jpeg", RED),
        (Image.new("RGBA", (900, 900), (0, 0, 0, 0)), "png", WHITE),
    ],
)
def test_unusual_pictures_print_in_their_own_colours(build, write, image, kind, color):
    write(encoded(image, kind), f"a.{kind}")
    assert pixel(build(f"cards: {{A: {{image: a.{kind}}}}}").cards[0], 31, 30) == near(color)


@pytest.mark.parametrize(("side", "codes"), [(320, ["low-resolution"]), (345, [])])
def test_art_under_150_dpi_is_a_warning(build, write, side, codes):
    write(encoded(Image.new("RGB", (side, side), RED), "png"), "a.png")
    problems = build("cards:\n  A:\n    image: a.png").problems
    assert [(p.severity, p.code, p.line) for p in problems] == [("warning", c, 3) for c in codes]


@pytest.mark.parametrize("name", ["cut.png", "text.jpg", "open.svg"])
@pytest.mark.parametrize("key", ["image", "icon", "back"])
def test_a_broken_picture_is_an_error_on_its_line(load, write, name, key):
    import weasyprint  # noqa: F401  (it tells Pillow to accept files that were cut short)

    write(encoded(Image.effect_noise((300, 300), 50), "png")[:9000], "cut.png")
    write("hello", "text.jpg")
    write("<svg><g></svg>", "open.svg")
    (problem,) = load(f"cards:\n  A:\n    {key}: {name}").problems
    assert (problem.code, problem.line) == ("bad-image", 3)


def test_own_icons_print_in_the_corner_and_in_text(build, write):
    write(SQUARE, "art/mark.svg")
    face = build("icons: {mark: art/mark.svg}\ncards: {A: {icon: mark}, B: ':mark: x'}").cards
    assert pixel(face[0], 9, 8.5) == pixel(face[0], 31, 32) == pixel(face[1], 6.5, 18) == RED


def test_art_that_long_text_pushes_out_is_a_warning(build, write):
    write(SQUARE, "a.svg")
    pdf = build(f"cards: {{A: {{image: a.svg, text: {'word ' * 125}}}}}")
    assert ("warning", "art-dropped") in [(p.severity, p.code) for p in pdf.problems]


def test_a_title_is_readable_on_any_colour():
    steps = ["00", "33", "77", "aa", "ff"]
    for color in (f"#{r}{g}{b}" for r in steps for g in steps for b in steps):
        shade = dict(part.split(":") for part in shades(color).split(";"))
        assert contrast(color, shade["--own-on"]) >= 4.5
        assert contrast(shade["--own-dark"], shade["--own-tint"]) >= 4.5


def test_a_pale_colour_gets_a_dark_title(build):
    face = build("cards: {MMMM: {color: yellow}}").cards[0]
    title = face.page.picture(150, Rect(15, 21, 45, 29))
    assert (
        pixel(face, 55, 9) == (255, 255, 0) and min(low for low, _ in title.getextrema()[:2]) < 20
    )
    assert trapprint.load("deck.yaml").entries[0].color == "#ffff00"


def test_the_marks_that_are_taken_on_trust_are_in_the_text_font():
    text_font = characters_of(bundled.FONTS / "FiraSansCondensed-Regular.ttf")
    assert {ord(mark) for mark in USUAL_MARKS} <= text_font
