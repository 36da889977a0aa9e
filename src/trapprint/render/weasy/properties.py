"""The colours that a design's custom properties come to, after imports and the cascade."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any

from trapprint.model.colors import WHITE, as_hex, mix
from trapprint.model.piece import Design
from trapprint.render.geometry import Geometry
from trapprint.render.weasy.engine import Engine


def colors_on_a_back(design: Design, geometry: Geometry, names: Sequence[str]) -> dict[str, str]:
    """Each of `names` that is set, as it would look on white paper."""
    swatches = "".join(
        f'<div title="{name}" style="background: var({name}, none) !important"></div>'
        for name in names
    )
    with closing(Engine(design, geometry, ())) as engine:
        (layout,) = engine.lay_out([f'<section class="face is-card as-back">{swatches}'])
    page: Any = layout.page
    colors = {}
    for box in page._page_box.descendants(placeholders=True):
        name = None if box.element is None else box.element.get("title")
        color = box.style["background_color"]
        if name and getattr(color, "alpha", 0):
            colors[name] = mix(WHITE, as_hex(*color.to("srgb").coordinates), color.alpha)
    return {name: colors[name] for name in names if name in colors}
