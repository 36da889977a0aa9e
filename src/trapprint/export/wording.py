"""A card's words as plain text, for a tabletop to show on hover."""

from collections.abc import Mapping
from dataclasses import replace

from trapprint.files.languages import translator
from trapprint.model.phrases import joined, phrase, phrase_in
from trapprint.model.piece import Piece, Prose, Row
from trapprint.model.text_tables import is_table_row
from trapprint.render.markup import Icons, plain_lines


def plain_text(piece: Piece) -> str:
    """Of a trap, it has both sides."""
    data, icons = piece.data, Icons(piece.design.icons)
    said = translator(piece.design.language)
    lines = [data.get("subtitle"), data.get("room"), _facts(data.get("stats") or {})]
    if data.get("caption"):
        lines.append(joined([data.get("value"), data["caption"]], " "))
    for item in (*piece.flow, *(piece.story or ())):
        prose = item if isinstance(item, Prose) else Prose(_words(item))
        lines += plain_lines(
            replace(prose, source=said(prose.source), lead=said(prose.lead)), icons
        )
    rolls = joined((roll["name"] for roll in data.get("rolls", ()) if roll["allowed"]), ", ")
    lines.append(joined([data.get("when"), rolls], " "))
    return said(joined(lines, "\n"))


def _words(row: Row) -> str:
    if is_table_row(row):
        return " | ".join(row["cells"])
    # Every row has its own words, but for those of the skill-roll table.
    return row.get("words") or _facts(
        {
            phrase_in("passed or failed", "By"): row["by"],
            phrase("GM"): row["gm"],
            phrase("Player"): row["player"],
        }
    )


def _facts(facts: Mapping[str, object]) -> str:
    stated = {name: value for name, value in facts.items() if value not in ("", None)}
    return joined(
        joined([name, value if isinstance(value, str) else str(value)], " ")
        for name, value in stated.items()
    )
