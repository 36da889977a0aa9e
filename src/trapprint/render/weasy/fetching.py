"""All that WeasyPrint may read: the deck's folder and the bundled ones, never the network."""

import mimetypes
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

from weasyprint.urls import URLFetcher, URLFetcherResponse

from trapprint.files import bundled
from trapprint.files.digests import digest
from trapprint.files.paths import MOST_FILE_BYTES, names_an_image, resolved_inside
from trapprint.model.problems import Invalid
from trapprint.render.art import art_from, looks_like_a_picture, open_art


class Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, folders: tuple[Path, ...]) -> None:
        super().__init__(allowed_protocols={"data"})
        self.folders = folders
        self.pictures: dict[str, Path] = {}  # by their art: URL
        self.files: dict[Path, str] = {}  # a digest of each of the design's that it has served
        # Kept here because WeasyPrint says nothing of what it fails to fetch for an SVG or a font.
        self.refusals: list[tuple[str, Invalid]] = []

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        try:
            if url.startswith("data:"):
                inline = super().fetch(url)
                content, media_type, is_picture = inline.read(), inline.content_type, False
            else:
                path = self.pictures.get(url) or self._path(url)
                content, is_picture = path.read_bytes(), names_an_image(path.name)
                if path.parent == bundled.FONTS:  # which spares loading all of Pillow's readers
                    return URLFetcherResponse(url, content)
                if url not in self.pictures and not bundled.holds(path):
                    self.files[path] = digest(content)
                media_type = mimetypes.guess_type(path.name)[0] or "application/octet-stream"
            if is_picture or looks_like_a_picture(content):
                art = art_from(content) if url.startswith("data:") else open_art(path)
                content, media_type = art.content, art.media_type
        except Invalid as fault:
            self.refusals.append((unquote(url.rstrip("/").rpartition("/")[2])[:60], fault))
            raise
        return URLFetcherResponse(url, content, {"Content-Type": media_type})

    def _path(self, url: str) -> Path:
        parts = urlsplit(url)
        # Windows spells a file on a mapped drive as file://server/share/...
        server = f"//{unquote(parts.netloc)}" if parts.netloc else ""
        folders, path = (*self.folders, *bundled.FOLDERS), None
        if parts.scheme == "file":
            path = resolved_inside(Path(server + url2pathname(parts.path)), folders)
        if path is None and (server or parts.scheme != "file"):
            hint = "save a copy in the deck's folder, and name that"
            raise Invalid(
                "is not a file of the deck's, and a build never uses the network",
                hint,
                "outside-folder",
            )
        if path is None:
            hint = "copy it into the deck's folder, or allow its own with --allow-folder"
            raise Invalid("is outside the deck's folder", hint, "outside-folder")
        if not path.is_file():
            hint = "give its path from the folder of the file that names it"
            raise Invalid("was not found", hint, "missing-file")
        if path.stat().st_size > MOST_FILE_BYTES:
            raise Invalid("is far too big for a card", "use a smaller file", "too-big")
        return path
