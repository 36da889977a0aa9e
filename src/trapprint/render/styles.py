"""The stylesheets of a face: the bundled ones, and then the GM's own."""

from collections.abc import Iterable
from pathlib import Path

from trapprint.files.bundled import TEMPLATES
from trapprint.model.piece import Design, File
from trapprint.render.fonts import font_css
from trapprint.render.geometry import Geometry


def bundled_css(
    design: Design, geometry: Geometry, systems: Iterable[str]
) -> list[tuple[Path, str]]:
    """In order, each with the folder that its URLs start from. `systems` are a theme's folders.

    What varies apart is kept apart, so that each piece is parsed only once.
    """
    theme = geometry.theme
    colors = (f"--theme-{name.replace(' ', '-')}:{it}" for name, it in theme.colors.items() if it)
    sheets = [
        (TEMPLATES, font_css(theme, (font.path for font in design.fonts))),
        (TEMPLATES, f"{geometry.css()}:root{{{';'.join(colors)}}}"),
    ]
    for layer in theme.layers:
        listed = layer.card_stylesheets, layer.page_stylesheets * geometry.is_page
        groups = [[layer.folder / name for name in names] for names in listed]
        groups += [sorted(layer.folder.glob(f"{name}/*.css")) for name in sorted(systems)]
        for paths in filter(None, groups):
            sheets.append((layer.folder, "".join(path.read_text("utf-8") for path in paths)))
    if design.template or design.stylesheets or theme.own:
        sheets.append((TEMPLATES, (TEMPLATES / "own-design.css").read_text("utf-8")))
    if design.language:
        sheets.append((TEMPLATES, ".p,.stats .label{hyphens:auto}"))
    return sheets


def own_stylesheets(design: Design, geometry: Geometry) -> tuple[File, ...]:
    own = geometry.theme.own
    return (own.stylesheets(geometry.is_page) if own else ()) + design.stylesheets
