"""A line with no float beside it has the whole width of its block."""

from typing import Any

from weasyprint.formatting_structure.boxes import LineBox

from trapprint.render.weasy.shortcuts.memory import Function, Known, instead_of


@instead_of("layout.float.avoid_collisions", imported_by=["layout.block", "layout.inline"])
def _room_beside_floats(
    usual: Function, known: Known, context: Any, box: Any, block: Any, outer: bool = True
) -> Any:
    is_plain_line = type(box) is LineBox and not outer and block.style["direction"] == "ltr"
    if not is_plain_line or context.excluded_shapes or box.margin_left or box.margin_top:
        return usual(context, box, block, outer)
    left = block.content_box_x()
    return left, box.position_y, left + block.width - left  # rounded just as WeasyPrint's is
