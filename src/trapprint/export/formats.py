"""The list of formats. It is light, since `--help` reads it."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from trapprint.files import bundled
from trapprint.model.problems import Invalid, suggestion

if TYPE_CHECKING:
    from trapprint.export.job import Exported


@dataclass(frozen=True)
class Format:
    name: str
    takes: tuple[str, ...]  # its options, besides those that every format has
    suffix: str = ""  # of its one file; without one, it makes a folder
    preset: Path | None = None  # a print shop's

    @classmethod
    def shop(cls, preset: Path) -> "Format":
        return cls(preset.stem, ("proof",), preset=preset)

    def check_base_url(self, url: str) -> None:
        """Raises Invalid if the game would find no image under it."""
        message = f'"{url}" will not do as the address of the images'
        if not url or any(each.isspace() or each in "?#" for each in url):
            raise Invalid(message, "give the address of a folder, with no space, ? or # in it")
        if self.name == "tts" and not url.lower().startswith(("https://", "http://", "file://")):
            raise Invalid(message, "give a whole address, as in https://example.com/cards")

    def exporter(self) -> Callable[..., "Exported"]:
        """The `export` function of the module with the format's name, or for images, `shops`."""
        is_images = self.preset and not self.suffix
        module = import_module(f"{__package__}.{'shops' if is_images else self.name}")
        export: Callable[..., Exported] = module.export
        return export


def formats() -> dict[str, Format]:
    known = [
        Format("png", ("dpi", "corners")),
        Format("pages", ("bleed", "backs", "cmyk", "profile", "proof"), ".pdf"),
        Format(
            "drivethrucards", ("profile", "proof"), ".pdf", bundled.PRESS / "drivethrucards.yaml"
        ),
        *map(Format.shop, sorted((bundled.DECKS / "presets" / "shops").glob("*.yaml"))),
        Format("tts", ("base_url",)),
        Format("foundry", ("dpi", "corners", "base_url")),
        Format("showcase", ("width", "background"), ".png"),
    ]
    return {each.name: each for each in known}


def find_format(typed: str) -> Format:
    """A format by name, or a shop by its preset file. Raises Invalid if it is neither."""
    known = formats()
    if typed.lower() in known:
        return known[typed.lower()]
    if typed.lower().endswith((".yaml", ".yml")):
        return Format.shop(Path(typed))
    hint = suggestion(typed, known)
    if typed.lower() == "pdf":
        hint = "`trapprint build` writes a PDF for home; the format `pages` is one for a shop"
    raise Invalid(f'there is no format "{typed}"', hint)
