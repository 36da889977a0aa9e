"""A card of the rpg-cards generator: a trap if it looks like one, and else a plain card."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any

from trapprint.files import bundled
from trapprint.importers.block import Action, Block
from trapprint.importers.fields import OF_A_SPELL, TRAP_WORD, fill, in_labelled_parts
from trapprint.importers.harvest import Harvest
from trapprint.importers.json_file import JsonFile, at, members, number
from trapprint.importers.lifting import HAS_NUMBERS
from trapprint.importers.readers.fifth_edition import TYPE_LINE, read_type
from trapprint.importers.text.labels import field_called, head_of
from trapprint.importers.text.notes import COST_OF_GLYPH
from trapprint.importers.text.prose import as_table
from trapprint.importers.text.tags import ABILITIES
from trapprint.model.problems import Invalid, Place
from trapprint.validation import fields

_BAR = re.compile(r"(?<!\\)\|")
_LAYOUT = re.compile(
    r"(?:p2e_)?ruler?|fill|boxes|picture|disabled|(?:inline.)?icon|\w*(?:start|end)\w*|line|linebreak"
)


def is_one(document: Any) -> bool:
    return (
        isinstance(document, dict)
        and "title" in document
        and isinstance(document.get("contents"), list)
    )


def read(card: Any, file: JsonFile) -> Harvest:
    block = Block(file.line(at(card, "title")) or "Untitled", place=Place(file.name))
    count, icon = number(at(card, "count")), file.line(at(card, "icon_front", "icon"))
    block.copies = None if count in (None, 1) else max(0, min(count or 0, fields.MOST_COPIES))
    block.icon = icon if icon in bundled.icons() else None
    with suppress(Invalid):
        block.color = _color(str(at(card, "color_front", "color")))
    lines = [[part.strip() for part in _BAR.split(str(line))] for line in members(card["contents"])]
    subtitles = [
        " ".join(map(file.line, line[1:])).strip() for line in lines if line[0] == "subtitle"
    ]
    block.subtitle = "; ".join(filter(None, subtitles)) or None
    paragraphs = list(filter(None, _paragraphs(lines, file)))
    if not _is_a_trap(block, paragraphs, members(at(card, "tags"))):
        block.effect = "\n\n".join(paragraphs)
        return Harvest(cards=[block])
    if kind := TYPE_LINE.fullmatch(block.subtitle or ""):
        read_type(block, kind)
        block.subtitle = None
    for line in (each for each in lines if each[0] == "p2e_activity" and len(each) > 3):
        paragraphs.remove(_paragraph(line, file))
        cost = _cost(line[2]).strip("[]").removesuffix("-action")
        block.actions.append(Action(file.line(line[1]) or "Action", cost=cost or None))
        block.actions[-1].effect = file.words(" ".join(line[3:]))
    return Harvest([fill(block, in_labelled_parts(paragraphs))])


def _color(typed: str) -> str:
    """Raises Invalid."""
    fields.color(typed)
    return typed.lower()


def _is_a_trap(block: Block, paragraphs: list[str], tags: list[Any]) -> bool:
    heads = [head_of(each) for each in paragraphs]
    if any(OF_A_SPELL.fullmatch(label) for label, _ in heads):
        return False
    keys = {field_called(label) for label, _ in heads}
    kinds = [
        block.subtitle or "",
        *map(str, tags),
        *(v for k, v in heads if field_called(k) == "type"),
    ]
    is_named = block.name.lower().endswith(" trap") and any(map(HAS_NUMBERS.search, paragraphs))
    has_fields = keys & {"trigger", "disarm", "countermeasures"}
    return bool(is_named or has_fields or any(map(TRAP_WORD.search, kinds)))


def _paragraphs(lines: list[list[str]], file: JsonFile) -> Iterator[str]:
    for is_table, run in groupby(lines, lambda line: line[0] in ("table_head", "table_row")):
        if is_table:
            yield as_table([[file.line(cell) for cell in line[1:]] or [""] for line in run])
        else:
            yield from (_paragraph(line, file) for line in run)


def _paragraph(line: list[str], file: JsonFile) -> str:
    kind, *typed = line
    if kind == "subtitle" or _LAYOUT.fullmatch(kind):
        return ""
    parts = [file.words(part) for part in typed]
    label, words = file.line("".join(typed[:1])).rstrip(".:"), " ".join(filter(None, parts))
    if kind in ("property", "description"):
        pairs = zip(typed[::2], [*parts[1::2], ""], strict=False)
        shown = ((file.line(name).rstrip(".:"), value) for name, value in pairs)
        return "\n\n".join(
            f"**{name}:** {value}".strip() if name else value for name, value in shown
        )
    if kind == "p2e_activity":
        return f"**{label}** {_cost(''.join(typed[1:2]))} {' '.join(parts[2:])}".strip()
    if kind == "dndstats":
        return ", ".join(
            f"{name.title()} {score}" for name, score in zip(ABILITIES, parts, strict=False)
        )
    if kind == "section":
        return label and f"**{label}**{' ' * bool(parts[1:])}{' '.join(parts[1:])}"
    if kind == "bullet":
        return words and f"- {words}"
    if kind in ("p2e_trait", "pill"):
        return "".join(parts[-1:] if kind == "p2e_trait" else parts[:1])
    return words if re.fullmatch(r"[a-z0-9_]*", kind) else f"{file.words(kind)} {words}".strip()


def _cost(typed: str) -> str:
    return COST_OF_GLYPH.get(typed.lower().replace("0", "f"), typed)
