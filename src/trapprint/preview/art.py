"""The pictures and other files that are dropped on a form."""

from pathlib import Path

from trapprint.files.paths import names_an_image
from trapprint.files.text import read_bytes
from trapprint.model.problems import Invalid
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.reporting import refusing
from trapprint.preview.shelf import free_file
from trapprint.render.art import art_from

_OTHER_FILES = (".ttf", ".otf", ".woff", ".woff2", ".css", ".html")  # what else a deck may name


def keep(open_deck: OpenDeck, beside: str | None, name: str, content: bytes) -> str:
    """Copy a dropped file into `art/`, beside the deck file that will name it."""
    folder = open_deck.text_of(beside or open_deck.current().file).path.parent / "art"
    given = Path(name.replace("\\", "/"))
    with refusing(f'"{given.name}"'):
        if names_an_image(name):
            art_from(content)
        elif given.suffix.lower() not in _OTHER_FILES:
            raise Invalid("is not a picture", "use a PNG, JPEG, WebP or SVG file")
    alike = (each for each in folder.glob("*") if each.stat().st_size == len(content))
    path = next(
        (p for p in alike if p.is_file() and read_bytes(p, p.name, len(content)) == content), None
    )
    if path is None:
        path = free_file(folder, given.stem, given.suffix.lower())
        open_deck.history.keep(path, content)
    return f"art/{path.name}"
