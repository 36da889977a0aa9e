from pathlib import Path

import pytest
from click.testing import CliRunner
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from pdfs import Pdf, difference
from PIL import Image, ImageCms
from press_files import faults, has_black_alone, peak_ink, plates

from trapprint.cli import main
from trapprint.export.press.inks import BUNDLED_PROFILE, Inks
from trapprint.files import bundled

PRESS_FILE = Path("out/deck-drivethrucards.pdf")
ART = {
    "Photo": ".art { background: url(photo.jpg) 0 0 / cover no-repeat }",
    "Tinted": ".art { background-color: pink }",
    "Faded": ".text { opacity: .6 }",
    "Inked": ".head { background: device-cmyk(1 1 1 1) }",
    "Lettered": ".title { font-family: Own }",
    "Alpha": ".art { background: teal url(alpha.png) center / 10mm no-repeat }",
    "Gradient": ".text { background: linear-gradient(white, gold) }",
    "Drawing": ".art { background: url(glow.svg) center / 30mm no-repeat }",
    "Veiled": ".text::after { content: ''; position: absolute; inset: 0; background: #00f4 }",
}
TEXT_AREA = (90, 560, 370, 600)  # at 300 dpi


def write_outline_font(path):
    """An OpenType font with PostScript outlines, whose letters are blocks."""
    pen, builder = T2CharStringPen(600, None), FontBuilder(1000, isTTF=False)
    pen.moveTo((50, 0))
    for corner in ((550, 0), (550, 700), (50, 700)):
        pen.lineTo(corner)
    pen.closePath()
    names = [".notdef", "block"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict.fromkeys(range(32, 127), "block"))
    builder.setupCFF("Own", {}, {name: pen.getCharString() for name in names}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (600, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Own", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(path)


@pytest.fixture(scope="module")
def own_art(tmp_path_factory):
    """A card for each kind of art: the press file, its proof, and what the GM was told."""
    folder = tmp_path_factory.mktemp("art")
    ramp = Image.linear_gradient("L").resize((1400, 1000))
    Image.merge("RGB", (ramp, ramp.point(lambda _: 0), ramp.rotate(180))).save(folder / "photo.jpg")
    Image.new("RGBA", (200, 200), (255, 0, 0, 128)).save(folder / "alpha.png")
    write_outline_font(folder / "own.otf")
    rules = "".join(f".{name} {rule}\n" for name, rule in ART.items())
    cards = "".join(f"  {name}: {{icon: acid, text: Small dark words}}\n" for name in ART)
    files = {
        "glow.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><radialGradient id="g"><stop stop-color="red"/><stop offset="1" stop-opacity="0"/></radialGradient><circle cx="1" cy="1" r="1" fill="url(#g)"/></svg>',
        "a.css": "@font-face { font-family: Own; src: url(own.otf) }\n" + rules,
        "a.html": '<div class="{{ card.name }}">{% include "card.html" %}</div>',
        "deck.yaml": f"stylesheet: a.css\ntemplate: a.html\ncards:\n{cards}",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    arguments = [
        "export",
        "drivethrucards",
        str(folder / "deck.yaml"),
        "--proof",
        "-o",
        str(folder),
    ]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return folder / PRESS_FILE.name, folder / "deck-drivethrucards-proof.pdf", result.stderr


def test_each_back_comes_before_its_front_on_the_shops_page(export):
    export("drivethrucards")
    pdf, first = Pdf(PRESS_FILE), PRESS_FILE.read_bytes()
    names = ["deep", "eel", "deep", "eel", "deep", "pike", "player", "key"]
    assert [page.text.split()[0].lower() for page in pdf.pages] == names
    for page in pdf.pages:
        assert list(page.raw.MediaBox) == [0, 0, 198, 270]
        assert list(page.raw.TrimBox) == [9, 9, 189, 261]
    assert max(pdf.pages[0].picture().getpixel((0, 0))) < 90  # the bleed is inked
    assert pdf.raw.Root.OutputIntents[0].DestOutputProfile.read_bytes() == Inks().profile
    assert not list(Path("out").glob("*proof*"))
    export("drivethrucards")
    assert PRESS_FILE.read_bytes() == first


def test_a_card_without_a_back_keeps_the_pages_in_step(export):
    told = export("drivethrucards", deck="cards:\n  A: {back: none}\n  B: {back: Z}").stderr
    assert [page.text[:1].lower() for page in Pdf(PRESS_FILE).pages] == ["", "a", "z", "b"]
    assert "blank-back" in told


@pytest.mark.parametrize(
    "theme", sorted(path.parent.name for path in bundled.TEMPLATES.glob("*/theme.yaml"))
)
def test_every_bundled_theme_stays_vector_and_keeps_to_the_standard(export, theme):
    names = ["Pit", "Side Effect"]  # a theme draws a trap with the same ornaments
    names += ["Camouflaged Pit Trap"] * (theme == "color")
    only = [word for name in names for word in ("--only", name)]
    told = export("drivethrucards", "--theme", theme, *only, deck="include: [starter, traps]")
    assert "flattened" not in told.stderr and "warning" not in told.stderr
    assert len(Pdf(PRESS_FILE).pages) >= 2 * len(names) and not Pdf(PRESS_FILE).images
    assert faults(PRESS_FILE) == set()
    assert 100 < peak_ink(plates(PRESS_FILE)) <= 240


def test_a_gms_art_keeps_to_the_standard_and_the_ink_limit(own_art):
    assert faults(own_art[0]) == set()
    assert 230 < peak_ink(plates(own_art[0])) <= 240


def test_only_what_must_be_is_flattened_and_that_is_reported(own_art):
    path, _, told = own_art
    assert "deck.yaml:9:3: note[flattened]" in told
    assert 'part of "Alpha", "Gradient" and "Drawing" became a picture\n' in told
    assert 'part of "Veiled" became a picture, with text in it' in told
    pdf = Pdf(path)
    forms = [next(iter(page.raw.Resources.XObject.values())) for page in pdf.pages[1::2]]
    pictures = {
        name: list(form.Resources.XObject.values()) for name, form in zip(ART, forms, strict=True)
    }
    assert [name for name in ART if not pictures[name]] == ["Tinted", "Faded", "Inked", "Lettered"]
    assert 850 < pictures["Photo"][0].Width < 1400  # 400 dpi
    assert pictures["Alpha"][0].Width < 200  # the 10 mm picture, and not the whole card
    assert all("Small dark words" in page.text for page in pdf.pages[1::2])


def test_small_dark_text_is_in_black_alone_even_on_a_flattened_ground(own_art):
    fronts = dict(zip(ART, plates(own_art[0], 300)[1::2], strict=True))
    alone = [name for name in ART if has_black_alone(fronts[name], TEXT_AREA)]
    assert [name for name in ART if name not in alone] == ["Faded", "Veiled"]
    assert fronts["Faded"][0].crop(TEXT_AREA).getbbox() is None  # a tint of black


def test_the_proof_shows_each_face_as_it_is_and_as_the_profile_will_print_it(own_art):
    pdf, inks = Pdf(own_art[1]), Inks()
    assert len(pdf.pages) == len(ART) + 1  # and their one back
    assert "On screen In print" in pdf.pages[0].text
    for name, page in zip(ART, [pdf.pages[0], *pdf.pages[2:]], strict=True):
        screen, printed = (card.picture(200).crop((40, 40, 456, 656)) for card in page.cards)
        expected = inks.on_screen(inks.picture(screen))
        assert difference(screen.reduce(8), printed.reduce(8)) > 12, name
        assert difference(expected.reduce(8), printed.reduce(8)) < 12, name


def test_an_outline_font_is_drawn_from_the_form_that_the_standard_takes(own_art):
    page = Pdf(own_art[0]).pages[2 * list(ART).index("Lettered") + 1]
    block = page.picture(100, page.letters[0].box).convert("L")
    assert (
        page.pdf.fonts["Own-Bold"] and block.getpixel((block.width // 2, block.height // 2)) == 255
    )


def test_no_colour_passes_the_ink_limit_and_white_takes_none():
    levels, inks = range(0, 256, 15), Inks()
    colors = bytes(each for r in levels for g in levels for b in levels for each in (r, g, b))
    separated = inks.picture(Image.frombytes("RGB", (len(colors) // 3, 1), colors)).tobytes()
    assert 600 < max(sum(separated[at : at + 4]) for at in range(0, len(separated), 4)) <= 612
    assert inks.color((255, 255, 255)) == inks.color((255, 255, 255), True) == (0, 0, 0, 0)
    assert inks.color((43, 29, 16), True) == (0, 0, 0, 255)
    assert inks.color((163, 51, 31), True) == inks.color((163, 51, 31))  # red text stays red


def test_pages_are_converted_only_when_asked(export):
    path = Path("out/deck-pages.pdf")
    export("pages")
    assert {"version", "label", "intent", "rg", "gs", "/Group", "/DeviceRGB"} <= faults(path)
    text = [page.text for page in Pdf(path).pages]
    assert "PDF/X-1a:2003 in CMYK" in export("pages", "--cmyk").stdout
    assert faults(path) == set() and [page.text for page in Pdf(path).pages] == text


def renamed_profile(name, version=2):
    profile = bytearray(BUNDLED_PROFILE.read_bytes().replace(b"ISO Coated v2 300%", name.ljust(18)))
    profile[8] = version
    return bytes(profile)


@pytest.mark.parametrize(
    ("name", "version", "condition", "is_embedded"),
    [
        (b"Corner Shop", 2, "Custom", True),
        (b"Corner Shop", 4, "Custom", True),
        (b"CGATS21_CRPC1", 4, "CGATS21-2-CRPC1", False),
    ],
)
def test_a_printers_profile_is_the_output_intent(
    export, write, name, version, condition, is_embedded
):
    profile = renamed_profile(name, version)
    told = export("pages", "--profile", write(profile, "own.icc"), "--only", "Key")
    pdf = Pdf("out/deck-pages.pdf")
    intent = pdf.raw.Root.OutputIntents[0]
    assert intent.OutputConditionIdentifier == condition and name.decode() in told.stdout
    assert ("/DestOutputProfile" in intent) == is_embedded
    assert not is_embedded or intent.DestOutputProfile.read_bytes() == profile
    assert ("new-profile" in told.stderr) == (version == 4 and is_embedded)
    assert faults(pdf.path) == set()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"PK\3\4 a zip file", "not an ICC profile"),
        (
            ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(),
            "not for a CMYK press",
        ),
        (BUNDLED_PROFILE.read_bytes()[:5000], "damaged"),
    ],
    ids=["zip", "screen", "cut short"],
)
def test_a_bad_profile_is_refused(export, write, content, message):
    told = export("drivethrucards", "--profile", write(content, "own.icc"), status=1).stderr
    assert "own.icc: error[bad-profile]" in told and message in told
    assert not Path("out").exists()


def test_a_gms_own_file_is_not_replaced_by_a_proof(export, write):
    write("mine", "out/deck-drivethrucards-proof.pdf")
    assert "file-exists" in export("drivethrucards", "--proof", "--only", "Key", status=1).stderr
    assert not PRESS_FILE.exists()
