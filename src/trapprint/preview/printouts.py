"""The very PDFs that `trapprint build` writes, with a picture of each page."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import gettempdir

import pypdfium2

from trapprint.builder.building import build
from trapprint.builder.result import Output
from trapprint.files.scratch import Scratch
from trapprint.model.face import Face
from trapprint.model.problems import Problem
from trapprint.model.sizes import POINTS_PER_MM, Size
from trapprint.preview.pictures import Album, Picture, short_digest
from trapprint.render.batching import Progress
from trapprint.validation.deck import Deck


@dataclass(frozen=True)
class Printout:
    id: str
    output: Output
    pages: tuple[Picture, ...]

    def as_json(self) -> dict[str, object]:
        return {
            "name": self.output.path.name,
            "url": f"/pdfs/{self.id}.pdf",
            "holds": self.output.holds,
            "advice": self.output.advice,
            "pages": [page.as_json() for page in self.pages],
        }


def print_out(deck: Deck, album: Album, progress: Progress) -> tuple[list[Printout], list[Problem]]:
    """Raises DeckError if the deck can't be printed."""
    with closing(Scratch(Path(gettempdir()), 0o700)) as scratch:
        result = build(deck, scratch.path, progress=progress)
    printouts = [
        Printout(
            short_digest(output.content), output, tuple(map(album.add, _pages(output.content)))
        )
        for output in result.outputs
    ]
    return printouts, result.problems


def _pages(pdf: bytes) -> list[Face]:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        sizes = [document.get_page_size(page) for page in range(len(document))]
    return [
        Face(pdf, page, Size(width / POINTS_PER_MM, height / POINTS_PER_MM), 0, None)
        for page, (width, height) in enumerate(sizes)
    ]
