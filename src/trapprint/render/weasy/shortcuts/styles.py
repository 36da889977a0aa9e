"""Elements with the same rules and the same parent style share one computed style."""

from typing import Any

from tinycss2 import serialize

from trapprint.render.weasy.shortcuts import defaults
from trapprint.render.weasy.shortcuts.memory import Function, Known, instead_of

# Pseudo-elements that the default stylesheet gives to every element, and that few use.
_RARE_PSEUDO_ELEMENTS = {
    "marker",
    "footnote-call",
    "footnote-marker",
    "note-call",
    "note-marker",
    "note-callback",
}


@instead_of("css.tinycss2.parse_blocks_contents", imported_by=["css.validation"])
@instead_of("css.tinycss2.parse_one_declaration")
def _attribute(usual: Function, known: Known, source: Any, *more: Any, **named: Any) -> Any:
    """Equal attributes give the very same declarations, so that their elements count as alike."""
    if more or named or not isinstance(source, str):
        return usual(source, *more, **named)
    if (usual, source) not in known:
        known[usual, source] = usual(source)
    return known[usual, source]


@instead_of("css.preprocess_declarations")
def _values(usual: Function, known: Known, url: str, declarations: Any, *rule: Any) -> Any:
    if rule:  # a stylesheet is read only once anyway
        return usual(url, declarations, *rule)
    key = url, *declarations
    if key not in known:
        known[key] = list(usual(url, declarations))
    return known[key]


@instead_of("css.tokens.Pending.solve")
def _with_variables(
    usual: Function, known: Known, declaration: Any, tokens: Any, name: str, url: str
) -> Any:
    """A declaration with `var()` is validated anew for each style, and for each of its parts."""
    key = declaration, serialize(tokens), name, url
    if key not in known:
        known[key] = usual(declaration, tokens, name, url)
    return known[key]


@instead_of("css.StyleFor.set_computed_styles")
def _computed_style(
    usual: Function,
    known: Known,
    style_for: Any,
    element: Any,
    parent: Any,
    root: Any = None,
    pseudo_type: str | None = None,
    base_url: str | None = None,
    target_collector: Any = None,
) -> None:
    computed = style_for.get_computed_styles()
    if pseudo_type in _RARE_PSEUDO_ELEMENTS and not _is_note_or_list_item(computed[element, None]):
        return
    cascaded = style_for.get_cascaded_styles().get((element, pseudo_type), {})
    rules = tuple(
        (name, id(value), origin, layer, *specificity)
        for name, (value, (origin, layer, specificity)) in cascaded.items()
    )
    key = id(computed.get((parent, None))), pseudo_type, base_url, rules
    if (style := known.get(key)) is None:
        usual(style_for, element, parent, root, pseudo_type, base_url, target_collector)
        known[key] = computed[element, pseudo_type]
        if pseudo_type not in ("first-line", "first-letter"):
            defaults.fill(known[key], cascaded)
    else:
        computed[element, pseudo_type] = style
        if target_collector and style["anchor"]:
            target_collector.collect_anchor(style["anchor"])


def _is_note_or_list_item(style: Any) -> bool:
    is_note = style["float"] == "footnote" or style["position"][0] == "note()"
    return is_note or "list-item" in style["display"]
