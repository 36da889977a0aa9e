"""A roll table of Foundry VTT, in any of its versions."""

from typing import Any

from trapprint.importers.block import Block
from trapprint.importers.fields import TRAP_WORD
from trapprint.importers.harvest import Harvest, Link, Result, Table
from trapprint.importers.json_file import JsonFile, at, members, number
from trapprint.importers.readers.results import as_result, as_trap
from trapprint.model.problems import Place

_LINKS = ("documentUuid", "documentId", "resultId")


def is_one(document: Any) -> bool:
    return any(isinstance(at(each, "range"), list) for each in members(at(document, "results")))


def read(document: Any, file: JsonFile) -> Harvest:
    name = file.line(at(document, "name")) or "Roll Table"
    table = Table(name, Place(file.name), file.line(at(document, "formula")), [])
    table.text = file.words(at(document, "description"))
    found = Harvest(tables=[table], titles=[name])
    is_of_traps = bool(TRAP_WORD.search(f"{name} {table.text} {file.name}"))
    for result in members(document["results"]):
        ends = [end for each in members(at(result, "range")) if (end := number(each)) is not None]
        what = _what(result, file, is_of_traps)
        if not ends:
            ends = [1 + max((each.high for each in table.results), default=0)]
            message = f'"{name}" has a row with no range, so it was put at {ends[0]}'
            place = file.place(at(result, "text", "name", "description"))
            found.problems.append(place.warning("bad-range", message, "check the imported table"))
        if what:
            table.results.append(Result(ends[0], ends[-1], what))
        if isinstance(what, Block):
            what.place = table.place
            found.blocks.append(what)
    return found if table.results else Harvest()


def _what(result: Any, file: JsonFile, is_of_traps: bool) -> Block | str:
    name, words = file.line(at(result, "name")), file.words(at(result, "description", "text"))
    if at(result, *_LINKS) and at(result, "type") not in (0, "0", "text"):
        shown = name or file.line(at(result, "text")) or "?"
        return Link(shown) if not name or not words or words == name else f"**{name}.** {words}"
    if not (name and words):
        return as_result(name or words, is_of_traps)
    return as_trap(name, words) if is_of_traps else f"**{name}.** {words}"
