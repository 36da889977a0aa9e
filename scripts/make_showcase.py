"""Makes the picture of the README and of docs/publishing.md from a real export."""

import tempfile
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from trapprint.cli import main

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
HAND = ("Reason", "Disable", "Secrets", "Trigger 15", "Reflex", "Tools +3")
SHADES = 24


def run(*arguments: str) -> None:
    if status := main(arguments, standalone_mode=False):
        raise SystemExit(status)


def save_small(picture: Image.Image, name: str) -> None:
    """With a palette, which takes a fraction of the bytes."""
    facts = PngInfo()
    if credit := picture.info.get("Copyright"):
        facts.add_text("Copyright", credit)
    flat = picture.convert("RGB")
    palette = flat.quantize(256 - SHADES, Image.Quantize.MAXCOVERAGE, kmeans=1)
    # Shadows show bands unless the ground's darker shades have places of their own.
    ground = flat.getpixel((0, 0))
    shades = [round(part * (1 - step / SHADES / 2)) for step in range(SHADES) for part in ground]
    palette.putpalette(shades + palette.getpalette())
    small = flat.quantize(palette=palette, dither=Image.Dither.NONE)
    small.save(IMAGES / name, optimize=True, pnginfo=facts)


def make_pictures(scratch: Path) -> None:
    out = f"--out={scratch}"
    run("export", "showcase", "starter", out, "--width=1600", *(f"--only={n}" for n in HAND))
    save_small(Image.open(scratch / "starter-showcase.png"), "showcase.png")


if __name__ == "__main__":
    IMAGES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        make_pictures(Path(folder))
