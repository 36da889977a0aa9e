"""Reads a YAML file: by the standard, and mended where that fails or would lose a GM's words."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import yaml

from trapprint.files.text import read_text, without_fence
from trapprint.formats.keys import NO_KEYS, KnownKeys
from trapprint.formats.standard_yaml import Nodes, may_lose_words, parse
from trapprint.formats.yaml_faults import parser_fault, tabs_and_spaces
from trapprint.model.located import Items, Node, Pairs, Text
from trapprint.model.problems import DeckError, Place, Problem

MOST_LINES = 200_000
_LONGEST_REMEMBERED = 100_000  # characters; a long file's nodes would add to a build's memory
_TAB_WIDTHS = (2, 4, 8)
_Outcome = tuple[list[Node], list[Problem], list[Problem]]  # documents, doubts and faults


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
    read = _remembered if len(source) <= _LONGEST_REMEMBERED else _outcome
    documents, doubts, faults = read(source, name, known)
    problems += dict.fromkeys(doubts)  # mending may look at a value twice
    if faults:
        raise DeckError(faults)
    return list(documents)


def _outcome(source: str, name: str, known: KnownKeys) -> _Outcome:
    doubts: list[Problem] = []
    try:
        return _parsed(source, name, doubts, known), doubts, []
    except DeckError as error:
        return [], doubts, error.problems


# The page loads a deck again at each edit, and most of its files are as they were.
_remembered: Callable[..., _Outcome] = lru_cache(maxsize=16)(_outcome)


def _parsed(source: str, name: str, problems: list[Problem], known: KnownKeys) -> list[Node]:
    file = Place(name, 1, 1, source.split("\n"))
    if len(file.lines) > MOST_LINES:
        message, hint = f"the file has over {MOST_LINES:,} lines", "split it into shorter ones"
        raise DeckError([Place(name, MOST_LINES + 1, 1).error("too-big", message, hint)])
    # PyYAML takes these for line ends, which would put every later line number out.
    source = re.sub("[\r\x0b\x0c\x85\u2028\u2029]", " ", source.replace("\ufeff", ""))
    if control := yaml.reader.Reader.NON_PRINTABLE.search(source):
        place = Place(name, source.count("\n", 0, control.start()) + 1, 1, file.lines)
        message = "this line has a control character"
        raise DeckError([place.error("bad-yaml", message, "type it afresh")])
    with suppress(yaml.YAMLError):
        events = parse(source, file)
        if not may_lose_words(source, events):
            return Nodes(events, file, known).documents()
        del events  # the collector would walk them all through the mending
    return _read_mended(source, file, _tab_width(source, file, known), problems, known)


def _read_mended(
    source: str, file: Place, tab_width: int, problems: list[Problem], known: KnownKeys
) -> list[Node]:
    from trapprint.formats.mending.outline import Outline
    from trapprint.formats.mending.source import Source

    mended = Outline(Source(source, file, tab_width, problems), known).mended()
    try:
        return Nodes(parse(mended, file), file, known).documents()
    except yaml.MarkedYAMLError as error:
        raise parser_fault(error, mended, file) from None


def _tab_width(source: str, file: Place, known: KnownKeys) -> int:
    """A width at which the file can be read. Raises DeckError if two read it differently."""
    indents = "".join(re.findall(r"(?m)^[ \t]++(?=\S)", source))
    widths: dict[str, int] = {}
    for width in _TAB_WIDTHS if "\t" in indents else ():
        with suppress(DeckError):
            documents = _read_mended(source, file, width, [], known)
            widths.setdefault(repr([*map(_shape, documents)]), width)
            if " " not in indents:
                break
    if len(widths) > 1:
        raise tabs_and_spaces(file)
    return min(widths.values(), default=_TAB_WIDTHS[0])


def _shape(node: Node) -> object:
    if isinstance(node, Pairs):
        return [(str(key), _shape(value)) for key, value in node.pairs]
    return [*map(_shape, node.values)] if isinstance(node, Items) else node.split()
