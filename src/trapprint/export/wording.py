"""A card's words as plain text, for a tabletop to show on hover."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from trapprint.model.piece import Derived, Icon, Piece, Prose, Row
from trapprint.render.html import icons_by_name
from trapprint.render.markup import Run, paragraphs, runs

_UNPRINTED = {"color", "icon", "large", "keep_with_next"}
_INITIALS = {"dc", "gm"}


def plain_text(piece: Piece) -> str:
    data, icons = piece.data, icons_by_name(piece.design.icons)
    lines = [data.get("subtitle"), _facts(data.get("stats") or {})]
    if data.get("caption"):
        lines.append(f"{data.get('value', '')} {data['caption']}".strip())
    for item in piece.flow:
        if isinstance(item, Prose):
            lines += _prose(item, icons)
        else:
            lines += [_words(runs(line, icons)) for line in _row(item) if line]
    rolls = ", ".join(roll["name"] for roll in data.get("rolls", ()) if roll["allowed"])
    lines.append(" ".join(filter(None, [data.get("when"), rolls])))
    return "\n".join(filter(None, lines))


def _prose(prose: Prose, icons: Mapping[str, Icon]) -> Iterator[str]:
    for paragraph in paragraphs(prose, icons):
        yield ("• " if "item" in paragraph.classes else "") + _words(paragraph.runs)


def _words(parts: Iterable[Run]) -> str:
    return "".join(f"({run.icon.name})" if run.icon else run.text for run in parts)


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
