"""Reads YAML as text with positions, so that `no`, `010` and `+5` stay as they were typed."""

import re
from pathlib import Path

import yaml

from trapprint.located import Items, Node, Pairs, Text
from trapprint.problems import DeckError, Place, Problem
from trapprint.reading.text_file import read_text

MOST_NODES, MOST_DEPTH = 200_000, 30


def read_yaml(path: Path, name: str) -> Node:
    """The file's data. `name` is how problems call it. Raises DeckError if it can't be parsed."""
    source = read_text(path, name)
    lines = source.split("\n")
    try:
        root = yaml.compose(source, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        raise DeckError([_syntax_error(error, name, lines)]) from None
    except yaml.reader.ReaderError as error:
        place = Place(name, source.count("\n", 0, error.position) + 1, 1, lines)
        problem = place.error("bad-yaml", "this line has a control character", "type it afresh")
        raise DeckError([problem]) from None
    except RecursionError:
        raise DeckError([_too_deep(Place(name, 1, 1, lines))]) from None
    return Text("", Place(name, 1, 1, lines)) if root is None else _Walk(name, lines).node(root, 0)


def _syntax_error(error: yaml.MarkedYAMLError, name: str, lines: list[str]) -> Problem:
    mark = error.problem_mark
    if error.context_mark and (mark is None or mark.line >= len(lines) - 1):
        mark = error.context_mark
    place = Place(name, mark.line + 1, mark.column + 1, lines) if mark else Place(name)
    hint = 'indent with spaces, and put text that has a colon or starts with a symbol in "quotes"'
    return place.error("bad-yaml", f"this is not valid YAML: {error.problem}", hint)


def _too_deep(place: Place) -> Problem:
    return place.error(
        "too-big", "the file nests or repeats itself beyond any real deck", "remove its aliases"
    )


class _Walk:
    def __init__(self, name: str, lines: list[str]) -> None:
        self.name, self.lines, self.visited = name, lines, 0

    def node(self, node: yaml.Node, depth: int) -> Node:
        place = Place(self.name, node.start_mark.line + 1, node.start_mark.column + 1, self.lines)
        self.visited += 1
        if self.visited > MOST_NODES or depth > MOST_DEPTH:
            raise DeckError([_too_deep(place)])
        if isinstance(node, yaml.SequenceNode):
            return Items(tuple(self.node(item, depth + 1) for item in node.value), place)
        if isinstance(node, yaml.MappingNode):
            return Pairs(self._pairs(node, depth), place)
        self._refuse_lost_tail(node, place)
        return Text(node.value, place)

    def _pairs(self, node: yaml.MappingNode, depth: int) -> tuple[tuple[Text, Node], ...]:
        own: list[tuple[Text, Node]] = []
        merged: dict[str, tuple[Text, Node]] = {}
        for key_node, value_node in node.value:
            key, value = self.node(key_node, depth + 1), self.node(value_node, depth + 1)
            if not isinstance(key, Text):
                message = "a key here is a list or a mapping"
                raise DeckError([key.place.error("bad-yaml", message, 'put it in "quotes"')])
            bases = value.values if isinstance(value, Items) else (value,)
            if key == "<<" and all(isinstance(base, Pairs) for base in bases):
                for base in bases:
                    assert isinstance(base, Pairs)
                    merged = {pair[0]: pair for pair in base.pairs} | merged
            else:
                own.append((key, value))
        stated = {key for key, _ in own}
        return (*(pair for key, pair in merged.items() if key not in stated), *own)

    def _refuse_lost_tail(self, node: yaml.Node, place: Place) -> None:
        """YAML takes `#3` in `Room #3` for a comment, and would drop it in silence."""
        line = self.lines[min(node.end_mark.line, len(self.lines) - 1)]
        if not getattr(node, "style", None) and re.match(r"\s+#\w", line[node.end_mark.column :]):
            message = "YAML takes everything after this # for a comment"
            hint = 'put the value in "quotes", or a space after the # of a comment'
            raise DeckError([place.error("bad-yaml", message, hint)])
