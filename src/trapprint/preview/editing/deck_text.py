"""A deck file as it is saved, and its bytes once its documents are changed."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

from trapprint.files.text import Decoded, decode, read_bytes, read_text, without_fence
from trapprint.formats.yaml_file import parse_yaml
from trapprint.loader.known_keys import deck_keys
from trapprint.model.located import Items, Node, Pairs, Text, is_empty, plain_key
from trapprint.model.problems import NOWHERE, DeckError, Place
from trapprint.preview.editing.nodes import children_of, pair_of, shape
from trapprint.preview.editing.rewriting import Wishes, proposals
from trapprint.preview.history import Change
from trapprint.preview.reporting import refusal
from trapprint.systems.contract import Section
from trapprint.systems.registry import DEFAULT_SYSTEM, SYSTEMS
from trapprint.validation.base import Reading, named_nodes


@dataclass(frozen=True, eq=False)
class Named:
    """An entry as it is typed. It has no `name` if that is one of its body's keys."""

    name: Text | None
    body: Node
    item: Node | None = None  # all of it, while it stands unchanged in a list

    @property
    def title(self) -> str:
        stated = pair_of(self.body, "name")
        return str(self.name if self.name is not None else stated[1] if stated else "")

    @property
    def place(self) -> Place:
        return (self.body if self.name is None else self.name).place


def ids_of(entries: Sequence[Named]) -> frozenset[int]:
    return frozenset(
        id(node) for each in entries for node in (each.body, each.item) if node is not None
    )


def named_in(section: Node, keys: Sequence[str]) -> list[Named]:
    named = list(named_nodes(section, Reading(), keys))
    items = section.values if isinstance(section, Items) else [None] * len(named)
    return [Named(name, body, item) for (name, body), item in zip(named, items, strict=True)]


def section_of(named: Sequence[Named], like: Node | None = None) -> Node:
    """The entries by name; or as a list, if `like` is one or their names can't tell them apart."""
    titles = [each.title for each in named]
    if not isinstance(like, Items) and all(titles) and len(set(titles)) == len(titles):
        return Pairs(tuple(map(_as_pair, named)), NOWHERE)
    return Items(tuple(map(_as_item, named)), NOWHERE)


def _as_pair(entry: Named) -> tuple[Text, Node]:
    if entry.name is not None:
        return entry.name, entry.body
    pairs = entry.body.pairs if isinstance(entry.body, Pairs) else ()
    rest = tuple(pair for pair in pairs if plain_key(pair[0]) != "name")
    return Text(entry.title), Pairs(rest, NOWHERE)


def _as_item(entry: Named) -> Node:
    if entry.item is not None:
        return entry.item
    if entry.name is None:
        return entry.body
    if is_empty(entry.body):
        return entry.name
    if isinstance(entry.body, Pairs) and not entry.name.place.line:
        return Pairs(((Text("name"), entry.name), *entry.body.pairs), NOWHERE)
    return Pairs(((entry.name, entry.body),), entry.name.place)


def with_key(document: Node, key: str, value: Node | None, before: Sequence[str] = ()) -> Pairs:
    """A mapping with `key` set, or with None removed. A new key goes ahead of those `before`."""
    pairs = list(document.pairs) if isinstance(document, Pairs) else []
    keys = [plain_key(typed) for typed, _ in pairs]
    if key in keys:
        at = keys.index(key)
        pairs[at : at + 1] = [] if value is None else [(pairs[at][0], value)]
    elif value is not None:
        at = next((n for n, each in enumerate(keys) if each in before), len(keys))
        pairs.insert(at, (Text(key.replace("_", " ")), value))
    return Pairs(tuple(pairs), document.place)


@dataclass(frozen=True)
class Listing:
    """One section of one document, with its entries."""

    document: int
    system: str
    game: str
    section: Section[Any]
    node: Node | None  # None if the document has no such section yet
    entries: list[Named]


@dataclass(frozen=True)
class DeckText:
    path: Path
    name: str  # what problems call it
    content: bytes
    saved: Decoded = field(compare=False)
    documents: list[Node] = field(compare=False)

    @classmethod
    def read(cls, path: Path, name: str) -> Self:
        """Raises DeckError."""
        content = read_bytes(path, name)
        try:
            documents = _parsed(read_text(path, name, []), name)
        except DeckError:
            raise refusal(f"{path.name} can't be read as it stands", "mend it first") from None
        if not all(isinstance(document, Pairs) for document in documents):
            raise refusal(f"{path.name} is not a deck file", "start a new deck")
        return cls(path, name, content, decode(content), documents)

    def listings(self) -> Iterator[Listing]:
        """Every section that each document has, or could have."""
        system, game = DEFAULT_SYSTEM.name, ""
        for number, document in enumerate(self.documents or [Pairs((), NOWHERE)]):
            if stated := pair_of(document, "system"):
                known = (name for name in SYSTEMS if plain_key(name) == plain_key(str(stated[1])))
                system = next(known, DEFAULT_SYSTEM.name)
            game = str(stated[1]) if (stated := pair_of(document, "game")) else game
            for section in SYSTEMS[system].sections:
                node = stated[1] if (stated := pair_of(document, section.key)) else None
                entries = [] if node is None else named_in(node, section.model.keys())
                yield Listing(number, system, game, section, node, entries)

    def listing_like(self, other: Listing) -> Listing:
        """The same section of the same document, in this reading of the file."""
        wanted = other.document, other.section
        return next(each for each in self.listings() if (each.document, each.section) == wanted)

    @property
    def last_game(self) -> str:
        """That of a document which is added at the end."""
        return [*self.listings()][-1].game

    def becoming(self, after: Self) -> dict[Path, Change]:
        return {self.path: (self.content, after.content)}

    def with_entries(self, *changes: tuple[Listing, Sequence[Named]]) -> list[Node]:
        """Its documents, with each listing holding these entries."""
        documents = list(self.documents) or [Pairs((), NOWHERE)]
        for listing, entries in changes:
            section = section_of(entries, listing.node if listing.entries else None)
            at = listing.document
            documents[at] = with_key(documents[at], listing.section.key, section)
        return documents

    def without(self, places: Container[object]) -> Self:
        """The file without the entries that start there. Raises DeckError if it can't be."""

        def is_gone(entry: Named) -> bool:
            return entry.place in places or entry.body.place in places

        listings = [each for each in self.listings() if any(map(is_gone, each.entries))]
        kept = [(it, [entry for entry in it.entries if not is_gone(entry)]) for it in listings]
        gone = ids_of([entry for it in listings for entry in it.entries if is_gone(entry)])
        return self.saying(self.with_entries(*kept), Wishes({}, gone)) if kept else self

    def saying(self, documents: Sequence[Node], wishes: Wishes | None = None) -> Self:
        """The file as it would be with these documents. Raises DeckError if it can't be."""
        wanted = [shape(each, ordered=False) for each in documents if children_of(each)]
        for text in proposals(self.saved.text, self.documents, documents, wishes or Wishes()):
            plain = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
            try:
                read = _parsed(plain, self.name)
            except DeckError:
                continue
            if [shape(each, ordered=False) for each in read] == wanted:
                content = self._encoded(text)
                return type(self)(self.path, self.name, content, decode(content), read)
        why = (
            f"{self.path.name} is written in a way that this change would spoil, so it is as it was"
        )
        raise refusal(why, "make an editable copy under Decks, or change it in a text editor")

    def _encoded(self, text: str) -> bytes:
        like = self.saved
        try:
            return like.byte_order_mark + text.encode(like.encoding)
        except UnicodeEncodeError as error:
            why = (
                f'the file is saved as {like.encoding.title()}, which has no "{text[error.start]}"'
            )
            hint = "replace that character, or make an editable copy under Decks"
            raise refusal(why, hint) from None


@lru_cache(maxsize=4)  # a file is read again at each key press
def _parsed(text: str, name: str) -> list[Node]:
    return parse_yaml(without_fence(text), name, [], deck_keys())
