"""An entry, with what its file says about it."""

from dataclasses import dataclass
from typing import Any

from trapprint.deck import Entry
from trapprint.piece import Design
from trapprint.systems.contract import Section


@dataclass(frozen=True)
class Found:
    entry: Entry
    section: Section[Any]
    design: Design
    allow: frozenset[str]
    damaged: bool  # part of it could not be read, and stand-ins took that part's place
