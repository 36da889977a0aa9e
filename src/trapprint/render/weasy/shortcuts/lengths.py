"""A box's margins, padding and size follow from its style and its containing block."""

from operator import attrgetter
from typing import Any

from weasyprint.formatting_structure.boxes import Box, PageBox

from trapprint.render.weasy.shortcuts.memory import Function, Known, instead_of

_SIDES = ("top", "right", "bottom", "left")
_LENGTHS = (
    *(f"{kind}_{side}" for kind in ("margin", "padding") for side in _SIDES),
    *(f"border_{side}_width" for side in _SIDES),
    *(f"{bound}{axis}" for bound in ("", "min_", "max_") for axis in ("width", "height")),
)
_lengths_of = attrgetter(*_LENGTHS)


@instead_of(
    "layout.percent.resolve_percentages",
    imported_by=[
        "layout.absolute",
        "layout.block",
        "layout.column",
        "layout.float",
        "layout.grid",
        "layout.inline",
        "layout.page",
        "layout.table",
    ],
)
def _lengths(usual: Function, known: Known, box: Any, block: Any) -> None:
    style = box.style
    if not isinstance(box, Box) or style["border_collapse"] == "collapse":
        usual(box, block)
        return
    width, height = (block.width, block.height) if isinstance(block, Box) else block
    key, own = (width, height, type(box) is PageBox), vars(style).setdefault("lengths", {})
    if found := own.get(key):
        box.__dict__.update(found)
    else:
        usual(box, block)
        own[key] = dict(zip(_LENGTHS, _lengths_of(box), strict=True))
