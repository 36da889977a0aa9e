"""Deleting, duplicating and moving entries. Each raises DeckError if it can't be done."""

from collections.abc import Container, Sequence
from itertools import count
from pathlib import Path

from trapprint.model.located import Pairs, Text, plain_key
from trapprint.model.names import plain_name
from trapprint.model.problems import NOWHERE, counted
from trapprint.preview.editing.deck_text import DeckText, Listing, Named, ids_of
from trapprint.preview.editing.drafts import spelt_out
from trapprint.preview.editing.editor import locate
from trapprint.preview.editing.rewriting import Wishes, lines_of
from trapprint.preview.history import Change
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.reporting import refusal


def delete(open_deck: OpenDeck, cards: Sequence[str]) -> None:
    by_file: dict[str, tuple[DeckText, dict[object, str]]] = {}
    for card in cards:
        text, listing, index = locate(open_deck, card)
        entry = listing.entries[index]
        by_file.setdefault(text.name, (text, {}))[1][entry.place] = entry.title
    changes, names = dict[Path, Change](), list[str]()
    for text, doomed in by_file.values():
        changes |= text.becoming(text.without(doomed))
        names += doomed.values()
    what = f"“{names[0]}”" if len(names) == 1 else counted(len(names), "entry", "entries")
    open_deck.write(f"delete {what}", changes)


def duplicate(open_deck: OpenDeck, card: str) -> None:
    text, listing, index = locate(open_deck, card)
    entries = list(listing.entries)
    deck = open_deck.current()
    is_sound = not deck.errors
    entry = spelt_out(listing.section.model, entries[index], is_sound)
    taken = {plain_name(each.name) for each in deck.entries}
    entries.insert(index + 1, renamed(entry, numbered(entry.title, taken)))
    after = text.saying(text.with_entries((listing, entries)))
    if is_sound and open_deck.loaded_with(after).errors:
        raise refusal(f'there can be only one "{entry.title}"', "edit it, and give it more copies")
    open_deck.write(f"duplicate “{entry.title}”", text.becoming(after))


def move(open_deck: OpenDeck, card: str, to: str) -> None:
    """Put an entry where the entry of the card `to` is."""
    (text, source, old), (other, target, new) = locate(open_deck, card), locate(open_deck, to)
    if (text.name, source.section, source.game) != (other.name, target.section, target.game):
        raise refusal("a card can be moved only among those of its own kind, game and file")
    home = text.listing_like(target)
    entry, rest = source.entries[old], [*source.entries[:old], *source.entries[old + 1 :]]
    if source.document == home.document:
        after = text.saying(text.with_entries((source, [*rest[:new], entry, *rest[new:]])))
    else:
        new += source.document < home.document
        changes = (source, rest), (home, [*home.entries[:new], entry, *home.entries[new:]])
        wishes = Wishes(copied_lines(text, source, [entry]), ids_of([entry]))
        after = text.saying(text.with_entries(*changes), wishes)
    open_deck.write(f"move “{entry.title}”", text.becoming(after))


def copied_lines(
    text: DeckText, listing: Listing, entries: Sequence[Named]
) -> dict[int, list[str]]:
    """The entries' own lines, with their comments, to be written somewhere else."""
    named = entries if isinstance(listing.node, Pairs) else ()
    return {id(each.body): lines_of(text.saved.text, (each.name, each.body)) for each in named}


def renamed(entry: Named, name: str) -> Named:
    """A new entry like this one, which no line of the file is taken for."""
    if not isinstance(entry.body, Pairs):
        return Named(
            Text(name), Text(str(entry.body)) if isinstance(entry.body, Text) else entry.body
        )
    pairs = (pair for pair in entry.body.pairs if plain_key(pair[0]) != "name")
    return Named(Text(name), Pairs(tuple(pairs), NOWHERE))


def numbered(title: str, taken: Container[str]) -> str:
    """A second Pit is Pit 2. `taken` has plain names."""
    return next(name for n in count(2) if plain_name(name := f"{title} {n}") not in taken)
