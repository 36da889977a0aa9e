"""Pages share their styles, and skip the sixteen margin boxes that a face never fills."""

from typing import Any

from weasyprint.css import PAGE_MARGIN_BOXES

from trapprint.render.weasy.shortcuts.memory import Function, Known, instead_of

_AREAS = [f"@{name}" for name in PAGE_MARGIN_BOXES]
_MARGINS = [f"@{name}" for name in PAGE_MARGIN_BOXES - {"footnote", "note-area"}]


@instead_of("layout.page.make_margin_boxes", imported_by=["layout"])
def _margin_boxes(usual: Function, known: Known, context: Any, page: Any, state: Any) -> Any:
    styles = context.style_for.get_computed_styles()
    found = (styles.get((page.page_type, name)) for name in _MARGINS)
    has_content = any(
        each and each["content"] not in ("normal", "inhibit", "none") for each in found
    )
    return usual(context, page, state) if has_content else ()


@instead_of("layout.page.set_page_type_computed_styles")
def _page_styles(usual: Function, known: Known, page: Any, html: Any, style_for: Any) -> None:
    styles = style_for.get_computed_styles()
    rules = [rule for sheet, *_ in style_for._sheets for rule in sheet.page_rules]
    if any(selector[2].index for _, selectors, _ in rules for selector in selectors):
        usual(page, html, style_for)
        return
    root = styles[html.etree_element, None]
    key = id(root), *map(id, rules), page._replace(index=page.index == 0)
    if key not in known:
        usual(page, html, style_for)
        own = {name: styles[page, name] for name in (None, *_AREAS) if (page, name) in styles}
        known[key] = own, root, rules
    styles.update(((page, name), style) for name, style in known[key][0].items())
