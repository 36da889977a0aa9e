"""All that WeasyPrint may read: the deck's folder and the bundled ones, never the network."""

import mimetypes
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

from weasyprint.urls import URLFetcher, URLFetcherResponse

from trapprint import bundled
from trapprint.fields import is_inside, names_an_image
from trapprint.problems import Invalid
from trapprint.typeset.art import open_art


class Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, folders: tuple[Path, ...]) -> None:
        super().__init__(allowed_protocols={"data"})
        self.folders = folders
        self.pictures: dict[str, Path] = {}  # by their art: URL
        self.files: set[Path] = set()
        # Kept here because WeasyPrint says nothing of what it fails to fetch for an SVG or a font.
        self.refusals: list[tuple[str, Invalid]] = []

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        if url.startswith("data:"):
            return super().fetch(url)
        try:
            path = self.pictures.get(url) or self._path(url)
            self.files.add(path)
            if url in self.pictures or names_an_image(path.name):
                art = open_art(path)
                content, media_type = art.content, art.media_type
            else:
                content = path.read_bytes()
                media_type = mimetypes.guess_type(path.name)[0] or "application/octet-stream"
        except Invalid as fault:
            self.refusals.append((unquote(url.rstrip("/").rpartition("/")[2]), fault))
            raise
        return URLFetcherResponse(url, content, {"Content-Type": media_type})

    def _path(self, url: str) -> Path:
        parts = urlsplit(url)
        if parts.scheme != "file" or parts.netloc:
            hint = "save a copy in the deck's folder, and name that"
            raise Invalid("is on the network, which a build never uses", hint, "outside-folder")
        path = Path(url2pathname(parts.path)).resolve()
        if not (bundled.holds(path) or is_inside(path, self.folders)):
            hint = "copy it into the deck's folder, or allow its own with --allow-folder"
            raise Invalid("is outside the deck's folder", hint, "outside-folder")
        if not path.is_file():
            hint = "give its path from the folder of the file that names it"
            raise Invalid("was not found", hint, "missing-file")
        return path
