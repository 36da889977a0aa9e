"""Writes languages/trapprint.pot, which lists every phrase that trapprint prints.

python scripts/make_catalog.py
"""

from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po
from pydantic import BaseModel

import trapprint
from trapprint.files import bundled
from trapprint.model.phrases import Joined, Phrase
from trapprint.systems.common.rules import common
from trapprint.systems.registry import bundled_rules

_CALLS = {"phrase": None, "plural": (1, 2)}
_READERS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]


def in_code() -> Iterator[tuple[str, ...]]:
    for folder in (Path(trapprint.__file__).parent, bundled.TEMPLATES):
        for _, _, message, *_ in extract_from_dir(folder, _READERS, keywords=_CALLS):
            yield (message,) if isinstance(message, str) else message


def in_data(value: object) -> Iterator[tuple[str, ...]]:
    """The rules and the game's own cards are YAML, and become phrases as they are read."""
    if isinstance(value, Phrase):
        yield value.messages
    if isinstance(value, Phrase | Joined | BaseModel) or is_dataclass(value):
        value = list(vars(value).values())
    if isinstance(value, Mapping):
        value = list(value.items())
    for inner in value if isinstance(value, list | tuple) else ():
        yield from in_data(inner)


def english_catalog() -> bytes:
    data = [common(), bundled_rules(), trapprint.load("complete").pieces]
    catalog = Catalog()
    for messages in sorted({*in_code(), *in_data(data)}):
        if any(map(str.isalpha, messages[0])) or "$" in messages[0]:
            catalog.add(messages if messages[1:] else messages[0]).flags.clear()
    written = BytesIO()
    write_po(written, catalog, width=0, omit_header=True)
    return written.getvalue()


if __name__ == "__main__":
    (bundled.LANGUAGES / "trapprint.pot").write_bytes(english_catalog())
