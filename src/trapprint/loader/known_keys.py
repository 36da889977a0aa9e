"""The keys of the deck format, over all its systems."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from trapprint.formats.keys import KnownKeys
from trapprint.loader.header import Header
from trapprint.systems.contract import Section
from trapprint.systems.registry import DEFAULT_SYSTEM, SYSTEMS
from trapprint.validation.base import Model
from trapprint.validation.options import PrintOptions

# The default system has every section that any other has.
SECTION_KEYS = [section.key for section in DEFAULT_SYSTEM.sections]
# A file's `language` is its own, and is handed down like its design. It is no option of the deck.
OPTION_KEYS = [key for key in PrintOptions.model_fields if key not in Header.model_fields]


@dataclass(frozen=True)
class WhenAsked:
    """Keys that are gathered only if one is looked for, since that loads every system."""

    gather: Callable[[], Container[str]]

    def __contains__(self, key: object) -> bool:
        return key in self.gather()


def every_section() -> Iterator[Section[Any]]:
    """Those of the default system first."""
    return (section for system in SYSTEMS.values() for section in system.sections)


def deck_keys() -> KnownKeys:
    """By these the YAML reader tells a key from text."""
    return KnownKeys(WhenAsked(_released_keys), frozenset(SECTION_KEYS))


@cache
def _released_keys() -> frozenset[str]:
    models: list[type[Model]] = [Header, PrintOptions, *(each.model for each in every_section())]
    return frozenset(
        key
        for model in models
        for key in (*model.keys(), *model.SPELLINGS)
        if not model.is_newer(key)  # released text may have a line that starts "Success:"
    )
