"""Writes out again what a conversion keeps: values, tables and the names of files."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from trapprint.formats.yaml_writer import Inline
from trapprint.model.piece import File, Icon
from trapprint.model.sizes import CARDS, PAPERS, Sides, Size
from trapprint.systems.tables.roll_table import RollTable
from trapprint.validation.base import Model


@dataclass
class Carrier:
    """Names files from the new deck's folder. A deck may read no other, so some are copied."""

    folder: Path
    copies_go_in: str | None = None  # None if nothing can be copied
    copies: dict[Path, Path] = field(default_factory=dict)  # each original's new place
    names_files: bool = False

    def file(self, path: Path) -> str:
        self.names_files = True
        if self.copies_go_in and not path.is_relative_to(self.folder):
            path = self.copies.setdefault(path, self._free_place(self.copies_go_in, path))
        try:
            return Path(os.path.relpath(path, self.folder)).as_posix()
        except ValueError:  # on another drive
            return path.as_posix()

    def _free_place(self, folder: str, original: Path) -> Path:
        taken = {each.name.lower() for each in self.copies.values()}
        name, number = original.name, 1
        while name.lower() in taken:
            name = f"{original.stem}-{(number := number + 1)}{original.suffix}"
        return self.folder / folder / name

    def fields(
        self, model: Model, keys: Iterable[str], reword: Callable[[str], str] = str
    ) -> dict[str, Any]:
        """Those of `keys` that the model was given, as they would be typed."""
        return {
            key.replace("_", " "): self.typed(getattr(model, key), reword)
            for key in keys
            if key in model.model_fields_set and getattr(model, key) not in ("", (), {})
        }

    def typed(self, value: object, reword: Callable[[str], str] = str) -> Any:
        match value:
            case str():
                return reword(value)
            case File():
                return self.file(value.path)
            case Icon():
                return self.file(value.path) if value.path and "." in value.name else value.name
            case RollTable():
                return self._table(value, reword)
            case Size():
                named = (name for name, size in (PAPERS | CARDS).items() if size == value)
                return next(named, f"{value.width:g}x{value.height:g}mm")
            case Sides() | (float(), float()):
                return Inline([f"{length:g}" for length in value])
            case tuple() | list():
                return [self.typed(each, reword) for each in value]
            case Mapping():
                return {key: self.typed(each, reword) for key, each in value.items()}
        return value

    def _table(self, table: RollTable, reword: Callable[[str], str]) -> dict[str, Any]:
        rows: dict[str, Any] = {"roll": str(table.dice)}
        for row in table.rows:
            result = reword(row.result) if row.is_text else row.result
            inner = row.table and {"text": result or None} | self._table(row.table, reword)
            rows[table.span(row.low, row.high).replace("–", "-")] = inner or result
        return rows
