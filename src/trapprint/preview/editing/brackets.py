"""Changes what stands between a pair of brackets, as in `{type: pit, conceal: 9}`."""

import re
from itertools import pairwise

from trapprint.model.located import Node
from trapprint.preview.editing.nodes import children_of, in_brackets, matches, shape

_TOKEN = re.compile(
    r"""(?<!\w)(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')|(?P<comment>(?<=\s)#(?!\d)[^\r\n]*)|\S"""
)


class Unclear(Exception):
    """The text can't be matched with its nodes, so it must be written afresh."""


def rebracketed(text: str, start: int, old: Node, new: Node) -> str:
    """`text`, in which the brackets that open at `start` hold `new` in place of `old`."""
    before, after, spans = children_of(old), children_of(new), _spans(text, start)
    if type(old) is not type(new) or len(spans) != len(before) or not (before and after):
        raise Unclear
    parts = []
    for child, index in zip(after, matches(before, after), strict=True):
        if index is None or before[index][0] != child[0]:
            parts.append(in_brackets(child))
            continue
        typed = text[slice(*spans[index])]
        opening = next((token for token in _TOKEN.finditer(typed) if token[0] in "[{"), None)
        if shape(before[index][1]) == shape(child[1]):
            parts.append(typed)
        elif opening and children_of(before[index][1]) and children_of(child[1]):
            parts.append(rebracketed(typed, opening.start(), before[index][1], child[1]))
        elif any(token["comment"] for token in _TOKEN.finditer(typed)):
            raise Unclear
        else:
            parts.append(in_brackets(child))
    gaps = [text[left[1] : right[0]] for left, right in pairwise(spans)]
    if len(parts) < len(spans) and "#" in text[spans[0][0] : spans[-1][1]]:
        raise Unclear  # a comment would go too
    gaps = [*gaps, *[", "] * len(parts)][: len(parts) - 1]
    inside = "".join(part + gap for part, gap in zip(parts, [*gaps, ""], strict=True))
    return text[: spans[0][0]] + inside + text[spans[-1][1] :]


def _spans(text: str, start: int) -> list[tuple[int, int]]:
    """Where each of the things between the commas starts and ends."""
    spans: list[tuple[int, int]] = []
    depth, is_open = 1, False
    for token in _TOKEN.finditer(text, start + 1):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if depth == 0:
            return spans
        if token[0] == "," and depth == 1:
            is_open = False
        elif not token["comment"]:
            spans.append((spans.pop()[0] if is_open else token.start(), token.end()))
            is_open = True
    raise Unclear
