"""A GM's own write-ups: a heading, and below it labelled lines or plain prose."""

import re

from trapprint.importers.block import Block
from trapprint.importers.fields import (
    OF_A_CREATURE,
    OF_A_SPELL,
    OF_A_TRAP,
    TRAP_WORD,
    fill_from_prose,
)
from trapprint.importers.harvest import Harvest
from trapprint.importers.leftovers import Leftovers
from trapprint.importers.lifting import HAS_NUMBERS
from trapprint.importers.text.labels import field_called, head_of
from trapprint.importers.text.names import tidy_name
from trapprint.importers.text.prose import card_text, read_paragraphs, with_bold_heading
from trapprint.importers.text.source import Source

_LONGEST_LABELLED, _LONGEST_PROSE = 8000, 3000  # characters; more is a chapter
_LONGEST_NOTES = 50_000  # in a longer text, one heading says little of the rest
_OF_RULES = re.compile(
    r"(?i)\b(?:traps|hazards|elements|format|statistics|rules|template|overview|introduction)\b"
    r"|\b(?:a|your) (?:trap|hazard)\b|^(?:trap|hazard) (?:[a-z]+s|design|damage)\b"
)
# Items, creatures and the stat blocks of games: none is to be half read as a GM's notes.
_OF_ANOTHER_KIND = re.compile(
    r"(?m)^(?:Caster Level|Destruction)\b"
    r"|\bHit Points:? \d+ \(\d+d"
    r"|\bSpeed:? \d+ f|\b(?:STR|Str):? [-+]?\d|\bSTR DEX\b|\bDisable Device\b|\bXP:? \d"
    r"|\bLevel \d+ (?:Elite |Solo |Minion )?(?:Lurker|Blaster|Obstacle|Warder)"
    r"|(?i:hazard) ?[-–]?\d+$"
)
_NO_NUMBER = re.compile(r"\D{20,}")  # rules say what a save is; a trap says which
_SURE = {"disarm", "countermeasures"}
_TELLING = OF_A_TRAP | {"effect", "save", "damage", "attack"}


def read_sections(text: Leftovers, prose: re.Pattern[str] | None) -> Harvest:
    """A section with no labels is read only if `prose` matches its heading."""
    found, source = Harvest(), text.source
    headings = (line.text for line in source.lines if line.heading)
    has_traps = len(source.text) < _LONGEST_NOTES and any(map(TRAP_WORD.search, headings))
    for section in text.sections():
        has_heading = bool(text.levels[section[0]])
        body = section[has_heading:]
        if not body or not (has_heading or section[0] == 0):
            continue
        name = tidy_name(text.title(section[0]))
        start, end = source.lines[body[0]].start, source.lines[body[-1]].end
        words = source.text[source.lines[section[0]].start : end]
        if (
            len(words) > _LONGEST_LABELLED
            or _OF_RULES.search(name)
            or OF_A_CREATURE.fullmatch(name)
        ):
            continue
        is_about_traps = text.is_about_traps(section[0])
        stated = _properties(source) if section[0] == 0 and not text.used else []
        is_other = _OF_ANOTHER_KIND.search(words) or OF_A_SPELL.search(words)
        if is_other or not (is_about_traps or HAS_NUMBERS.search(words)):
            continue
        takes_prose = is_about_traps and bool(prose and prose.search(name))
        is_about_traps |= has_traps
        if block := _read(source, name, start, end, is_about_traps, takes_prose, stated):
            block.place = source.place(source.lines[section[0]].start)
            block.italics = source.italics(start, end)
            found.blocks.append(block)
            text.used.update(section)
    return found


def _properties(source: Source) -> list[tuple[str, str]]:
    """The fields in a note's front matter."""
    stated = ((key.replace("_", " "), value) for key, value in source.note.settings.items())
    return [
        (k, card_text(v)) for k, v in stated if field_called(k) in (*_TELLING, "level", "rating")
    ]


def _read(
    source: Source,
    name: str,
    start: int,
    end: int,
    is_about_traps: bool,
    takes_prose: bool,
    stated: list[tuple[str, str]],
) -> Block | None:
    words = source.text[start:end]
    is_about_traps |= bool(TRAP_WORD.search(words))
    if not (is_about_traps or re.search("(?i)dis(?:arm|able)|countermeasure|trigger", words)):
        return None
    paragraphs = read_paragraphs(source, start, end)
    keys = [field_called(head_of(with_bold_heading(each))[0]) for each in paragraphs]
    telling = {*keys, *(field_called(label) for label, _ in stated)} & _TELLING
    if keys.count("trigger") > 1:  # a list of several traps
        return None
    # A feat or an item may have a Trigger and an Effect too.
    is_sure = telling & _SURE or ("trigger" in telling and telling - {"trigger", "effect"})
    if len(telling) > 1 and (is_sure or (is_about_traps and telling & OF_A_TRAP)):
        is_concrete = HAS_NUMBERS.search(words) or re.search(r"\d\d", words) or len(words) < 600
        block = fill_from_prose(Block(name), paragraphs, stated)
        is_explained = any(_NO_NUMBER.fullmatch(each or "") for each in (block.attack, block.save))
        return block if is_concrete and not is_explained else None
    if not takes_prose or len(words) > _LONGEST_PROSE:
        return None
    block = fill_from_prose(Block(name), paragraphs, stated)
    signs = (block.save or block.attack, block.damage, block.detect or block.disarm)
    return block if sum(map(bool, signs)) > 1 else None
