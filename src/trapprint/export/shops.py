"""Images at a print shop's exact sizes."""

from collections.abc import Iterator, Mapping
from math import dist

from PIL import Image, ImageDraw

from trapprint.export.catalog import Catalog, Picture, credits_file, manifest_files
from trapprint.export.job import Exported, Job
from trapprint.export.raster import draw, png_files
from trapprint.export.shop_presets import Shop, ShopSize
from trapprint.model.problems import Problem
from trapprint.model.sizes import MM_PER_INCH

_ROUNDING = 0.05  # millimetres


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
    problems = [*catalog.problems, *unsafe_text(shop, size, job)]
    return Exported(files, f"{catalog.holds}, {size.file} pixels", advice, problems)


def unsafe_text(shop: Shop, size: ShopSize, job: Job) -> Iterator[Problem]:
    trim, safe, mm = size.centred(size.trim), size.centred(size.safe), MM_PER_INCH / shop.dpi
    across, down = (safe.left - trim.left) * mm, (safe.top - trim.top) * mm
    sides = {face: ("the back of ", each.piece) for each in job.printed if (face := each.back)}
    own = [
        (face, (side, each.piece))
        for each in job.printed
        for side, faces in (("", each.fronts), ("the story side of ", each.stories))
        for face in faces
    ]
    for face, (side, piece) in [*own, *sides.items()]:
        if not (area := face.text_area):
            continue
        beyond = {
            "left": across - area.left,
            "top": down - area.top,
            "right": area.right - (face.size.width - across),
            "bottom": area.bottom - (face.size.height - down),
        }
        edge = max(beyond, key=beyond.__getitem__)
        if beyond[edge] > _ROUNDING:
            yield piece.origin.warning(
                "outside-safe-zone",
                f'{side}"{piece.label}" has text {beyond[edge]:.1f} mm outside the safe zone of '
                f"{shop.title}, at the {edge}",
                f"keep text {max(across, down):.1f} mm inside the cut; --proof draws the zone",
            )


def _draw_guides(
    picture: Image.Image, size: ShopSize, width: int, colors: Mapping[str, str]
) -> None:
    pen = ImageDraw.Draw(picture)
    for inner, color in ((size.trim, "proof trim"), (size.safe, "proof safe zone")):
        left, top, right, bottom = map(int, size.centred(inner))
        pen.rectangle((left, top, right, bottom), outline=colors[color], width=width)
