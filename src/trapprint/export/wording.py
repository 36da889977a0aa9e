"""A card's words as plain text, for a tabletop to show on hover."""

from collections.abc import Mapping

from trapprint.model.piece import Piece, Prose, Row
from trapprint.model.text_tables import is_table_row
from trapprint.render.html import icons_by_name
from trapprint.render.markup import plain_lines


def plain_text(piece: Piece) -> str:
    """Of a trap, it has both sides."""
    data, icons = piece.data, icons_by_name(piece.design.icons)
    lines = [data.get("subtitle"), data.get("room"), _facts(data.get("stats") or {})]
    if data.get("caption"):
        lines.append(f"{data.get('value', '')} {data['caption']}".strip())
    for item in (*piece.flow, *(piece.story or ())):
        lines += plain_lines(item if isinstance(item, Prose) else Prose(_words(item)), icons)
    rolls = ", ".join(roll["name"] for roll in data.get("rolls", ()) if roll["allowed"])
    lines.append(" ".join(filter(None, [data.get("when"), rolls])))
    return "\n".join(filter(None, lines))


def _words(row: Row) -> str:
    if is_table_row(row):
        return " | ".join(row["cells"])
    # Every row has its own words, but for those of the skill-roll table.
    return row.get("words") or _facts({"By": row["by"], "GM": row["gm"], "Player": row["player"]})


def _facts(facts: Mapping[str, object]) -> str:
    return " · ".join(f"{name} {value}" for name, value in facts.items() if value not in ("", None))
