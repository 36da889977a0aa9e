"""A left-aligned line in one style copies the position of an earlier line at the same place."""

from typing import Any

from weasyprint.formatting_structure.boxes import TextBox
from weasyprint.layout import inline

from trapprint.render.weasy.shortcuts.memory import Function, Known, instead_of

_PLACING = ("position_x", "position_y", "height", "baseline", "margin_top", "margin_bottom")
_ROUNDING = 1 + 1e-9  # WeasyPrint's own allowance


@instead_of("layout.inline.get_next_linebox")
def _next_line(
    usual: Function,
    known: Known,
    context: Any,
    lines: Any,
    y: float,
    bottom_space: float,
    skip_stack: Any,
    block: Any,
    *more: Any,
) -> Any:
    arguments = context, lines, y, bottom_space, skip_stack, block, *more
    if any(more[2:]) or context.excluded_shapes or not _is_plain(lines):
        return usual(*arguments)
    start = inline.skip_first_whitespace(lines, skip_stack)
    if start == "continue":
        return usual(*arguments)

    source, left = lines.children[0], block.content_box_x()
    right = (left + (left + block.width - left)) * _ROUNDING
    inline.resolve_percentages(source, block)
    skip = next(iter(start[0])) if start else 0
    text, end, is_forced = inline.split_text_box(context, source, right - left, skip)
    if not text or is_forced or text.text.endswith(" ") or left + text.width > right:
        return usual(*arguments)

    key = id(lines.style), id(text.style), left, y, text.height, text.baseline
    if key not in known:
        line, resume_at = usual(*arguments)
        boxes = line, *line.children
        placings = [{name: getattr(box, name) for name in _PLACING} for box in boxes]
        known[key] = placings, lines.style, text.style
        return line, resume_at
    line = lines.copy_with_children([text])
    for box, placing in zip((line, text), known[key][0], strict=True):
        vars(box).update(placing)
    line.width = left + text.width - left
    return line, None if end is None else {0: {end: None}}


def _is_plain(lines: Any) -> bool:
    style = lines.style
    return (
        len(lines.children) == 1
        and type(lines.children[0]) is TextBox
        and not lines.text_indent
        and style["text_align_all"] in ("start", "left")
        and (style["direction"], style["text_align_last"]) == ("ltr", "auto")
    )
