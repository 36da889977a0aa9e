"""The d12 reference page: the rules, and the bundled deck's two tables."""

from collections.abc import Mapping, Sequence
from typing import Any

from trapprint.files import bundled
from trapprint.model.dice import percent
from trapprint.model.phrases import phrase
from trapprint.model.piece import Icon, Piece, Row
from trapprint.systems.common import page_rows
from trapprint.systems.common.page_rows import NONE
from trapprint.systems.d12.pieces import DISARM, NEEDS, SPOT
from trapprint.systems.d12.trap import D12_DIE, Rules
from trapprint.systems.tables.roll_table import ROLL_KEYS, is_table_key


def reference_pages(rules: Rules) -> Sequence[Piece]:
    deck = bundled.read_data(bundled.decks()["d12"])
    tables = [_lookup(name, table, deck["traps"]) for name, table in deck["tables"].items()]
    needs = range(3, 13)
    chances = {
        NEEDS: [f"{least}+" for least in needs],
        phrase("Chance"): [percent(D12_DIE.chance_of_at_least(least)) for least in needs],
    }
    rows: list[Row] = [
        {"is": "lookups", "tables": tables},
        page_rows.heading(phrase("The chance to pass"), phrase("on a d12†")),
        page_rows.strip(chances),
    ]
    return [page_rows.rules_page(rules, rows)]


def _lookup(name: str, table: Mapping[str, str], traps: Mapping[str, Any]) -> Row:
    rows = [
        {
            "span": span.replace("-", "–"),
            "name": trap,
            "icon": Icon(traps[trap]["icon"]),
            "cells": [
                NONE if (needs := traps[trap][key]) == NONE else needs for key in ("spot", "disarm")
            ],
        }
        for span, trap in table.items()
        if is_table_key(span) and span not in ROLL_KEYS
    ]
    titles = [table["roll"], phrase("Trap"), SPOT, DISARM]
    return {"name": name, "icon": Icon(table["icon"]), "titles": titles, "rows": rows}
