"""Tables in a card's text: lines of cells between bars, the first line being the head."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise, zip_longest

from trapprint.model.piece import Derived, Prose, Row

Table = list[list[str]]

COLUMNS_ON_A_CARD, COLUMNS_ON_A_PAGE = 4, 10


def with_tables(prose: Prose, most_columns: int) -> Iterator[Prose | Row]:
    """Its text, and a row for each row of a table. One with too many columns becomes a list."""
    if "|" not in prose.source:
        yield prose
        return
    for part, following in pairwise([*_parts(prose), None]):
        assert part is not None
        if isinstance(part, Prose):
            yield from _before_a_table(part) if following else [part]
        elif max(map(len, part)) > most_columns:
            yield _as_list(part)
        else:
            widths, rows = _widths(part), list[Row]()
            for number, cells in enumerate(part, 1):
                row = {
                    "cells": cells + [""] * (len(widths) - len(cells)),
                    "widths": widths,
                    "is_head": number == 1,
                    "is_last": number == len(part),
                    "keep_with_next": number < len(part),
                    "head": Derived(rows[0] if rows else None),  # to repeat on a further face
                }
                rows.append(row)
            yield from rows


def is_table_row(row: Row) -> bool:
    return "widths" in row


def _parts(prose: Prose) -> Iterator[Prose | Table]:
    lead = prose.lead
    for has_bars, run in groupby(prose.source.split("\n"), _is_row):
        lines = list(run)
        rows = [line for line in lines if not re.fullmatch(r"[|:\s-]+", line)]
        if has_bars and len(rows) > 1:
            if lead:  # a label, or a roll's number, with nothing but a table after it
                yield replace(prose, source="", lead=lead)
                lead = ""
            inside = (row.strip()[1:].removesuffix("|") for row in rows)
            cells = (re.split(r"(?<!\\)\|", row) for row in inside)
            yield [[cell.strip().replace("\\|", "|") for cell in row] for row in cells]
        elif source := "\n".join(lines).strip():
            yield replace(prose, source=source, lead=lead)
            lead = ""


def _before_a_table(prose: Prose) -> Iterator[Prose]:
    """The paragraph that introduces a table stays on the table's card."""
    earlier, _, last = prose.source.rpartition("\n\n")
    if earlier:
        yield replace(prose, source=earlier)
    yield replace(prose, source=last, lead="" if earlier else prose.lead, keep_with_next=True)


def _widths(table: Table) -> list[float]:
    """Percentages that leave each column room for its longest word, and more for long cells."""
    needs = [
        2
        + max(len(word) for cell in column for word in cell.split(" "))
        + max(map(len, column)) / 5
        for column in zip_longest(*table, fillvalue="")
    ]
    return [round(100 * need / sum(needs), 1) for need in needs]


def _is_row(line: str) -> bool:
    return line.lstrip().startswith("|")


def _as_list(table: Table) -> Prose:
    head, *rows = table
    items = []
    for row in rows:
        first, *rest = (" ".join(pair).strip() for pair in zip_longest(head, row, fillvalue=""))
        items.append(f"- **{first}:** {'; '.join(rest)}")
    return Prose("\n".join(items))
