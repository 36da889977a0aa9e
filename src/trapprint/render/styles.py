"""The CSS that comes before a GM's own."""

from collections.abc import Iterable
from pathlib import Path

from trapprint.files.bundled import TEMPLATES
from trapprint.model.piece import Design
from trapprint.render.fonts import font_css
from trapprint.render.geometry import Geometry


def bundled_css(
    design: Design, geometry: Geometry, systems: Iterable[str]
) -> list[tuple[Path, str]]:
    """In order, each with the folder that its URLs start from. `systems` are a theme's folders."""
    theme = geometry.theme
    colors = (f"--theme-{name.replace(' ', '-')}:{it}" for name, it in theme.colors.items() if it)
    fonts = font_css(theme, (font.path for font in design.fonts))
    sheets = [(TEMPLATES, f"{fonts}{geometry.css()}:root{{{';'.join(colors)}}}")]
    for layer in theme.layers:
        names = layer.card_stylesheets + layer.page_stylesheets * geometry.is_page
        paths = [layer.folder / name for name in names]
        paths += [path for name in systems for path in sorted(layer.folder.glob(f"{name}/*.css"))]
        sheets.append((layer.folder, "".join(path.read_text("utf-8") for path in paths)))
    if design.template or design.stylesheets or theme.own:
        sheets.append((TEMPLATES, (TEMPLATES / "own-design.css").read_text("utf-8")))
    if design.language:
        sheets.append((TEMPLATES, ".p,.stats .label{hyphens:auto}"))
    return sheets
