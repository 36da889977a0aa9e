"""A 5e book's text kept as JSON, as the SRD often is: sections in sections, each with prose."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from trapprint.importers.fields import OF_A_TRAP
from trapprint.importers.harvest import Harvest
from trapprint.importers.json_file import JsonFile, at, members
from trapprint.importers.search import read_text
from trapprint.importers.text.labels import field_called
from trapprint.model.problems import Place

_HAS_A_TRAP = re.compile(r"(?:Mechanical|Magic|Simple|Complex) trap|(?:Deadly|Nuisance) Trap")
_PROSE = ("content", "desc", "description", "text", "markdown")
_DEEPEST = 30


def read(documents: list[Any], file: JsonFile) -> Harvest:
    """It is empty unless there are stat blocks, so that another format is not half read."""
    if not _HAS_A_TRAP.search(file.text):
        return Harvest()
    text = "\n\n".join(_markdown(documents, 1, 0))
    found, lines = read_text(text, file.name, "5e"), text.split("\n")
    if not any("stat blocks" in each for each in found.formats):
        return Harvest()
    for block in found.blocks:
        block.place = Place(file.name)
    problems, found.problems = found.problems, []
    for each in problems:  # their lines are those of the Markdown
        place = file.place(lines[each.line - 1].lstrip("# ") if each.line else "")
        message = "left out its other text" if each.code == "other-text" else each.message
        told = place.note if each.severity == "note" else place.warning
        found.problems.append(told(each.code, message, each.hint))
    return replace(found, formats=[f"{each} in JSON" for each in found.formats])


def _markdown(value: Any, level: int, depth: int) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif depth < _DEEPEST and isinstance(value, list):
        yield from (part for each in value for part in _markdown(each, level, depth + 1))
    elif depth < _DEEPEST and isinstance(value, dict):
        name, mark = at(value, "name", "title"), "#" * min(level, 6)
        if name and any(field_called(key) in (*OF_A_TRAP, "save", "damage") for key in value):
            return  # a record with fields, of a format that is not known
        yield from [f"{mark} {name}"] * isinstance(name, str)
        for key, inner in value.items():
            if key == "table" and isinstance(inner, dict):  # by columns
                columns = ([head, *members(cells)] for head, cells in inner.items())
                rows = zip_longest(*columns, fillvalue="")
                yield "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)
            elif key[:1].isupper():
                yield f"{mark} {key}"
                yield from _markdown(inner, level + 1, depth + 1)
            elif key in _PROSE or not isinstance(inner, str):
                yield from _markdown(inner, level + bool(name), depth + 1)
