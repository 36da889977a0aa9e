"""A part that many faces share, such as a corner or a strip of icons, is laid out once."""

from typing import Any

from weasyprint.formatting_structure import boxes

from trapprint.render.weasy.shortcuts.memory import Function, Known, instead_of

_ORDINARY = {boxes.BlockBox, boxes.InlineBlockBox, boxes.InlineBox, boxes.LineBox, boxes.TextBox}
_SIMPLE_VALUES = {bool, float, int, str}
_MOST_PARTS = 800  # each holds its boxes


class _NotSelfContained(Exception):
    """Something in the part depends on, or affects, a box outside it."""


@instead_of("layout.block.block_container_layout", imported_by=["layout.page"])
def _part(usual: Function, known: Known, context: Any, box: Any, *more: Any, **named: Any) -> Any:
    stands_alone = isinstance(box, boxes.InlineBlockBox) or not box.is_in_normal_flow()
    if not stands_alone or named.get("skip_stack", any(more[1:2])):
        return usual(context, box, *more, **named)
    try:
        key = _layout_key(box)
    except _NotSelfContained:
        return usual(context, box, *more, **named)
    if found := known.get(key):
        return _copied(found[0]), None, *found[1]
    # Most parts never come again, so one is kept only when it comes a second time.
    was_seen = hash(key) in known
    if len(known) > _MOST_PARTS:
        known.clear()
    known[hash(key)] = None
    laid_out, resume_at, *rest = usual(context, box, *more, **named)
    if was_seen and laid_out and resume_at is None:
        known[key] = _copied(laid_out), rest, box
    return laid_out, resume_at, *rest


def _layout_key(box: Any) -> tuple[Any, ...]:
    """All that its layout depends on: styles, text, and the outermost box's size and place."""
    if (
        type(box) not in _ORDINARY
        or box.first_letter_style
        or box.first_line_style
        or box.is_leader
        or box.missing_link
        or box.footnote
        or box.note
    ):
        raise _NotSelfContained
    for child in box.children:
        if child.style["position"] not in ("static", "relative"):
            raise _NotSelfContained
    return (
        type(box),
        id(box.style),
        *[each for each in vars(box).items() if type(each[1]) in _SIMPLE_VALUES],
        *(() if box.element is None else box.element.attrib.items()),
        *map(_layout_key, box.children),
    )


def _copied(box: Any) -> Any:
    copy = box.copy()
    copy.children = [_copied(child) for child in box.children]
    return copy
