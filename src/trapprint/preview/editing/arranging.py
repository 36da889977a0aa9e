"""Deleting, duplicating and moving entries. Each raises DeckError if it can't be done."""

from collections.abc import Sequence
from itertools import count

from trapprint.files.text import as_if_saved
from trapprint.model.located import Pairs, Text, plain_key
from trapprint.model.problems import NOWHERE, counted
from trapprint.preview.editing.deck_text import DeckText, Listing, Named, ids_of, refusal
from trapprint.preview.editing.drafts import spelt_out
from trapprint.preview.editing.editor import locate
from trapprint.preview.editing.rewriting import Wishes, lines_of
from trapprint.preview.open_deck import OpenDeck


def delete(open_deck: OpenDeck, cards: Sequence[str]) -> None:
    by_file: dict[str, tuple[DeckText, dict[object, str]]] = {}
    for card in cards:
        text, listing, index = locate(open_deck, card)
        entry = listing.entries[index]
        by_file.setdefault(text.name, (text, {}))[1][entry.place] = entry.title
    changes, names = {}, list[str]()
    for text, doomed in by_file.values():
        after = text.without(doomed)
        changes[text.path] = text.content, after.content
        names += doomed.values()
    what = f"“{names[0]}”" if len(names) == 1 else counted(len(names), "entry", "entries")
    open_deck.write(f"delete {what}", changes)


def duplicate(open_deck: OpenDeck, card: str) -> None:
    text, listing, index = locate(open_deck, card)
    entries = list(listing.entries)
    is_sound = not open_deck.current().errors
    entry = spelt_out(listing.section.model, entries[index], is_sound)
    taken = {each.title for listing in text.listings() for each in listing.entries}
    name = next(name for n in count(2) if (name := f"{entry.title} {n}") not in taken)
    entries.insert(index + 1, renamed(entry, name))
    after = text.saying(text.with_entries((listing, entries)))
    with as_if_saved({text.path: after.content}):
        is_spoilt = is_sound and bool(open_deck.loaded().errors)
    if is_spoilt:
        raise refusal(f'there can be only one "{entry.title}"', "edit it, and give it more copies")
    open_deck.write(f"duplicate “{entry.title}”", {text.path: (text.content, after.content)})


def move(open_deck: OpenDeck, card: str, to: str) -> None:
    """Put an entry where the entry of the card `to` is."""
    (text, source, old), (other, target, new) = locate(open_deck, card), locate(open_deck, to)
    if (text.name, source.section, source.game) != (other.name, target.section, target.game):
        raise refusal("a card can be moved only among those of its own kind, game and file")
    home = _same(text, target)
    entry, rest = source.entries[old], [*source.entries[:old], *source.entries[old + 1 :]]
    if source.document == home.document:
        after = text.saying(text.with_entries((source, [*rest[:new], entry, *rest[new:]])))
    else:
        new += source.document < home.document
        changes = (source, rest), (home, [*home.entries[:new], entry, *home.entries[new:]])
        wishes = Wishes(copied_lines(text, source, [entry]), ids_of([entry]))
        after = text.saying(text.with_entries(*changes), wishes)
    open_deck.write(f"move “{entry.title}”", {text.path: (text.content, after.content)})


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


def _same(text: DeckText, like: Listing) -> Listing:
    return next(
        each
        for each in text.listings()
        if (each.document, each.section) == (like.document, like.section)
    )
