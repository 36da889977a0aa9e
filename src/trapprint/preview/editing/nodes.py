"""Comparing a deck file's nodes, and writing new ones as YAML."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from trapprint.formats.yaml_writer import Inline, to_yaml
from trapprint.model.located import Items, Node, Null, Pairs, Text, is_empty, plain_key

# A key with its value, or an item of a list, which has no key.
Child: TypeAlias = tuple[Text | None, Node]

STEP = "  "
_ON_ONE_LINE = ("paths", "modifiers", "spells", "allow")
# The writer quotes `null` and an empty value, so these words hold their places.
_NULL, _BLANK = "trapprint-writes-null-here", "trapprint-writes-nothing-here"


def children_of(node: Node) -> list[Child]:
    if isinstance(node, Pairs):
        return list(node.pairs)
    return [(None, value) for value in node.values] if isinstance(node, Items) else []


def pair_of(node: Node | None, key: str) -> tuple[Text, Node] | None:
    pairs = node.pairs if isinstance(node, Pairs) else ()
    return next((pair for pair in pairs if plain_key(pair[0]) == key), None)


def shape(node: Node, ordered: bool = True) -> object:
    """What a node says, apart from where and how it was typed."""
    if isinstance(node, Text):
        return None if isinstance(node, Null) else node.strip()
    shapes = [(key and key.strip(), shape(value, ordered)) for key, value in children_of(node)]
    if isinstance(node, Pairs) and not ordered:
        shapes.sort(key=lambda each: each[0] or "")
    return shapes or ""


def texts_of(node: Node) -> Iterator[str]:
    if isinstance(node, Text):
        yield node
    for key, value in children_of(node):
        yield from (key or "", *texts_of(value))


def writable(node: Node, key: str = "") -> object:
    """A node as the YAML writer takes it."""
    if isinstance(node, Text) or not children_of(node):
        blank = _NULL if isinstance(node, Null) else _BLANK
        return str(node).strip() if isinstance(node, Text) and not is_empty(node) else blank
    plain: dict[str, object] | list[object]
    if isinstance(node, Pairs):
        plain = {str(name): writable(value, name) for name, value in node.pairs}
    else:
        plain = [writable(value) for value in node.values]
    is_flat = all(isinstance(value, Text) and value for _, value in children_of(node))
    return Inline(plain) if is_flat and plain_key(key) in _ON_ONE_LINE else plain


def as_yaml(plain: object, heading: str = "") -> str:
    text = to_yaml(plain, heading).replace(_NULL, "null")
    return text.replace(f" {_BLANK}\n", "\n").replace(_BLANK, '""')


def in_brackets(child: Child) -> str:
    key, value = child
    plain = writable(value)
    return as_yaml(Inline([plain] if key is None else {key: plain})).rstrip("\n")[1:-1]


def as_lines(child: Child, indent: str, step: str) -> list[str]:
    """A child's YAML lines, starting at `indent`, with `step` for each level."""
    key, value = child
    plain = [writable(value)] if key is None else {key: writable(value, key)}
    return reindented(as_yaml(plain).rstrip("\n").split("\n"), indent, step)


def reindented(lines: Sequence[str], indent: str, step: str) -> list[str]:
    """Lines that are indented by twos from the margin, in another file's indents."""
    block, indents, text_depth = [], {0: indent}, None
    for line in lines:
        depth, words = len(indent_of(line)), line.lstrip(" ")
        if text_depth is not None and (depth >= text_depth or not words):
            block.append(words and indents[text_depth] + line[text_depth:])
            continue
        own = indents.get(depth, indent + " " * depth)
        block.append(words and own + words)
        if words.startswith("- "):  # what follows a dash lines up with the text after it
            indents[depth + 2], indents[depth + 4] = own + STEP, own + STEP + step
        elif words:
            indents[depth + 2] = own + step
        opening = re.fullmatch(r"(- )?(.*: )?[|>][-+]?", words)
        text_depth = depth + (4 if opening[1] and opening[2] else 2) if opening else None
    return block


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t\u00a0"))]


def is_content(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def matches(old: Sequence[Child], new: Sequence[Child]) -> list[int | None]:
    """For each new child, the index of the old one that it was made from, if any."""

    def same_object(child: Child) -> object:
        return id(child[1])

    def same_place(child: Child) -> object:
        place = (child[1] if child[0] is None else child[0]).place
        return place if place.line else object()

    def same_words(child: Child) -> object:
        return repr(shape(child[1])) if child[0] is None else str(child[0])

    def any_text(child: Child) -> object:
        return "text" if child[0] is None and isinstance(child[1], Text) else object()

    found: list[int | None] = [None] * len(new)
    for sign in (same_object, same_place, same_words, any_text):
        free: dict[object, list[int]] = {}
        for index in sorted(set(range(len(old))) - set(found), reverse=True):
            free.setdefault(sign(old[index]), []).append(index)
        for index, child in enumerate(new):
            if found[index] is None and (waiting := free.get(sign(child))):
                found[index] = waiting.pop()
    return found
