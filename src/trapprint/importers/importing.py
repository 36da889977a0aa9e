"""Makes one deck of all that the sources gave."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from string import capwords
from typing import Any

from trapprint.formats.yaml_writer import to_yaml
from trapprint.importers import deck_data
from trapprint.importers.block import Block
from trapprint.importers.harvest import Harvest, Result, Summary
from trapprint.importers.odd_signs import printable
from trapprint.model.problems import DeckError, Place, Problem, in_order, listed

_NEXT_STEPS = "`trapprint check` on this file finds mistakes, and `trapprint build` prints it."
_MOST_NAMED, _MOST_NOTICES = 5, 60


@dataclass(frozen=True)
class Imported:
    yaml: str  # the whole deck file
    documents: list[dict[str, Any]]  # its data, for `to_yaml`: one for each part between `---`
    holds: str  # such as "3 traps (5e)"
    summaries: Sequence[Summary]  # one for each source
    problems: list[Problem]  # warnings and notes


def as_deck(found: Harvest, summaries: Sequence[Summary], convert: bool) -> Imported:
    """`convert` makes the traps the card game's. Raises DeckError if it takes none of them."""
    name = summaries[0].name
    if convert:
        _keep_convertible(found, Place(name))
    documents = list(found.documents)
    if found.blocks or found.tables or found.cards:
        title = _title(found, name) if len(summaries) == 1 else "Traps"
        document = deck_data.as_document(found, title, convert)
        documents.append(printable(document, Place(name), found.problems))
    holds = found.summary(name).holds
    names = [Path(each.name).name or each.name for each in summaries]
    if len(names) > _MOST_NAMED:
        names = [f"{len(names):,} files"]
    origin = f"{'Converted' if convert else 'Imported'} from {listed(names)}: {holds}."
    heading = "\n".join([origin, _NEXT_STEPS, *_notices(found, documents[-1])])
    written = [to_yaml(documents[0], heading), *map(to_yaml, documents[1:])]
    return Imported("\n---\n".join(written), documents, holds, summaries, in_order(found.problems))


def _notices(found: Harvest, document: dict[str, Any]) -> list[str]:
    """The sources' licences, and their credits if those are too long for the margin."""
    credits = [] if document.get("credit") else dict.fromkeys(filter(None, found.credits))
    lines = [f"From {'; '.join(credits)}."] if credits else []
    return [*lines, *list(dict.fromkeys(found.licences))[:_MOST_NOTICES]]


def _title(found: Harvest, name: str) -> str:
    if len(found.titles) == 1:
        return found.titles[0]
    words = re.sub(r"[\W_]+", " ", Path(name).stem).strip() or "traps"
    return capwords(words) if words.islower() else words


def _keep_convertible(found: Harvest, place: Place) -> None:
    if found.documents:
        message = "--as converts stat blocks in text, so a spreadsheet is written as it is"
        found.problems.append(place.warning("not-converted", message, "leave out --as"))
    found.problems += (_not_converted(block) for block in found.blocks if not block.game.has_cr)
    found.blocks = [block for block in found.blocks if block.game.has_cr]
    for table in found.tables:
        table.results = [
            Result(each.low, each.high, each.what.name)
            if isinstance(each.what, Block) and not each.what.game.has_cr
            else each
            for each in table.results
        ]
    if not (found.blocks or found.documents):
        message = "no trap in this file can be converted"
        hint = "leave out --as card-game to print these traps as they are"
        raise DeckError([*in_order(found.problems), place.error("no-traps", message, hint)])


def _not_converted(block: Block) -> Problem:
    return block.place.warning(
        "not-converted",
        f'"{block.name}" is left out: --as converts only traps that have a CR',
        "import the file without --as card-game; then `trapprint convert` takes any game",
    )
