"""Reads YAML as text with positions, so that `no`, `010` and `+5` stay as they were typed."""

import re
from contextlib import suppress
from pathlib import Path

import yaml

from trapprint.files.text import read_text, without_fence
from trapprint.formats.keys import NO_KEYS, KnownKeys
from trapprint.formats.mending import mend
from trapprint.formats.stand_ins import NEW_ITEM, restored
from trapprint.model.located import Items, Node, Pairs, Text, is_empty
from trapprint.model.problems import DeckError, Place, Problem

MOST_NODES, MOST_DEPTH, LONGEST_LINE, MOST_LINES = 200_000, 30, 100_000, 200_000
_TAB_WIDTHS = (2, 4, 8)


def read_yaml(
    path: Path, name: str, problems: list[Problem], known: KnownKeys = NO_KEYS
) -> list[Node]:
    """The file's documents. `name` is how problems call it. Raises DeckError."""
    return parse_yaml(without_fence(read_text(path, name, problems)), name, problems, known)


def read_settings(path: Path, name: str, problems: list[Problem]) -> Node:
    """A YAML file of settings, with its documents as one mapping. Raises DeckError."""
    documents = read_yaml(path, name, problems) or [Text("", Place(name, 1, 1))]
    if not all(isinstance(document, Pairs) for document in documents):
        return next(document for document in documents if not isinstance(document, Pairs))
    pairs = (pair for each in documents if isinstance(each, Pairs) for pair in each.pairs)
    return Pairs(tuple(pairs), documents[0].place)


def parse_yaml(
    source: str, name: str, problems: list[Problem], known: KnownKeys = NO_KEYS
) -> list[Node]:
    lines = source.split("\n")
    _refuse_the_outsized(Place(name, 1, 1, lines))
    indents = set(re.findall(r"(?m)^[ \t]+(?=\S)", source))
    if not any("\t" in indent for indent in indents):
        return _parse(source, name, 2, problems, known)

    readings: dict[str, tuple[list[Node], list[Problem]]] = {}
    for width in _TAB_WIDTHS:
        with suppress(DeckError):
            doubts: list[Problem] = []
            documents = _parse(source, name, width, doubts, known)
            readings.setdefault(repr([*map(_shape, documents)]), (documents, doubts))
    if len(readings) > 1 and any(" " in indent for indent in indents):
        raise DeckError([_tabs_and_spaces(Place(name, 1, 1, lines))])
    if not readings:
        return _parse(source, name, _TAB_WIDTHS[0], problems, known)
    documents, doubts = next(iter(readings.values()))
    problems += doubts
    return documents


def _parse(
    source: str, name: str, tab_width: int, problems: list[Problem], known: KnownKeys
) -> list[Node]:
    lines = source.split("\n")
    mended, doubts = mend(source, tab_width, known)
    problems += [
        Place(name, doubt.line, 1, lines).problem(
            doubt.severity, "two-readings", doubt.message, doubt.hint
        )
        for doubt in doubts
    ]
    try:
        roots = _compose(mended)
    except yaml.MarkedYAMLError as error:
        raise DeckError([_syntax_error(error, name, lines)]) from None
    except yaml.reader.ReaderError as error:
        place = Place(name, mended.count("\n", 0, error.position) + 1, 1, lines)
        problem = place.error("bad-yaml", "this line has a control character", "type it afresh")
        raise DeckError([problem]) from None
    except _TooBig as error:
        raise DeckError([_too_big(Place(name, error.args[0], 1, lines))]) from None
    walk = _Walk(name, lines)
    return [node for root in roots if not is_empty(node := walk.node(root, 0))]


def _compose(source: str) -> list[yaml.Node]:
    """libyaml is ten times as quick, but crashes on deep nesting and says less about a fault."""
    with suppress(yaml.YAMLError, AttributeError):
        depth = 0
        for count, event in enumerate(yaml.parse(source, yaml.CBaseLoader)):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MOST_DEPTH or count > 2 * MOST_NODES:
                raise _TooBig(event.start_mark.line + 1 if event.start_mark else 1)
        return list(yaml.compose_all(source, yaml.CBaseLoader))
    return list(yaml.compose_all(source, _Composer))


class _TooBig(Exception):
    """Carries the line at which the parser gave up."""


class _Composer(yaml.BaseLoader):
    nodes = 0

    def fetch_more_tokens(self) -> None:
        self.nodes += 1
        if self.nodes > 3 * MOST_NODES or max(self.flow_level, len(self.indents)) > MOST_DEPTH:
            raise _TooBig(self.line + 1)
        super().fetch_more_tokens()


def _refuse_the_outsized(start: Place) -> None:
    for number, line in enumerate(start.lines, 1):
        if len(line) > LONGEST_LINE or number > MOST_LINES:
            message = (
                f"the file has over {MOST_LINES:,} lines, "
                f"or a line of over {LONGEST_LINE:,} characters"
            )
            place = Place(start.file, number, 1)
            raise DeckError([place.error("too-big", message, "split it into shorter ones")])


def _too_big(place: Place) -> Problem:
    return place.error(
        "too-big",
        f"the file nests over {MOST_DEPTH} deep, or holds over {MOST_NODES:,} values once its "
        "aliases are written out",
        "flatten it, or split it into several decks",
    )


def _shape(node: Node) -> object:
    if isinstance(node, Pairs):
        return [(str(key), _shape(value)) for key, value in node.pairs]
    return [*map(_shape, node.values)] if isinstance(node, Items) else node.split()


def _tabs_and_spaces(start: Place) -> Problem:
    number, line = next((n, t) for n, t in enumerate(start.lines, 1) if re.match(r" *\t\s*\S", t))
    above = next((text for text in reversed(start.lines[: number - 1]) if text.strip()), "")
    depth = len(above.expandtabs(2)) - len(above.expandtabs(2).lstrip()) + 2 * above.endswith(":")
    return Place(start.file, number, 1, start.lines).error(
        "two-readings",
        "this line is indented with a tab and others with spaces, so what it belongs to "
        "depends on how wide a tab is",
        f"indent with spaces alone; here {depth} is likely: `{' ' * depth}{line.strip()}`",
    )


def _syntax_error(error: yaml.MarkedYAMLError, name: str, lines: list[str]) -> Problem:
    context, mark = error.context or "", error.problem_mark
    message = f"this is not valid YAML: {restored(error.problem or '')}"
    hint = "indent the keys of one entry alike, each as `key: value`, two spaces more than its name"
    if error.context_mark and re.search("flow|quoted|simple key", context):
        mark = error.context_mark
    number = min(mark.line + 1, len(lines)) if mark else 1
    if "flow" in context:
        message = "the brackets that open here are not closed, or hold text with a colon or bracket"
        hint = 'close them, and put such text in "quotes"'
    elif "simple key" in context:
        message = "this line is not `key: value`"
        hint = "add the colon, or indent the line further if it goes on with the text above"
    elif _is_dash_below_dice(lines, number):
        message = "the table's rows have no numbers"
        hint = "give each row its roll in place of the dash, as in `1: Rats.`"
    elif "block" in context or "mapping values" in message:
        message = "the indent of this line, or a missing colon on the line above, can't be read"
    return Place(name, number, mark.column + 1 if mark else 1, lines).error(
        "bad-yaml", message, hint
    )


def _is_dash_below_dice(lines: list[str], number: int) -> bool:
    above = next(filter(str.strip, reversed(lines[: number - 1])), "")
    return bool(re.match(r"(?i)\s*(roll|dice|die):.*\n\s*[-–—•] ", f"{above}\n{lines[number - 1]}"))


class _Walk:
    def __init__(self, name: str, lines: list[str]) -> None:
        self.name, self.lines, self.visited, self.letters = name, lines, 0, 0

    def node(self, node: yaml.Node, depth: int) -> Node:
        place = Place(self.name, node.start_mark.line + 1, node.start_mark.column + 1, self.lines)
        self.visited += 1
        self.letters += len(node.value)
        if self.visited > MOST_NODES or depth > MOST_DEPTH or self.letters > 100 * MOST_NODES:
            raise DeckError([_too_big(place)])
        if isinstance(node, yaml.SequenceNode):
            return Items(tuple(self.node(item, depth + 1) for item in node.value), place)
        if isinstance(node, yaml.MappingNode):
            return Pairs(self._pairs(node, depth), place)
        # JSON writes a character beyond U+FFFF as two escapes.
        whole = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if NEW_ITEM in whole:
            items = (Text(restored(item).strip(), place) for item in whole.split(NEW_ITEM))
            return Items(tuple(items), place)
        return Text(restored(whole), place)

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
