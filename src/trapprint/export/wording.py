"""A card's words as plain text, for a tabletop to show on hover."""

from collections.abc import Iterator, Mapping
from typing import Any

from trapprint.model.piece import Derived, Piece, Prose, Row
from trapprint.model.text_tables import is_table_row
from trapprint.render.html import icons_by_name
from trapprint.render.markup import plain_lines

_UNPRINTED = {"color", "icon", "large", "keep_with_next"}
_INITIALS = {"dc", "gm"}


def plain_text(piece: Piece) -> str:
    data, icons = piece.data, icons_by_name(piece.design.icons)
    lines = [data.get("subtitle"), _facts(data.get("stats") or {})]
    if data.get("caption"):
        lines.append(f"{data.get('value', '')} {data['caption']}".strip())
    for item in piece.flow:
        if isinstance(item, Prose):
            lines += plain_lines(item, icons)
        else:
            typed = [" | ".join(item["cells"])] if is_table_row(item) else _row(item)
            lines += [each for line in typed for each in plain_lines(Prose(line), icons)]
    rolls = ", ".join(roll["name"] for roll in data.get("rolls", ()) if roll["allowed"])
    lines.append(" ".join(filter(None, [data.get("when"), rolls])))
    return "\n".join(filter(None, lines))


def _row(row: Row) -> Iterator[str]:
    """A row's fields as lines of text, each under its name."""
    shown = {
        key: value
        for key, value in row.items()
        if key not in _UNPRINTED and value != "" and not isinstance(value, Derived)
    }
    yield _facts(
        {
            key.upper() if key in _INITIALS else key.replace("_", " ").capitalize(): value
            for key, value in shown.items()
            if not isinstance(value, Mapping | list | tuple)
        }
    )
    for value in shown.values():
        if isinstance(value, Mapping):
            yield _facts(value)
        elif isinstance(value, list | tuple):
            for inner in value:
                yield from _row(inner) if isinstance(inner, Mapping) else [str(inner)]


def _facts(facts: Mapping[str, Any]) -> str:
    return " · ".join(f"{name} {'–' if value is None else value}" for name, value in facts.items())
