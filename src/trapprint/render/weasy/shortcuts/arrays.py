"""Makes glyph arrays without a length in their type, since cffi parses each new type as C."""

import re
from typing import Any

from trapprint.render.weasy.shortcuts.memory import Function, Known, instead_of

_GLYPH_LIST = re.compile(r"hb_codepoint_t\[\d+\]")


@instead_of("text.ffi.ffi.new")
def _new(usual: Function, known: Known, kind: Any, values: Any = None) -> Any:
    is_glyph_list = values and isinstance(kind, str) and _GLYPH_LIST.fullmatch(kind)
    return usual("hb_codepoint_t[]" if is_glyph_list else kind, values)
