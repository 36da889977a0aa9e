"""YAML by the standard, as text with positions, so that `no`, `010` and `+5` stay as typed."""

import re
from collections.abc import Iterator
from typing import Any, cast

import yaml

from trapprint.formats.keys import ITEM, KeyPath, KnownKeys
from trapprint.model.located import Items, Node, Null, Pairs, Text, is_empty
from trapprint.model.problems import DeckError, Place

MOST_NODES, MOST_DEPTH = 200_000, 30
FILE_ENDING = re.compile(r'\.\w{1,8}"$')
_WORDS_OR_SYNTAX = re.compile(r"#\S|#\s\d|\?(\s|$)")
_ANCHOR = re.compile(r"&[\w-]+(?: (?![\s#])|\n *$)")  # with no comment after it
_NULLS = ("~", "null", "Null", "NULL")
_TYPESET_SIGNS = tuple("–—−•“„”‘")
_DEEPER: dict[type, int] = {
    **dict.fromkeys((yaml.MappingStartEvent, yaml.SequenceStartEvent), 1),
    **dict.fromkeys((yaml.MappingEndEvent, yaml.SequenceEndEvent), -1),
}
Event = Any  # a yaml.Event, whose marks the stubs take to be optional
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # libyaml is ten times as quick


def parse(source: str, file: Place) -> list[Event]:
    """The parser's events. Raises YAMLError or DeckError."""
    events, depth = [], 0
    for event in yaml.parse(source, _LOADER):
        events.append(event)
        depth += _DEEPER.get(type(event), 0)
        if depth > MOST_DEPTH or len(events) > 2 * MOST_NODES:
            raise too_big(place_of(event.start_mark, file))
    return events


def _written_out(events: list[Event], file: Place) -> list[Event]:
    """The events with each alias replaced by what it stands for."""
    if yaml.AliasEvent not in map(type, events):
        return events
    written: list[Event] = []
    opened: list[int] = []
    anchored: dict[str | None, slice] = {}
    for event in events:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                raise yaml.composer.ComposerError(problem_mark=cast(Any, event.start_mark))
            written += written[anchored[event.anchor]]
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append(len(written))
            written.append(event)
        else:
            start = opened.pop() if isinstance(event, yaml.CollectionEndEvent) else len(written)
            written.append(event)
            if anchor := getattr(written[start], "anchor", None):
                anchored[anchor] = slice(start, len(written))
        if len(written) > 2 * MOST_NODES:
            raise too_big(place_of(event.start_mark, file))
    return written


def may_lose_words(source: str, events: list[Event]) -> bool:
    """Whether the standard's reading has anything that a GM may have meant another way."""
    aliases = {event.anchor for event in events if isinstance(event, yaml.AliasEvent)}
    before, end, brackets = None, 0, 0
    for event in events:
        start = event.start_mark.index
        between, end = source[end:start], event.end_mark.index
        if getattr(event, "tag", None) or _WORDS_OR_SYNTAX.search(between):
            return True
        if between[:1] == ":" and isinstance(before, yaml.CollectionEndEvent):
            return True
        if getattr(event, "anchor", None) and not isinstance(event, yaml.AliasEvent):
            if event.anchor not in aliases or not (anchor := _ANCHOR.match(source, start, end)):
                return True
            start = anchor.end()
        if isinstance(event, yaml.ScalarEvent):
            starts_below = "\n" in between and between.lstrip()[:1] == ":"
            follows_key = between == ": " and not brackets
            if starts_below or _is_doubtful(source[start:end], event.style, follows_key):
                return True
        elif brackets or getattr(event, "flow_style", False):
            brackets += _DEEPER.get(type(event), 0)
        before = event
    return False


def _is_doubtful(typed: str, style: str | None, follows_key: bool) -> bool:
    if style in ("|", ">"):
        return bool(re.match(r"\S*#", typed))
    if not typed.isprintable():  # it has several lines, a tab or an odd space
        return True
    if style:
        return "\\" in typed and bool(FILE_ENDING.search(typed))
    may_be_a_key = ":" in typed and not follows_key  # as `force:15` is
    return may_be_a_key or typed.startswith(_TYPESET_SIGNS)


def place_of(mark: Any, file: Place) -> Place:
    return Place(file.file, min(mark.line + 1, len(file.lines)), mark.column + 1, file.lines)


def too_big(place: Place) -> DeckError:
    message = (
        f"the file nests over {MOST_DEPTH} deep, or holds over {MOST_NODES:,} values once its "
        "aliases are written out"
    )
    return DeckError(
        [place.error("too-big", message, "flatten it, or split it into several decks")]
    )


class Nodes:
    """Makes nodes of the parser's events."""

    def __init__(self, events: list[Event], file: Place, known: KnownKeys) -> None:
        self.events, self.file, self.known = iter(_written_out(events, file)), file, known
        self.count = self.letters = 0

    def documents(self) -> list[Node]:
        roots = (self._node(e, ()) for e in self.events if isinstance(e, yaml.NodeEvent))
        return [root for root in roots if not is_empty(root)]

    def _children(self) -> Iterator[Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _node(self, event: Event, keys: tuple[str, ...]) -> Node:
        place = place_of(event.start_mark, self.file)
        self.count += 1
        self.letters += len(getattr(event, "value", ""))
        if self.count > MOST_NODES or len(keys) > MOST_DEPTH or self.letters > 100 * MOST_NODES:
            raise too_big(place)
        if isinstance(event, yaml.ScalarEvent):
            return Null("", place) if self._is_null(event, keys) else Text(event.value, place)
        if isinstance(event, yaml.SequenceStartEvent):
            return Items(tuple(self._node(item, (*keys, ITEM)) for item in self._children()), place)
        return Pairs(self._pairs(keys), place)

    def _is_null(self, event: yaml.ScalarEvent, keys: tuple[str, ...]) -> bool:
        """A card may be called Null, so where a name belongs the word is one."""
        if event.tag or event.style or event.value not in _NULLS:
            return event.tag == "tag:yaml.org,2002:null"
        path = KeyPath(self.known).then(*keys)
        if path.list_of == "names":
            return event.value in ("~", "null")
        is_listed = path._replace(keys=path.keys[:-1]).list_of == "names" and keys[-1] == ITEM
        is_name = path.key == "name" and not (path.is_entry or path.is_extra)
        return event.value == "~" or not (is_listed or is_name)

    def _pairs(self, keys: tuple[str, ...]) -> tuple[tuple[Text, Node], ...]:
        own: list[tuple[Text, Node]] = []
        merged: dict[str, tuple[Text, Node]] = {}
        for event in self._children():
            place = place_of(event.start_mark, self.file)
            if not isinstance(event, yaml.ScalarEvent):
                message = "a key here is a list or a mapping"
                raise DeckError([place.error("bad-yaml", message, 'put it in "quotes"')])
            self.count, self.letters = self.count + 1, self.letters + len(event.value)
            key = Text(event.value, place)
            value = self._node(next(self.events), (*keys, key))
            bases = value.values if isinstance(value, Items) else (value,)
            is_merge = key == "<<" and (not event.style or (event.tag or "").endswith(":merge"))
            if is_merge and all(isinstance(base, Pairs) for base in bases):
                for base in reversed(bases):  # the first has the last word
                    assert isinstance(base, Pairs)
                    merged |= {pair[0]: pair for pair in base.pairs}
            else:
                own.append((key, value))
        stated = {key for key, _ in own}
        return (*(pair for key, pair in merged.items() if key not in stated), *own)
