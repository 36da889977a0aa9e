"""Faces that differ only in their words share styles, so selectors run on the first alone."""

from copy import copy
from typing import Any
from xml.etree.ElementTree import Element

from cssselect2 import ElementWrapper

from trapprint.render.weasy.shortcuts.memory import Function, Known, instead_of


@instead_of("css.StyleFor.__init__")
def _style_for(usual: Function, known: Known, style_for: Any, html: Any, *more: Any) -> None:
    root = html.etree_element
    body = root.find("body")
    faces = [] if body is None else list(body)
    firsts: dict[tuple[Any, ...], Element] = {}
    models = [firsts.setdefault(_skeleton(face), face) for face in faces]
    if len(firsts) == len(faces):
        usual(style_for, html, *more)
        return
    fewer = copy(html)
    fewer.wrapper_element = ElementWrapper.from_html_root(root)
    body[:] = firsts.values()
    try:
        usual(style_for, fewer, *more)
    finally:
        body[:] = faces
    styles = style_for.get_computed_styles()
    parts = {part for _, part in styles}
    for face, model in zip(faces, models, strict=True):
        for element, twin in zip(face.iter(), model.iter(), strict=True):
            for part in parts:
                if (twin, part) in styles:
                    styles[element, part] = styles[twin, part]


def _skeleton(face: Element) -> tuple[Any, ...]:
    """All that a selector can match in it, except its position among the faces."""
    return tuple((each.tag, len(each), not each.text, *each.items()) for each in face.iter())
