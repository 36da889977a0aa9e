"""Puts labelled words in a block's fields, for every format whose labels are a GM's own."""

import re
from collections.abc import Iterable, Iterator, Sequence

from trapprint.importers.block import (
    FIFTH_EDITION,
    NO_GAME,
    PATHFINDER,
    PATHFINDER_2,
    SRD_35,
    STARFINDER,
    Action,
    Block,
    game_called,
)
from trapprint.importers.lifting import (
    DICE,
    HAS_NUMBERS,
    is_countermeasure,
    lift_checks,
    lift_numbers,
    saves_in,
)
from trapprint.importers.text.labels import ELEMENTS, field_called, head_of
from trapprint.importers.text.prose import with_bold_heading
from trapprint.importers.text.tags import ABILITIES
from trapprint.systems.stat_block.rules import Game

TRAP_WORD = re.compile(r"(?i)(?<![a-z])(?:traps?|trapped|hazards?|haunts?)(?![a-z]| ?doors?)")
# No spell, weapon or monster has one of these.
OF_A_TRAP = {"trigger", "detect", "disarm", "countermeasures", "reset", "bypass", *ELEMENTS}

# The labels of spells and feats, and the labels and headings of monsters.
OF_A_SPELL = re.compile(
    r"(?m)^(?=[A-Z])(?i:cast(?:ing time|$)|components?|traditions?|prerequisites?)\b"
)
OF_A_CREATURE = re.compile(
    r"(?i)(?:armou?r class|hit points|speed|challenge|senses|languages|multiattack)(?: \d.*)?"
    r"|(?:bonus |legendary |re)?actions"
)

_NOTHING = re.compile(r"(?i)[-–—−?]*|n/?a")
_PROSE = ("effect", "description", "countermeasures", "read_aloud", "routine")
_LONGEST_DETAIL = 60
_GAME_SIGNS = (
    (STARFINDER, r"\b(?:EAC|KAC|(?:Engineering|Computers|Mysticism) DC)\b"),
    (PATHFINDER_2, r"\bThievery\b|\bbasic (?:Reflex|Fortitude|Will)|\bHazard \d|\bStealth DC"),
    (PATHFINDER, r"(?s)Perception.{0,200}Disable Device"),
    (SRD_35, r"(?s)Search.{0,200}Disable Device"),
    (
        FIFTH_EDITION,
        rf"(?i)DC \d+ (?:{'|'.join([*ABILITIES, *ABILITIES.values()])})\b"
        r"|\((?:Perception|Investigation)\)|thieves['’]? tools|\d \(\d+d\d+\)|\d to hit",
    ),
)


def likely_game(words: str) -> Game:
    """The game whose terms these are, for a format that names none."""
    return next((game for game, sign in _GAME_SIGNS if re.search(sign, words)), NO_GAME)


def is_nothing(value: str) -> bool:
    return bool(_NOTHING.fullmatch(value))


def fill(block: Block, pairs: Iterable[tuple[str, str]]) -> Block:
    """Gives each value to the field that its label means, then lifts what is missing."""
    pairs = list(pairs)
    has_save = any(field_called(label) == "save" for label, _ in pairs)
    if not block.game.name:
        block.game = likely_game(" ".join(label for label, _ in pairs))
    for label, value in pairs:
        label = "Save" if label.upper() == "DC" and has_save else label
        for one, its_value in _taken_apart(label, value.strip()):
            if not is_nothing(its_value):
                _put(block, one, its_value)
    _tidy_numbers(block)
    prose = "\n".join([block.text, *(each.effect for each in block.actions)])
    if not block.actions:
        lift_numbers(block, block.text or block.description or "")
    for action in block.actions:
        lift_numbers(action)
    lift_checks(block, f"{block.description or ''}\n{block.trigger or ''}\n{prose}")
    return block


def fill_from_prose(
    block: Block, paragraphs: Sequence[str], more: Sequence[tuple[str, str]] = ()
) -> Block:
    """The same for paragraphs, of which some open with a label, and `more` labelled values."""
    pairs = list(in_labelled_parts([with_bold_heading(each) for each in paragraphs]))
    pairs += (pair for pair in more if pair[1].strip())
    keys = {field_called(label) for label, _ in pairs}
    own = [words for label, words in pairs if not label]
    if own and not pairs[0][0] and keys & {"effect", *ELEMENTS}:
        pairs[0] = "description", pairs[0][1]
    elif keys == {None} and len(pairs) == len(own) == 1:
        return _fill_from_unlabelled(block, own[0].split("\n\n"))
    return fill(block, pairs)


def _fill_from_unlabelled(block: Block, paragraphs: Sequence[str]) -> Block:
    """One entry may hold variants under run-in heads, as "Pits" holds "Spiked Pit"."""
    noun = "".join(block.name.lower().split()[-1:]).removesuffix("s")
    heads = [head_of(each)[0] for each in paragraphs]
    is_variant = [bool(noun) and head.lower().endswith(f" {noun}") for head in heads]
    has_variants = sum(is_variant) > 1
    for index, paragraph in enumerate(paragraphs):
        if has_variants and is_variant[index]:
            block.actions.append(Action(heads[index], effect=head_of(paragraph)[1]))
        elif block.actions:
            block.actions[-1].add("effect", paragraph)
        elif index and not heads[index] and not has_variants and is_countermeasure(paragraph):
            block.add("countermeasures", paragraph)
        else:
            block.add("effect", paragraph)
    stated, block.countermeasures = block.countermeasures, None
    lift_checks(block, "\n".join(paragraphs))  # in their own order, and only if they say so
    fill(block, ())
    block.countermeasures = stated
    return block


def in_labelled_parts(paragraphs: Sequence[str]) -> Iterator[tuple[str, str]]:
    """A label holds the paragraphs below it, but one whose field is a line holds just its own."""
    label, held, is_listed = "", list[str](), False
    for paragraph in paragraphs:
        head, rest = head_of(paragraph)
        key, open_key = field_called(head), field_called(label)
        is_part = open_key in ELEMENTS and key not in (*ELEMENTS, "countermeasures", "reset")
        is_part |= open_key == "countermeasures" and key in ("detect", "disarm")
        if (key and key != "name" and not is_part) or _is_pair(head):
            yield from [(label, "\n\n".join(held))] if held else []
            label, held, is_listed = head, [rest] if rest else [], paragraph.startswith("- ")
            continue
        is_scaling = head.lower().startswith("at higher")
        is_below = paragraph.startswith("- ") and not (is_listed and head)
        is_over = held and open_key not in (*_PROSE, *ELEMENTS) and not is_below
        is_apart = head or re.match(r" *\||\*[^*]+\*$", paragraph)  # or a table, or its caption
        is_other = is_apart and label.lower().startswith("detect") and not is_part
        if is_scaling or (label and (is_over or is_other)):
            yield from [(label, "\n\n".join(held))] if held else []
            label, held = "Description" * is_scaling, []  # advice on scaling is not for mid-play
        held.append(paragraph)
    yield label, "\n\n".join(held)


def _is_pair(label: str) -> bool:
    return "/" in label and all(map(field_called, label.split("/")))


def _taken_apart(label: str, value: str) -> Iterable[tuple[str, str]]:
    """`Spot / Disarm` has two values."""
    if _is_pair(label) and label.count("/") == value.count("/"):
        return zip(label.split("/"), map(str.strip, value.split("/")), strict=True)
    return [(label, value)]


def _put(block: Block, label: str, value: str) -> None:
    key, line = field_called(label) if label else "effect", " ".join(value.split())
    bare = line.replace("*", "")
    if key in ELEMENTS:
        parts = re.split(r"\n\n(?=\*\*)", value) if key == ELEMENTS[0] else [value]
        block.actions += (Action(key.title(), effect=part) for part in parts)
    elif key in _PROSE:
        block.add(key, value)
    elif key in ("detect", "disarm"):
        _put_check(block, key, label.strip(), line)
    elif key in ("save", "damage"):
        block.add(key, f"DC {bare}" if bare.isdigit() and key == "save" else bare, " ")
    elif key == "traits":
        block.traits += filter(None, map(str.strip, re.split("[,;]", bare)))
    elif key == "copies" and bare.isdecimal() and len(bare) < 4:
        block.copies = int(bare)
    elif label.upper() == "CR" and bare[0].isnumeric():
        block.add("rating", f"CR {bare}", "; ")
    elif key == "game":
        block.game = game_called(bare)
    elif key == "name" and not block.name:
        block.name = bare
    elif key == "defenses" and label.lower() not in block.defenses:
        block.defenses[label.lower()] = bare
    elif key and key not in ("name", "copies", "defenses"):
        block.add(key, line, "; ")
    elif HAS_NUMBERS.search(f"{label} {value}") or len(value) > _LONGEST_DETAIL:
        between = "\n\n" if value.lstrip().startswith(("|", "- ")) else " "
        block.notes.append(f"**{label.rstrip('.:')}:**{between}{value}")
    else:
        block.add_detail(label, line)


def _put_check(block: Block, key: str, label: str, words: str) -> None:
    number = re.fullmatch(r"(?i)(?:DC ?)?([0-9]{1,3})\.?", words.replace("*", ""))
    if getattr(block, key) is not None:
        block.add(key, f"{label} {words}", "; ")
    elif number and "investigation" in label.lower():
        block.detect = f"DC {number[1]} Investigation"
    else:
        setattr(block, key, int(number[1]) if number else words)


def _tidy_numbers(block: Block) -> None:
    """Two columns may each give half of a save, or of damage, in either order."""
    words = re.findall(r"[^\W\d]+|\d+|[^\s()]", re.sub(r"(?i)\bDC|\bsave$", "", block.save or ""))
    if len(words) == 2 and min(words).isdigit():
        block.save = next(iter(saves_in(f"DC {min(words)} {max(words).title()} save")), block.save)
    if swapped := re.fullmatch(rf"([A-Za-z]+) ({DICE})", block.damage or ""):
        block.damage = f"{swapped[2]} {swapped[1]}"
    if block.attack and block.attack.isdigit():
        block.attack = f"+{block.attack}"
