"""Shapes a paragraph once. WeasyPrint starts afresh at each line, and shapes it four times over."""

import re
from operator import itemgetter
from typing import Any

from trapprint.render.weasy.shortcuts.memory import Function, Known, instead_of
from trapprint.render.weasy.shortcuts.shaping import ShapedLine, Shaper

# Latin, Greek, Cyrillic, punctuation, symbols and icons, with no soft hyphen and no control.
_PLAIN = re.compile(
    "[ -~\xa0-\xac\xae-\u02ff\u0370-\u052f\u2010-\u2027\u2030-\u205e\u2190-\u2bff\ue000-\uf8ff]+"
)
_LONGEST_TEXT = 3000  # characters: the rest of the text is kept as a key for each line
_WIDEST = 2**20  # pixels: Pango's widths are 32-bit
_TEXT_PROPERTIES = itemgetter(
    *("font_family", "font_size", "font_style", "font_stretch", "font_weight", "font_kerning"),
    *("font_variant_ligatures", "font_variant_position", "font_variant_caps"),
    *("font_variant_numeric", "font_variant_alternates", "font_variant_east_asian"),
    *("font_feature_settings", "font_variation_settings", "font_language_override", "lang"),
    *("letter_spacing", "word_spacing", "white_space", "overflow_wrap", "word_break", "hyphens"),
    *("direction", "text_decoration_line"),
)


@instead_of("text.line_break.split_first_line", imported_by=["layout.inline", "layout.preferred"])
def _first_line(
    usual: Function,
    known: Known,
    text: str,
    style: Any,
    context: Any,
    width: float | None,
    justification: float,
    is_line_start: bool = True,
    minimum: bool = False,
) -> Any:
    if "shaper" not in vars(style):
        style.shaper = _shaper_for(style, known)
    shaper = style.shaper
    if split := not justification and known.get((shaper, text, width)):
        return split
    arguments = text, style, context, width, justification, is_line_start, minimum
    if not shaper or justification or len(text) > _LONGEST_TEXT or not _PLAIN.fullmatch(text):
        return usual(*arguments)
    if width is None or width > _WIDEST or style["white_space"] == "nowrap":
        known[shaper, text, width] = _split(shaper.shape(text), None)
    elif width > style["font_size"]:
        for start, line, end in shaper.wrap(text, width):
            known[shaper, text[start:], width] = _split(line, end and text[start:end])
    if split := known.get((shaper, text, width)):
        return split
    left_to_pango = shaper, text, width, is_line_start, minimum
    if left_to_pango not in known:
        known[left_to_pango] = usual(*arguments)
    return known[left_to_pango]


def _split(line: ShapedLine, used_up: str | int | None) -> tuple[Any, ...]:
    """As `split_first_line` returns it, with lengths of text in bytes."""
    resume_at = len(used_up.encode()) if isinstance(used_up, str) else None
    return line, len(line.text.encode()), resume_at, line.width, line.height, line.baseline


def _shaper_for(style: Any, known: Known) -> Any:
    kind = repr(_TEXT_PROPERTIES(style))
    if kind not in known:
        is_plain = (
            style["white_space"] in ("normal", "nowrap")
            and (style["direction"], style["word_break"]) == ("ltr", "normal")
            and style["hyphens"] != "auto"
            and style["text_decoration_line"] == "none"
            and not style["word_spacing"]
            and style["font_size"]
        )
        known[kind] = Shaper(style) if is_plain else None
    return known[kind]


@instead_of(
    "text.line_break.strut", imported_by=["css.computed_values", "css.units", "layout.inline"]
)
def _strut(usual: Function, known: Known, style: Any) -> Any:
    if "strut" not in vars(style):
        style.strut = usual(style)
    return style.strut
