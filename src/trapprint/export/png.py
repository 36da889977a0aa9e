"""An image for each front and back, cut to the card."""

from pathlib import Path

from PIL import Image

from trapprint.export.catalog import Catalog, Picture, credits_file, manifest_files
from trapprint.export.job import Exported, Job
from trapprint.export.raster import Pixels, draw, png_files, with_round_corners


def export(job: Job) -> Exported:
    catalog = Catalog.of(job, needs_backs=False)
    dpi = job.settings.dpi
    size = Pixels.of(job.options.card, dpi)
    files = card_images(job, catalog, job.settings.corners or "square")
    files |= manifest_files(job, catalog, {"dpi": dpi, **size._asdict()}) | credits_file(job)
    advice = "manifest.csv pairs each front with its back. Publish credits.txt with the images."
    return Exported(files, f"{catalog.holds}, {size} pixels", advice)


def card_images(job: Job, catalog: Catalog, corners: str) -> dict[Path, bytes]:
    card, dpi, pictures = job.options.card, job.settings.dpi, catalog.pictures

    def image(picture: Picture) -> Image.Image:
        square = draw(picture.face, Pixels.of(card, dpi))
        return with_round_corners(square, card) if corners == "round" else square

    drawn = ((job.target / each.file, image(each)) for each in pictures)
    return png_files(drawn, len(pictures), job, dpi)
