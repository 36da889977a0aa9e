"""The traps and hazards of a 5etools file."""

import re
from collections.abc import Iterator
from typing import Any

from trapprint.importers.block import FIFTH_EDITION, UNNAMED, Block
from trapprint.importers.fields import fill, fill_from_prose
from trapprint.importers.harvest import Harvest
from trapprint.importers.json_file import JsonFile, at, members, number
from trapprint.importers.text.prose import LONGEST_BLOCK, as_table
from trapprint.model.problems import Place

_TYPES = {
    "MECH": "mechanical",
    "MAG": "magic",
    "SMPL": "simple",
    "CMPX": "complex",
    "TRP": "",
    "HAUNT": "haunted",
    "ENV": "environmental hazard",
    "WTH": "weather",
    "GEN": "hazard",
    "WLD": "wilderness hazard",
    "EST": "eldritch storm",
}
_TIERS = {1: "1-4", 2: "5-10", 3: "11-16", 4: "17-20"}
_THREATS = {1: "moderate", 2: "dangerous", 3: "deadly"}
_COUNTS = {1: "Count 10", 2: "Count 20", 3: "Counts 20 and 10"}
_FIELDS = {
    "trigger": "Trigger",
    "effect": "Effect",
    "eActive": "Active Elements",
    "eDynamic": "Dynamic Elements",
    "eConstant": "Constant Elements",
    "countermeasures": "Countermeasures",
}
_INNER = ("entries", "entry", "items", "tables", "blocks", "attackEntries", "hitEntries", "text")
_DEEPEST = 30


def is_one(document: Any) -> bool:
    """Pf2eTools has a `hazard` list too, of another shape."""
    traps = _traps(document)
    is_alike = any(at(each, "entries", "trapHazType", "_copy", *_FIELDS) for _, each in traps)
    return is_alike and not any(at(each, "stealth", "disable", "defenses") for _, each in traps)


def _traps(document: Any) -> list[tuple[str, Any]]:
    """The site also saves one trap on its own."""
    if at(document, "trapHazType"):
        return [("trap", document)]
    lists = ((kind, at(document, kind)) for kind in ("trap", "hazard"))
    return [(kind, each) for kind, traps in lists if isinstance(traps, list) for each in traps]


def read(document: Any, file: JsonFile) -> Harvest:
    found, books, traps = Harvest(), {}, _traps(document)
    for book in members(at(document, "_meta.sources")):
        books[file.line(at(book, "json"))] = title = file.line(at(book, "full", "json"))
        authors = ", ".join(map(file.line, members(at(book, "authors"))))
        found.titles.append(title)
        found.credits.append(f"{title} by {authors}" if authors else title)
    by_name = {str(at(each, "name")): each for _, each in traps if not at(each, "_copy")}
    for kind, trap in traps:
        block = Block(file.line(at(trap, "name")) or UNNAMED, game=FIFTH_EDITION)
        original = by_name.get(str(at(trap, "_copy.name")))
        fault = ""
        if at(trap, "_copy") and (not isinstance(original, dict) or at(trap, "_copy._mod")):
            fault = f'is a changed copy of "{file.line(at(trap, "_copy.name"))}"'
        elif isinstance(trap, dict):
            _fill(block, kind, (original or {}) | trap, file)
        if len(block.words) > LONGEST_BLOCK:
            fault = f"runs on for over {LONGEST_BLOCK:,} characters"
        if fault or not (block.text or block.actions or block.description or block.trigger):
            message = f'"{block.name}" is left out: it {fault or "does not say what it does"}'
            hint = "type it into the deck by hand"
            found.problems.append(file.place(block.name).warning("unread-trap", message, hint))
            continue
        book, page = file.line(at(trap, "source")), file.line(at(trap, "page"))
        block.add_detail("Source", books.get(book, book) + f", p. {page}" * (page not in ("", "0")))
        block.place = Place(file.name)
        found.blocks.append(block)
    return found


def _fill(block: Block, kind: str, trap: dict[str, Any], file: JsonFile) -> None:
    stated = file.line(at(trap, "trapHazType"))
    block.type = _TYPES.get(stated, stated.lower()) or ("hazard" if kind == "hazard" else None)
    _read_rating(block, kind, trap, file)
    initiative = _COUNTS.get(number(at(trap, "initiative")) or 0) or _text(
        at(trap, "initiative"), file
    )
    pairs = [
        ("Initiative", f"{initiative} {_text(at(trap, 'initiativeNote'), file)}"),
        ("Duration", " or ".join(_duration(each, file) for each in _listed(at(trap, "duration")))),
        ("Haunt Bonus", file.line(at(trap, "hauntBonus"))),
    ]
    fields = [(label, _text(at(trap, key), file)) for key, label in _FIELDS.items()]
    entries = _text(at(trap, "entries"), file)
    if at(trap, "effect", "eActive"):
        fill(block, [("Description", entries), *pairs, *fields])
    else:
        fill_from_prose(block, entries.split("\n\n"), [*pairs, *fields])


def _read_rating(block: Block, kind: str, trap: Any, file: JsonFile) -> None:
    ratings = []
    for rating in _listed(at(trap, "rating")) or [trap]:
        ends = (file.line(at(rating, key)) for key in ("level.min", "level.max", "level"))
        levels = _TIERS.get(number(at(rating, "tier")) or 0) or "-".join(
            dict.fromkeys(filter(None, ends))
        )
        if isinstance(at(rating, "level"), int) and at(trap, "threat") and not at(rating, "tier"):
            levels = _TIERS.get(rating["level"], levels)  # old files call the tier a level
        threat = _THREATS.get(number(at(rating, "threat")) or 0) or file.line(at(rating, "threat"))
        ratings.append((threat.capitalize(), levels))
    if len(ratings) == 1:
        block.rating, block.level = (each or None for each in ratings[0])
    else:
        block.rating = " or ".join(
            f"{threat} {kind.title()}" + f" (Levels {levels.replace('-', '–')})" * bool(levels)
            for threat, levels in ratings
        )


def _duration(duration: Any, file: JsonFile) -> str:
    kind, amount = at(duration, "type"), number(at(duration, "duration.amount"))
    ends = " or ".join(map(file.line, members(at(duration, "ends"))))
    ends = ends.replace("dispel", "dispelled").replace("trigger", "triggered")
    if kind == "timed":
        words = f"{amount or ''} {file.line(at(duration, 'duration.type'))}{'s' * (amount != 1)}"
    elif kind == "permanent":
        words = f"Until {ends}" if ends else "Permanent"
    else:
        words = "Instantaneous" if kind == "instant" else file.line(kind or duration).capitalize()
    return ", ".join(filter(None, [words.strip(), file.line(at(duration, "condition"))]))


def _listed(value: Any) -> list[Any]:
    return [value] if isinstance(value, dict) else members(value)


def _text(entries: Any, file: JsonFile, depth: int = 0) -> str:
    return "\n\n".join(filter(None, _paragraphs(entries, file, depth)))


def _paragraphs(entries: Any, file: JsonFile, depth: int) -> Iterator[str]:
    for entry in _listed(entries) if depth < _DEEPEST else ():
        kind = at(entry, "type")
        if not isinstance(entry, dict):
            yield _text(entry, file, depth + 1) if isinstance(entry, list) else file.words(entry)
        elif kind == "table":
            yield from _table(entry, file, depth)
        elif kind == "list":
            for item in members(at(entry, "items")):
                yield "- " * isinstance(item, str) + _text([item], file, depth + 1)
        elif kind == "dice":
            yield " + ".join(map(_roll, members(at(entry, "toRoll"))))
        elif kind == "bonus":
            yield f"{number(at(entry, 'value')) or 0:+d}"
        elif kind not in ("image", "gallery"):
            inner = "\n\n".join(
                filter(None, (_text(at(entry, k), file, depth + 1) for k in _INNER))
            )
            inner = inner.replace("\n\n", " ") if kind in ("inline", "attack") else inner
            name = file.line(at(entry, "name"))
            head = f"**{name}{'.' * name[-1:].isalnum()}**" if name else ""
            head = head.replace(")**", ").**")
            between = "\n\n" if inner.lstrip().startswith(("|", "- ", "**")) else " "
            yield between.join(filter(None, [head, inner]))


def _roll(dice: Any) -> str:
    bonus = number(at(dice, "modifier"))
    roll = f"{number(at(dice, 'number')) or 1}d{number(at(dice, 'faces'))}"
    return f"{roll}{bonus:+d}" if bonus else roll


def _table(table: Any, file: JsonFile, depth: int) -> Iterator[str]:
    def words(cell: Any) -> str:
        ends = (number(at(cell, f"roll.{key}")) for key in ("exact", "min", "max"))
        rolled = "–".join(str(end) for end in ends if end is not None)
        return re.sub(r"\s+", " ", _text([cell], file, depth + 1)) or rolled

    if caption := file.line(at(table, "caption")):
        yield f"*{caption}*"
    stated = [
        at(table, "colLabels"),
        *members(at(table, "colLabelRows")),
        *members(at(table, "rows")),
    ]
    rows = [
        [words(cell) for cell in row]
        for each in stated
        if isinstance(row := at(each, "row") or each, list) and row
    ]
    if len(rows) > 1:
        yield as_table(rows)
    else:
        yield from map("; ".join, rows)
    yield _text(at(table, "footnotes"), file, depth + 1)
