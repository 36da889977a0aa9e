"""The deck format's keys, by which the YAML reader tells a key from text."""

from functools import cache

from trapprint.loader.header import Header
from trapprint.model import Model
from trapprint.options import PrintOptions
from trapprint.reading.keys import KnownKeys
from trapprint.registry import SYSTEMS


@cache
def deck_keys() -> KnownKeys:
    sections = [section for system in SYSTEMS.values() for section in system.sections]
    models: list[type[Model]] = [Header, PrintOptions, *(section.model for section in sections)]
    keys = frozenset(key for model in models for key in (*model.keys(), *model.SPELLINGS))
    return KnownKeys(keys, frozenset(section.key for section in sections))
