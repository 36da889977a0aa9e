"""The stylesheet that comes before a GM's own."""

from collections.abc import Iterable
from pathlib import Path

from trapprint.files.bundled import TEMPLATES
from trapprint.model.piece import Design
from trapprint.render.fonts import font_css
from trapprint.render.geometry import Geometry


def bundled_css(
    design: Design, geometry: Geometry, folders: Iterable[str]
) -> list[tuple[Path, str]]:
    """In order, each with the folder that its URLs start from."""
    names = ["face.css", "card.css", *(["page.css", "sheet.css"] * geometry.is_page)]
    paths = [TEMPLATES / name for name in names]
    paths += [path for name in folders for path in sorted(TEMPLATES.glob(f"{name}/*.css"))]
    if geometry.theme == "low-ink":
        paths.append(TEMPLATES / "low-ink.css")
    if design.template or design.stylesheets:
        paths.append(TEMPLATES / "own-design.css")
    parts = [font_css(font.path for font in design.fonts), geometry.css()]
    parts += [path.read_text(encoding="utf-8") for path in paths]
    if design.language:
        parts.append(".p{hyphens:auto}")
    return [(TEMPLATES, "".join(parts))]
