"""The keys of the deck format, over all its systems."""

from functools import cache

from trapprint.formats.keys import KnownKeys
from trapprint.loader.header import Header
from trapprint.systems.registry import SYSTEMS
from trapprint.validation.base import Model
from trapprint.validation.options import PrintOptions

SECTIONS = [section for system in SYSTEMS.values() for section in system.sections]
SECTION_KEYS = list(dict.fromkeys(section.key for section in SECTIONS))
# A file's `language` is its own, and is handed down like its design. It is no option of the deck.
OPTION_KEYS = [key for key in PrintOptions.model_fields if key not in Header.model_fields]


@cache
def deck_keys() -> KnownKeys:
    """By these the YAML reader tells a key from text."""
    models: list[type[Model]] = [Header, PrintOptions, *(section.model for section in SECTIONS)]
    keys = frozenset(
        key
        for model in models
        for key in (*model.keys(), *model.SPELLINGS)
        if not model.is_newer(key)  # released text may have a line that starts "Success:"
    )
    return KnownKeys(keys, frozenset(SECTION_KEYS))
