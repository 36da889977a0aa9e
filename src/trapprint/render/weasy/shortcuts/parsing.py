"""Reads tidy markup with the XML parser, which is in C and makes the same tree of it."""

import re
from io import StringIO
from typing import Any
from xml.etree import ElementTree

from trapprint.render.weasy.shortcuts.memory import Function, Known, instead_of

_DOCUMENT = re.compile(r'<html lang="([\w-]+)"><body>(.*)', re.DOTALL)
_VOID = re.compile(r"<((?:br|img)\b[^<>]*)>")
# Where the two languages differ: comments, empty tags, breaks in values, and odd characters.
_DIFFERS = re.compile(r"""<[!?]|/>|[\r\x7f-\x9f]|=\s*(?:"[^"]*|'[^']*)[\n\t]|&#(?!3[49];)|xmlns""")
_PHRASES = {"b", "br", "em", "i", "img", "small", "span", "strong"}
_HOLD_PHRASES = {"h1", "h2", "h3", "h4", "p"}  # HTML would close one of these at a block
_TAGS = {"div", "section", *_PHRASES, *_HOLD_PHRASES}


@instead_of("tinyhtml5.parse")
def _parse(usual: Function, known: Known, source: Any, **named: Any) -> Any:
    text = source.getvalue() if isinstance(source, StringIO) else source
    document = _DOCUMENT.fullmatch(text) if isinstance(text, str) else None
    if document and (body := _tidy_body(document[2])) is not None:
        root = ElementTree.Element("html", lang=document[1])
        root.extend([ElementTree.Element("head"), body])
        return root
    return usual(source, **named)


def _tidy_body(html: str) -> ElementTree.Element | None:
    if _DIFFERS.search(html):
        return None
    try:
        body = ElementTree.fromstring(_VOID.sub(r"<\1/>", f"<body>{html}</body>"))
    except ElementTree.ParseError:
        return None
    for element in body.iterfind(".//*"):
        if element.tag not in _TAGS or not all(map(str.islower, element.keys())):
            return None
        if element.tag in _HOLD_PHRASES and any(
            e.tag not in _PHRASES for e in element.iterfind(".//*")
        ):
            return None
    return body
