"""Images at a print shop's exact sizes."""

from collections.abc import Mapping
from math import dist

from PIL import Image, ImageDraw

from trapprint.export.catalog import Catalog, Picture, credits_file, manifest_files
from trapprint.export.job import Exported, Job
from trapprint.export.raster import draw, png_files
from trapprint.export.shop_checks import before_paying
from trapprint.export.shop_presets import Shop, ShopSize


def export(shop: Shop, size: ShopSize, job: Job) -> Exported:
    catalog = Catalog.of(job)
    pictures = catalog.pictures

    def image(picture: Picture) -> Image.Image:
        drawn = draw(picture.face, size.trim, size.file)
        if job.settings.proof:
            _draw_guides(drawn, size, max(1, round(shop.dpi / 150)), job.imprint.theme.colors)
        return drawn

    drawn = ((job.target / each.file, image(each)) for each in pictures)
    files = png_files(drawn, len(pictures), job, shop.dpi)
    facts = {"shop": shop.title, "dpi": shop.dpi, **size.file._asdict()}
    files |= manifest_files(job, catalog, facts) | credits_file(job)
    card = min(size.cards, key=lambda card: dist(card, job.options.card))  # before it was pixels
    advice = (
        "These are proofs, not for upload: red is the cut, and text belongs inside the blue line."
        if job.settings.proof
        else f"At {shop.title}, choose cards of {card}. "
        "manifest.csv gives each front's back and copies."
    )
    problems = [*catalog.problems, *before_paying(job, shop.safe_zone(size))]
    return Exported(files, f"{catalog.holds}, {size.file} pixels", advice, problems)


def _draw_guides(
    picture: Image.Image, size: ShopSize, width: int, colors: Mapping[str, str]
) -> None:
    pen = ImageDraw.Draw(picture)
    for inner, color in ((size.trim, "proof trim"), (size.safe, "proof safe zone")):
        left, top, right, bottom = map(int, size.centred(inner))
        pen.rectangle((left, top, right, bottom), outline=colors[color], width=width)
