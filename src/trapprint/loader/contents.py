"""What is read from a deck file, before any of it is checked."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from trapprint.model.located import Node, Text
from trapprint.model.problems import Place


@dataclass(frozen=True)
class Column:
    name: Text
    cells: Sequence[Place]  # those with something in them
    key: str | None  # None for a column of the GM's own


@dataclass(frozen=True)
class Contents:
    """Only a spreadsheet has columns."""

    documents: list[Node] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
