"""Make the pictures in docs/images from real output: `python scripts/make_pictures.py`.

Name some, as in `make_pictures.py duplex fold`, to make only those. The pictures of the page come
from make_page_pictures.py.
"""

import re
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pypdfium2
from PIL import Image
from PIL.PngImagePlugin import PngInfo

import trapprint
from trapprint import cli
from trapprint.api.converting import convert
from trapprint.api.importing import import_sources
from trapprint.files import bundled
from trapprint.files.themes import themes
from trapprint.imposition.calibration import calibration_leaf
from trapprint.loader.loading import load_form
from trapprint.loader.rules_pages import load_reference, load_rulebook
from trapprint.model.sizes import POINTS_PER_MM
from trapprint.render.batching import typeset
from trapprint.validation.options import PrintOptions

DOCS = Path(__file__).resolve().parents[1] / "docs"
GROUND, GAP = "#cfcac2", 12
SHADES = 24  # of the showcase's ground


def board(pictures, columns=None):
    """The pictures in rows, each as high as its tallest."""
    columns = columns or len(pictures)
    rows = [pictures[start : start + columns] for start in range(0, len(pictures), columns)]
    heights = [max(picture.height for picture in row) + GAP for row in rows]
    width = max(sum(picture.width + GAP for picture in row) for row in rows)
    whole = Image.new("RGB", (width + GAP, sum(heights) + GAP), GROUND)
    for index, row in enumerate(rows):
        left = GAP
        for picture in row:
            whole.paste(picture, (left, GAP + sum(heights[:index])))
            left += picture.width + GAP
    return whole.quantize(200, Image.Quantize.FASTOCTREE)


def drawn(page, dpi, **options):
    return page.render(2 * dpi / 72, **options).to_pil().reduce(2)


def pages(pdf, numbers, dpi):
    document = pypdfium2.PdfDocument(pdf)
    return [drawn(document[number - 1], dpi) for number in numbers]


def built(deck, numbers, dpi=55, **options):
    with tempfile.TemporaryDirectory() as out:
        return pages(trapprint.build(deck, out, **options).outputs[0].content, numbers, dpi)


def cards(deck, labels=None, dpi=110, stories=False, **options):
    by_label = {piece.label: piece for piece in deck.pieces}
    pieces = [by_label[label] for label in labels or by_label]
    return [
        drawn(
            pypdfium2.PdfDocument(face.pdf)[face.page], dpi, crop=[face.bleed * POINTS_PER_MM] * 4
        )
        for printed in typeset(pieces, PrintOptions.of(options))[0]
        for face in (*printed.fronts, *(printed.stories if stories else ()))
    ]


@contextmanager
def written(pattern, *command):
    """The file that a command writes."""
    with tempfile.TemporaryDirectory() as out:
        if status := cli.main([*command, "-o", out], standalone_mode=False):
            raise SystemExit(status)
        yield next(Path(out).glob(pattern))


def pages_of(command, numbers, dpi, pattern="*.pdf"):
    with written(pattern, *command.split()) as pdf:
        return pages(pdf.read_bytes(), numbers, dpi)


@contextmanager
def saved(text, name="deck.yaml"):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_text(text, encoding="utf-8")
        yield Path(folder, name)


def deck_of(text, form=None, name="deck.yaml"):
    with saved(text, name) as path:
        return load_form(form, path)


def examples(page):
    return re.findall(r"(?s)```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"))


def example(page, form=None):
    return deck_of(examples(page)[0], form)


def starter():
    return trapprint.load("starter")


def every_system():
    return deck_of("include: [starter, traps, 2d10, d12]")


def showcase():
    hand = ("Reason", "Trigger 15", "Tools +3", "Tattling Coin")
    options = ("--width=1600", *(f"--only={name}" for name in hand))
    with (
        saved("include: [starter, traps]") as deck,
        written("*.png", "export", "showcase", str(deck), *options) as path,
    ):
        flat = Image.open(path).convert("RGB")
    palette = flat.quantize(256 - SHADES, Image.Quantize.MAXCOVERAGE, kmeans=1)
    # Shadows show bands unless the ground's darker shades have places of their own.
    ground = flat.getpixel((0, 0))
    shades = [round(part * (1 - step / SHADES / 2)) for step in range(SHADES) for part in ground]
    palette.putpalette(shades + palette.getpalette())
    return flat.quantize(palette=palette, dither=Image.Dither.NONE)


def trap_sides():
    handout = cards(example("trap-cards.md", "handout"))
    return board(cards(example("trap-cards.md"), stories=True) + handout)


def key_and_sheet():
    key = built(load_form("key", "traps"), [1], 60)
    return board(key + built(example("trap-cards.md", "sheet"), [1], 60))


def systems():
    traps = cards(every_system(), ["Dart Storm", "Poison Dart"], 150)
    return board(traps + built(trapprint.load("d12"), [1], 44, only="Chest"))


def spreadsheet():
    """The cards of the page's first table."""
    table = re.search(r"(?m)(^\|.*\n)+", (DOCS / "spreadsheets.md").read_text("utf-8"))[0]
    rows = [row.strip("| ").replace(" | ", "\t") for row in table.splitlines() if "---" not in row]
    return board(cards(deck_of("\n".join(rows), name="deck.tsv")))


def gallery_cards():
    hand = ["Force", "Disable", "Melee", "Trigger 12", "Damage Type Fire", "Tools +3", "Tenant"]
    return board(cards(every_system(), [*hand, "Second Thief", "Dart Storm", "Poison Dart"]), 5)


def gallery_pages():
    sheets = built(load_reference("card-game"), [1, 3], 60)
    sheets += built(load_form("sheet", "traps"), [1], 60, only="Second Thief")
    return board(sheets + built(trapprint.load("d12"), [1], 60, only="Chest"))


def in_theme(theme):
    """A Path, an Option and a trap, then the Option's back."""
    deck = every_system()
    option = next(piece for piece in deck.pieces if piece.label == "Tools +3")
    fronts = cards(deck, ["Force", option.label, "Second Thief"], 90, theme=theme)
    deck.pieces[:] = [option.back]
    return fronts + cards(deck, dpi=90, theme=theme)


def own_theme():
    settings = re.search(r"(?s)```yml\n(.*?)```", (DOCS / "themes.md").read_text("utf-8"))[1]
    with saved(settings, "theme.yaml") as path:
        return board(in_theme(str(path.parent)))


def theme_pages():
    pictures = []
    for theme in ("console", "parchment", "woodcut"):
        pictures += pages_of(f"rulebook --theme {theme}", [1], 57)
        pictures += pages_of(f"book 2d10 --theme {theme}", [3], 40)
        pictures += pages_of(f"sheet traps --only Second* --theme {theme}", [1], 40)
        pictures += pages_of(f"box traps --theme {theme}", [1], 57)
    return board(pictures, 4)


def house_rules():
    house = example("house-rules.md")
    hand = cards(house, ["Might", "Insight +2", "Falling Bell"], 140)
    return board(hand + built(load_reference(deck=house), [3], 42))


def simulated_chart():
    """The chart on a trap's page, from its heading to the end of its note."""
    with written("*.pdf", "sheet", "traps", "--simulate", "--only", "Second Thief") as pdf:
        page = pypdfium2.PdfDocument(pdf.read_bytes())[0]
    text = page.get_textpage()
    first, last = (text.search(words).get_next()[0] for words in ("How it plays", "modelled."))
    top, bottom = text.get_charbox(first)[3] + 6, text.get_charbox(last)[1] - 6
    return board([drawn(page, 130, crop=(26, bottom, 26, page.get_height() - top))])


def generated():
    deck = trapprint.generate("hard", seed=7, count=6)
    return board(cards(deck, [deck.pieces[0].label], stories=True))


def converted():
    """A bundled trap's play side, as it is and in two other games."""
    library = trapprint.load("traps")
    others = [deck_of(convert(library, game, 5, None).yaml) for game in ("5e", "pf2e")]
    return board([cards(deck, ["Second Thief"])[0] for deck in (library, *others)])


def press_proof():
    command = "export drivethrucards starter --proof --only Reason"
    return board(pages_of(command, [1, 2], 75, "*-proof.pdf"))


def sizes():
    names = ("mini", "bridge", "poker", "tarot", "index")
    return board([cards(starter(), ["Tools +3"], 80, card=size)[0] for size in names])


def languages():
    decks = (deck_of(f"language: {tag}\ninclude: starter") for tag in ("de", "fr", "es"))
    return board([card for deck in decks for card in cards(deck, ["Reason", "Tools +3"], 90)])


def icons():
    names = sorted(bundled.icons_in(bundled.ICON_FONT))
    rows = "".join(f"      - :{name}: {name}\n" for name in names)
    return board(cards(deck_of(f"cards:\n  Icons:\n    text: |\n{rows}"), dpi=150, card="38x155mm"))


PICTURES = {
    "book": lambda: board(pages_of("book traps", [1, 3, 5, 12], 50)),
    "box": lambda: board(pages_of("box traps", [1], 90)),
    "calibration": lambda: board(pages(calibration_leaf(PrintOptions()), [1, 2], 70)),
    "converted": converted,
    "deck-parts": lambda: board(cards(example("deck-format.md"), dpi=90)),
    "duplex": lambda: board(built(starter(), [1, 2], only="features")),
    "first-cards": lambda: board(cards(example("first-deck.md"), stories=True)),
    "fold": lambda: board(built(starter(), [1], only="methods", backs="fold")),
    "gallery-cards": gallery_cards,
    "gallery-pages": gallery_pages,
    "generated": generated,
    "house-rules": house_rules,
    "icons": icons,
    "imported": lambda: board(
        cards(deck_of(import_sources([DOCS / "examples/traps.txt"]).yaml), dpi=130)
    ),
    "key-and-sheet": key_and_sheet,
    "languages": languages,
    "low-ink": lambda: board(built(starter(), [1, 2], only="features", theme="low-ink")),
    "own-design": lambda: board(cards(trapprint.load(DOCS / "examples/spells/spells.yaml"))),
    "own-theme": own_theme,
    "press-proof": press_proof,
    "rulebook": lambda: board(built(load_rulebook(), [1, 3, 6], 70)),
    "showcase": showcase,
    "simulated-chart": simulated_chart,
    "sizes": sizes,
    "spreadsheet": spreadsheet,
    "stat-blocks": lambda: board(cards(deck_of("---\n".join(examples("stat-blocks.md"))), dpi=130)),
    "systems": systems,
    "theme-pages": theme_pages,
    "themes": lambda: board([face for theme in themes() for face in in_theme(theme)], 4),
    "trap-sides": trap_sides,
}


def main(names):
    if unknown := [name for name in names if name not in PICTURES]:
        sys.exit(f"There is no picture {unknown[0]}. Choose from {', '.join(PICTURES)}.")
    for name in names or PICTURES:
        picture, facts = PICTURES[name](), PngInfo()
        if credit := picture.info.get("Copyright"):
            facts.add_text("Copyright", credit)
        picture.save(DOCS / f"images/{name}.png", optimize=True, pnginfo=facts)


if __name__ == "__main__":
    main(sys.argv[1:])
