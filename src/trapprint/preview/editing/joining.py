"""Adds the entries of one deck file to another, with their comments."""

from trapprint.model.located import Node, Pairs, Text, plain_key
from trapprint.model.names import plain_name
from trapprint.preview.editing.arranging import copied_lines, numbered, renamed
from trapprint.preview.editing.deck_text import DeckText, Listing, Named, with_key
from trapprint.preview.editing.nodes import children_of, pair_of
from trapprint.preview.editing.rewriting import Wishes


def renamed_apart(text: DeckText, taken: set[str]) -> DeckText:
    changes = []
    for listing in text.listings():
        used = taken | {plain_name(each.title) for each in listing.entries}
        entries = list(listing.entries)
        for at, entry in enumerate(entries):
            if plain_name(entry.title) in taken:
                name = numbered(entry.title, used)
                used.add(plain_name(name))
                is_key = entry.name is not None
                entries[at] = (
                    Named(Text(name, entry.place), entry.body) if is_key else renamed(entry, name)
                )
                changes.append((listing, entries))
    return text.saying(text.with_entries(*changes)) if changes else text


def joined(own: DeckText, new: DeckText, has_same_rules: bool) -> DeckText:
    """Into the deck's own sections if they mean the same there, and else as further documents."""
    filled = [each for each in new.listings() if each.entries]
    homes = [_home(own, each) for each in filled]
    sections = {each.section.key for each in new.listings()} | {"title", "system", "game"}
    sections |= {"rules"} if has_same_rules else set()
    is_bare = all(
        plain_key(key or "") in sections for d in new.documents for key, _ in children_of(d)
    )
    keys = [(home.document, home.section.key) for home in homes if home]
    if is_bare and len(set(keys)) == len(filled):
        changes = [(h, [*h.entries, *it.entries]) for h, it in zip(homes, filled, strict=True) if h]
        lines = {k: v for it in filled for k, v in copied_lines(new, it, it.entries).items()}
        if lines:
            first = next(iter(lines))
            lines[first] = [*_heading(new), *lines[first]]
        return own.saying(own.with_entries(*changes), Wishes(lines))
    documents: list[Node] = []
    for number, document in enumerate(new.documents):
        stated = next(each for each in new.listings() if each.document == number)
        said = with_key(document, "system", Text(stated.system), [*sections])
        if own.last_game and not pair_of(said, "game") and not number:
            said = with_key(said, "game", Text(""), [*sections])
        documents.append(with_key(said, "title", None))
    tail = new.saying(documents)
    whole = {id(tail.documents[0]): tail.saved.text.rstrip("\n").split("\n")}
    whole |= {id(each): [] for each in tail.documents[1:]}
    return own.saying([*own.documents, *tail.documents], Wishes(whole))


def _home(own: DeckText, listing: Listing) -> Listing | None:
    suited = [
        each
        for each in own.listings()
        if each.section is listing.section
        and (each.game == listing.game or listing.section.key != "traps")
        and (isinstance(each.node, Pairs) or not each.entries)
    ]
    return next((each for each in reversed(suited) if each.entries), next(iter(suited), None))


def _heading(text: DeckText) -> list[str]:
    """The comments at its top, which say where it came from and under what licence."""
    above = text.saved.text.split("\n")[: (text.documents[0].place.line or 1) - 1]
    return [line for line in above if line.startswith("#")]
