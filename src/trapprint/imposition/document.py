"""A PDF being put together from typeset faces and drawn overlays."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import pikepdf
from pikepdf import Dictionary, Name, OutlineItem

from trapprint.files.languages import translator
from trapprint.imposition.imprint import Imprint
from trapprint.imposition.placing import Placed
from trapprint.model.face import Face
from trapprint.model.sizes import POINTS_PER_MM, Size

CREATOR = "trapprint"
_DUPLEX = {"long-edge": Name.DuplexFlipLongEdge, "short-edge": Name.DuplexFlipShortEdge}


@dataclass(frozen=True)
class Bookmark:
    title: str
    page: int
    children: Sequence["Bookmark"] = ()


def made_by_trapprint(path: Path) -> bool:
    try:
        with pikepdf.open(path) as pdf:
            return str(pdf.docinfo.get("/Creator")) == CREATOR
    except (pikepdf.PdfError, pikepdf.PasswordError, OSError):
        return False


class Document:
    def __init__(self, pages: bytes | None = None) -> None:
        """It starts empty, or as the PDF `pages`."""
        self.pdf = pikepdf.open(BytesIO(pages)) if pages else pikepdf.new()
        # Kept open, since a source that was opened again would bring its fonts again.
        self._sources: dict[bytes, pikepdf.Pdf] = {}
        self._forms: dict[tuple[bytes, int], tuple[str, pikepdf.Object]] = {}

    def take_in(self, faces: Iterable[Face]) -> None:
        """Copies all the faces that it will show, with only one of their PDFs open at a time."""
        pages: dict[bytes, list[int]] = {}
        for face in faces:
            pages.setdefault(face.pdf, []).append(face.page)
        for pdf, numbers in pages.items():
            for number in numbers:
                self.form(pdf, number)
            self._sources.pop(pdf).close()

    def add_page(
        self, size: Size, placed: Iterable[Placed], overlay: tuple[bytes, int] | None = None
    ) -> pikepdf.Page:
        """A page of faces, under a page of another PDF of the same size."""
        page = self.pdf.add_blank_page()
        page.MediaBox = pikepdf.Array([0, 0, *(round(side * POINTS_PER_MM, 3) for side in size)])
        used, commands = {}, []
        for each in placed:
            name, used[name] = self.form(each.face.pdf, each.face.page)
            commands.append(f"q {_placement(each, size)} {name} Do Q")
        if overlay:
            name, used[name] = self.form(*overlay)
            commands.append(f"q {name} Do Q")
        page.Resources = Dictionary(XObject=Dictionary(used))
        page.Contents = self.pdf.make_stream("\n".join(commands).encode())
        return page

    def form(self, pdf: bytes, number: int) -> tuple[str, pikepdf.Object]:
        """A page as a form XObject, so that a second copy of it costs nothing."""
        if (pdf, number) not in self._forms:
            if pdf not in self._sources:
                self._sources[pdf] = pikepdf.open(BytesIO(pdf))
            page = self._sources[pdf].pages[number]
            form = page.Contents  # as it is: `as_form_xobject` would unpack it, to be packed again
            form.Type, form.Subtype, form.Resources = Name.XObject, Name.Form, page.Resources
            form.BBox = page.mediabox  # not the trim box, which would cut off the bleed
            self._forms[pdf, number] = (f"/F{len(self._forms)}", self.pdf.copy_foreign(form))
        return self._forms[pdf, number]

    def finish(
        self, imprint: Imprint, icons: str, bookmarks: Sequence[Bookmark], backs: str = "none"
    ) -> bytes:
        translated = translator(imprint.language)
        facts = {"/Title": imprint.title, "/Author": imprint.credit, "/Subject": icons}
        for key, value in (facts | {"/Creator": CREATOR}).items():
            if value:
                self.pdf.docinfo[key] = translated(value)
        self.pdf.Root.ViewerPreferences = Dictionary(
            PrintScaling=Name("/None"),
            Duplex=_DUPLEX.get(backs, Name.Simplex),
            DisplayDocTitle=True,
        )
        with self.pdf.open_outline() as outline:
            outline.root.extend(_outline_item(each, translated) for each in bookmarks)
        saved = BytesIO()
        self.pdf.save(
            saved, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate
        )
        return saved.getvalue()


def _outline_item(bookmark: Bookmark, translated: Callable[[str], str]) -> OutlineItem:
    item = OutlineItem(translated(bookmark.title), bookmark.page)
    item.children.extend(_outline_item(each, translated) for each in bookmark.children)
    item.is_closed = True
    return item


def _placement(placed: Placed, page: Size) -> str:
    """The clip and the matrix that put a face in its place."""

    def points(*lengths: float) -> str:
        return " ".join(f"{length * POINTS_PER_MM:.3f}" for length in lengths)

    trim, seen = placed.trim, placed.trim.grown(placed.bleed)
    clip = f"{points(seen.left, page.height - seen.bottom, seen.width, seen.height)} re W n"
    if placed.on_its_side:
        return f"{clip} 0 -1 1 0 {points(trim.left, page.height - trim.top)} cm"
    if placed.upside_down:
        return f"{clip} -1 0 0 -1 {points(trim.right, page.height - trim.top)} cm"
    return f"{clip} 1 0 0 1 {points(trim.left, page.height - trim.bottom)} cm"
