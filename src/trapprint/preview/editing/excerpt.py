"""A large file cut down to what bears on one draft, so that a key press costs the same in any deck.

It serves only the picture that follows the typing. A save is checked against the whole file.
"""

import json
from functools import lru_cache

from trapprint.model.problems import DeckError
from trapprint.preview.editing.deck_text import DeckText, Named
from trapprint.preview.editing.drafts import Draft
from trapprint.preview.editing.nodes import pair_of, texts_of

_LEAST_WORTH_CUTTING = 12  # entries
_CUT_FROM = ("traps", "cards", "tables")  # the card game's own piles are checked as a whole


def excerpt(text: DeckText, draft: Draft) -> DeckText:
    """`text` without the entries that neither name the draft nor are named by it."""
    if any(pair_of(document, "numbering") for document in text.documents):
        return text
    own_name = _letters(draft.at.name) if draft.at else None
    said = _letters(json.dumps(list(draft.values.values()), ensure_ascii=False))
    unrelated = frozenset(
        entry.place
        for entry, name, words in _entries(text)
        if name not in said and (own_name is None or own_name not in words)
    )
    return _without(text, unrelated) if len(unrelated) >= _LEAST_WORTH_CUTTING else text


def _letters(words: str) -> str:
    return "".join(filter(str.isalnum, words.casefold()))


@lru_cache(maxsize=2)
def _entries(text: DeckText) -> list[tuple[Named, str, str]]:
    return [
        (entry, _letters(entry.title), _letters(entry.title + "".join(texts_of(entry.body))))
        for listing in text.listings()
        if listing.section.key in _CUT_FROM
        for entry in listing.entries
    ]


@lru_cache(maxsize=8)
def _without(text: DeckText, places: frozenset[object]) -> DeckText:
    try:
        return text.without(places)
    except DeckError:
        return text
