"""Make the pictures in docs/images from real output: `python scripts/make_pictures.py`.

Name some, as in `make_pictures.py duplex fold`, to save only those. The showcase comes from
make_showcase.py.
"""

import re
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import trapprint
from trapprint import cli
from trapprint.api.converting import convert
from trapprint.files import bundled
from trapprint.imposition.calibration import calibration_leaf
from trapprint.loader.loading import load_form
from trapprint.loader.rules_pages import load_reference, load_rulebook
from trapprint.model.sizes import POINTS_PER_MM
from trapprint.render.batching import typeset
from trapprint.validation.options import PrintOptions

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
GROUND, GAP = "#cfcac2", 12


def save(name, pictures, columns=None):
    if sys.argv[1:] and name not in sys.argv[1:]:
        return
    columns = columns or len(pictures)
    width, height = (max(picture.size[axis] for picture in pictures) + GAP for axis in (0, 1))
    rows = -(-len(pictures) // columns)
    board = Image.new("RGB", (columns * width + GAP, rows * height + GAP), GROUND)
    for index, picture in enumerate(pictures):
        board.paste(picture, (GAP + index % columns * width, GAP + index // columns * height))
    board.quantize(200, Image.Quantize.FASTOCTREE).save(DOCS / f"images/{name}.png", optimize=True)


def pages(pdf, numbers, dpi):
    document = pypdfium2.PdfDocument(pdf)
    return [document[number - 1].render(2 * dpi / 72).to_pil().reduce(2) for number in numbers]


def built(deck, numbers, dpi=55, **options):
    with tempfile.TemporaryDirectory() as out:
        return pages(trapprint.build(deck, out, **options).outputs[0].content, numbers, dpi)


def cards(deck, labels=None, dpi=110, stories=False, **options):
    by_label = {piece.label: piece for piece in deck.pieces}
    pieces = [by_label[label] for label in labels or by_label]
    pictures = []
    for printed in typeset(pieces, PrintOptions.of(options))[0]:
        for face in (*printed.fronts, *(printed.stories if stories else ())):
            page = pypdfium2.PdfDocument(face.pdf)[face.page]
            drawn = page.render(2 * dpi / 72, crop=[face.bleed * POINTS_PER_MM] * 4)
            pictures.append(drawn.to_pil().reduce(2))
    return pictures


def simulated_chart(trap, dpi=130):
    """The chart on a trap's page, from its heading to the end of its note."""
    with tempfile.TemporaryDirectory() as out:
        cli.main(["sheet", "traps", "--simulate", "--only", trap, "-o", out], standalone_mode=False)
        page = pypdfium2.PdfDocument(Path(out, "traps-traps.pdf").read_bytes())[0]
    text = page.get_textpage()
    first, last = (text.search(words).get_next()[0] for words in ("How it plays", "modelled."))
    top, bottom = text.get_charbox(first)[3] + 6, text.get_charbox(last)[1] - 6
    crop = (26, bottom, 26, page.get_height() - top)
    return page.render(2 * dpi / 72, crop=crop).to_pil().reduce(2)


def press_proof(card):
    with tempfile.TemporaryDirectory() as out:
        arguments = ["export", "drivethrucards", "starter", "--proof", "--only", card, "-o", out]
        cli.main(arguments, standalone_mode=False)
        return pages(Path(out, "starter-drivethrucards-proof.pdf").read_bytes(), [1, 2], 75)


def written(command, deck, numbers, dpi):
    with tempfile.TemporaryDirectory() as out:
        cli.main([command, deck, "-o", out], standalone_mode=False)
        return pages(Path(out, f"{deck}-{command}.pdf").read_bytes(), numbers, dpi)


def first_example(page):
    return re.search(r"(?s)```yaml\n(.*?)```", page.read_text("utf-8"))[1]


def deck_of(text, form=None):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "deck.yaml")
        path.write_text(text, encoding="utf-8")
        return load_form(form, path)


def converted(trap, level):
    """A bundled trap's play side, as it is and in two other games."""
    library = trapprint.load("traps")
    others = [deck_of(convert(library, game, level, None).yaml) for game in ("5e", "pf2e")]
    return [cards(deck, [trap])[0] for deck in (library, *others)]


def main():
    starter, mixed = trapprint.load("starter"), deck_of("include: [starter, traps, 2d10, d12]")
    save("trap-card", cards(deck_of(first_example(ROOT / "README.md")), dpi=130, stories=True))
    stair = first_example(DOCS / "trap-cards.md")
    save("trap-sides", cards(deck_of(stair), stories=True) + cards(deck_of(stair, "handout")))
    key = built(load_form("key", "traps"), [1], 60)
    save("key-and-sheet", key + built(deck_of(stair, "sheet"), [1], 60))

    examples = re.findall(r"(?s)```yaml\n(.*?)```", (DOCS / "stat-blocks.md").read_text("utf-8"))
    save("stat-blocks", cards(deck_of("---\n".join(examples)), dpi=130))

    hand = ["Force", "Disable", "Melee", "Trigger 12", "Damage Type Fire", "Tools +3", "Tenant"]
    save("gallery-cards", cards(mixed, [*hand, "Second Thief", "Dart Storm", "Poison Dart"]), 5)
    sheets = built(load_reference("card-game"), [1, 3], 60)
    sheets += built(load_form("sheet", "traps"), [1], 60, only="Second Thief")
    save("gallery-pages", sheets + built(trapprint.load("d12"), [1], 60, only="Chest"))

    save("rulebook", built(load_rulebook(), [1, 3, 6], 70))
    house = deck_of(first_example(DOCS / "house-rules.md"))
    hand = cards(house, ["Might", "Insight +2", "Falling Bell"], 95)
    save("house-rules", hand + built(load_reference(deck=house), [3], 28))

    save("simulated-chart", [simulated_chart("Second Thief")])

    save("press-proof", press_proof("Reason"))

    save("book", written("book", "traps", [1, 3, 5, 12], 50))
    save("box", written("box", "traps", [1], 90))

    save("converted", converted("Second Thief", 5))

    save("duplex", built(starter, [1, 2], only="features"))
    save("fold", built(starter, [1], only="methods", backs="fold"))
    save("low-ink", built(starter, [1, 2], only="features", theme="low-ink"))
    save("calibration", pages(calibration_leaf(PrintOptions()), [1, 2], 70))
    sizes = ("mini", "bridge", "poker", "tarot", "index")
    save("sizes", [cards(starter, ["Tools +3"], 80, card=size)[0] for size in sizes])
    save("own-design", cards(trapprint.load(DOCS / "examples/spells/spells.yaml")))

    rows = "".join(
        f"      - :{name}: {name}\n" for name in sorted(bundled.icons_in(bundled.ICON_FONT))
    )
    save(
        "icons", cards(deck_of(f"cards:\n  Icons:\n    text: |\n{rows}"), dpi=150, card="38x155mm")
    )


if __name__ == "__main__":
    main()
