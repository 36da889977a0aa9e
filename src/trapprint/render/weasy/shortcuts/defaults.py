"""Fills in all of a new style's default values at once. WeasyPrint finds them one by one."""

from collections.abc import Collection
from typing import Any

from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES

from trapprint.render.weasy.shortcuts.memory import Function, Known, instead_of

_SIDES = ("top", "right", "bottom", "left")
_PASSED_DOWN = ("page", *(name for name in INITIAL_VALUES if name.startswith("text_decoration_")))
_INHERITED = frozenset((*INHERITED, *_PASSED_DOWN))
_INITIAL = {
    name: value
    for name, value in INITIAL_VALUES.items()
    if name not in {*_INHERITED, *INITIAL_NOT_COMPUTED, "position", "float"}
    and "block_" not in name
    and "inline_" not in name
}
_ABOVE_THE_ROOT = {name: INITIAL_VALUES[name] for name in INHERITED}
_NO_BORDERS = {f"border_{side}_width": 0 for side in _SIDES} | {"outline_width": 0}
# What else a property sets: `margin_inline_start` a left or a right margin, a style a width.
_ALSO_SETS: dict[str, set[str]] = {name.replace("width", "style"): {name} for name in _NO_BORDERS}
for _physical, _logical in PHYSICAL_FUNCTIONS.items():
    for _direction in ("ltr", "rtl"):
        _ALSO_SETS.setdefault(_logical(block="ttb", inline=_direction), set()).update(
            {_physical, *_ALSO_SETS.get(_physical, ())}
        )


def fill(style: Any, declared: Collection[str]) -> None:
    """`declared` names the properties that some rule sets for it."""
    parent = _ABOVE_THE_ROOT if style.parent_style is None else style.parent_style
    values = _INITIAL | _NO_BORDERS
    values |= {name: parent[name] for name in _INHERITED.intersection(parent)}
    for name in declared:
        values.pop(name, None)
        for other in _ALSO_SETS.get(name, ()):
            values.pop(other, None)
    style.update(values)


@instead_of("css.AnonymousStyle.__init__")
def _anonymous_style(usual: Function, known: Known, style: Any, parent: Any) -> None:
    usual(style, parent)
    fill(style, ())
