"""The d12 reference page: the rules, and the bundled deck's two tables."""

from collections.abc import Mapping, Sequence
from typing import Any

from trapprint.files import bundled
from trapprint.model.dice import percent
from trapprint.model.piece import Icon, Piece, Row
from trapprint.systems.common import page_rows
from trapprint.systems.d12.trap import COLOR, D12_DIE
from trapprint.systems.tables.roll_table import ROLL_KEYS, is_table_key


def reference_sheets() -> Sequence[Piece]:
    deck = bundled.read_data(bundled.decks()["d12"])
    tables = [_lookup(name, table, deck["traps"]) for name, table in deck["tables"].items()]
    needs = range(3, 13)
    chances = {
        "Needs": [f"{least}+" for least in needs],
        "Chance": [percent(D12_DIE.chance_of_at_least(least)) for least in needs],
    }
    rows: list[Row] = [
        {"is": "lookups", "tables": tables},
        page_rows.heading("The chance to pass", "on a d12†"),
        page_rows.strip(chances),
    ]
    return [page_rows.rules_sheet(bundled.read_rules("d12") | {"color": COLOR}, rows)]


def _lookup(name: str, table: Mapping[str, str], traps: Mapping[str, Any]) -> Row:
    rows = [
        {
            "span": span.replace("-", "–"),
            "name": trap,
            "icon": Icon(traps[trap]["icon"]),
            "cells": [traps[trap]["spot"], traps[trap]["disarm"]],
        }
        for span, trap in table.items()
        if is_table_key(span) and span not in ROLL_KEYS
    ]
    titles = [table["roll"], "Trap", "Spot", "Disarm"]
    return {"name": name, "icon": Icon(table["icon"]), "titles": titles, "rows": rows}
