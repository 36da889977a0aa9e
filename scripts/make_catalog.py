"""Writes languages/trapprint.pot, which lists every phrase that trapprint prints, and brings each
bundled catalog up to date with it. Where the English has changed, a translation is marked fuzzy.

python scripts/make_catalog.py
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import is_dataclass
from io import BytesIO
from pathlib import Path
from typing import IO, Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir, extract_python
from pydantic import BaseModel

import trapprint
from trapprint.files import bundled
from trapprint.files.catalogs import as_po, read_catalog, updated
from trapprint.model.phrases import Joined, Phrase
from trapprint.systems.card_game.rulebook import rulebook_text
from trapprint.systems.card_game.words import words
from trapprint.systems.common.rules import common
from trapprint.systems.registry import bundled_rules

_CALLS = {"phrase": None, "plural": (1, 2), "phrase_in": ((1, "c"), 2)}
_NOTE = "Translators:"  # starts a comment that is for them

# A phrase's context and English, the file that it is in, and any notes on it.
Found = tuple[str | None, tuple[str, ...], str, list[str]]


def _in_python(file: IO[bytes], *how: Any, options: Any) -> Iterable[Any]:
    """Babel's reader is slow, and most files have no phrase."""
    source = file.read()
    has_a_call = any(f"{name}(".encode() in source for name in _CALLS)
    return extract_python(BytesIO(source), *how, options) if has_a_call else ()


def in_code() -> Iterator[Found]:
    readers: list[Any] = [("**.py", _in_python), ("**.html", "jinja2.ext:babel_extract")]
    for folder in (Path(trapprint.__file__).parent, bundled.TEMPLATES):
        for file, _, message, notes, context in extract_from_dir(
            folder, readers, keywords=_CALLS, comment_tags=[_NOTE], strip_comment_tags=True
        ):
            messages = (message,) if isinstance(message, str) else message
            yield context, messages, f"{folder.name}/{file}", notes


def in_data(value: object, file: str, notes: list[str]) -> Iterator[Found]:
    """The rules and the game's own cards are YAML, and become phrases as they are read."""
    if isinstance(value, Phrase):
        yield value.context, value.messages, file, notes
    if isinstance(value, Phrase | Joined | BaseModel) or is_dataclass(value):
        value = list(vars(value).values())
    if isinstance(value, Mapping):
        value = list(value.items())
    for inner in value if isinstance(value, list | tuple) else ():
        yield from in_data(inner, file, notes)


def every_phrase() -> Iterator[Found]:
    """In an order that keeps a page's or a card's phrases together."""
    texts = {"card-game-words": words(), "card-game-rulebook": rulebook_text()}
    rules_files = {"common": common(), **bundled_rules(), **texts}
    for name, rules in rules_files.items():
        yield from in_data(rules, f"decks/rules/{name}.yaml", [])
    yield from in_code()
    for name in bundled.decks():
        yield from in_data(trapprint.load(name).title, "", ["The title of a bundled deck"])
    for piece in trapprint.load("complete").pieces:
        yield from in_data(piece, "", [f'On the {piece.kind} card "{piece.name}"'])


def english_catalog() -> Catalog:
    catalog = Catalog()
    for context, messages, file, notes in every_phrase():
        if any(map(str.isalpha, messages[0])) or "$" in messages[0]:
            is_new = not catalog.get(messages[0], context)
            catalog.add(
                messages if messages[1:] else messages[0],
                context=context,
                locations=[(file, None)] if file else [],
                auto_comments=notes if is_new or file else [],
            )
    return catalog


def files() -> dict[Path, bytes]:
    english = english_catalog()
    return {bundled.PHRASES: as_po(english)} | {
        path: updated(path.stem, read_catalog(path, path.name), english)
        for path in bundled.LANGUAGES.glob("*.po")
    }


if __name__ == "__main__":
    for path, content in files().items():
        path.write_bytes(content)
