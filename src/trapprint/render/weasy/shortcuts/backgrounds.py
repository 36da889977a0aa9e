"""Skips the boxes whose style gives them no background and square corners, as most do."""

from typing import Any

from weasyprint.formatting_structure.boxes import Box

from trapprint.render.weasy.shortcuts.memory import Function, Known, instead_of

_CORNERS = [f"border_{y}_{x}_radius" for y in ("top", "bottom") for x in ("left", "right")]
_BARE = dict.fromkeys(_CORNERS, (0, 0)) | {"background": None}


@instead_of("layout.background.layout_box_backgrounds")
def _backgrounds(
    usual: Function, known: Known, page: Any, box: Any, fetch: Any, **named: Any
) -> None:
    if named or box is page:
        usual(page, box, fetch, **named)
        return
    boxes = [box]
    for each in boxes:
        boxes += each.all_children()
    for each in reversed(boxes):  # a row's background needs its cells' corners
        box = each if isinstance(each, Box) else each._box  # an absolute box is in a placeholder
        if "is_bare" not in vars(box.style):
            box.style.is_bare = _is_bare(box.style)
        if box.style.is_bare:
            vars(box).update(_BARE)
        else:
            usual(page, box, fetch, layout_children=False)


def _is_bare(style: Any) -> bool:
    pictures = (
        *style["background_image"],
        style["border_image_source"],
        style["mask_border_source"],
    )
    return (
        all(kind == "none" for kind, _ in pictures)
        and getattr(style["background_color"], "alpha", None) == 0
        and not style["box_shadow"]
        and all((0, "px") in style[corner] for corner in _CORNERS)
    )
