"""Tables in a stat block's text: lines of cells between bars, the first line being the head."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise, zip_longest

from trapprint.model.piece import Prose, Row

Table = list[list[str]]

_MOST_COLUMNS = 4  # that a card is wide enough for


def as_rows(prose: Prose) -> Iterator[Prose | Row]:
    """For a card, which draws a table if it has the room."""
    for part, following in pairwise([*_parts(prose), None]):
        assert part is not None
        if isinstance(part, Prose):
            yield from _before_a_table(part) if following else [part]
        elif max(map(len, part)) > _MOST_COLUMNS:
            yield _as_list(part)
        else:
            widths = _widths(part)
            for number, cells in enumerate(part, 1):
                yield {
                    "cells": cells + [""] * (len(widths) - len(cells)),
                    "widths": widths,
                    "is_head": number == 1,
                    "is_last": number == len(part),
                    "keep_with_next": number < len(part),
                }


def as_prose(prose: Prose) -> Iterator[Prose]:
    """For wherever only text can go: each row is a list item that repeats the head."""
    return (part if isinstance(part, Prose) else _as_list(part) for part in _parts(prose))


def _parts(prose: Prose) -> Iterator[Prose | Table]:
    lead = prose.lead
    for has_bars, run in groupby(prose.source.split("\n"), _is_row):
        lines = list(run)
        rows = [line for line in lines if not re.fullmatch(r"[|:\s-]+", line)]
        if has_bars and len(rows) > 1:
            inside = (row.strip()[1:].removesuffix("|") for row in rows)
            yield [[cell.strip() for cell in row.split("|")] for row in inside]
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
