"""Starfinder: a name and a CR, a description, then Type, Perception, Disable and Effect."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import PurePath

from trapprint.importers.block import (
    STARFINDER,
    Action,
    Block,
    Format,
    Opening,
    as_card_text,
    check_length,
)
from trapprint.importers.lifting import lift_numbers
from trapprint.importers.readers import clauses
from trapprint.importers.text.labels import split_at_labels
from trapprint.importers.text.source import Source

_TYPE_LINE = re.compile(
    r"(?<![a-z])Type:?\s?(?:(?i:analog|technological|hybrid)\b[^.]{0,60}?(?:Perception|Disable)"
    r"(?![^.]{0,60}Device)|[^.]{0,200}?Disable:?\s(?:DC\s\d+\s)?(?:Engineering|Computers|Mysticism))"
)
_RATING = re.compile(rf"(?m)[ ,:–—-]{{0,3}}\(?{clauses.CR}\)?(?:$|(?= XP| Source))")
_DEFENSES = r"(?:EAC|KAC|AC|HP|[Hh]ardness)(?=:?\s\d)|(?:Fort|Ref|Will)(?=:?\s[-+–−]\d)"
_NAMES = (
    r"(?:Initial|Secondary)\sEffect|Type|Perception|Disable|Trigger|Init|Duration|Reset|Bypass"
    rf"|Effect|Immunities|Weaknesses|Resistances|{_DEFENSES}"
)
_LABEL = re.compile(rf"(?<![A-Za-z])({_NAMES})(?![a-z]):?\s?")
_LAST_PART = re.compile(r"Effect:?\s\S")
_HEAD_LABEL = re.compile(r"(?m)(?:^|(?<= )(?=XP))((?i:source)|XP):?\s*")
# What a careless find-and-replace left in notes, as in `Fort:itude` and `Init: "+12`.
_SCARS = re.compile(r"(?<=[a-z]): ?\"?(?=(?:itude|lex|ial)\b)|(?<=: )\"(?![^\"]*\")|\bsaves:|^- ")
_FURTHEST_NAME = 2500  # characters above the Type


def _is_note(source: Source) -> bool:
    """A file with one trap, which its front matter or its own name names."""
    first_two = islice(_TYPE_LINE.finditer(source.text), 2)
    return bool(source.note.front_matter) and len(list(first_two)) == 1


def _openings(source: Source) -> Iterator[Opening]:
    done = 0
    for fields in _TYPE_LINE.finditer(source.text):
        first = max(done, fields.start() - _FURTHEST_NAME)
        if ratings := list(_RATING.finditer(source.text, first, fields.start())):
            at = ratings[-1].start()
            yield Opening(at - (source.text[at - 1 : at] == "\n"), at)
        elif not done and _is_note(source):
            yield Opening(0, 0)
        else:
            above = reversed(source.indexes(first, fields.start()))
            name = next(filter(source.looks_like_heading, above), None)
            at = fields.start() if name is None else min(fields.start(), source.lines[name].end)
            yield Opening(at, at)
        done = fields.end()


def fields_start(source: Source, start: int) -> int:
    """Where the Type is of the block that opens at `start`."""
    fields = _TYPE_LINE.search(source.text, start)
    return fields.start() if fields else start


def _end(source: Source, start: int, limit: int) -> int:
    if not start and _is_note(source):
        return limit
    return clauses.block_end(
        source, min(limit - 1, fields_start(source, start)), limit, _LABEL, _LAST_PART
    )


def _read(source: Source, start: int, end: int) -> Block:
    check_length(end - start, 2 * clauses.LONGEST_BLOCK)
    block, settings = Block(game=STARFINDER), source.note.settings
    fields = fields_start(source, start)
    if rating := _RATING.match(source.text, start):
        block.rating, start = clauses.rating(rating), rating.end()
    if is_note := _is_note(source):
        block.rating = block.rating or clauses.rating(
            re.match(clauses.CR, f"CR {settings.get('cr')}")
        )
        block.name = "" if start else settings.get("name") or PurePath(source.name).stem
    _read_head(block, source, start, fields)
    words = source.words(fields, end)
    if is_note:  # its semicolons became line breaks
        lines = (_SCARS.sub("", line).strip() for line in source.text[fields:end].split("\n"))
        words = re.sub(r"(?<=[.,;]);", "", "; ".join(filter(None, lines)))
        words = re.sub(r"\b(Will|Reflex|Fortitude): (?=DC)", r"\1 ", words)
    _read_fields(block, words)
    for key in ("eac", "kac", "hp") if is_note else ():
        if re.match(r"\d", settings.get(key, "")):
            block.defenses.setdefault(key, settings[key])
    lacking = {"Perception": block.detect, "Effect": block.effect or block.actions}
    block.lacks += [label for label, value in lacking.items() if not value]
    return block


def _read_head(block: Block, source: Source, start: int, end: int) -> None:
    for index in source.indexes(start, end) if start < end else ():
        line = source.lines[index]
        if line.heading and line.start >= start:  # the name again
            continue
        words = source.text[max(start, line.start) : min(end, line.end)]
        for label, value in split_at_labels(words, _HEAD_LABEL):
            if xp := label == "XP" and re.match(r"([\d,]*\d);?\s*(.*)", value):
                block.add_detail("XP", xp[1])
                block.add("description", as_card_text(xp[2]), " ")
            elif label:
                block.add_detail("Source" if label != "XP" else label, value.strip("[] "))
            else:
                block.add("description", as_card_text(value), "\n\n" if line.after_gap else " ")


def _read_fields(block: Block, words: str) -> None:
    doing: Block | Action | None = None
    for label, value in split_at_labels(words, _LABEL):
        key = {"Perception": "detect", "Disable": "disarm", "Init": "initiative"}.get(label)
        key, value = key or label.lower(), as_card_text(value)
        if key.endswith(" effect"):
            block.actions.append(doing := Action(label, effect=value))
        elif key == "effect" and not doing:
            (doing := block).add(key, value)
        elif hasattr(block, key) and getattr(block, key) is None:
            number = key == "detect" and re.fullmatch(r"DC:? ?([0-9]{1,3})", value)
            setattr(block, key, int(number[1]) if number else value or None)
        elif label and not doing and not hasattr(block, key) and key not in block.defenses:
            block.defenses[key] = value
        elif label or value:  # a label that comes again is a word of the effect
            (doing or block).add("effect", f"{label} {value}".strip(), " ")
    for harm in (block, *block.actions):
        lift_numbers(harm)


FORMAT = Format("Starfinder stat blocks", ("starfinder",), _openings, _end, _read, is_firm=True)
