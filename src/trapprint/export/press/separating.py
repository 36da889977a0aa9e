"""Writes faces again in CMYK, and in the screen colours that those inks will look like."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from math import ceil
from typing import Literal

import pikepdf
from pikepdf import Dictionary, Name
from PIL import Image, ImageChops

from trapprint.export.press.flattening import PICTURE_DPI, Patch, patches
from trapprint.export.press.inks import Color, Inks
from trapprint.export.press.marks import Marks, Picture, device_color, drawing, image_name
from trapprint.model.face import Face
from trapprint.render.batching import Progress


@dataclass(frozen=True)
class Separated:
    face: Face
    proof: Face | None
    flattened: Literal["art", "text", None]  # "text" if that is part of the picture too


def separate(
    faces: Iterable[Face], inks: Inks, proof: bool, progress: Progress | None = None
) -> dict[Face, Separated]:
    batches: dict[bytes, list[Face]] = {}
    for face in dict.fromkeys(faces):
        batches.setdefault(face.pdf, []).append(face)
    separated: dict[Face, Separated] = {}
    for batch in batches.values():
        separated.update(_separate_batch(batch, inks, proof))
        if progress:
            progress(len(separated), sum(map(len, batches.values())))
    return separated


def _separate_batch(
    faces: Sequence[Face], inks: Inks, proof: bool
) -> Iterator[tuple[Face, Separated]]:
    """Faces of one PDF share their fonts and pictures, so they stay together."""
    source = pikepdf.open(BytesIO(faces[0].pdf))
    marks = {face: Marks(source.pages[face.page]) for face in faces}
    copies = [_Copy(inks), *([_Proof(inks)] if proof else [])]
    for name, picture in _pictures(marks.values()):
        separation = inks.picture(picture)
        for copy in copies:
            copy.images[name] = copy.image(separation)
    flattened: list[Literal["art", "text", None]] = []
    for face, patch in patches(source, marks):
        patch = patch and replace(patch, picture=inks.picture(patch.picture))
        flattened.append(None if not patch else "text" if patch.has_text else "art")
        for copy in copies:
            copy.add_page(source.pages[face.page], marks[face], patch)
    saved = [copy.saved() for copy in copies]
    for page, face in enumerate(faces):
        printed, *proofs = (replace(face, pdf=pdf, page=page) for pdf in saved)
        yield face, Separated(printed, proofs[0] if proofs else None, flattened[page])


def _pictures(faces: Iterable[Marks]) -> Iterator[tuple[str, Image.Image]]:
    """Each picture once, with no more pixels than a press can show where it is largest."""
    drawn = (mark for marks in faces for mark in marks.all if isinstance(mark, Picture))
    largest = {image_name(each.image): each for each in sorted(drawn, key=lambda each: each.size)}
    for name, each in largest.items():
        picture = pikepdf.PdfImage(each.image).as_pil_image().convert("RGB")  # type: ignore[arg-type]
        width, height = (
            min(pixels, max(1, ceil(points / 72 * PICTURE_DPI)))
            for pixels, points in zip(picture.size, each.size, strict=True)
        )
        yield name, picture.resize((width, height), Image.Resampling.LANCZOS)


class _Copy:
    """A new PDF of faces, which takes nothing from the old one but its fonts."""

    def __init__(self, inks: Inks) -> None:
        self.inks, self.pdf = inks, pikepdf.new()
        self.images: dict[str, pikepdf.Object] = {}

    def color(self, color: Color, is_small_text: bool) -> bytes:
        return device_color(self.inks.color(color, is_small_text))

    def image(self, picture: Image.Image) -> pikepdf.Object:
        """Without loss, since a JPEG's ripples would pass the ink limit."""
        left = picture.crop((-1, 0, picture.width - 1, picture.height))
        steps = ImageChops.subtract_modulo(picture, left)  # TIFF's predictor, which packs smaller
        return self.pdf.make_stream(
            zlib.compress(steps.tobytes(), 3),
            Type=Name.XObject,
            Subtype=Name.Image,
            Width=picture.width,
            Height=picture.height,
            ColorSpace=Name(f"/Device{picture.mode}"),
            BitsPerComponent=8,
            Filter=Name.FlateDecode,
            DecodeParms=Dictionary(Predictor=2, Colors=len(picture.mode), Columns=picture.width),
        )

    def add_page(self, original: pikepdf.Page, marks: Marks, patch: Patch | None) -> None:
        names = (image_name(mark.image) for mark in marks.all if isinstance(mark, Picture))
        images = {name: self.images[name] for name in names}
        content = drawing(patch.under if patch else marks.all, self.color)
        if patch:
            images["/Patch"] = self.image(patch.picture)
            content += f"\nq {patch.placement} cm /Patch Do Q\n".encode()
            content += drawing(patch.over, self.color)
        fonts = {name: self.pdf.copy_foreign(font) for name, font in marks.fonts.items()}
        page = self.pdf.add_blank_page()
        page.MediaBox = pikepdf.Array([float(edge) for edge in original.mediabox])
        page.Resources = Dictionary(Font=Dictionary(fonts), XObject=Dictionary(images))
        page.Contents = self.pdf.make_stream(content)

    def saved(self) -> bytes:
        saved = BytesIO()
        self.pdf.save(saved, deterministic_id=True)
        return saved.getvalue()


class _Proof(_Copy):
    """In RGB, since each PDF viewer has its own idea of how CMYK looks."""

    def color(self, color: Color, is_small_text: bool) -> bytes:
        swatch = Image.new("CMYK", (1, 1), self.inks.color(color, is_small_text))
        return device_color(tuple(self.inks.on_screen(swatch).tobytes()))

    def image(self, picture: Image.Image) -> pikepdf.Object:
        return super().image(self.inks.on_screen(picture))
