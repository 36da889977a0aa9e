"""Changes the DCs, attacks and damage inside a trap's prose, and lists what it can't change."""

import re
from collections.abc import Iterable, Iterator

from trapprint.model.clauses import in_clauses
from trapprint.model.problems import listed
from trapprint.systems.conversion import effects
from trapprint.systems.conversion.change import Change, mean
from trapprint.systems.conversion.profile import edge_of
from trapprint.systems.conversion.words import Dialect, words

Edit = tuple[int, int, str]  # a span of the text, and what takes its place

_RULES_NUMBER = re.compile(
    r"(?<![\w.])\d*d\d+(?:[-+−]\d+)?(?: (?!for|at|and|or|to)[A-Za-z]+)?"
    r"|\bDCs?\b(?: ?\d+)?|\b\d+ ?(?:DD|Str|Dex|Con|Int|Wis|Cha)\b"
    r"|(?<![\w)/])[-+−]\d+\w*(?: [A-Za-z]+)?|\b\d+\+(?!\w)"
    r"|\b(?:[EK]?AC|HP|BT|TN|CR|[Hh]ardness|[Hh]azard|[Ll]evels?):? \d+"
    r"|\b[1-9]\d* (?i:hit points|HP)"
)


def rewritten(change: Change, text: str) -> str:
    """`text` in the new game's numbers."""
    if change.keeps_numbers:
        return text
    return _edited(change, _swapped(change, _without_higher_levels(change, text)))


def effect(change: Change, text: str) -> str:
    """A trap's effect. A terse one becomes sentences, since its notation is its own game's."""
    if change.keeps_numbers or not change.source.scale.is_terse:
        return rewritten(change, text)
    first, gap, notes = text.partition("\n\n")
    sentences = " ".join(_sentences(_swapped(change, first), _dialect(change)))
    return _edited(change, sentences, all_dice=True) + gap + rewritten(change, notes)


def damage(change: Change, text: str) -> str:
    """A damage field."""
    if change.keeps_numbers:
        return text
    return _edited(change, _swapped(change, text), all_dice=True, is_field=True)


def rules_numbers(text: str) -> list[str]:
    """The dice, DCs and bonuses in `text`, each with a word to find it by."""
    return _RULES_NUMBER.findall(effects.unmarked(text))


def remarks(change: Change) -> list[str]:
    """All that the GM should check, once the trap's prose has been through here."""
    found = list(change.remarks)
    if change.unchanged:
        found.append(f"Left as it was: {quoted(change.unchanged)}.")
    if change.foreign:
        found.append(f"Still in the terms of the old game: {quoted(change.foreign)}.")
    return list(dict.fromkeys(found))


def quoted(phrases: Iterable[str], most: int = 12) -> str:
    """The first few, and a count of the rest."""
    shown = [f'"{each.strip()}"' for each in dict.fromkeys(phrases)]
    more = len(shown) - most
    return listed([*shown[:most], f"{more:,} more"] if more > 1 else shown)


def _dialect(change: Change) -> Dialect:
    return Dialect() if change.keeps_game else words().dialect(change.source.scale.key)


def _swapped(change: Change, text: str) -> str:
    dialect = _dialect(change)
    change.of_the_deck += (said for lost, said in dialect.losses.items() if re.search(lost, text))
    return dialect.swapped(text)


def _without_higher_levels(change: Change, text: str) -> str:
    """Advice on scaling, and its table, would be wrong beside the new numbers."""
    kept, is_inside = [], False
    for paragraph in text.split("\n\n"):
        opens = re.match(f"(?i){words().signs['higher_levels']}", paragraph)
        is_inside = bool(opens) or (is_inside and paragraph.lstrip().startswith("|"))
        if is_inside:
            change.of_the_deck.append('"At Higher Levels" is left out: --level does its job.')
        else:
            kept.append(paragraph)
    return "\n\n".join(kept)


def _sentences(terse: str, dialect: Dialect) -> Iterator[str]:
    is_prose = re.search(r"(?<!ft)\. [A-Z]", terse)
    clauses: list[str] = []
    for mark, clause in [(";", terse)] if is_prose else in_clauses(terse):
        sentence = clause
        for pattern, replacement in dialect.clauses:
            if match := re.fullmatch(pattern, sentence):
                sentence = match.expand(replacement)
        if sentence != clause or mark == ";" or not clauses:
            clauses.append(sentence)
        else:
            clauses[-1] += f", {clause}"
    return map(as_sentence, clauses)


def as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if re.search(r"[.!?…]\W*$|^$", text) else ".")


def _edited(change: Change, text: str, all_dice: bool = False, is_field: bool = False) -> str:
    edits = [
        *_checks(change, text),
        *_attacks(change, text),
        *_damages(change, text, all_dice, is_field),
    ]
    new, untouched, done = [], [], 0
    for start, end, replacement in sorted(edits):
        if start >= done:
            new += [text[done:start], replacement]
            untouched.append(text[done:start])
            done = end
    rest = "…".join([*untouched, text[done:]])
    change.unchanged += rules_numbers(rest)
    if terms := _dialect(change).terms:
        change.foreign += re.findall(rf"(?i)\b(?:{terms})\b", effects.unmarked(rest))
    return "".join([*new, text[done:]])


def _is_in_brackets(text: str, at: int) -> bool:
    """More brackets inside them would be hard to read."""
    return bool(re.search(r"[(\[][^)\]]*$", text[max(0, at - 100) : at]))


def _checks(change: Change, text: str) -> Iterator[Edit]:
    for check in effects.checks(text):
        known = words().checks.get(check.name or "")
        dc = change.number(edge_of(change.source, known.column if known else "disarm", check.dc))
        if known and not change.keeps_game:
            name = known.name(change.game, is_short=_is_in_brackets(text, check.span[0]))
            yield *check.span, f"DC {dc} {name}"
        else:
            (start, end), (before, after) = check.span, check.dc_span
            yield start, end, f"{text[start:before]}{dc}{text[after:end]}"


def _attacks(change: Change, text: str) -> Iterator[Edit]:
    for attack in effects.ATTACK.finditer(text):
        bonus = change.number(edge_of(change.source, "attack", effects.bonus_of(attack)))
        yield *attack.span("bonus"), f"{bonus:+d}"


def _damages(change: Change, text: str, all_dice: bool, is_field: bool) -> Iterator[Edit]:
    for found in effects.damages(text, is_field):
        if found.average and found.average > 0 and (found.is_certain or all_dice):
            kind = words().damage_named(found.kind)
            dice = change.dice(found.average, is_a_fall=kind == "falling")
            roll = f"{dice.count}d{dice.sides}" + (f"+{dice.bonus}" if dice.bonus else "")
            shown = words().rolls[change.game].format(roll=roll, average=int(mean(dice)))
            if _is_in_brackets(text, found.span[0]):
                shown = roll
            name = found.kind
            if kind and not change.keeps_game and change.game in words().names_damage:
                name = words().damage[kind].names.get(change.game, kind)
            yield *found.span, f"{shown} {name}".strip()
